"""The scenes that simple solvers get wrong. Every step is taken under the crowd's warden."""

import cmath
import math
import os
import random
from itertools import combinations

import pytest

from carom import ONE, TILE, Maze, World
from carom.world import MAX_MASS, MAX_SPEED
from proof.collision_scenes import (
    ENOUGH,
    add,
    degrees_between,
    exact_twin,
    farthest,
    place_of,
    rack,
    run,
    table,
    velocity_of,
)
from proof.crowd_warden import kinetic_energy

LONG = bool(os.environ.get("CAROM_LONG"))
TOP = MAX_SPEED / TILE
CLOSE = TILE // 256  # A quarter of the overlap that the warden allows.


def energy_as_height(world):
    """How far above the floor the balls' energy would hold them all, in units."""
    floor = world.maze.height * TILE
    heights = sum(ball._mass * (floor - ball.radius - ball.y) for ball in world.balls)
    heights += kinetic_energy(world.balls) / (2 * world.gravity_y)
    return heights / sum(ball._mass for ball in world.balls)


def deepest_overlap(world):
    pairs = combinations(world.balls, 2)
    return max(a.radius + b.radius - math.hypot(a.x - b.x, a.y - b.y) for a, b in pairs)


@pytest.mark.parametrize("speed", [1 / 64, 1 / 2, TOP])
@pytest.mark.parametrize("order", ["forward", "backward", "shuffled"])
def test_a_row_struck_end_on_sends_off_only_its_last_ball(speed, order):
    world = table(30, 1, bound=None)
    seats = list(range(6))
    if order == "backward":
        seats.reverse()
    elif order == "shuffled":
        random.Random(1).shuffle(seats)
    row = {seat: add(world, 10 + seat / 4 + 0.5j) for seat in seats}
    cue = add(world, 9.75 - speed / 2 + 0.5j, speed)
    run(world, 2)
    assert [cue.vx, *(row[seat].vx for seat in range(6))] == [0] * 6 + [speed * TILE]
    assert place_of(row[5]).real == pytest.approx(11.25 + 1.5 * speed, abs=1 / 512)
    for seat in range(5):
        assert place_of(row[seat]) == pytest.approx(10 + seat / 4 + 0.5j, abs=1 / 512)


@pytest.mark.parametrize("degrees", [17, 45, 110, 250])
@pytest.mark.parametrize("radius", [0.1, 0.3])
def test_a_slanting_row_whose_places_are_rounded_does_the_same(degrees, radius):
    world = table(16, 16, bound=None)
    heading = cmath.rect(1, math.radians(degrees))
    balls = [add(world, 8 + 8j - (2 * radius + 0.1) * heading, heading / 4, radius)]
    balls += [add(world, 8 + 8j + 2 * radius * seat * heading, 0, radius) for seat in range(5)]
    run(world, 3)
    assert abs(velocity_of(balls[-1]) - heading / 4) < 1 / 400
    assert max(abs(velocity_of(ball)) for ball in balls[:-1]) < 1 / 400


