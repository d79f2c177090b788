"""Ways to set up and run small scenes of colliding balls. Lengths here are in tiles."""

import cmath
import math
import random
from dataclasses import dataclass

from carom import ONE, TILE, Maze, World

from .collision_reference import Body, Table
from .crowd_warden import CrowdWarden
from .reference import distance, wall_segments

ENOUGH = 100_000  # A bound on collisions that only a jam reaches.


def table(width=8, height=8, walls=None, gravity=0, bound=ENOUGH):
    """A colliding world whose walls have no thickness."""
    maze = Maze(width, height, walls)
    world = World(maze, thickness=0, max_contacts=1024, collide=True, max_collisions=bound)
    world.set_gravity(0, gravity)
    return world


def add(world, place, velocity=0j, radius=0.125, **options):
    """Add a ball from complex numbers."""
    return world.add_ball(*units(place), *units(velocity), radius=round(radius * TILE), **options)


def units(vector):
    return round(vector.real * TILE), round(vector.imag * TILE)


def place_of(ball):
    return complex(ball.x, ball.y) / TILE


def velocity_of(ball):
    return complex(ball.vx, ball.vy) / TILE


def run(world, steps):
    """Step under guard. Returns the warden, with its figures."""
    warden = CrowdWarden(world)
    for _ in range(steps):
        warden.step()
    return warden


def rack(world, apex, rows=5, radius=0.125, **options):
    """A triangle of balls, each within a unit or two of its neighbours, that points left."""
    pitch = math.ceil(radius * TILE * math.sqrt(3)) / TILE
    return [
        add(world, apex + row * pitch + (2 * seat - row) * radius * 1j, 0j, radius, **options)
        for row in range(rows)
        for seat in range(row + 1)
    ]


def exact_twin(world, walls=True):
    """The reference, set up as `world` is now."""
    bodies = [
        Body(
            place_of(ball),
            velocity_of(ball),
            ball.radius / TILE,
            math.inf if ball._fixed else ball._mass,
            ball._restitution / ONE,
            (ball._restitution if ball._ball_restitution is None else ball._ball_restitution) / ONE,
            (ONE - ball._kept) / ONE,
            ball._rolling / TILE,
        )
        for ball in world.balls
    ]
    segments = wall_segments(world.maze) if walls else []
    return Table(segments, world.thickness // 2 * 2 / TILE, bodies)


def farthest(world, exact):
    """The greatest distance, in units, between a ball and its twin."""
    pairs = zip(world.balls, exact.bodies, strict=True)
    return max(abs(place_of(ball) - body.position) for ball, body in pairs) * TILE


def degrees_between(a, b):
    return abs(math.degrees(cmath.phase(a / b)))


@dataclass
class Cut:
    """How far the engine is from the reference after one ball has cut another."""

    struck: float  # Degrees between the struck ball's line and the true one.
    striker: float  # Units a step between the striker's velocity and the true one.


def cut(rng, degrees, speed, radius, lead=0.5):
    """Shoot from about `lead` tiles away, in any direction, to send a still ball `degrees` off."""
    world = table(16, 16)
    heading = cmath.rect(1, rng.uniform(0, math.tau))
    target = complex(rng.uniform(7.5, 8.5), rng.uniform(7.5, 8.5))
    touch = target - 2 * radius * heading * cmath.rect(1, math.radians(degrees))
    lead += rng.random() * speed
    striker = add(world, touch - lead * heading, speed * heading, radius)
    struck = add(world, target, 0j, radius)
    exact = exact_twin(world, walls=False)
    steps = math.ceil(lead / speed) + 1
    exact.fly(steps)
    for _ in range(steps):
        world.step()
    assert [event.kind for event in exact.events] == ["ball"]
    if not struck.bounces:
        return Cut(math.inf, math.inf)
    return Cut(
        degrees_between(velocity_of(struck), exact.bodies[1].velocity),
        abs(velocity_of(striker) - exact.bodies[0].velocity) * TILE,
    )


def few_balls(seed, count, speed, lossy=True):
    """Balls of several sizes and masses, clear of each other, in a 3 by 3 maze with a few walls."""
    rng = random.Random(seed)
    world = table(3, 3, [rng.choice([0, 0, 0, 0, 0, 1, 2]) for _ in range(9)])
    walls = wall_segments(world.maze)
    while len(world.balls) < count:
        radius = rng.uniform(1 / 8, 1 / 3)
        x, y = rng.uniform(0, 3), rng.uniform(0, 3)
        gaps = [distance((x, y), wall[:2], wall[2:]) for wall in walls]
        gaps += [abs(complex(x, y) - place_of(ball)) - ball.radius / TILE for ball in world.balls]
        if min(gaps) < radius + 0.01:
            continue
        options = {"mass": rng.randint(1, 10)}
        if lossy:
            options["restitution"] = rng.choice([ONE, rng.randint(ONE // 2, ONE)])
            options["ball_restitution"] = rng.choice([None, rng.randint(ONE // 2, ONE)])
            options["drag"] = rng.choice([0, 0, 0, ONE // 200])
            options["rolling"] = rng.choice([0, 0, 0, TILE // 2048])
            options["fixed"] = len(world.balls) == 2 and rng.random() < 0.3
        velocity = cmath.rect(rng.uniform(speed / 4, speed), rng.uniform(0, math.tau))
        add(world, complex(x, y), 0j if options.get("fixed") else velocity, radius, **options)
    return world
