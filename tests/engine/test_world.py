import math
import subprocess
import sys

import pytest

from carom import ONE, TILE, Maze, World
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom.world import MAX_SPEED
from proof.golden import reference_world
from proof.scenes import HALF, REACH, contacts, maze_of, state
from proof.warden import Warden


def steps(world, count):
    for _ in range(count):
        world.step()


def test_a_ball_in_free_flight_makes_no_call():
    world = World(Maze(9, 9))
    for _ in range(20):
        world.add_ball(TILE + HALF, TILE + HALF, 100, 30)
    for gravity in (0, 2):
        world.set_gravity(0, gravity)
        world.step()
        calls = []
        sys.setprofile(lambda frame, event, arg, calls=calls: calls.append(event))
        world.step()
        sys.setprofile(None)
        # World.step, the loop over all balls, and turning the profiler off.
        assert calls.count("call") + calls.count("c_call") == 3


def test_a_contact_gives_the_ball_the_place_the_normal_and_the_speed():
    world = World(Maze(1, 1))
    world.add_ball(HALF, HALF)
    ball = world.add_ball(TILE - REACH - 100, HALF, 400, -200)
    world.step()
    assert contacts(world) == [(TILE - REACH, HALF - 50, -ONE, 0, 400)]
    assert world.contacts[0].ball is ball
    world.step()
    assert world.contact_count == 0


@pytest.mark.parametrize("max_contacts", [0, 1])
def test_a_full_contact_buffer_changes_nothing_else(max_contacts):
    roomy = reference_world(3)
    tight = World(roomy.maze, thickness=roomy.thickness, max_contacts=max_contacts)
    for ball in roomy.balls:
        tight.add_ball(*state(ball), radius=ball.radius)
    for _ in range(200):
        roomy.step()
        tight.step()
        assert contacts(tight) == contacts(roomy)[:max_contacts]
    assert [(state(b), b.bounces) for b in tight.balls] == [
        (state(b), b.bounces) for b in roomy.balls
    ]


