import math
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from carom import ONE, TILE, Maze, World
from carom.targets import HitTest
from carom.world import MAX_SPEED
from proof.reference import distance
from proof.scenes import HALF, contacts, maze_of, scenes, state

DOUBT = 32  # Units by which a path must hit or miss for the answer to be beyond rounding.


def true_path(world, ball):
    start = (ball.x, ball.y)
    world.step()
    return list(pairwise([start, *(met[:2] for met in contacts(world)), (ball.x, ball.y)]))


@given(scenes(gravity=0), st.data())
def test_a_circle_is_hit_exactly_when_the_bent_path_comes_in_range(scene, data):
    x = data.draw(st.integers(0, scene.maze.width * TILE))
    y = data.draw(st.integers(0, scene.maze.height * TILE))
    world, ball = scene.build()
    nearest = min(distance((x, y), a, b) for a, b in true_path(*scene.build())) - ball.radius
    hits = HitTest(world)
    assert hits.circle(ball, x, y, max(round(nearest) + DOUBT, 0))
    assert nearest < DOUBT or not hits.circle(ball, x, y, round(nearest) - DOUBT)


@given(scenes(gravity=0), st.data())
def test_a_tile_is_hit_exactly_when_the_ball_overlaps_it(scene, data):
    column = data.draw(st.integers(0, scene.maze.width - 1))
    row = data.draw(st.integers(0, scene.maze.height - 1))

    def apart(x, y):
        dx = max(column * TILE - x, x - (column + 1) * TILE, 0)
        return math.hypot(dx, max(row * TILE - y, y - (row + 1) * TILE, 0))

    def least_apart(a, b):
        # The distance to a square is convex along a line, so a ternary search finds its least.
        a, b = complex(*a), complex(*b)
        for _ in range(40):
            c, d = a + (b - a) / 3, b - (b - a) / 3
            a, b = (a, d) if apart(c.real, c.imag) < apart(d.real, d.imag) else (c, b)
        return apart(a.real, a.imag)

    world, ball = scene.build()
    room = min(least_apart(a, b) for a, b in true_path(*scene.build())) - ball.radius
    assume(abs(room) > DOUBT)
    assert HitTest(world).tile(ball, column, row) == (room < 0)


def test_a_ball_at_top_speed_cannot_skip_a_pinpoint_and_is_not_moved_by_the_question():
    world = World(Maze(20, 1))
    ball = world.add_ball(HALF, HALF, MAX_SPEED, 0, radius=100)
    hits = HitTest(world)
    assert hits.circle(ball, 5 * TILE + 77, HALF + 99, 0)
    assert not hits.circle(ball, 5 * TILE + 77, HALF + 101, 0)
    assert [hits.tile(ball, column, 0) for column in range(10)] == [True] * 9 + [False]
    assert state(ball) == (HALF, HALF, MAX_SPEED, 0)


def test_a_wall_turns_the_ball_short_of_a_target_behind_it():
    world = World(maze_of("400"))
    ball = world.add_ball(HALF, HALF, 2 * TILE, 0)
    assert not HitTest(world).circle(ball, TILE + HALF, HALF, TILE // 4)
    assert not HitTest(world).tile(ball, 1, 0)


def test_a_resting_ball_touches_what_it_lies_on_and_an_expired_one_nothing():
    world = World(Maze(1, 1))
    ball = world.add_ball(HALF, HALF)
    world.step()
    assert HitTest(world).tile(ball, 0, 0)
    world.expire(ball)
    assert not HitTest(world).tile(ball, 0, 0)


def test_a_bad_target_is_named():
    world = World(Maze(1, 1))
    ball = world.add_ball(HALF, HALF)
    with pytest.raises(ValueError, match="radius must be an integer from 0 to 524288, not -1"):
        HitTest(world).circle(ball, 0, 0, -1)
    with pytest.raises(ValueError, match="row must be an integer from 0 to 0, not 1"):
        HitTest(world).tile(ball, 0, 1)


@pytest.mark.parametrize("planned", [False, True])
def test_a_hit_tells_when_and_where(planned):
    world = World(Maze(4, 4))
    ball = world.add_ball(TILE + 20000, TILE + HALF, 8000, 0, radius=1000)
    if planned:
        world.step()
    hits = HitTest(world)
    assert hits.circle(ball, ball.x + 6000, ball.y + 3000, 4000)
    assert (hits.time, hits.x - ball.x, hits.y - ball.y) == pytest.approx((ONE / 4, 2000, 0), abs=4)
    assert hits.circle(ball, ball.x - 500, ball.y, 0)
    assert (hits.time, hits.x, hits.y) == (0, ball.x, ball.y)


def test_the_time_of_a_hit_counts_the_way_to_a_wall_and_back():
    world = World(Maze(2, 1), thickness=0)
    ball = world.add_ball(2 * TILE - 10000, HALF, 40000, 0, radius=1000)
    hits = HitTest(world)
    assert hits.circle(ball, ball.x - 14000, HALF, 1000)
    assert (hits.time, hits.x) == pytest.approx((ONE * 3 / 4, ball.x - 12000), abs=8)


@given(scenes(gravity=0), st.data())
def test_a_tile_is_first_touched_at_the_balls_radius_from_it(scene, data):
    world, ball = scene.build()
    column = min(max(ball.x // TILE + data.draw(st.integers(-1, 1)), 0), scene.maze.width - 1)
    row = min(max(ball.y // TILE + data.draw(st.integers(-1, 1)), 0), scene.maze.height - 1)
    hits = HitTest(world)
    assume(hits.tile(ball, column, row))
    x = max(column * TILE - hits.x, hits.x - (column + 1) * TILE, 0)
    y = max(row * TILE - hits.y, hits.y - (row + 1) * TILE, 0)
    assert math.hypot(x, y) < ball.radius + DOUBT
    if (hits.x, hits.y) != (ball.x, ball.y):
        assert math.hypot(x, y) > ball.radius - DOUBT
    assert 0 <= hits.time <= ONE


def test_a_ball_that_stops_short_of_a_target_does_not_hit_it():
    world = World(Maze(4, 4))
    ball = world.add_ball(TILE + 20000, TILE + HALF, 7000, 0, radius=1000, rolling=2000)
    world.step()
    hits = HitTest(world)
    assert not hits.circle(ball, ball.x + 4100, ball.y, 0)
    assert hits.circle(ball, ball.x + 3900, ball.y, 0)


def test_a_post_does_not_fall_onto_a_target():
    world = World(Maze(4, 4), collide=True)
    world.set_gravity(0, TILE // 4)
    post = world.add_ball(TILE, TILE, radius=1000, fixed=True)
    assert not HitTest(world).circle(post, TILE, TILE + 2000, 0)
