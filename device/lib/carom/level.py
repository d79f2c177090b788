"""A maze with what a game needs to play in it."""

from carom.fixed import TILE
from carom.maze import Maze

# The kinds of marker that Carom's tools know. A game may use any other character too.
START = "S"
GOAL = "G"
TARGET = "T"
HOLE = "H"
BUMPER = "B"
KEYS = "123456789"


class Level:
    """A named maze with markers and settings.

    A marker is `(kind, column, row)`, its kind one character: START, GOAL or a game's own.
    """

    def __init__(
        self,
        name: str,
        maze: Maze,
        markers: "list[tuple[str, int, int]] | None" = None,
        settings: "dict[str, str] | None" = None,
    ) -> None:
        self.name = name
        self.maze = maze
        self.markers = markers or []
        self.settings = settings or {}

    def find_all(self, kind: str) -> "list[tuple[int, int]]":
        """The middle of each tile that has this kind of marker, as (x, y) in units."""
        _check_kind(kind)
        return [
            (column * TILE + TILE // 2, row * TILE + TILE // 2)
            for other, column, row in self.markers
            if other == kind
        ]

    def find(self, kind: str) -> "tuple[int, int]":
        """The first of `find_all`. Raises ValueError if there is none."""
        places = self.find_all(kind)
        if not places:
            raise ValueError(f"level {self.name!r} has no marker {kind!r}; type one in a tile")
        return places[0]

    def has(self, kind: str, x: int, y: int) -> bool:
        """Whether the tile under (`x`, `y`) has this kind of marker. It allocates nothing."""
        _check_kind(kind)
        x //= TILE
        y //= TILE
        for other, column, row in self.markers:
            if column == x and row == y and other == kind:
                return True
        return False


def _check_kind(kind: str) -> None:
    """A letter that is typed in a level is read as a capital, so a small one would never match."""
    if not isinstance(kind, str) or len(kind) != 1 or "a" <= kind <= "z":
        raise ValueError(f"a marker is one sign or capital, not {kind!r}")
