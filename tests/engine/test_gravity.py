from itertools import pairwise

import pytest
from hypothesis import given

from carom import ONE, TILE, Maze, Rng, World, random_maze
from carom.lookahead import LookAhead
from carom.walls import DOWN
from carom.world import MAX_GRAVITY, MAX_SPEED
from proof.scenes import HALF, REACH, Scene, contacts, maze_of, scenes, state


def drop(height, gravity, restitution):
    maze = Maze(1, height // TILE + 2)
    floor = maze.height * TILE - REACH
    options = {"restitution": restitution}
    return *Scene(maze, (HALF, floor - height, 0, 0), (0, gravity), options=options).build(), floor


def heights(world, ball, floor, steps):
    for _ in range(steps):
        world.step()
        yield floor - ball.y


def settle(world, ball):
    for _ in range(5000):
        world.step()
        if ball.resting:
            return
    pytest.fail(f"still moving: {state(ball)}")


def test_free_flight_is_the_exact_parabola():
    states, _ = Scene(Maze(40, 40), (TILE, 30 * TILE, 7001, -30003), (-14, 334)).run(150)
    assert states == [
        (
            TILE + 7001 * n - 7 * n * n,
            30 * TILE - 30003 * n + 167 * n * n,
            7001 - 14 * n,
            -30003 + 334 * n,
        )
        for n in range(151)
    ]


def test_gravity_may_change_at_every_step():
    world, ball = Scene(Maze(9, 9), (4 * TILE, 4 * TILE, 0, 0)).build()
    x, vx = ball.x, 0
    for pull in [40, -200, 0, 0, 3000, 2, -3000, 0, 8] * 5:
        world.set_gravity(pull, 0)
        world.step()
        x, vx = x + vx + pull // 2, vx + pull
        assert (ball.x, ball.vx) == (x, vx)


def test_odd_gravity_loses_a_unit_toward_zero():
    world = World(Maze(1, 1))
    world.set_gravity(-7, 7)
    assert (world.gravity_x, world.gravity_y) == (-6, 6)


@pytest.mark.parametrize("gravity", [20, 130, 256, 654, 4096])
@pytest.mark.parametrize("height", [5 * TILE // 16, TILE + 1, 7 * TILE])
def test_an_elastic_ball_never_passes_its_start_and_keeps_two_thirds_of_it(height, gravity):
    path = list(heights(*drop(height, gravity, ONE), 21_000))
    print(f"{max(path[20_000:]) / height:.3f} of the height is left")
    assert max(path) <= height
    assert max(path[20_000:]) >= height * 2 / 3


@pytest.mark.parametrize("gravity", [20, 256, 654])
def test_at_four_fifths_a_ball_rises_to_0_64_of_its_height_and_then_stops_exactly(gravity):
    world, ball, floor = drop(3 * TILE, gravity, ONE * 4 // 5)
    path = [3 * TILE, *heights(world, ball, floor, 2000)]
    first_top = next(b for a, b, c in zip(path, path[1:], path[2:], strict=False) if a < b >= c)
    assert first_top / (3 * TILE) == pytest.approx(0.64, abs=0.001)
    assert (state(ball), ball.resting) == ((HALF, floor, 0, 0), True)


@given(scenes(gravity=0, rough=False))
def test_without_gravity_no_bounce_adds_speed(scene):
    speeds = [vx * vx + vy * vy for _, _, vx, vy in scene.run(30)[0]]
    assert all(after <= before for before, after in pairwise(speeds))


@given(scenes(speed=HALF, gravity=TILE // 64))
def test_under_gravity_a_ball_never_gains_more_than_a_hair_of_height(scene):
    world, _ = scene.build()
    gx, gy = world.gravity_x, world.gravity_y
    states = scene.run(100)[0]
    energies = [vx * vx + vy * vy - 2 * (gx * x + gy * y) for x, y, vx, vy in states]
    assert max(energies) - energies[0] <= 2 * 8 * (abs(gx) + abs(gy))


def test_a_ceiling_is_met_even_between_the_ends_of_a_step():
    states, _ = Scene(Maze(1, 1), (HALF, REACH, 0, -2000), (0, 4000)).run(1)
    assert states[1] == pytest.approx((HALF, REACH + 4000, 0, 6000), abs=1)


def test_a_falling_ball_is_held_to_the_top_speed():
    states, _ = Scene(Maze(1, 128), (HALF, HALF, 0, 7 * TILE), (0, MAX_GRAVITY)).run(8)
    assert states[-1][3] == MAX_SPEED


def test_bounces_die_into_silent_rolling_and_friction_stops_that():
    options = {"restitution": ONE // 2, "friction": ONE // 16}
    world, ball = Scene(Maze(30, 1), (HALF, HALF, 4000, 0), (0, 256), options=options).build()
    for _ in range(60):
        world.step()
    while ball.vx:
        x, vx = ball.x, ball.vx
        world.step()
        assert (ball.y, ball.vy, ball.vx) == (TILE - REACH, 0, max(vx - 16, 0))
        assert ball.x == x + (vx + ball.vx) // 2
        assert contacts(world) == []
    world.step()
    assert ball.resting


@pytest.mark.parametrize(("tilt", "moves"), [(64, False), (66, True)])
def test_friction_holds_a_ball_on_a_gentle_slope(tilt, moves):
    scene = Scene(
        Maze(9, 1), (HALF, TILE - REACH, 0, 0), (tilt, 256), options={"friction": ONE // 4}
    )
    assert (scene.run(20)[0][-1][0] > HALF) == moves


def test_drag_takes_its_share_of_the_speed_and_ends_in_exact_rest():
    world, ball = Scene(Maze(9, 9), (TILE, TILE, 8000, 800), options={"drag": ONE // 8}).build()
    world.step()
    assert (ball.vx, ball.vy) == (7000, 700)
    settle(world, ball)


@pytest.mark.parametrize(
    "disturb",
    [
        pytest.param(lambda world, ball: world.set_gravity(2, 256), id="tilt"),
        pytest.param(lambda world, ball: world.push(ball, 0, -2000), id="push"),
        pytest.param(lambda world, ball: world.maze.remove_wall(0, 0, DOWN), id="removed wall"),
    ],
)
def test_a_resting_ball_is_woken(disturb):
    scene = Scene(maze_of("8", "0"), (HALF, HALF, 0, 0), (0, 256), options={"restitution": 0})
    world, ball = scene.build()
    settle(world, ball)
    disturb(world, ball)
    world.step()
    assert not ball.resting
    assert (ball.x, ball.y) != (HALF, TILE - REACH)


def test_a_world_made_without_gravity_moves_balls_alike_and_refuses_a_pull():
    ends = []
    for gravity in (True, False):
        world = World(random_maze(8, 8, Rng(1)), gravity=gravity)
        ball = world.add_ball(TILE // 2, TILE // 2, 9000, 7001)
        ahead = LookAhead(world)
        ahead.follow(ball)
        for _ in range(500):
            world.step()
            ahead.step()
        ends += [(one.x, one.y, one.bounces) for one in (ball, ahead.ball)]
    assert len(set(ends)) == 1
    assert ball.bounces > 10
    world.set_gravity(0, 0)
    with pytest.raises(ValueError, match="gravity=False"):
        world.set_gravity(0, 256)


def test_a_lone_ball_that_rolls_slowly_with_no_friction_goes_on_where_balls_collide():
    world = World(Maze(8, 2), collide=True)
    world.set_gravity(0, TILE // 64)
    ball = world.add_ball(TILE, TILE, 10, 0, restitution=0)
    for _ in range(600):
        world.step()
    assert (ball.x, ball.vx) == (TILE + 6000, 10)


def test_a_ball_that_has_begun_to_slide_off_a_post_does_not_fall_asleep():
    world = World(Maze(4, 4), collide=True)
    world.set_gravity(0, TILE // 256)
    world.add_ball(2 * TILE, 2 * TILE, radius=TILE // 4, fixed=True)
    ball = world.add_ball(2 * TILE + 200, 3 * TILE // 2, restitution=0)
    for _ in range(300):
        world.step()
    assert ball.y > 3 * TILE


def test_a_ball_whose_drag_cancels_what_friction_leaves_of_a_slope_comes_to_rest():
    world = World(Maze(3, 3))
    world.set_gravity(24, 236)
    ball = world.add_ball(TILE, 2 * TILE, restitution=ONE // 2, friction=ONE // 10, drag=300)
    settle(world, ball)
    assert (ball.vx, ball.vy, ball.y) == (0, 0, 3 * TILE - REACH)
