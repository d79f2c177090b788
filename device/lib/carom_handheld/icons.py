"""The few signs that the font lacks."""

from displayio import TileGrid
from micropython import const

from carom_handheld import art
from carom_handheld.icon_sheet import SHEET

SIZE = const(8)
UP, DOWN, LEFT, RIGHT, STAR, NO_STAR, PIP, NO_PIP, BLANK = range(9)


def row(icons: "tuple[int, ...] | list[int]", colour: int, x: int, y: int) -> TileGrid:
    """`icons` side by side, level with a line of text at `y`. Setting an item changes one."""
    grid = TileGrid(
        SHEET,
        pixel_shader=art.inks(colour, art.DIM),
        width=len(icons),
        tile_width=SIZE,
        tile_height=SHEET.height,
        x=x,
        y=y + 3,
    )
    for index, icon in enumerate(icons):
        grid[index] = icon
    return grid


def stars(count: int, x: int, y: int) -> TileGrid:
    """Three stars, of which `count` are lit."""
    return row([STAR if index < count else NO_STAR for index in range(3)], art.ACCENT, x, y)
