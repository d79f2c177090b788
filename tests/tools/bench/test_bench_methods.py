"""The baselines really bounce, the scenes are fair, and the escape check can fail."""

import math

import pytest

from carom import ONE, TILE, Maze, World
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.bench.escapes import count_escapes, crosses_wall
from carom_tools.bench.portable import scenes
from carom_tools.bench.portable.classic import ClassicWorld
from carom_tools.bench.portable.scenes import REACH, REFERENCE, SCENES, make_world, rooms
from carom_tools.bench.portable.timing import Tally, time_scene, time_size

METHODS = REFERENCE.methods
HALF = TILE // 2
SPEED = TILE // 16
_, GRAVITY, FAST, LOSSY, DRAG, ROLLING = SCENES
SUB_STEPPED = [scene for scene in SCENES if "substep" in scene.methods]


def stub_maze():
    """2x2 tiles with one wall, from the top of the maze to its middle."""
    return Maze(2, 2, [RIGHT, 0, 0, 0])


def place(world, ball):
    tile = 1 if isinstance(world, ClassicWorld) else TILE
    return ball.x / tile, ball.y / tile


def velocity_after_first_bounce(method, maze, serve, **options):
    world = make_world(method, maze, [serve], **options)
    (ball,) = world.balls
    for _ in range(20):
        world.step()
        if ball.bounces:
            x, y = place(world, ball)
            world.step()
            next_x, next_y = place(world, ball)
            return (next_x - x) * TILE, (next_y - y) * TILE
    pytest.fail("the ball met nothing")


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    ("served", "bounced"),
    [
        ((SPEED, 900), (-SPEED, 900)),
        ((-SPEED, 900), (SPEED, 900)),
        ((900, SPEED), (900, -SPEED)),
        ((900, -SPEED), (900, SPEED)),
    ],
)
def test_a_face_mirrors_the_velocity(method, served, bounced):
    after = velocity_after_first_bounce(method, Maze(1, 1), (HALF, HALF, *served))
    assert after == pytest.approx(bounced, abs=1)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("side", [-1, 1])
