"""Wall IDs: the four bits that say which sides of a tile have a wall."""

from carom._check import check
from carom._sides import DOWN as DOWN
from carom._sides import LEFT as LEFT
from carom._sides import RIGHT as RIGHT
from carom._sides import UP as UP
from carom._sides import check_side

# The wall-ID sets: the eight IDs that have a wall on each side.
HAS_LEFT = frozenset(wall_id for wall_id in range(16) if wall_id & LEFT)
HAS_UP = frozenset(wall_id for wall_id in range(16) if wall_id & UP)
HAS_RIGHT = frozenset(wall_id for wall_id in range(16) if wall_id & RIGHT)
HAS_DOWN = frozenset(wall_id for wall_id in range(16) if wall_id & DOWN)

# The classic numbering: none, L, U, R, D, LU, LR, LD, UR, UD, RD, LUR, LUD, URD, LRD, all.
_CLASSIC_ORDER = (0, 1, 2, 4, 8, 3, 5, 9, 6, 10, 12, 7, 11, 14, 13, 15)


def add_wall(wall_id: int, side: int) -> int:
    """The ID of a tile like `wall_id` that also has a wall on `side`."""
    return check("wall_id", wall_id, 0, 15) | check_side(side)


def from_classic(number: int) -> int:
    """The wall ID that has `number` in the classic numbering."""
    return _CLASSIC_ORDER[check("number", number, 0, 15)]


def to_classic(wall_id: int) -> int:
    """The number of `wall_id` in the classic numbering."""
    return _CLASSIC_ORDER.index(check("wall_id", wall_id, 0, 15))