def test_restitution_scales_the_speed_into_the_wall_and_the_rest_of_the_step():
    world = World(Maze(1, 9))
    ball = world.add_ball(TILE - REACH - 1000, TILE, 5000, 700, restitution=ONE // 4)
    world.step()
    assert state(ball) == (TILE - REACH - 1000, TILE + 700, -1250, 700)


def test_balls_of_different_radius_meet_the_same_wall_in_different_places():
    world = World(Maze(1, 1), thickness=TILE // 8)
    for radius in (0, TILE // 4):
        world.add_ball(HALF, HALF, HALF, 0, radius=radius)
    world.step()
    assert [contact[0] for contact in contacts(world)] == [TILE * 15 // 16, TILE * 11 // 16]


def test_a_driven_body_slides_along_a_wall_and_round_its_end():
    world = World(maze_of("880000", "000000", "000000"))
    tank = world.add_ball(HALF, HALF, radius=TILE // 3, restitution=0)
    warden = Warden(world)
    for step in range(1, 121):
        world.launch(tank, 2000, 1500)
        warden.step()
        if 10 < step < 45:
            assert (tank.x, tank.y) == (HALF + 2000 * step, TILE - TILE // 3 - TILE // 16)
    assert tank.y > 2 * TILE


@pytest.mark.parametrize("speed", [3000, 5 * TILE])
def test_a_ball_expires_where_it_makes_its_last_bounce(speed):
    world = World(Maze(1, 1))
    ball = world.add_ball(HALF, HALF, speed, 0, max_bounces=3)
    steps(world, 100)
    assert (ball.alive, ball.bounces, state(ball)) == (False, 3, (TILE - REACH, HALF, 0, 0))


@pytest.mark.parametrize("gravity", [0, 512])
@pytest.mark.parametrize("speed", [0, 10, 3000])
def test_a_ball_lives_exactly_its_lifetime_even_at_rest(speed, gravity):
    world = World(Maze(2, 1))
    world.set_gravity(0, gravity)
    ball = world.add_ball(HALF, TILE, speed, 0, lifetime=77)
    for _ in range(2):
        steps(world, 76)
        assert ball.alive
        world.step()
        assert not ball.alive
        world.launch(ball, 5, 5)
        assert state(ball)[2:] == (0, 0)
        world.place(ball, HALF, TILE, speed, 0)


def test_the_clock_starts_again_without_a_trace():
    young, old = World(Maze(2, 2)), World(Maze(2, 2))
    old._now = (1 << 28) - 20
    balls = [world.add_ball(HALF, HALF, 3001, 707, lifetime=50) for world in (young, old)]
    for _ in range(60):
        young.step()
        old.step()
        assert state(balls[0]) == state(balls[1])
    assert old._now == 40


def test_a_door_stops_a_ball_only_while_it_is_shut():
    world = World(Maze(2, 1))
    ball = world.add_ball(HALF, HALF, 4096, 0)
    world.step()
    world.maze.add_wall(0, 0, RIGHT)
    steps(world, 9)
    assert state(ball) == (HALF, HALF, -4096, 0)
    world.maze.remove_wall(0, 0, RIGHT)
    steps(world, 26)
    assert state(ball) == (TILE + HALF, HALF, 4096, 0)


def test_a_door_shut_on_a_ball_leaves_it_on_the_side_of_its_centre():
    world = World(Maze(2, 1))
    left, right = world.add_ball(TILE - 1, HALF), world.add_ball(TILE + 1, HALF)
    world.step()
    world.maze.add_wall(0, 0, RIGHT)
    world.step()
    assert (left.x, right.x) == (TILE - REACH, TILE + REACH)


@pytest.mark.parametrize(
    ("given", "free"),
    [
        ((0, 0), (REACH, REACH)),
        ((3 * TILE, 3 * TILE), (3 * TILE - REACH, 3 * TILE - REACH)),
        ((2 * TILE - 5, 2 * TILE + HALF), (2 * TILE - REACH, 2 * TILE + HALF)),
        ((2 * TILE + 300, 2 * TILE - 400), (2 * TILE + 0.6 * REACH, 2 * TILE - 0.8 * REACH)),
        ((TILE, TILE), (TILE, TILE)),
    ],
)
def test_a_ball_placed_in_a_wall_starts_at_the_nearest_free_point(given, free):
    ball = World(maze_of("000", "000", "040")).add_ball(*given)
    assert (ball.x, ball.y) == pytest.approx(free, abs=2)


@pytest.mark.parametrize("way", [-1, 1])
def test_a_ball_placed_exactly_on_a_wall_starts_on_the_side_that_it_is_heading_for(way):
    assert World(maze_of("41")).add_ball(TILE, HALF, way, 0).x == TILE + way * REACH


def test_a_ball_placed_on_the_very_tip_of_a_wall_is_moved_off_it():
    ball = World(maze_of("040", "000")).add_ball(2 * TILE, TILE)
    assert math.hypot(ball.x - 2 * TILE, ball.y - TILE) == pytest.approx(REACH, abs=3)
    assert ball.y > TILE


def test_a_push_adds_up_to_the_top_speed():
    world = World(Maze(1, 1))
    ball = world.add_ball(HALF, HALF, 10, MAX_SPEED - 1)
    world.push(ball, -25, 2)
    assert state(ball)[2:] == (-15, MAX_SPEED)


def test_a_ball_in_flight_bounces_by_its_new_material():
    world = World(Maze(1, 1))
    ball = world.add_ball(HALF, HALF, 1000, 0)
    speeds = []
    for restitution in (ONE // 2, ONE, 0):
        world.step()
        world.set_material(ball, restitution)
        while not world.contact_count:
            world.step()
        speeds.append(ball.vx)
    assert speeds == [-500, 500, 0]
    with pytest.raises(ValueError, match="friction must be an integer from 0 to 32768, not -1"):
        world.set_material(ball, ONE, -1)


def test_a_removed_ball_is_no_longer_the_worlds():
    world = World(Maze(1, 1))
    ball = world.add_ball(HALF, HALF, 10, 0)
    world.remove_ball(ball)
    assert (world.balls, ball.alive) == ([], False)
    with pytest.raises(ValueError, match="ball must be one of this world's balls"):
        world.launch(ball, 0, 0)


@pytest.mark.parametrize(
    ("name", "value", "span"),
    [
        ("x", 2 * TILE + 1, "0 to 131072"),
        ("y", -1, "0 to 65536"),
        ("x", 0.5, "0 to 131072"),
        ("vx", MAX_SPEED + 1, "-524288 to 524288"),
        ("vy", None, "-524288 to 524288"),
        ("radius", 7 * TILE // 16, "0 to 28671"),
        ("restitution", ONE + 1, "0 to 32768"),
        ("friction", -1, "0 to 32768"),
        ("drag", "1", "0 to 32768"),
        ("max_bounces", 0, "1 to 100000000"),
        ("lifetime", 0, "1 to 100000000"),
    ],
)
def test_a_bad_ball_is_refused_with_name_range_and_value(name, value, span):
    world = World(Maze(2, 1))
    with pytest.raises(ValueError, match=f"^{name} must be an integer from {span}, not {value!r}$"):
        world.add_ball(**{"x": HALF, "y": HALF, name: value})
    assert world.balls == []


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: World("73e"), "maze must be a Maze, not '73e'"),
        (lambda: World(Maze(1, 1), thickness=TILE), "thickness .* 0 to 65534, not 65536"),
        (lambda: World(Maze(1, 1), max_contacts=-1), "max_contacts .* 0 to 1024, not -1"),
        (lambda: World(Maze(1, 1)).set_gravity(0, TILE), "gravity y .* 16384, not 65536"),
        (lambda: World(Maze(1, 1), thickness=0).add_ball(0, 0, radius=1), "radius .* 256 to"),
    ],
)
def test_a_bad_world_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_a_moved_ball_keeps_its_velocity_its_bounces_and_its_lifetime():
    world = World(Maze(4, 1))
    ball = world.add_ball(HALF, HALF, -HALF, 0, lifetime=3)
    world.step()
    world.move(ball, 2 * TILE, 0)
    assert (state(ball), ball.bounces) == ((2 * TILE, REACH, HALF, 0), 1)
    steps(world, 2)
    assert (ball.x, ball.alive) == (3 * TILE, False)
    world.move(ball, TILE, HALF)
    assert (ball.x, ball.alive) == (TILE, False)


@pytest.mark.parametrize("speed", [HALF // 2, 2 * TILE])
@pytest.mark.parametrize(
    ("way", "side"), [((-1, 0), LEFT), ((0, -1), UP), ((1, 0), RIGHT), ((0, 1), DOWN)]
)
def test_a_contact_names_the_wall_so_that_it_can_be_knocked_out(way, side, speed):
    maze = Maze(3, 3, [0, 0, 0, 0, 15, 0, 0, 0, 0])
    world = World(maze)
    world.add_ball(TILE + HALF, TILE + HALF, way[0] * speed, way[1] * speed, max_bounces=1)
    while not world.contact_count:
        world.step()
    contact = world.contacts[0]
    assert (contact.column, contact.row, contact.side, contact.other) == (1, 1, side, None)
    maze.remove_wall(contact.column, contact.row, contact.side)
    assert (contact.column, contact.row, maze.walls_at(1, 1)) == (1, 1, 15 - side)


def test_a_contact_on_a_grid_line_names_the_tile_that_has_the_wall():
    maze = Maze(2, 2)
    maze.add_wall(0, 0, DOWN)
    world = World(maze)
    world.add_ball(TILE - 100, TILE - REACH - 100, 200, 200)
    world.step()
    contact = world.contacts[0]
    assert (contact.x, contact.column, contact.row, contact.side) == (TILE, 0, 0, DOWN)


def test_a_contact_with_a_wall_end_has_no_side():
    maze = Maze(2, 2)
    maze.add_wall(0, 0, DOWN)
    world = World(maze)
    world.add_ball(TILE + HALF, TILE, -HALF, 0)
    world.step()
    assert (world.contact_count, world.contacts[0].side, world.contacts[0].column) == (1, 0, 1)


def test_a_ball_tells_its_speed_and_has_no_other_hidden_attribute():
    ball = World(Maze(1, 1)).add_ball(HALF, HALF, -3 * TILE, 4 * TILE)
    assert 5 * TILE * 0.9998 < ball.speed <= 5 * TILE
    assert World(Maze(1, 1)).add_ball(HALF, HALF, 12000, -16000).speed == 20000
    with pytest.raises(AttributeError, match="sped"):
        _ = ball.sped


def test_what_needs_collisions_says_so():
    with pytest.raises(ValueError, match="max_collisions needs collide=True"):
        World(Maze(1, 1), max_collisions=5)
    with pytest.raises(ValueError, match="a fixed ball needs collide=True"):
        World(Maze(1, 1)).add_ball(HALF, HALF, fixed=True)
    world = World(Maze(1, 1), collide=True)
    with pytest.raises(ValueError, match="a fixed ball has no velocity"):
        world.add_ball(HALF, HALF, 1, 0, fixed=True)
    with pytest.raises(ValueError, match="mass must be an integer from 1 to 1000000, not 0"):
        world.add_ball(HALF, HALF, mass=0)
    assert world.balls == []


def test_a_world_without_collisions_loads_none_of_their_code():
    code = "import sys; from carom import *; World(Maze(1, 1)).step(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "carom._sweep" in loaded
    assert not {"carom._crowd", "carom._body"} & set(loaded)


def test_a_contact_on_a_grid_line_keeps_its_tile_when_the_wall_has_gone():
    maze = Maze(4, 4, [0] * 4 + [UP] * 4 + [0] * 8)
    world = World(maze)
    for _ in range(2):
        world.add_ball(2 * TILE, 2 * TILE, 0, -TILE)
    world.step()
    for contact in world.contacts[:2]:
        maze.remove_wall(contact.column, contact.row, contact.side)
    assert [maze.walls_at(column, 1) & UP for column in range(4)] == [UP, UP, 0, UP]
