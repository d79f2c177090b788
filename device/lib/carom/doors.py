"""Doors: walls that a key opens. A level stores each as a marker in the tile before it."""

from carom.level import KEYS, Level
from carom.walls import DOWN, RIGHT

# The markers of doors 1 to 9 on the right of their tile, and then of those below it. Typed
# letters are read as capitals, which leaves the small ones free for this.
_MARKERS = "abcdefghirstuvwxyz"


class Doors:
    """The doors of a level. `all` has each as (key, column, row, side), its side RIGHT or DOWN."""

    def __init__(self, level: Level) -> None:
        maze = self._maze = level.maze
        self.all: list[tuple[str, int, int, int]] = []
        for kind, column, row in level.markers:
            if _is_door(kind):
                is_below, number = divmod(_MARKERS.index(kind), len(KEYS))
                # The border cannot be opened, so a marker there is no door.
                if row + 1 < maze.height if is_below else column + 1 < maze.width:
                    self.all.append((KEYS[number], column, row, DOWN if is_below else RIGHT))

    def open(self, keys: str = KEYS) -> None:
        """Take away the walls of the doors whose digit is in `keys`. It allocates nothing."""
        _check_keys(keys)
        for key, column, row, side in self.all:
            if key in keys:
                self._maze.remove_wall(column, row, side)

    def close(self, keys: str = KEYS) -> None:
        """Put those walls back."""
        _check_keys(keys)
        for key, column, row, side in self.all:
            if key in keys:
                self._maze.add_wall(column, row, side)


def door_marker(key: str, column: int, row: int, side: int) -> "tuple[str, int, int]":
    """The marker for a door on the RIGHT or DOWN side of a tile."""
    if not (len(key) == 1 and key in KEYS and side in (RIGHT, DOWN)):
        raise ValueError(f"a door needs a key '1' to '9' and RIGHT or DOWN, not {key!r}, {side!r}")
    return _MARKERS[KEYS.index(key) + len(KEYS) * (side == DOWN)], column, row


def _check_keys(keys: str) -> None:
    if not isinstance(keys, str):
        raise ValueError(f"keys must be digits in quotes, such as '1', not {keys!r}")


def _is_door(kind: str) -> bool:
    return len(kind) == 1 and kind in _MARKERS
