import math
from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from carom import TILE, Maze, World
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
