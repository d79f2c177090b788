import cmath
import os
import random

import pytest
from hypothesis import assume, given

from carom import ONE, TILE, Maze
from carom.world import MAX_REACH, MAX_SPEED, MIN_REACH
from proof.accuracy import END_TOLERANCE, FACE_TOLERANCE, compare
from proof.scenes import HALF, Scene, scenes

SHOTS = 10_000 if os.environ.get("CAROM_LONG") else 500
GRAVITY = TILE // 64  # The strongest for which the tolerance on faces is promised.


@given(scenes(gravity=GRAVITY * 7 // 10, rough=False))
def test_a_step_among_faces_matches_the_reference(scene):
    result = compare(scene)
    assume(result and result.ends == 0)
    assert result.error <= FACE_TOLERANCE


@given(scenes(speed=HALF * 7 // 10, gravity=GRAVITY * 7 // 10, rough=False))
def test_a_step_with_at_most_one_wall_end_matches_the_reference(scene):
    result = compare(scene)
    assume(result and result.ends <= 1)
    assert result.error <= END_TOLERANCE


def shot(chance, top_speed, top_gravity):
    """A ball that is aimed at a grid corner, and is within a step of it."""
    maze = Maze(4, 4, chance.choices([0, 1, 2], [4, 1, 1], k=16))
    reach = round(MIN_REACH * (MAX_REACH / MIN_REACH) ** chance.random())

    def vector(length):
        return cmath.rect(length, chance.uniform(0, cmath.tau))

    velocity = vector(top_speed * chance.random() ** 2)
    gravity = vector(top_gravity * chance.random())
    corner = complex(2, 2) * TILE
    aim = corner + reach * cmath.rect(1, cmath.phase(-velocity) + chance.uniform(-1.6, 1.6))
    start = aim - velocity * chance.random()
    x = min(max(int(start.real), 0), maze.width * TILE)
    y = min(max(int(start.imag), 0), maze.height * TILE)
    restitution = chance.choice([0, ONE, chance.randrange(ONE)])
    ball = (x, y, int(velocity.real), int(velocity.imag))
    pull = (int(gravity.real), int(gravity.imag))
    return Scene(maze, ball, pull, reach, {"restitution": restitution})


@pytest.mark.parametrize(
    ("ends", "top_speed", "top_gravity", "tolerance"),
    [
        pytest.param(0, MAX_SPEED, 0, FACE_TOLERANCE, id="faces"),
        pytest.param(0, MAX_SPEED, GRAVITY, FACE_TOLERANCE, id="faces, falling"),
        pytest.param(1, HALF, 0, END_TOLERANCE, id="wall end"),
        pytest.param(1, HALF, 4 * GRAVITY, END_TOLERANCE, id="wall end, falling"),
    ],
)
def test_shots_at_corners_match_the_reference(ends, top_speed, top_gravity, tolerance):
    chance = random.Random(1)
    results = (compare(shot(chance, top_speed, top_gravity)) for _ in range(SHOTS))
    errors = [result.error for result in results if result and result.ends == ends]
    print(f"{len(errors)} shots, worst error {max(errors):.1f} units")
    assert len(errors) > SHOTS // 25
    assert max(errors) <= tolerance
