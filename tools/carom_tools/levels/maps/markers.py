"""The kinds of marker in a level, and how a door in a wall is stored as one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from carom.level import GOAL, START, Level
from carom.walls import DOWN, RIGHT
from carom_tools.levels.maps.source import Source

Marker = tuple[str, int, int]

NAMED = {"start": START, "goal": GOAL, "target": "T", "hole": "H", "bumper": "B"}
MAX_MARKERS = 0xFFFF
KEYS = tuple("123456789")
KNOWN = (*NAMED.values(), *KEYS)
# Letters are read as capitals, which leaves the small ones free: one for each key and side.
_DOORS = {RIGHT: "abcdefghi", DOWN: "rstuvwxyz"}
# These draw walls and floors, so a drawing could not show them as markers.
_DRAWING_SIGNS = "+-|."


class Door(NamedTuple):
    """The wall on the RIGHT or DOWN side of a tile, which `key` takes away."""

    key: str
    column: int
    row: int
    side: int

    def marker(self) -> Marker:
        return _DOORS[self.side][KEYS.index(self.key)], self.column, self.row


def doors(level: Level) -> Iterator[Door]:
    for kind, column, row in level.markers:
        for side, kinds in _DOORS.items():
            inner = column < level.maze.width - 1 if side == RIGHT else row < level.maze.height - 1
            if kind in kinds and inner:
                yield Door(KEYS[kinds.index(kind)], column, row, side)


def kind_of(text: str) -> str | None:
    """The marker that one typed character stands for, if it can stand for any."""
    if len(text) == 1 and "!" <= text <= "~" and text not in _DRAWING_SIGNS:
        return text.upper()
    return None


def in_reading_order(markers: Iterable[Marker]) -> list[Marker]:
    return sorted(set(markers), key=lambda marker: marker[::-1])


def warn_of_keyless_doors(source: Source, level: Level) -> None:
    kinds = {kind for kind, _, _ in level.markers}
    for key, door in {door.key: door for door in doors(level)}.items():
        if key not in kinds:
            source.warn(f"there is no key {key} for the door at tile ({door.column}, {door.row})")
