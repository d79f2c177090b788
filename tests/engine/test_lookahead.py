import pytest
from hypothesis import given
from hypothesis import strategies as st

from carom import TILE, Maze, World
from carom.lookahead import LookAhead
from carom.walls import RIGHT
from proof.crowd_storm import CrowdStorm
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


@pytest.mark.parametrize("seed", range(0, 60, 3))
def test_it_foretells_a_whole_crowd_to_the_unit(seed):
    def outcome(world):
        return [(state(ball), ball.bounces, ball.alive, ball.resting) for ball in world.balls]

    storm = CrowdStorm(seed, 12)
    world = storm.world
    ahead = LookAhead(world)
    for _ in range(3):
        storm.stir()
        ahead.follow(world.balls[-1])
        for _ in range(12):
            ahead.step()
            world.step()
            assert outcome(ahead) == outcome(world)


def table():
    world = World(Maze(8, 2), collide=True)
    return world, world.add_ball(TILE, TILE), world.add_ball(3 * TILE, TILE)


def test_a_shot_can_be_tried_on_the_twins():
    world, cue, red = table()
    ahead = LookAhead(world)
    ahead.follow(cue)
    ahead.launch(ahead.ball, TILE // 5, 0)
    assert ahead.advance(100) == 9
    assert {ahead.contacts[0].ball, ahead.contacts[0].other} == {ahead.ball, ahead.twin(red)}
    assert (ahead.ball.vx, ahead.twin(red).vx) == (0, TILE // 5)
    assert (state(cue), state(red)) == ((TILE, TILE, 0, 0), (3 * TILE, TILE, 0, 0))


def test_twins_come_and_go_with_the_real_balls():
    world, cue, red = table()
    ahead = LookAhead(world)
    world.launch(cue, TILE // 4, 0)
    blue = world.add_ball(2 * TILE, TILE)
    steps = []
    for gone in (blue, red, None):
        ahead.follow(cue)
        steps.append(ahead.advance(100))
        if gone:
            world.remove_ball(gone)
    assert steps == [4, 8, 28]


def test_it_can_be_told_to_ignore_the_other_balls():
    world, cue, red = table()
    world.launch(cue, TILE // 4, 0)
    ahead = LookAhead(world, others=False)
    ahead.follow(cue)
    assert ahead.advance(100) == 28
    with pytest.raises(ValueError, match="twins need collide=True"):
        ahead.twin(red)


def test_a_twin_stays_its_balls_when_an_earlier_ball_is_removed():
    world, cue, red = table()
    ahead = LookAhead(world)
    ahead.follow(red)
    world.remove_ball(cue)
    assert ahead.twin(red) is ahead.ball
    with pytest.raises(ValueError, match="and then follow"):
        ahead.twin(world.add_ball(5 * TILE, TILE))


def test_spare_twins_do_not_change_the_bound_on_collisions():
    world = World(Maze(2, 1), collide=True)
    spares = [world.add_ball(HALF, HALF) for _ in range(5)]
    ahead = LookAhead(world)
    for ball in spares:
        world.remove_ball(ball)
    light = world.add_ball(2 * TILE, HALF)
    world.add_ball(TILE + HALF, HALF, HALF, 0, mass=100_000)
    ahead.follow(light)
    ahead.step()
    world.step()
    assert ahead.ball.bounces == light.bounces > 100
