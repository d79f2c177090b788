"""The bare table on the screen: its cloth, rails and pockets."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom_arcade.games.pool.table import COLUMNS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Maze
    from carom_kit import Picture, Screen

# For each table: its cloth, its cushions and their shade. The last is for the player's own.
_CLOTHS = (
    (0x187848, 0x30A860, 0x0C5030),
    (0x205898, 0x5890D8, 0x143868),
    (0x187078, 0x50B0B0, 0x0C4850),
    (0x604888, 0x9880C8, 0x382858),
    (0x485878, 0x8898B8, 0x283450),
)
# The art is drawn for four sizes of tile. In pixels: a tile, a rail, and a side with its pockets.
_SIZES = ((11, 5, 15), (14, 6, 17), (21, 7, 19), (28, 7, 23))
LARGE = const(2)  # From this size on, all 16 balls can be read.


def size_of(screen: Screen) -> int:
    """The largest of the four sizes that fits, from 0 to 3."""
    fits = [
        screen.width >= tile * (COLUMNS + 1) and screen.height >= tile * (ROWS + 1)
        for tile, _, _ in _SIZES[1:]
    ]
    return sum(fits)


def units(screen: Screen, pixels: int) -> int:
    return pixels * TILE // screen.tile


def drawing(screen: Screen, name: str, pixels: int, frames: int = 1) -> Picture:
    """The drawing of a picture that is so many pixels tall."""
    return screen.picture(name, units(screen, pixels), frames)


def show_table(screen: Screen, maze: Maze, layout: int) -> None:
    size = size_of(screen)
    tile, rail, side = _SIZES[size]
    cloth, cushion, shade = _CLOTHS[layout]
    # A fourth colour doubles the heap that the maze takes, which a large table cannot spare.
    theme = (cloth, cloth, cushion) + (shade,) * (size < LARGE)
    screen.show(maze, theme, thickness=TILE // 4, largest=tile)
    width = COLUMNS * TILE
    height = ROWS * TILE
    sides = drawing(screen, "side", side, 2)
    # An end is longer than a size may be, so each of its drawings is a picture of its own.
    end = screen.picture(f"end{tile}", 4 * TILE)
    out = units(screen, screen.wall + rail) // 2
    for x in (-out, width + out):
        screen.sprite(end, x, height // 2)
    for frame in range(2):
        screen.sprite(sides, width // 2, frame * height).frame = frame
