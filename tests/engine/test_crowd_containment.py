"""Random crowds under their warden, and proof that the warden sees what it is there to see."""

import os

import pytest

from carom import TILE, Maze
from proof.collision_scenes import add, run, table
from proof.crowd_storm import CrowdStorm
from proof.crowd_warden import CrowdWarden

LONG = bool(os.environ.get("CAROM_LONG"))


def weather(seed):
    """Run one storm under guard. Returns the warden and the number of ball-steps."""
    storm = CrowdStorm(seed)
    warden = CrowdWarden(storm.world)
    ball_steps = 0
    for step in range(60):
        if storm.stir():
            warden.walls_changed()
        try:
            ball_steps += warden.step()
        except AssertionError as error:
            error.add_note(f"storm {seed}, step {step}")
            raise
    return warden, ball_steps


def test_no_ball_leaks_overlaps_or_gains_energy_in_random_crowds():
    ball_steps = seed = 0
    deepest = overlap = lift = 0
    while ball_steps < (2_000_000 if LONG else 10_000):
        warden, count = weather(seed)
        ball_steps += count
        seed += 1
        deepest = max(deepest, warden.deepest)
        overlap = max(overlap, warden.overlap)
        lift = max(lift, warden.lift)
    print(f"{ball_steps} ball-steps in {seed} crowds: {deepest=:.1f} {overlap=:.0f} {lift=:.0f}")
    assert deepest < 8


def test_the_warden_notices_a_ball_that_ignores_a_wall():
    world = table(4, 1, [4, 0, 0, 0])
    add(world, 0.5 + 0.5j, 2)
    warden = CrowdWarden(world)
    world.maze._cells[:] = Maze(4, 1)._cells
    with pytest.raises(AssertionError, match="inside"):
        warden.step()


def stepped_by(world, change):
    """Put `change` in the place of the engine's step."""
    world.step = lambda: [change(ball) for ball in world.balls]
    return world


@pytest.mark.parametrize("speed", [0.3, 2])
def test_the_warden_notices_a_ball_that_enters_or_passes_through_another(speed):
    world = table()
    add(world, 3.5 + 4j, speed)
    add(world, 4 + 4j)
    with pytest.raises(AssertionError, match="overlap"):
        run(stepped_by(world, lambda ball: setattr(ball, "x", ball.x + ball.vx)), 1)


@pytest.mark.parametrize(("gravity", "name", "change"), [(0, "vx", 1), (256, "y", -TILE // 256)])
def test_the_warden_notices_a_gain_of_energy(gravity, name, change):
    world = table(gravity=gravity)
    add(world, 4 + 4j, 1 / 4)
    with pytest.raises(AssertionError, match="energy rose"):
        run(stepped_by(world, lambda ball: setattr(ball, name, getattr(ball, name) + change)), 1)
