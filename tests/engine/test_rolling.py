import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from carom import ONE, TILE, Maze, World
from proof.scenes import state

MIDDLE = 64 * TILE
FIELD = Maze(128, 128)


def steps_to_rest(world, ball):
    for step in range(1, 5000):
        world.step()
        if ball.resting:
            return step
    raise AssertionError(f"the ball is still at {state(ball)}")


@pytest.mark.parametrize("collide", [False, True])
@given(st.floats(0, math.tau), st.integers(500, TILE), st.integers(20, 200))
def test_a_ball_rolls_straight_to_an_exact_rest_where_arithmetic_says(collide, angle, speed, steps):
    rolling = speed // min(steps, 100) + 1
    vx, vy = round(speed * math.cos(angle)), round(speed * math.sin(angle))
    world = World(FIELD, collide=collide)
    ball = world.add_ball(MIDDLE, MIDDLE, vx, vy, rolling=rolling)
    speed = math.hypot(vx, vy)
    moves = int(speed // rolling)
    assert abs(steps_to_rest(world, ball) - (moves + 2)) <= 1
    x, y = ball.x - MIDDLE, ball.y - MIDDLE
    distance = moves * speed - rolling * moves * (moves + 1) / 2
    assert (x * vx + y * vy) / speed == pytest.approx(distance, rel=1e-3, abs=2 * moves)
    assert abs(x * vy - y * vx) / speed < moves / 2 + distance / 5000
    assert (ball.vx, ball.vy, ball.speed) == (0, 0, 0)


def test_speed_falls_by_the_same_amount_in_every_step():
    world = World(FIELD)
    ball = world.add_ball(MIDDLE, MIDDLE, 0, -1000, rolling=300)
    assert [(world.step(), ball.vy)[1] for _ in range(5)] == [-700, -400, -100, 0, 0]
    assert ball.y == MIDDLE - 1200


def test_a_lossy_bounce_is_rolled_on_from():
    world = World(Maze(1, 1), thickness=0)
    ball = world.add_ball(TILE - 9000, TILE // 2, 1100, 0, rolling=100, restitution=ONE // 2)
    assert [(world.step(), ball.vx)[1] for _ in range(3)] == [-500, -400, -300]


@pytest.mark.parametrize("collide", [False, True])
def test_sand_takes_hold_at_once_and_lets_go_at_once(collide):
    world = World(FIELD, collide=collide)
    ball = world.add_ball(MIDDLE + 20000, MIDDLE + 20000, 1000, 0)
    speeds = []
    for drag, rolling in [(0, 0), (0, 0), (ONE // 2, 0), (0, 100), (ONE // 2, 50), (0, 0), (0, 0)]:
        world.set_drag(ball, drag)
        world.set_rolling(ball, rolling)
        world.step()
        speeds.append(ball.speed)
    assert speeds == [1000, 1000, 500, 400, 150, 150, 150]


@pytest.mark.parametrize("collide", [False, True])
def test_rolling_holds_a_ball_on_a_gentle_slope_but_not_on_a_steep_one(collide):
    world = World(FIELD, collide=collide)
    ball = world.add_ball(MIDDLE, MIDDLE, 0, -900, rolling=50)
    world.set_gravity(30, 38)
    assert steps_to_rest(world, ball) < 60
    world.set_gravity(30, 60)
    for _ in range(100):
        world.step()
    assert ball.speed == pytest.approx(100 * (math.hypot(30, 60) - 50), rel=0.1)


@pytest.mark.parametrize("collide", [False, True])
@pytest.mark.parametrize(
    ("gravity", "drag", "y"), [((24, 236), 300, 2 * TILE), ((4, 32), 3000, 3 * TILE)]
)
def test_a_ball_that_keeps_a_crawl_but_goes_nowhere_rests(gravity, drag, y, collide):
    world = World(Maze(3, 3), collide=collide)
    world.set_gravity(*gravity)
    ball = world.add_ball(TILE, y, restitution=ONE // 2, friction=ONE // 10, drag=drag)
    steps_to_rest(world, ball)
    assert state(ball)[1:] == (3 * TILE - TILE * 3 // 16, 0, 0)


@pytest.mark.parametrize(
    ("change", "value", "message"),
    [
        (World.set_drag, 0.02, "drag must be an integer from 0 to 32768, not 0.02"),
        (World.set_rolling, -1, "rolling must be an integer from 0 to 16384, not -1"),
    ],
)
def test_a_bad_floor_is_refused(change, value, message):
    world = World(Maze(1, 1))
    with pytest.raises(ValueError, match=message):
        change(world, world.add_ball(9000, 9000), value)