def test_a_wall_end_turns_a_ball_aside_at_the_same_speed(method, side):
    serve = (TILE + side * REACH // 2, TILE + HALF, 0, -SPEED)
    vx, vy = velocity_after_first_bounce(method, stub_maze(), serve)
    assert vx * side > SPEED / 2
    assert vy > 0
    assert math.hypot(vx, vy) == pytest.approx(SPEED, abs=3)


@pytest.mark.parametrize("speed", [SPEED, 2 * SPEED], ids=["whole", "in pieces"])
@pytest.mark.parametrize(("x", "y"), [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)])
def test_a_lossy_sub_stepped_ball_leaves_a_face_or_a_corner_as_the_engines_does(speed, x, y):
    serve = (HALF, HALF, x * speed * 9 // 10, y * speed * 9 // 10)
    engine, substep = (
        velocity_after_first_bounce(method, Maze(1, 1), serve, restitution=LOSSY.restitution)
        for method in LOSSY.methods
    )
    assert substep == pytest.approx(engine, abs=6)


def test_a_lossy_sub_stepped_ball_loses_speed_at_a_wall_end():
    serve = (TILE, TILE + HALF, 0, -SPEED)
    after = velocity_after_first_bounce("substep", stub_maze(), serve, restitution=ONE // 2)
    assert after == pytest.approx((0, SPEED / 2), abs=3)


@pytest.mark.parametrize("speed", [SPEED, -SPEED, 3 * SPEED])
def test_drag_stops_a_sub_stepped_ball_where_it_stops_the_engines(speed):
    serve = (40 * TILE + HALF, HALF, speed, 0)
    worlds = [make_world(m, Maze(80, 1), [serve], drag=DRAG.drag) for m in DRAG.methods]
    for world in worlds:
        for _ in range(1500):
            world.step()
    engine, substep = (world.balls[0] for world in worlds)
    assert substep.dx == 0
    assert substep.x - serve[0] == pytest.approx(engine.x - serve[0], rel=0.03)


@pytest.mark.parametrize("scene", SUB_STEPPED, ids=lambda scene: scene.name)
def test_no_sub_stepped_ball_ends_a_step_inside_a_wall_or_a_wall_end(scene):
    maze, world = scene.build("substep", 1)
    walls = [
        (column * TILE, row * TILE, (column + width) * TILE, (row + 1 - width) * TILE)
        for row in range(maze.height)
        for column in range(maze.width)
        for side, width in ((LEFT, 0), (UP, 1))
        if maze.walls_at(column, row) & side
    ]
    for _ in range(200):
        world.step()
        for ball in world.balls:
            nearest = min(
                math.hypot(max(x0 - ball.x, ball.x - x1, 0), max(y0 - ball.y, ball.y - y1, 0))
                for x0, y0, x1, y1 in walls
            )
            assert nearest >= REACH


def test_a_stuck_classic_ball_ignores_walls_for_four_steps_after_five_bounces():
    world = make_world("classic", Maze(1, 1), [(HALF, 100, SPEED, 0)])
    moved = []
    for _ in range(10):
        x = world.balls[0].x
        world.step()
        moved.append(world.balls[0].x != x)
    assert moved == [False] * 5 + [True] * 4 + [False]


@pytest.mark.parametrize("scene", SUB_STEPPED, ids=lambda scene: scene.name)
def test_sub_stepping_uses_the_fewest_pieces_no_longer_than_the_reach(scene):
    _, world = scene.build("substep", 1)
    for _ in range(scene.warm_up + scene.steps):
        world.step()
        for ball in world.balls:
            piece = math.hypot(ball.dx, ball.dy)
            assert piece <= REACH
            assert piece * ball.pieces > 0.99 * REACH * (ball.pieces - 1)


def test_a_sub_stepped_ball_falls_as_far_as_the_engines():
    worlds = [make_world(m, Maze(1, 9), [(HALF, HALF, 0, 0)], 256) for m in GRAVITY.methods]
    for world in worlds:
        for _ in range(50):
            world.step()
    engine, substep = (world.balls[0].y for world in worlds)
    assert substep == pytest.approx(engine, rel=0.03)


@pytest.mark.parametrize("scene", SUB_STEPPED, ids=lambda scene: scene.name)
def test_sub_stepping_meets_as_many_walls_as_the_engine(scene):
    engine, substep = time_scene(scene, "carom"), time_scene(scene, "substep")
    assert substep.work == engine.work
    assert substep.contacts == pytest.approx(engine.contacts, rel=0.1)
    assert engine.contacts > 100


def test_a_tally_counts_the_contact_events_after_the_warm_up():
    _, twin = REFERENCE.build("carom", 1)
    events = []
    for _ in range(50):
        twin.step()
        events.append(twin.contact_count)
    tally = Tally()
    tally.time(REFERENCE.build("carom", 1)[1], 20, 30)
    assert (tally.work, tally.contacts) == (30 * 25, sum(events[20:]))


def test_contacts_are_as_frequent_at_every_size():
    small = time_size(8, 25).contacts
    assert small > 0
    assert time_size(128, 25).contacts == small
    assert time_size(8, 250).contacts == 10 * small


def test_balls_are_spread_over_a_large_maze():
    assert (
        len({(ball.x // TILE // 8, ball.y // TILE // 8) for ball in rooms(128, 25, 1).balls}) > 20
    )


@pytest.mark.parametrize(
    ("line", "crosses"),
    [
        ((0.9, 0.5, 1.1, 0.5), True),
        ((1.1, 0.5, 0.9, 0.5), True),
        ((0.9, 1.5, 1.1, 1.5), False),
        ((0.9, 0.8, 1.1, 1.1), True),
        ((0.9, 0.9, 1.1, 1.2), False),
        ((0.5, 0.9, 0.5, 1.1), False),
        ((0.1, 1.5, -0.1, 1.5), True),
        ((0.1, 1.5, 1.9, 1.5), True),
    ],
)
def test_the_check_tells_walls_from_gaps(line, crosses):
    x0, y0, x1, y1 = line
    assert crosses_wall(stub_maze(), x0, y0, x1, y1) == crosses
    assert crosses_wall(Maze(2, 2, [DOWN, 0, 0, 0]), y0, x0, y1, x1) == crosses


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
def test_the_check_passes_the_engine_and_catches_one_blind_to_inner_walls(scene, monkeypatch):
    assert count_escapes(scene, "carom", 1, 200) == 0
    monkeypatch.setattr(scenes, "World", lambda maze, **options: World(Maze(10, 8), **options))
    assert count_escapes(scene, "carom", 1, 200) > 20


def test_the_check_catches_fast_classic_balls():
    assert count_escapes(FAST, "classic", 1, 200) > 0
