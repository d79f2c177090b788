"""What lies where in a level: its start and goal, holes, bumpers, keys and doors."""

from micropython import const

from carom import level as markers
from carom.doors import Doors, door_marker
from carom.level import Level

# What a tile holds, as bits. Key n is bit n - 1.
KEYS = const(511)
HOLE = const(512)
BUMPER = const(1024)
FLAG = const(2048)

# The kinds of marker, in the order of those bits.
_KINDS = markers.KEYS + markers.HOLE + markers.BUMPER + markers.GOAL


class Course:
    """A level's markers by tile. A tile is a number: `row * maze.width + column`.

    `things` has the bits of each tile that is not bare. With no start, the bottom left tile is the
    start. `goal` is -1 until there is one. The `level` is kept in step with any change.
    """

    def __init__(self, level: Level) -> None:
        self.level = level
        maze = self.maze = level.maze
        self.doors = Doors(level)
        self.start = (maze.height - 1) * maze.width
        self.goal = -1
        self.things: dict[int, int] = {}
        for kind, column, row in level.markers:
            if kind == markers.START:
                self.start = row * maze.width + column
        # The marble could never leave a hole or a bumper that it starts on.
        for kind in (markers.HOLE, markers.BUMPER):
            if self._marker(kind, self.start) in level.markers:
                level.markers.remove(self._marker(kind, self.start))
        for kind, column, row in level.markers:
            if kind in _KINDS:
                self._note(row * maze.width + column, 1 << _KINDS.index(kind))

    def add(self, tile: int, thing: int) -> None:
        """Put one thing on a tile."""
        if not self.things.get(tile, 0) & thing:
            self.level.markers.append(self._marker(_kind_of(thing), tile))
        self._note(tile, thing)

    def add_door(self, key: int, tile: int, side: int) -> None:
        """Give the key that has this bit a door on the RIGHT or DOWN side of a tile."""
        digit, column, row = self._marker(_kind_of(key), tile)
        self.level.markers.append(door_marker(digit, column, row, side))
        self.doors = Doors(self.level)

    def unlock(self, keys: int) -> None:
        """Open the doors of `keys`, and shut all others. It allocates nothing."""
        for number in range(len(markers.KEYS)):
            if keys >> number & 1:
                self.doors.open(markers.KEYS[number])
            else:
                self.doors.close(markers.KEYS[number])

    def _note(self, tile: int, thing: int) -> None:
        self.things[tile] = self.things.get(tile, 0) | thing
        if thing == FLAG:
            self.goal = tile

    def _marker(self, kind: str, tile: int) -> "tuple[str, int, int]":
        return kind, tile % self.maze.width, tile // self.maze.width


def _kind_of(thing: int) -> str:
    return next(kind for bit, kind in enumerate(_KINDS) if thing >> bit & 1)