def test_two_balls_into_a_row_send_off_two():
    world = table(12, 1, bound=None)
    balls = [add(world, 2 + seat / 4 + 0.5j, 1 / 4) for seat in range(2)]
    balls += [add(world, 2.6 + seat / 4 + 0.5j) for seat in range(4)]
    run(world, 2)
    assert [ball.vx for ball in balls] == [0, 0, 0, 0, TILE // 4, TILE // 4]


@pytest.mark.parametrize("bound", [None, ENOUGH])
@pytest.mark.parametrize("restitution", [ONE, ONE * 19 // 20, ONE // 2, 0])
def test_a_rack_broken_at_top_speed_scatters_and_comes_to_rest(restitution, bound):
    world = table(8, 4, bound=bound)
    options = {"restitution": ONE * 3 // 4, "ball_restitution": restitution, "rolling": TILE // 128}
    balls = rack(world, 5 + 2j, **options)
    racked = [place_of(ball) for ball in balls]
    add(world, 1 + 2.01j, TOP, **options)
    warden = run(world, 300)
    assert all(ball.resting for ball in world.balls)
    assert all(place_of(ball) != place for ball, place in zip(balls, racked, strict=True))
    assert warden.overlap < CLOSE


def test_an_elastic_break_keeps_its_momentum_and_energy():
    world = table(64, 64)
    rack(world, 32 + 32j)
    add(world, 28 + 32.01j, TOP)
    before = kinetic_energy(world.balls)
    run(world, 2)
    assert sum(map(velocity_of, world.balls)) == pytest.approx(TOP, rel=1 / 1000)
    assert kinetic_energy(world.balls) > 0.995 * before


@pytest.mark.parametrize("radius", [1 / 256, 1 / 8, 0.49])
@pytest.mark.parametrize("velocity", [TOP, TOP * 1j, TOP + TOP * 1j, TOP - TOP * 1j])
@pytest.mark.parametrize("meeting", [0.1, 0.5, 0.93])
def test_two_balls_that_meet_at_top_speed_turn_back(radius, velocity, meeting):
    world = table(128, 128)
    offset = velocity * meeting + radius * velocity / abs(velocity)
    first = add(world, 110 + 110j - offset, velocity, radius)
    second = add(world, 110 + 110j + offset, -velocity, radius)
    exact = exact_twin(world)
    exact.fly(1)
    run(world, 1)
    assert (first.bounces, second.bounces) == (1, 1)
    assert degrees_between(velocity_of(first), -velocity) < 1
    assert abs(velocity_of(first) + velocity_of(second)) == 0
    assert farthest(world, exact) < TILE / 64


def test_balls_whose_paths_cross_at_different_times_do_not_meet():
    world = table(16, 16)
    add(world, 6 + 8j, TOP)
    add(world, 8 + 2j, TOP * 1j)
    assert run(world, 1).bounces == 0


def test_a_wall_shields_the_ball_behind_it():
    world = table(2, 1, [4, 0])
    add(world, 0.5 + 0.5j, TOP)
    behind = add(world, 1.125 + 0.5j)
    run(world, 20)
    assert (place_of(behind), velocity_of(behind)) == (1.125 + 0.5j, 0)


def test_a_ball_hits_another_on_its_way_back_from_a_wall_in_the_same_step():
    world = table(4, 4)
    add(world, 3 + 1j, 2 + 2j)
    struck = add(world, 3 + 2.8j)
    exact = exact_twin(world)
    exact.fly(1)
    run(world, 1)
    assert [event.kind for event in exact.events] == ["face", "ball"]
    assert struck.bounces == 1
    assert farthest(world, exact) < TILE / 512


# The walls of a 3 by 3 maze, the place of a ball that touches them, and the way into them.
SQUEEZES = {
    "wall": (None, 0.125 + 1.5j, -1),
    "wall, slanting": (None, 0.125 + 1.5j, cmath.rect(1, math.pi - 0.1)),
    "corner": (None, 0.125 + 0.125j, cmath.rect(1, -0.75 * math.pi)),
    "corner, slanting": (None, 0.125 + 0.125j, cmath.rect(1, -0.85 * math.pi)),
    "wall end": ([4, *[0] * 8], 1 + 1.125j, -1j),
    "wall end, slanting": ([4, *[0] * 8], 1.075 + 1.1j, -0.6 - 0.8j),
}


@pytest.mark.parametrize("restitution", [0, ONE // 2, ONE])
@pytest.mark.parametrize(("mass", "speed"), [(1, 1 / 8), (MAX_MASS, 1 / 32), (MAX_MASS, 4)])
@pytest.mark.parametrize("squeeze", SQUEEZES)
def test_a_ball_squeezed_by_a_driven_one_enters_neither_it_nor_the_wall(
    squeeze, mass, speed, restitution
):
    walls, place, inward = SQUEEZES[squeeze]
    world = table(3, 3, walls, bound=None)
    add(world, place, restitution=restitution)
    ram = add(world, place - 0.3 * inward, mass=mass, restitution=restitution)
    warden = run(world, 0)
    for _ in range(30 if LONG else 6):
        world.launch(ram, *(round(part * speed * TILE) for part in (inward.real, inward.imag)))
        warden.step()
    assert warden.bounces
    assert warden.overlap < CLOSE


@pytest.mark.parametrize(("mass", "collisions"), [(1, 3), (16, 12), (100, 31)])
def test_a_light_ball_between_a_heavy_one_and_a_wall_turns_it_back(mass, collisions):
    """Galperin's count: pi over the arc tangent of the root of the masses' ratio."""
    world = table(8, 1, bound=None)
    light = add(world, 0.75 + 0.5j)
    heavy = add(world, 1.5 + 0.5j, -1 / 8, mass=mass)
    exact = exact_twin(world)
    exact.fly(30)
    run(world, 30)
    assert light.bounces == len(exact.events) == collisions
    assert heavy.vx == pytest.approx(exact.bodies[1].velocity.real * TILE, rel=1 / 100)


@pytest.mark.parametrize("bound", [1, 3, None])
def test_at_the_bound_on_collisions_balls_lose_time_and_stay_apart(bound):
    world = table(8, 1, bound=bound)
    light = add(world, 0.2 + 0.5j)
    heavy = add(world, 1 + 0.5j, -1 / 4, mass=1000)
    warden = run(world, 0)
    for _ in range(200):
        warden.step()
        contacts = world.contacts[: world.contact_count]
        assert sum(contact.other is not None for contact in contacts) <= (bound or ENOUGH)
        assert light.x < heavy.x
        if heavy.vx > 0:
            break
    assert heavy.vx > 0


@pytest.mark.parametrize("bound", [5, None])
@pytest.mark.parametrize("slack", [2, 20, 200])
def test_balls_that_rattle_in_a_corridor_barely_wider_than_they_are_stay_apart(slack, bound):
    world = table(1, 4, bound=bound)
    radius = (TILE - slack) / 2 / TILE
    add(world, 0.5 + 0.5j, TOP * 1j, radius, mass=1000)
    add(world, 0.5 + 1.5j, -TOP / 2, radius)
    add(world, 0.5 + 2.5j, TOP, radius)
    assert run(world, 8).bounces


def test_a_ball_that_runs_out_of_legs_is_not_entered_by_the_one_behind():
    world = table(1, 4, bound=None)
    radius = (TILE - 20) / 2 / TILE
    add(world, 0.5 + 0.5j, 0.5 + 4j, radius)
    add(world, 0.5 + 1.5j, 0.5 - 4j, radius)
    add(world, 0.5 + 2.5j, -4 - 4j, radius, mass=1000)
    assert run(world, 60).bounces


@pytest.mark.xfail(reason="a limit stated in docs/proofs.md", raises=AssertionError, strict=True)
def test_a_rattling_ball_with_almost_no_play_is_not_entered_in_a_lasting_jam():
    world = table(1, 4, bound=None)
    radius = (TILE - 20) / 2 / TILE
    add(world, 0.5 + 0.5j, TOP - 4j, radius, mass=1000, restitution=ONE // 2)
    add(world, 0.5 + 1.5j, -4 + 0.125j, radius, restitution=ONE // 2)
    add(world, 0.5 + 2.5j, -4, radius, mass=1000)
    run(world, 60)


@pytest.mark.parametrize("degrees", [0, 20, 45])
@pytest.mark.parametrize("speed", [1 / 8, TOP])
def test_a_heavy_ball_does_not_plough_into_a_light_one_that_has_no_room(speed, degrees):
    """The light one has two units of play across a corridor, and is struck toward a side."""
    world = table(4, 1, bound=None)
    add(world, 2 + 0.5j, 0, (TILE - 2) / 2 / TILE)
    heading = cmath.rect(1, math.radians(degrees))
    add(world, 2 + 0.5j - 0.565 * heading, speed * heading, 1 / 16, mass=MAX_MASS)
    assert run(world, 10).bounces


@pytest.mark.parametrize("gravity", [TILE // 256, TILE // 64])
@pytest.mark.parametrize("mass", [1, 10, 100, MAX_MASS])
def test_a_ball_dropped_on_one_that_lies_on_the_floor_never_climbs_above_its_start(mass, gravity):
    world = table(1, 8, gravity=gravity, bound=None)
    add(world, 0.5 + 7.75j, radius=0.25, mass=mass)
    ball = add(world, 0.5 + 6.75j, radius=0.25)
    for _ in range(300):
        world.step()
        assert ball.y > 6.75 * TILE - CLOSE


@pytest.mark.parametrize(
    ("gravity", "lower", "upper"),
    [
        (TILE // 16, (48987, 114639, -11655, -1993), (16469, 111134, 8295, 8454)),
        (TILE // 4, (16647, 114688, -11877, 0), (48074, 97549, -11877, 16397)),
    ],
)
def test_a_ball_that_wedges_beside_another_under_strong_gravity_adds_no_energy(
    gravity, lower, upper
):
    world = table(1, 2, gravity=gravity, bound=None)
    for start in (lower, upper):
        world.add_ball(*start, radius=TILE // 4)
    assert run(world, 1).bounces


@pytest.mark.parametrize("heaviest", [1, 20])
def test_an_elastic_crowd_under_gravity_neither_climbs_nor_tires_quickly(heaviest):
    rng = random.Random(1)
    world = table(2, 3, gravity=TILE // 256, bound=None)
    for seat in range(6):
        place = complex(0.35 + seat % 3 * 0.6 + rng.random() / 10, 0.5 + seat // 3 * 0.7)
        add(world, place, radius=0.22, mass=rng.randint(1, heaviest))

    start = energy_as_height(world)
    for _ in range(500):
        world.step()
        assert 0.97 * start < energy_as_height(world) <= start


@pytest.mark.parametrize("gravity", [TILE // 256, TILE // 64, TILE // 16, TILE // 4])
def test_elastic_balls_that_wedge_in_a_shaft_do_not_heat_up(gravity):
    rise = lift = 0
    for seed in range(150) if LONG else [92]:
        rng = random.Random(seed)
        world = table(1, 3, gravity=gravity, bound=None)
        count, radius = rng.choice([2, 2, 3, 4]), rng.choice([0.25, 0.25, 0.2, 0.24, 0.26])
        for seat in range(count):
            place = complex(rng.uniform(0.3, 0.7), 3 - radius - seat * 0.54)
            add(world, place, 0, radius, mass=rng.choice([1, 1, 1, 10, 100]))
        start = energy_as_height(world)
        warden = run(world, 0)
        for _ in range(300 if LONG else 60):
            warden.step()
            rise = max(rise, energy_as_height(world) - start)
        lift = max(lift, warden.lift)
    print(f"gravity {gravity}: {lift:.0f} units in a step, {rise:.0f} above the start")
    assert rise < TILE // 512


OVERLAPS = {
    "a little": [2 + 2j, 2.24 + 2j],
    "by half": [2 + 2j, 2.1 + 2.07j],
    "on one spot": [2 + 2j] * 2,
    "seven on one spot": [2 + 2j] * 7,
    "against a wall": [0.125 + 2j, 0.2 + 2j],
    "on one spot by a wall": [0.125 + 2j] * 2,
    "four in a corner": [0j] * 4,
    "four in the far corner": [4 + 4j] * 4,
    "a row": [1 + seat / 8 + 2j for seat in range(8)],
}


@pytest.mark.parametrize("overlap", OVERLAPS)
def test_balls_that_start_overlapping_part_without_gaining_speed(overlap):
    world = table(4, 4, bound=None)
    for place in OVERLAPS[overlap]:
        add(world, place)
    run(world, 120)
    assert deepest_overlap(world) < CLOSE
    assert kinetic_energy(world.balls) == 0
    assert all(ball.resting for ball in world.balls)
    assert all(abs(place_of(ball) - OVERLAPS[overlap][0]) < 2 for ball in world.balls)


def test_balls_that_start_overlapping_and_closing_do_not_pass_through_each_other():
    world = table(bound=None)
    left = add(world, 4 + 4j, 1 / 4)
    right = add(world, 4.2 + 4j, -1 / 4)
    run(world, 3)
    assert left.x < right.x
    assert left.vx < 0 < right.vx


def test_more_balls_than_a_cell_holds_stay_in_it():
    world = table(3, 3, [0, 0, 0, 0, 15, 0, 0, 0, 0], bound=None)
    for seat in range(6):
        add(world, 1.4 + seat / 32 + 1.5j, cmath.rect(1 / 4, seat), 0.3)
    run(world, 20)
    assert {(ball.x // TILE, ball.y // TILE) for ball in world.balls} == {(1, 1)}


@pytest.mark.parametrize("restitution", [0, ONE // 2])
@pytest.mark.parametrize("count", [2, 5])
def test_a_column_under_gravity_comes_to_rest_ball_on_ball(count, restitution):
    world = table(1, 4, gravity=TILE // 256, bound=None)
    balls = [
        add(world, 0.5 + (3.5 - seat / 2) * 1j, restitution=restitution) for seat in range(count)
    ]
    run(world, 400)
    assert all(ball.resting for ball in balls)
    for seat, ball in enumerate(balls):
        assert place_of(ball) == pytest.approx(0.5 + (3.875 - seat / 4) * 1j, abs=1 / 64)


@pytest.mark.parametrize(("seed", "restitution"), [(1, 0), (3, ONE * 4 // 5)])
def test_a_crowd_under_gravity_settles_without_jitter(seed, restitution):
    rng = random.Random(seed)
    world = table(2, 4, gravity=TILE // 256, bound=None)
    for seat in range(16):
        place = complex(0.25 + seat % 4 / 2 + rng.uniform(-0.04, 0.04), 1.5 + seat // 4 / 2)
        add(world, place, radius=0.2, restitution=restitution, friction=ONE // 8)
    warden = run(world, 0)
    for _ in range(900):
        warden.step()
        if all(ball.resting for ball in world.balls):
            break
    settled = [place_of(ball) for ball in world.balls]
    assert run(world, 30).bounces == 0
    assert [place_of(ball) for ball in world.balls] == settled
    assert all(ball.resting for ball in world.balls)
    # None hangs in the air: each touches the floor, or a ball that is lower down.
    for place in settled:
        below = [abs(place - other) - 0.4 for other in settled if other.imag > place.imag]
        assert min([3.8 - place.imag, *below]) < 1 / 64


@pytest.mark.parametrize("going", ["remove_ball", "expire", "move", "launch"])
def test_a_ball_that_rests_on_another_falls_when_that_one_goes(going):
    world = table(4, 2, gravity=TILE // 256, bound=None)
    lower = add(world, 0.5 + 1.875j, restitution=0)
    upper = add(world, 0.5 + 1.5j, restitution=0)
    run(world, 100)
    assert upper.resting
    arguments = {"move": (3 * TILE, TILE), "launch": (TILE // 8, 0)}.get(going, ())
    getattr(world, going)(lower, *arguments)
    run(world, 100)
    assert upper.y == 1.875 * TILE


@pytest.mark.parametrize("gravity", [0, TILE // 256])
def test_a_struck_resting_ball_wakes(gravity):
    world = table(8, 1, gravity=gravity)
    sleeper = add(world, 3 + 0.875j)
    run(world, 5)
    assert sleeper.resting
    add(world, 2 + 0.875j, 1 / 8)
    run(world, 10)
    assert (sleeper.resting, sleeper.vx) == (False, TILE // 8)
    assert place_of(sleeper) == pytest.approx(3.5 + 0.875j, abs=1 / 512)


def test_an_expired_ball_is_no_obstacle():
    world = table()
    world.expire(add(world, 3 + 4j))
    add(world, 2 + 4j, 1 / 4)
    assert run(world, 8).bounces == 0


@pytest.mark.parametrize("restitution", [0, ONE // 2, ONE])
@pytest.mark.parametrize("speed", [1 / 16, 1 / 2, 2])
@pytest.mark.parametrize("aside", [0, 0.1, -0.3])
def test_a_post_turns_a_ball_as_the_reference_does_and_never_moves(aside, speed, restitution):
    world = table(16, 16)
    post = add(world, 8 + 8j, 0, 0.25, fixed=True, ball_restitution=restitution)
    ball = add(world, 7 + (8 + aside) * 1j, speed, mass=MAX_MASS)
    exact = exact_twin(world)
    steps = math.ceil(1.2 / speed)
    exact.fly(steps)
    run(world, steps)
    assert (place_of(post), velocity_of(post), ball.bounces) == (8 + 8j, 0, 1)
    assert abs(velocity_of(ball) - exact.bodies[1].velocity) < speed / 256
    assert farthest(world, exact) < TILE / 256


@pytest.mark.parametrize("fixed", [False, True])
def test_a_ball_set_down_a_little_off_the_top_of_another_rolls_off(fixed):
    world = table(4, 2, gravity=TILE // 256, bound=None)
    add(world, 2 + 1.75j, 0, 0.25, fixed=fixed, restitution=0)
    ball = add(world, 2 + 1 / 32 + 1.25j, 0, 0.25, restitution=0)
    run(world, 150)
    assert ball.y == 1.75 * TILE


def test_a_post_that_is_moved_onto_a_resting_ball_eases_it_aside():
    world = table()
    ball = add(world, 2 + 2j)
    post = add(world, 4 + 4j, fixed=True)
    run(world, 3)
    world.move(post, ball.x + TILE // 16, ball.y)
    run(world, 30)
    assert deepest_overlap(world) < CLOSE
    assert ball.resting


@pytest.mark.parametrize("seed", range(3))
def test_balls_fall_through_a_field_of_posts_to_the_floor(seed):
    rng = random.Random(seed)
    world = table(4, 5, gravity=TILE // 256, bound=None)
    for row in range(3):
        for seat in range(4 - row % 2):
            add(world, complex(0.5 + seat + row % 2 / 2, 1.5 + row), 0, 0.2, fixed=True)
    options = {"restitution": ONE // 2, "friction": ONE // 4}
    balls = [add(world, seat + rng.uniform(0.3, 0.7) + 0.5j, **options) for seat in range(4)]
    run(world, 600)
    assert all(ball.resting and ball.y > 4.5 * TILE for ball in balls)


def two_balls(seed, flip_x=False, flip_y=False, transpose=False):
    """The states of two random balls in a 2 by 2 maze, seen in a mirror and turned back."""
    rng = random.Random(seed)

    def mirrored(x, y, side=0):
        x, y = side - x if flip_x else x, side - y if flip_y else y
        return (y, x) if transpose else (x, y)

    def restored(x, y, side=0):
        x, y = (y, x) if transpose else (x, y)
        return side - x if flip_x else x, side - y if flip_y else y

    maze = Maze(2, 2)
    if rng.random() < 0.5:
        # A wall from the middle of the top to the centre, as the tile and side that it is on.
        walls = {(0, -1): (0, 0, 4), (0, 1): (0, 1, 4), (-1, 0): (0, 0, 8), (1, 0): (1, 0, 8)}
        maze.add_wall(*walls[mirrored(0, -1)])
    world = World(maze, collide=True)
    if rng.random() < 0.5:
        world.set_gravity(*mirrored(rng.randint(-300, 300), rng.randint(-300, 300)))
    top = rng.choice([TILE // 16, TILE // 2, 2 * TILE])
    for column in range(2):
        x, y = column * TILE + rng.randint(26_000, 39_000), rng.randint(26_000, 105_000)
        velocity = mirrored(rng.randint(-top, top), rng.randint(-top, top))
        options = {
            "radius": rng.randint(TILE // 8, TILE // 3),
            "mass": rng.randint(1, 5),
            "restitution": rng.choice([ONE, rng.randint(0, ONE)]),
            "rolling": rng.choice([0, 0, 20]),
        }
        world.add_ball(*mirrored(x, y, 2 * TILE), *velocity, **options)
    states = []
    for _ in range(60):
        world.step()
        for ball in world.balls:
            place = restored(ball.x, ball.y, 2 * TILE)
            states.append((*place, *restored(ball.vx, ball.vy), ball.bounces))
    return states


@pytest.mark.parametrize("mirror", ["flip_x", "flip_y", "transpose"])
def test_two_balls_in_a_mirror_take_exactly_the_mirrored_paths(mirror):
    for seed in range(400 if LONG else 20):
        assert two_balls(seed, **{mirror: True}) == two_balls(seed), f"seed {seed}"


@pytest.mark.parametrize("restitution", [ONE, ONE * 4 // 5])
@pytest.mark.parametrize("gravity", [0, TILE // 256])
@pytest.mark.parametrize("velocity", [0.07 + 0.031j, 0.45 - 0.2j, 3.1 + 1.7j])
def test_two_balls_that_are_each_others_mirror_image_stay_so(velocity, gravity, restitution):
    world = table(3, 2, gravity=gravity, bound=None)
    left = add(world, 0.7 + 0.6j, velocity, restitution=restitution)
    right = add(world, 2.3 + 0.6j, -velocity.conjugate(), restitution=restitution)
    warden = run(world, 0)
    for _ in range(100):
        warden.step()
        assert (right.x, right.y, right.vx, right.vy) == (
            3 * TILE - left.x,
            left.y,
            -left.vx,
            left.vy,
        )
        assert left.x < right.x
