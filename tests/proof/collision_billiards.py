"""Compares whole paths with those of the PyPI package `billiards`, which Carom does not depend on.

docs/proofs.md says how to run it. All three simulators start from the engine's rounded state, and
none is set right along the way.
"""

import cmath
import math
import random
from collections import defaultdict
from statistics import median

from billiards import Billiard, Disk, InfiniteWall

from carom import TILE

from .collision_scenes import add, exact_twin, place_of, table

WIDTH, HEIGHT = 4, 3
RUNS = 200
STEPS = 400
MOST_COLLISIONS = 5


def scene(seed, count, speed):
    """Elastic balls of several sizes and masses in an empty room. Every other room has a post."""
    rng = random.Random(seed)
    world = table(WIDTH, HEIGHT)
    if seed % 2:
        add(world, complex(WIDTH, HEIGHT) / 2, 0j, 0.25, fixed=True)
    while len(world.balls) < count + seed % 2:
        place = complex(rng.uniform(0.4, WIDTH - 0.4), rng.uniform(0.4, HEIGHT - 0.4))
        if all(abs(place - place_of(ball)) > 0.7 for ball in world.balls):
            velocity = cmath.rect(rng.uniform(speed / 4, speed), rng.uniform(0, math.tau))
            add(world, place, velocity, rng.uniform(1 / 8, 1 / 3), mass=rng.randint(1, 5))
    return world


def billiard_twin(bodies):
    corners = [(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)]
    obstacles = [InfiniteWall(corners[index - 1], corners[index]) for index in range(4)]
    obstacles += [Disk(pair(b.position), b.radius) for b in bodies if b.mass == math.inf]
    billiard = Billiard(obstacles)
    for body in bodies:
        if body.mass < math.inf:
            billiard.add_ball(pair(body.position), pair(body.velocity), body.radius, body.mass)
    return billiard


def pair(vector):
    return vector.real, vector.imag


def gaps(world):
    """For each count of collisions, how far the engine and the reference are from `billiards`.

    That is the farthest ball's distance in tiles, at the end of the step with that collision.
    """
    exact = exact_twin(world)
    billiard = billiard_twin(exact.bodies)
    balls = [ball for ball in world.balls if not ball._fixed]
    bodies = [body for body in exact.bodies if body.mass < math.inf]
    collisions = 0
    for step in range(1, STEPS + 1):
        world.step()
        exact.step()
        new = sum(not isinstance(other, InfiniteWall) for _, _, other in billiard.evolve(step))
        places = [complex(*place) for place in billiard.balls_position]
        for count in range(collisions + 1, min(collisions + new, MOST_COLLISIONS) + 1):
            yield (
                count,
                max(abs(place_of(b) - place) for b, place in zip(balls, places, strict=True)),
                max(abs(b.position - place) for b, place in zip(bodies, places, strict=True)),
            )
        collisions += new
        if collisions >= MOST_COLLISIONS:
            return


def main():
    print(
        "balls, speed, collision, runs, engine's median, p95 and worst (units), reference's worst"
    )
    for count, speed in [(2, 1 / 8), (2, 1 / 2), (5, 1 / 8), (5, 1 / 2)]:
        found = defaultdict(list)
        for seed in range(RUNS):
            for collision, engine, reference in gaps(scene(seed, count, speed)):
                found[collision].append((engine * TILE, reference * TILE))
        for collision, rows in sorted(found.items()):
            engine = sorted(row[0] for row in rows)
            print(
                f"{count}, {speed}, {collision}, {len(rows)}, {median(engine):.1f}, "
                f"{engine[len(rows) * 95 // 100]:.0f}, {engine[-1]:.0f}, "
                f"{max(row[1] for row in rows):.1e}"
            )


if __name__ == "__main__":
    main()
