"""The maze of a round, and the tanks' starts in it."""

from __future__ import annotations

from micropython import const

from carom import TILE, Maze, Rng
from carom.routes import UNREACHED, Routes
from carom.walls import DOWN, LEFT, RIGHT, UP

_FAR_SIDES = (RIGHT, DOWN)
_APART = const(3)  # The fewest steps between the tanks' starts, where there is room.


class Arena:
    """One `maze` whose `walls` change for each round, so that a new round allocates nothing.

    If `walls` are given, every round has those. `routes` lead to the player's start, which is
    the tile `start` if that is given and has room.

    A level may also give the tile where the `rival` starts, and the tiles that are crates' `drops`.
    """

    rival = -1
    drops: tuple[int, ...] = ()

    def __init__(self, columns: int, rows: int, walls: bytes = b"", start: int = -1) -> None:
        self.maze = Maze(columns, rows, walls or None)
        self._plain = self.maze.wall_ids()
        self.walls = bytearray(self._plain)
        self.routes = Routes(self.maze, self.walls)
        self._grows = not walls
        self._start = start

    def rebuild(self, rng: Rng) -> bool:
        """Make ready for a round, and return whether there is room for one."""
        if not self._grows:
            return self._find_room(rng)
        walls = self.walls
        width = self.maze.width
        while True:
            self._grow(rng)
            if self._find_room(rng) and self.routes.reached == len(walls):
                break
        for tile in range(len(walls)):
            for side in _FAR_SIDES:
                if walls[tile] & side:
                    self.maze.add_wall(tile % width, tile // width, side)
                else:
                    self.maze.remove_wall(tile % width, tile // width, side)
        return True

    def rival_start(self) -> int:
        """The level's choice if the player can drive there, or else the farthest tile."""
        routes = self.routes
        is_placed = self.rival >= 0 and 0 < routes.steps[self.rival] < UNREACHED
        return self.rival if is_placed else routes.order[routes.reached - 1]

    def tile_at(self, x: int, y: int) -> int:
        return (y >> 16) * self.maze.width + (x >> 16)

    def middle_x(self, tile: int) -> int:
        return tile % self.maze.width * TILE + TILE // 2

    def middle_y(self, tile: int) -> int:
        return tile // self.maze.width * TILE + TILE // 2

    def _grow(self, rng: Rng) -> None:
        """Let each inner corner grow one wall. A tile stands for its top left corner."""
        walls = self.walls
        width = self.maze.width
        for tile in range(len(walls)):
            walls[tile] = self._plain[tile]
            if tile > width and tile % width:
                backward = rng.below(2)
                if rng.below(2):
                    walls[tile - backward * width] |= LEFT
                    walls[tile - backward * width - 1] |= RIGHT
                else:
                    walls[tile - backward] |= UP
                    walls[tile - backward - width] |= DOWN

    def _find_room(self, rng: Rng) -> bool:
        routes = self.routes
        tiles = len(self.walls)
        apart = max(min(_APART, self.maze.width + self.maze.height - 2), 1)
        first = self._start if self._start >= 0 else rng.below(tiles)
        for tile in range(first, first + tiles):
            routes.start(tile % tiles)
            routes.spread(tiles)
            if routes.steps[routes.order[routes.reached - 1]] >= apart:
                return True
        return False
