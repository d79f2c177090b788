"""Colliding balls against the exact reference."""

import cmath
import math
import os
import random

import pytest

from carom import ONE, TILE
from carom.world import MAX_MASS
from proof.collision_reference import Body, Table
from proof.collision_scenes import (
    add,
    cut,
    exact_twin,
    farthest,
    few_balls,
    place_of,
    run,
    table,
    velocity_of,
)

LONG = bool(os.environ.get("CAROM_LONG"))


def test_the_reference_counts_the_digits_of_pi():
    """Galperin: a ball and one 100^n times as heavy, by a wall, collide pi * 10^n times."""
    bodies = [Body(1 + 0.5j), Body(2 + 0.5j, -1 + 0j, mass=10_000)]
    exact = Table([(0, 0, 0, 1)], 0, bodies)
    exact.fly(1000)
    assert len(exact.events) == 314


@pytest.mark.parametrize("radius", [1 / 16, 1 / 8, 7 / 16])
@pytest.mark.parametrize("speed", [1 / 64, 1 / 8, 1 / 2, 2])
def test_a_cut_of_up_to_65_degrees_leaves_within_a_degree_of_the_true_line(speed, radius):
    rng = random.Random(1)
    cuts = [
        cut(rng, degrees, speed, radius)
        for degrees in range(-65, 66, 1 if LONG else 2)
        for _ in range(20 if LONG else 1)
    ]
    worst = max(each.struck for each in cuts)
    print(f"speed {speed}, radius {radius}: {worst:.3f} degrees in {len(cuts)} cuts")
    assert worst < 1
    assert max(each.striker for each in cuts) < 4 + speed * TILE / 100


@pytest.mark.parametrize("speed", [1 / 8, 1 / 2])
def test_a_thin_cut_of_up_to_85_degrees_is_not_missed(speed):
    rng = random.Random(2)
    cuts = [cut(rng, degrees, speed, 1 / 8) for degrees in [*range(66, 86)] * (100 if LONG else 3)]
    worst = max(each.struck for each in cuts)
    print(f"speed {speed}: {worst:.3f} degrees in {len(cuts)} thin cuts")
    assert worst < 1


@pytest.mark.parametrize("speed", [1 / 8, 8])
@pytest.mark.parametrize(("spare", "bounces"), [(16, 0), (-16, 1)])
def test_balls_touch_at_the_sum_of_their_radii(speed, spare, bounces):
    world = table(20, 2)
    add(world, 1 + 1j, speed, 1 / 8)
    still = add(world, 2.01 + (1 + 3 / 8 + spare / TILE) * 1j, 0, 1 / 4)
    run(world, math.ceil(2 / speed))
    assert still.bounces == bounces


@pytest.mark.parametrize("masses", [(1, 1), (1, 3), (7, 2), (1, MAX_MASS), (MAX_MASS, 1)])
@pytest.mark.parametrize("restitution", [0, ONE // 2, ONE])
def test_momentum_is_shared_by_mass_and_the_lesser_restitution(masses, restitution):
    world = table()
    add(world, 3 + 4j, 0.25 + 0.02j, mass=masses[0])
    add(world, 4 + 4.15j, -0.125, mass=masses[1], ball_restitution=restitution)
    exact = exact_twin(world)
    exact.fly(4)
    run(world, 4)
    assert [event.kind for event in exact.events] == ["ball"]
    for ball, body in zip(world.balls, exact.bodies, strict=True):
        assert abs(velocity_of(ball) - body.velocity) < 1 / 1024
    assert farthest(world, exact) < TILE / 256


def test_a_contact_gives_the_place_the_normal_and_the_closing_speed():
    world = table()
    normal = cmath.rect(1, math.radians(30))
    first = add(world, 4 + 4j - 0.25 * normal - 0.25, 0.5)
    second = add(world, 4 + 4j)
    world.step()
    assert (world.contact_count, first.bounces, second.bounces) == (1, 1, 1)
    contact = world.contacts[0]
    assert {contact.ball, contact.other} == {first, second}
    if contact.ball is first:
        normal = -normal
    assert abs(place_of(contact) - (4 + 4j + (contact.ball is first) * normal / 4)) < 1 / 2048
    assert abs(complex(contact.normal_x, contact.normal_y) / ONE - normal) < 1 / 512
    assert contact.speed == pytest.approx(TILE / 2 * math.cos(math.radians(30)), rel=1 / 512)


@pytest.mark.parametrize(("count", "speed"), [(2, 1 / 8), (2, 1 / 2), (5, 1 / 8), (5, 1 / 2)])
def test_each_step_of_a_few_balls_in_a_maze_ends_where_the_reference_ends(count, speed):
    """The reference starts each step from the engine's state, since billiards is chaotic."""
    errors = []
    for seed in range(1000 if LONG else 80 // count):
        world = few_balls(seed, count, speed)
        for _ in range(40):
            exact = exact_twin(world)
            exact.step()
            world.step()
            # At a graze, a tiny error rightly makes a large one.
            square = all(event.squareness > 0.25 for event in exact.events)
            if square and any(event.kind == "ball" for event in exact.events):
                errors.append(farthest(world, exact))
    errors.sort()
    print(
        f"{count} balls at {speed}: {len(errors)} steps with collisions, median "
        f"{errors[len(errors) // 2]:.1f}, p99 {errors[len(errors) * 99 // 100]:.1f}, "
        f"worst {errors[-1]:.1f} units"
    )
    assert len(errors) > 10
    assert errors[-1] < TILE / 256
