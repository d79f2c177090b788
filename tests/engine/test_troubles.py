"""A scene for each way in which ball engines are known to fail. A warden watches them all."""

import math
from itertools import pairwise

import pytest

from carom import ONE, TILE, Maze
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom.world import MAX_REACH, MAX_SPEED
from proof.scenes import HALF, REACH, Scene, maze_of, transpose

GRAVITY = (0, TILE // 256)
DULL = {"restitution": ONE // 2}
POST = maze_of("000", "000", "040")  # One upright wall, whose free end is at (2, 2).
LEDGE = maze_of("800", "000")  # One level wall, whose free end is at (1, 1).


def run(scene, steps):
    """Run a scene, and check on the way that its mirror image and its transpose agree."""
    states, met = scene.run(steps)
    assert scene.mirrored().run(steps)[0] == [scene.mirror(state) for state in states]
    assert scene.transposed().run(steps)[0] == [transpose(state) for state in states]
    return states, met


def speed_squared(state):
    return state[2] ** 2 + state[3] ** 2


@pytest.mark.parametrize("pattern", range(16))
def test_an_exact_diagonal_onto_a_corner(pattern):
    """`pattern` says which of the four walls leave the corner (2, 2)."""
    maze = Maze(4, 4)
    arms = {LEFT: (1, 1, DOWN), UP: (1, 1, RIGHT), RIGHT: (2, 2, UP), DOWN: (2, 2, LEFT)}
    for arm, wall in arms.items():
        if pattern & arm:
            maze.add_wall(*wall)
    v = TILE // 16
    states, _ = run(Scene(maze, (TILE + HALF, TILE + HALF, v, v)), 12)
    if pattern & (LEFT | UP):
        assert states[-1][2:] == (-v if pattern & UP else v, -v if pattern & LEFT else v)
    elif pattern:
        assert states[-1][2] == states[-1][3] == pytest.approx(-v, abs=1)
    else:
        assert states[-1] == (2 * TILE + 4 * v, 2 * TILE + 4 * v, v, v)


def test_head_on_into_a_wall_end_comes_straight_back():
    states, met = run(Scene(POST, (2 * TILE, TILE, 0, TILE)), 1)
    assert met == [(2 * TILE, 2 * TILE - REACH, 0, -ONE, TILE)]
    assert states[1] == (2 * TILE, 2 * TILE - 2 * REACH, 0, -TILE)


@pytest.mark.parametrize("overlap", [-1, 0, 1, 8, 64])
def test_grazing_a_wall_end_turns_the_ball_a_little_or_not_at_all(overlap):
    v = TILE // 8
    states, _ = run(Scene(POST, (TILE + 1000, 2 * TILE - REACH + overlap, v, 0)), 12)
    turn = -math.atan2(states[-1][3], states[-1][2])
    assert turn == pytest.approx(2 * math.acos(1 - max(overlap, 0) / REACH), abs=0.002)
    assert (v - 1) ** 2 <= speed_squared(states[-1]) <= v**2


def test_a_straight_drop_on_a_seam_is_a_drop_anywhere_else():
    floor = maze_of("88", "40")
    on_seam, met = run(Scene(floor, (TILE, TILE // 4, 0, 0), GRAVITY, options=DULL), 200)
    beside, _ = run(Scene(floor, (HALF, TILE // 4, 0, 0), GRAVITY, options=DULL), 200)
    assert on_seam == [(TILE, *state[1:]) for state in beside]
    assert {contact[2:4] for contact in met} == {(0, -ONE)}


def test_rolling_over_20_seams_is_smooth_and_silent():
    floor = maze_of("8" * 22, "4" * 22)
    v = 5003
    states, met = run(Scene(floor, (HALF, TILE - REACH, v, 0), GRAVITY), 270)
    assert states == [(HALF + v * step, TILE - REACH, v, 0) for step in range(271)]
    assert states[-1][0] > 21 * TILE
    assert met == []


@pytest.mark.parametrize("vy", [0, 3, 200])
def test_a_gap_barely_wider_than_the_ball_lets_it_through(vy):
    corridor = maze_of("0888", "0888", "0000")
    v = TILE // 10
    start = (TILE + HALF, TILE + HALF, -v, vy)
    leaving, _ = run(Scene(corridor, (3 * TILE, *start[1:]), reach=MAX_REACH), 20)
    assert leaving[-1][::2] == (3 * TILE - 20 * v, -v)
    entering, met = run(Scene(corridor, (HALF, TILE + HALF, v, 0), reach=MAX_REACH), 25)
    assert (entering[-1], met) == ((HALF + 25 * v, TILE + HALF, v, 0), [])


@pytest.mark.parametrize("vy", [MAX_SPEED, MAX_SPEED - 1, 123_457])
def test_an_inner_corner_at_top_speed(vy):
    def folded(distance):
        room = TILE - 2 * REACH
        return REACH + room - abs((HALF - REACH + distance) % (2 * room) - room)

    states, _ = run(Scene(Maze(1, 1), (HALF, HALF, MAX_SPEED, vy)), 50)
    assert [s[:2] for s in states] == [(folded(n * MAX_SPEED), folded(n * vy)) for n in range(51)]


@pytest.mark.parametrize(("vx", "vy"), [(1, 1), (40, 1), (3000, 1), (3000, 7)])
def test_a_slow_shallow_shot_does_not_stick(vx, vy):
    y = TILE - REACH - 10 * vy
    states, met = run(Scene(maze_of("8888", "0000"), (TILE - 10 * vx, y, vx, vy)), 20)
    assert states[-1] == (TILE + 10 * vx, y, vx, -vy)
    assert len(met) == 1


@pytest.mark.parametrize(("maze", "corner"), [(POST, 2 * TILE), (LEDGE, TILE)])
def test_a_ball_comes_to_rest_on_top_of_a_wall_end(maze, corner):
    scene = Scene(maze, (corner, corner - HALF, 0, 0), GRAVITY, options=DULL)
    states, _ = run(scene, 100)
    assert set(states[60:]) == {(corner, corner - REACH, 0, 0)}


def test_a_ball_beside_the_top_of_a_wall_end_rolls_off_it():
    scene = Scene(POST, (2 * TILE + 500, TILE + HALF, 0, 0), GRAVITY, options={"restitution": 0})
    states, _ = run(scene, 200)
    assert states[-1][1] == 3 * TILE - REACH
    assert all(a[1] <= b[1] + 1 for a, b in pairwise(states))


@pytest.mark.parametrize("gravity", [(300, 200), (2, 2), (-TILE // 4, 50)])
def test_tilt_into_a_corner_ends_in_exact_rest(gravity):
    scene = Scene(Maze(1, 1), (HALF, HALF, 300, -900), gravity, options=DULL)
    states, _ = run(scene, 3000)
    x = TILE - REACH if gravity[0] > 0 else REACH
    assert set(states[-100:]) == {(x, TILE - REACH, 0, 0)}


def test_10_000_elastic_bounces_never_add_speed_and_lose_little():
    world, ball = Scene(maze_of("0400", "0020", "8000"), (HALF, HALF, 20011, 9001)).build()
    first = last = ball.vx**2 + ball.vy**2
    ends = 0
    while ball.bounces < 10_000:
        world.step()
        ends += sum(bool(c.normal_x and c.normal_y) for c in world.contacts[: world.contact_count])
        assert ball.vx**2 + ball.vy**2 <= last
        last = ball.vx**2 + ball.vy**2
    assert ends > 400
    assert math.sqrt(last / first) > 0.96


def test_a_ball_that_reaches_the_bound_on_work_stays_contained():
    states, met = run(Scene(Maze(1, 1), (HALF, HALF, MAX_SPEED, 0), reach=MAX_REACH), 3)
    assert len(met) == 3 * 128
    assert {abs(state[2]) for state in states} == {MAX_SPEED}


def test_a_ball_that_reaches_the_bound_on_work_gains_no_energy():
    start = (HALF, 3 * TILE + HALF, -2 * TILE, -TILE)
    states, _ = run(Scene(Maze(1, 4), start, (0, -130), reach=MAX_REACH), 100)
    energies = [vy * vy + 2 * 130 * y for _, y, _, vy in states]
    assert max(energies) == energies[0]
