"""Markers and doors, as the map readers handle them. The engine says how they are stored."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from carom import level as kinds
from carom.doors import Doors, door_marker
from carom.level import BUMPER, GOAL, HOLE, START, TARGET, Level
from carom_tools.checking.reach import places, reach
from carom_tools.levels.maps.source import Source

Marker = tuple[str, int, int]

NAMED = {"start": START, "goal": GOAL, "target": TARGET, "hole": HOLE, "bumper": BUMPER}
MAX_MARKERS = 0xFFFF
KEYS = tuple(kinds.KEYS)
KNOWN = (*NAMED.values(), *KEYS)
# What only one game knows: a star, and where the enemy starts and crates drop.
EXTRAS = {"cannon": "*", "tanks": "EC"}
# These draw walls and floors, so a drawing could not show them as markers.
_DRAWING_SIGNS = "+-|."


class Door(NamedTuple):
    """The wall on the RIGHT or DOWN side of a tile, which `key` takes away."""

    key: str
    column: int
    row: int
    side: int

    def marker(self) -> Marker:
        return door_marker(*self)


def doors(level: Level) -> Iterator[Door]:
    return map(Door._make, Doors(level).all)


def kind_of(text: str) -> str | None:
    """The marker that one typed character stands for, if it can stand for any."""
    if len(text) == 1 and "!" <= text <= "~" and text not in _DRAWING_SIGNS:
        return text.upper()
    return None


def in_reading_order(markers: Iterable[Marker]) -> list[Marker]:
    return sorted(set(markers), key=lambda marker: marker[::-1])


def unreachable_goals(level: Level) -> list[tuple[int, int]]:
    """A level with no marked start has none. A key opens its doors."""
    goals, starts = places(level, GOAL), places(level, START)
    reached = {place for start in starts if goals for place in reach(level, start)}
    return [goal for goal in goals if starts and goal not in reached]


def warn_of_keyless_doors(source: Source, level: Level) -> None:
    present = {kind for kind, _, _ in level.markers}
    for key, door in {door.key: door for door in doors(level)}.items():
        if key not in present:
            source.warn(f"there is no key {key} for the door at tile ({door.column}, {door.row})")
