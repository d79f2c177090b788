"""What lies where in a level: its start and goal, holes, bumpers, keys and doors."""

from micropython import const

from carom.level import GOAL, START, Level
from carom.walls import DOWN, RIGHT

# What a tile holds, as bits. Key n is bit n - 1.
KEYS = const(511)
HOLE = const(512)
BUMPER = const(1024)
FLAG = const(2048)

# The kinds of marker, in the order of those bits.
_THINGS = "123456789HB" + GOAL
_RIGHT_DOORS = "abcdefghi"
_DOWN_DOORS = "rstuvwxyz"


class Course:
    """A level's markers by tile. A tile is a number: `row * maze.width + column`.

    `things` has the bits of each tile that is not bare, and `doors` has (key's bit, column, row,
    side). With no start, the bottom left tile is the start. `goal` is -1 until there is one.
    """

    def __init__(self, level: Level) -> None:
        maze = self.maze = level.maze
        self.start = (maze.height - 1) * maze.width
        self.goal = -1
        self.things: dict[int, int] = {}
        self.doors: list[tuple[int, int, int, int]] = []
        for kind, column, row in level.markers:
            tile = row * maze.width + column
            if kind == START:
                self.start = tile
            elif kind in _THINGS:
                self.add(tile, 1 << _THINGS.index(kind))
            elif kind in _RIGHT_DOORS and column + 1 < maze.width:
                self.doors.append((1 << _RIGHT_DOORS.index(kind), column, row, RIGHT))
            elif kind in _DOWN_DOORS and row + 1 < maze.height:
                self.doors.append((1 << _DOWN_DOORS.index(kind), column, row, DOWN))
        if self.start in self.things:
            self.things[self.start] &= KEYS | FLAG

    def add(self, tile: int, thing: int) -> None:
        self.things[tile] = self.things.get(tile, 0) | thing
        if thing == FLAG:
            self.goal = tile

    def unlock(self, keys: int) -> None:
        """Open the doors of `keys`, and shut all others."""
        for key, column, row, side in self.doors:
            if key & keys:
                self.maze.remove_wall(column, row, side)
            else:
                self.maze.add_wall(column, row, side)
