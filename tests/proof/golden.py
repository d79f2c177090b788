"""Fixed runs of the engine, each boiled down to a number that must be the same on any machine.

This file also runs on MicroPython and on firmware, so it keeps to what a board has.
"""

from carom import ONE, TILE, Rng, World, random_maze
from carom.fixed import TURN, cos, sin, times
from carom.lookahead import LookAhead
from carom.targets import MAX_RADIUS, HitTest
from carom.vectors import angle, length
from proof.crowd_storm import CrowdStorm
from proof.storm import BALLS, Storm, coordinate, size

# Among these are crowds with and without gravity, posts, and one that reaches its bound on work.
CROWD_SEEDS = (7, 10, 13, 15, 18, 28, 70)

HASHES = {
    "coasting": 13544664,
    "falling": 15600737,
    "storm 0": 6000596,
    "storm 1": 1099397,
    "storm 2": 10267972,
    "storm 3": 3208164,
    "storm 4": 8403762,
    "storm 5": 4305338,
    "storm 6": 12652881,
    "storm 7": 14083343,
    "rolling": 2641545,
    "crowd 7": 3066485,
    "crowd 10": 2030470,
    "crowd 13": 13936826,
    "crowd 15": 14149028,
    "crowd 18": 15755946,
    "crowd 28": 750484,
    "crowd 70": 7382269,
}


def reference_world(seed):
    """25 balls from tile centres of a random 10x8 maze, at 1/12 tile a step."""
    rng = Rng(seed)
    world = World(random_maze(10, 8, rng), thickness=TILE // 12)
    for _ in range(25):
        x = rng.below(10) * TILE + TILE // 2
        y = rng.below(8) * TILE + TILE // 2
        way = rng.below(TURN)
        vx = times(TILE // 12, cos(way))
        vy = times(TILE // 12, sin(way))
        world.add_ball(x, y, vx, vy, radius=TILE // 24)
    return world


def mix(digest, value):
    return (digest * 31 + value % 16777213) % 16777213


def mix_world(digest, world):
    for ball in world.balls:
        digest = mix(mix(mix(mix(digest, ball.x), ball.y), ball.vx), ball.vy)
        digest = mix(digest, ball.bounces * 4 + ball.alive * 2 + ball.resting)
    for index in range(world.contact_count):
        contact = world.contacts[index]
        digest = mix(mix(mix(digest, contact.x), contact.y), contact.speed)
        digest = mix(mix(digest, contact.normal_x), contact.normal_y)
    return digest


def run_reference(gravity, guard):
    """`guard` is entered around all that must not allocate."""
    world = reference_world(1)
    world.set_gravity(0, gravity)
    digest = 0
    with guard:
        for _ in range(10):
            for _ in range(20):
                world.step()
            digest = mix_world(digest, world)
    return digest


def run_storm(seed, steps, guard, longest=12):
    storm = Storm(seed, longest)
    world = storm.world
    maze = world.maze
    rng = storm.rng
    ahead = LookAhead(world)
    hits = HitTest(world)
    digest = 0
    with guard:
        for step in range(steps):
            storm.stir()
            if step % 8 == 0:
                ball = world.balls[rng.below(BALLS)]
                x = coordinate(rng, maze.width)
                y = coordinate(rng, maze.height)
                digest = mix(digest, hits.circle(ball, x, y, size(rng, MAX_RADIUS)))
                digest = mix(digest, hits.tile(ball, x // TILE, y // TILE))
                ahead.follow(ball)
                digest = mix_world(mix(digest, ahead.advance(6)), ahead)
            world.step()
            digest = mix_world(digest, world)
    return digest


def run_rolling(guard):
    """The reference world on a floor with patches of sand, until most balls have stopped."""
    world = reference_world(2)
    world.add_ball(TILE // 2, TILE // 2, TILE, TILE // 3, rolling=40)
    hits = HitTest(world)
    digest = 0
    with guard:
        for step in range(90):
            for ball in world.balls:
                sand = ball.x >> 16 & 3 == 0
                world.set_rolling(ball, 120 if sand else 40)
                world.set_drag(ball, 900 if sand else 0)
            if step % 10 == 0:
                ball = world.balls[step // 10]
                world.set_material(ball, ONE // 2)
                if hits.circle(ball, ball.x + ball.vx, ball.y + ball.vy, 900):
                    digest = mix(mix(mix(digest, hits.time), hits.x), hits.y)
                digest = mix(mix(digest, ball.speed), angle(ball.vx, ball.vy))
                digest = mix_world(digest, world)
            world.step()
    return mix_world(digest, world)


def run_crowd(seed, steps, guard, longest=12):
    storm = CrowdStorm(seed, longest)
    world = storm.world
    ahead = LookAhead(world)
    digest = 0
    with guard:
        for step in range(steps):
            storm.stir()
            if step % 8 == 7:
                ahead.follow(world.balls[0])
                digest = mix_world(mix(digest, ahead.advance(2)), ahead)
            world.step()
            digest = mix_world(digest, world)
            for index in range(world.contact_count):
                contact = world.contacts[index]
                digest = mix(mix(mix(digest, contact.column), contact.row), contact.side)
                if contact.other is not None:
                    digest = mix(digest, length(contact.other.x, contact.other.y))
    return digest


def run_all(guard):
    hashes = {"coasting": run_reference(0, guard), "falling": run_reference(TILE // 256, guard)}
    for seed in range(8):
        hashes[f"storm {seed}"] = run_storm(seed, 40, guard)
    hashes["rolling"] = run_rolling(guard)
    for seed in CROWD_SEEDS:
        hashes[f"crowd {seed}"] = run_crowd(seed, 16, guard)
    return hashes
