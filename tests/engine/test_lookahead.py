import pytest
from hypothesis import given
from hypothesis import strategies as st

from carom import TILE, Maze, World
from carom.lookahead import LookAhead
from carom.walls import RIGHT
from proof.scenes import HALF, REACH, contacts, scenes, state


@given(scenes(), st.integers(0, 9), st.integers(1, 30))
def test_it_foretells_the_path_in_slices_of_any_size_and_disturbs_nothing(scene, head_start, size):
    world, ball = scene.build()
    for _ in range(head_start):
        world.step()
    ahead = LookAhead(world, max_contacts=256)
    before = dict(vars(ball))
    ahead.follow(ball)
    foretold = []
    for _ in range(6):
        taken = ahead.advance(size)
        foretold.append((taken, state(ahead.ball), ahead.ball.alive, contacts(ahead)))
    assert vars(ball) == before

    for taken, *outcome in foretold:
        met = []
        for _ in range(taken):
            world.step()
            met += contacts(world)
        assert (state(ball), ball.alive) == tuple(outcome[:2])
        assert not taken or met == outcome[2]


def test_it_stops_at_each_bounce_and_can_try_a_shot():
    world = World(Maze(8, 1))
    shell = world.add_ball(HALF, HALF, max_bounces=2)
    world.expire(shell)
    ahead = LookAhead(world)
    ahead.follow(shell)
    ahead.place(ahead.ball, REACH + TILE, HALF, -1000, 0)
    assert ahead.advance(5000) == 66
    assert contacts(ahead)[0][0] == REACH
    assert ahead.advance(5000) == 500
    assert (ahead.ball.x, ahead.ball.alive, ahead.advance(5000)) == (8 * TILE - REACH, False, 0)
    assert not shell.alive


def test_it_sees_a_door_that_the_world_has_not_stepped_past_yet():
    world = World(Maze(2, 1))
    ball = world.add_ball(TILE - 10, HALF, 100, 0)
    world.maze.add_wall(0, 0, RIGHT)
    ahead = LookAhead(world)
    ahead.follow(ball)
    ahead.step()
    world.step()
    assert state(ahead.ball) == state(ball) == (TILE - REACH - 100, HALF, -100, 0)


def test_it_follows_only_its_own_worlds_balls():
    stranger = World(Maze(1, 1)).add_ball(HALF, HALF)
    with pytest.raises(ValueError, match="one of this world's balls"):
        LookAhead(World(Maze(1, 1))).follow(stranger)
