"""Random worlds across all of the engine's limits, and random things that happen to them.

This file also runs on MicroPython and on firmware, so it keeps to what a board has.
"""

from carom import ONE, TILE, Maze, Rng, World
from carom.world import MAX_GRAVITY, MAX_REACH, MAX_SPEED, MIN_REACH

BALLS = 6


def size(rng, limit):
    """From 0 to `limit`: as often tiny as huge, and now and then a round number or the limit."""
    kind = rng.below(16)
    if kind < 2:
        return limit >> rng.below(6) if kind else limit
    return (rng.below(4096) << 12 | rng.below(4096)) % (limit + 1) >> rng.below(kind)


def signed(rng, limit):
    return size(rng, limit) * (rng.below(2) * 2 - 1) if rng.below(8) else 0


def coordinate(rng, tiles):
    """Anywhere, but often on a grid line or in the middle of a tile."""
    offset = rng.below(256) << 8 | rng.below(256) if rng.below(4) else rng.below(2) * TILE // 2
    return rng.below(tiles) * TILE + offset


def storm_maze(rng, longest):
    width = 1 + rng.below(longest if rng.below(40) == 0 else 7)
    height = 1 + rng.below(longest if width > 7 else 7)
    rarity = 2 + rng.below(9)
    walls = bytearray(width * height)
    for index in range(len(walls)):
        walls[index] = (rng.below(rarity) == 0) | (rng.below(rarity) == 0) << 1
    return Maze(width, height, walls)


class Storm:
    """A world and its weather. `stir` allocates nothing."""

    def __init__(self, seed, longest=128):
        rng = self.rng = Rng(seed)
        maze = storm_maze(rng, longest)
        thickness = size(rng, TILE // 2)
        self.world = World(maze, thickness=thickness, max_contacts=8)
        self.top_speed = MAX_SPEED if rng.below(3) == 0 else TILE // 2
        self.top_gravity = (0, 0, TILE // 256, TILE // 32, MAX_GRAVITY)[rng.below(5)]
        self.tilting = rng.below(4) == 0
        self._tilt()
        for _ in range(BALLS):
            reach = MIN_REACH + size(rng, MAX_REACH - MIN_REACH)
            ball = self.world.add_ball(
                0,
                0,
                radius=max(reach - thickness // 2, 0),
                restitution=ONE if rng.below(2) else ONE - size(rng, ONE),
                friction=size(rng, ONE) if rng.below(3) == 0 else 0,
                drag=size(rng, ONE // 8) if rng.below(8) == 0 else 0,
                max_bounces=1 + rng.below(20) if rng.below(8) == 0 else None,
                lifetime=1 + rng.below(60) if rng.below(8) == 0 else None,
            )
            self._throw(ball)

    def stir(self):
        """Perhaps tilt the world, throw or push a ball, or move a wall. True if a wall moved."""
        rng = self.rng
        if self.tilting or rng.below(100) == 0:
            self._tilt()
        event = rng.below(40)
        ball = self.world.balls[rng.below(BALLS)]
        if event == 0 or not ball.alive:
            self._throw(ball)
        elif event == 1:
            self.world.push(ball, signed(rng, self.top_speed), signed(rng, self.top_speed))
        elif event == 2:
            return self._swing_door(ball)
        return False

    def _tilt(self):
        top = self.top_gravity
        if top:
            self.world.set_gravity(signed(self.rng, top), signed(self.rng, top))

    def _throw(self, ball):
        rng = self.rng
        maze = self.world.maze
        vx = signed(rng, self.top_speed)
        vy = signed(rng, self.top_speed) if rng.below(8) else vx
        self.world.place(ball, coordinate(rng, maze.width), coordinate(rng, maze.height), vx, vy)

    def _swing_door(self, ball):
        maze = self.world.maze
        column = ball.x // TILE
        row = ball.y // TILE
        side = 1 + self.rng.below(2)
        if (column if side == 1 else row) == 0:
            return False
        if maze.walls_at(column, row) & side:
            maze.remove_wall(column, row, side)
        else:
            maze.add_wall(column, row, side)
        return True
