"""The bare table on the screen: its cloth, rails and pockets."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom_arcade.games.pool.table import COLUMNS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Maze
    from carom_kit import Picture, Screen, Sprite

# For each table: its cloth and its cushions. The last is for the player's own.
_CLOTHS = (
    (0x187848, 0x30A860),
    (0x205898, 0x5890D8),
    (0x187078, 0x50B0B0),
    (0x604888, 0x9880C8),
    (0x485878, 0x8898B8),
)
# The art is drawn for four sizes of tile. Each has its pixels: of a tile, a rail and a pocket.
_SIZES = ((11, 5, 15), (14, 6, 19), (21, 7, 21), (28, 9, 27))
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


def show_table(screen: Screen, maze: Maze, layout: int) -> list[Sprite]:
    """Returns the pockets, in the order of `Table.pockets`."""
    tile, rail, pocket = _SIZES[size_of(screen)]
    cloth, cushion = _CLOTHS[layout]
    screen.show(maze, (cloth, cloth, cushion), thickness=TILE // 4, largest=tile)
    width = COLUMNS * TILE
    height = ROWS * TILE
    out = units(screen, screen.wall + rail) // 2
    picture = drawing(screen, "side", rail)
    for y in (-out, height + out):
        screen.sprite(picture, width // 2, y)
    # An end is longer than a size may be, so each of its drawings is a picture of its own.
    picture = screen.picture(f"end{tile}", 4 * TILE)
    for x in (-out, width + out):
        screen.sprite(picture, x, height // 2)
    picture = drawing(screen, "pockets", pocket, 6)
    holes = []
    for index in range(6):
        holes.append(screen.sprite(picture, index % 3 * width // 2, index // 3 * height))
        holes[-1].frame = index
    return holes
