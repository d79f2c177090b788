"""What lies where in a level: its start and goal, holes, bumpers, keys and doors."""

from __future__ import annotations

from micropython import const

from carom import Maze
from carom.level import GOAL, START, Level
from carom.walls import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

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

    def find_goal(self) -> int:
        """Make `goal` one that can be reached: a marked one, or else the farthest tile.

        Returns the moves to it, allowing a trip to the far end and back for each round of keys.
        """
        locks = 0
        for door in self.doors:
            locks |= door[0]
        keys = route = 0
        while True:
            self.unlock(keys)
            tile, moves, found = self._explore()
            if found & FLAG or found & locks == keys:
                break
            keys = found & locks
            route += 2 * moves
        self.unlock(0)
        self.add(tile, FLAG)
        return route + moves

    def _explore(self) -> tuple[int, int, int]:
        """The nearest goal or else the farthest tile, its distance, and the bits found so far."""
        things = self.things
        found = 0
        for moves, ring in enumerate(flood(self.maze, self.start)):
            for tile in ring:
                if tile in things:
                    found |= things[tile]
                    if found & FLAG:
                        return tile, moves, found
        return tile, moves, found


def flood(maze: Maze, start: int) -> Iterator[list[int]]:
    """The tiles 0, 1, 2 and more moves from `start`, a ring at a time.

    It keeps only three rings, and nothing for the maze as a whole: a move always changes the
    distance by one, since a grid is coloured like a chessboard. So a tile's neighbour is new
    unless it is in the ring before.
    """
    width = maze.width
    moves = ((LEFT, -1), (UP, -width), (RIGHT, 1), (DOWN, width))
    before: set[int] = set()
    ring = {start}
    while ring:
        # A set's order differs between a board and a PC.
        yield sorted(ring)
        after = set()
        for tile in ring:
            walls = maze.walls_at(tile % width, tile // width)
            for side, move in moves:
                if not walls & side and tile + move not in before:
                    after.add(tile + move)
        before, ring = ring, after
