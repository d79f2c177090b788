import os

import pytest

from carom import TILE, Maze, World
from proof.golden import reference_world
from proof.storm import Storm
from proof.warden import Warden

LONG = bool(os.environ.get("CAROM_LONG"))


@pytest.mark.parametrize("seed", range(20))
def test_none_of_500_balls_enters_a_wall_of_the_reference_scene_in_1800_steps(seed):
    world = reference_world(seed)
    warden = Warden(world)
    assert sum(warden.step() for _ in range(1800)) == 25 * 1800
    assert warden.deepest < 4
    assert all(ball.bounces > 10 for ball in world.balls)


@pytest.mark.parametrize("part", range(4))
def test_no_ball_leaks_or_sinks_in_random_storms(part):
    ball_steps = 0
    seed = part
    while ball_steps < (2_500_000 if LONG else 20_000):
        storm = Storm(seed)
        warden = Warden(storm.world)
        for _ in range(100):
            if storm.stir():
                warden.walls_changed()
            ball_steps += warden.step()
        assert warden.deepest < 8, f"storm {seed}"
        seed += 4


@pytest.mark.parametrize("speed", [TILE // 2, 2 * TILE])
def test_the_warden_notices_a_ball_that_ignores_a_wall(speed):
    world = World(Maze(4, 1, [4, 0, 0, 0]))
    world.add_ball(TILE // 2, TILE // 2, speed, 0)
    warden = Warden(world)
    world.maze._cells[:] = Maze(4, 1)._cells
    with pytest.raises(AssertionError, match="inside"):
        warden.step()
