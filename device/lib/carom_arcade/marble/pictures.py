"""Marble's sprites, drawn for the size of a tile."""

from bitmaptools import blit, fill_region
from displayio import Bitmap

from carom_handheld import art

# A key and its doors share a colour, and a shape of 5x5 dots, given here row by row.
KEY_COLOURS = (art.ACCENT, art.CYAN, art.RED, art.TEXT, art.ORANGE, art.GREEN)
_SHAPES = (
    ".###.#...##...##...#.###.",
    "..#....#...###..###.#####",
    "#...#.#.#...#...#.#.#...#",
    "#########################",
    "..#....#..#####..#....#..",
    "#####.....#####.....#####",
    "#...##...#######...##...#",
    "#####.###...#...###.#####",
    "##...##...##...##########",
)

MARBLE_FRAMES = 3


def marble(size: int) -> Bitmap:
    """Its frames, one above another: whole, and then sinking."""
    sheet = Bitmap(size, size * MARBLE_FRAMES, 4)
    art.disc(sheet, 0, 0, size, 1)
    art.disc(sheet, size // 10, size // 10, size * 3 // 4, 2)
    art.disc(sheet, size // 4, size // 4, max(size // 4, 1), 3)
    for frame in range(1, MARBLE_FRAMES):
        inset = min(size * frame // 6 + 1, (size - 1) // 2)
        art.disc(sheet, inset, size * frame + inset, size - 2 * inset, 1)
    return sheet


def target(size: int, *widths: int) -> Bitmap:
    """Rings of `widths` from the outside in, in inks from 1, round a middle in the next ink."""
    bitmap = Bitmap(size, size, 4)
    inset = 0
    for ink, width in enumerate(widths + (0,)):
        art.disc(bitmap, inset, inset, size - 2 * inset, ink + 1)
        inset += width
    return bitmap


def floor_and(picture: Bitmap, tile: int) -> Bitmap:
    """A clear tile, and under it one with `picture` in its middle."""
    sheet = Bitmap(tile, 2 * tile, 4)
    inset = (tile - picture.width + 1) // 2
    blit(sheet, picture, inset, tile + inset)
    return sheet


def flag(dot: int) -> Bitmap:
    return art.picture(
        ".*####..", ".*######", ".*####..", ".*......", ".*......", "***.....", scale=dot
    )


def key(number: int, dot: int) -> Bitmap:
    """Its head has a backing in ink 2, so that it shows even on a bumper."""
    bitmap = Bitmap(9 * dot + 1, 5 * dot + 2, 4)
    fill_region(bitmap, 0, 1, 5 * dot + 2, 5 * dot + 1, 2)
    fill_region(bitmap, 1, 0, 5 * dot + 1, 5 * dot + 2, 2)
    _stamp(bitmap, _SHAPES[number], 1, 1, dot, 1)
    fill_region(bitmap, 5 * dot + 1, 2 * dot + 1, 9 * dot + 1, 3 * dot + 1, 1)
    fill_region(bitmap, 7 * dot + 1, 3 * dot + 1, 8 * dot + 1, 5 * dot + 1, 1)
    return bitmap


def door(number: int, dot: int, length: int, wall: int, upright: bool) -> Bitmap:
    """A bar, and on it a plate with the key's shape in ink 2."""
    rim = min(dot, 2)
    plate = 5 * dot + 2 * rim
    width, height = (plate, length) if upright else (length, plate)
    bitmap = Bitmap(width, height, 4)
    x, y = ((plate - wall) // 2, 0) if upright else (0, (plate - wall) // 2)
    fill_region(bitmap, x, y, width - x, height - y, 1)
    x = (width - plate) // 2
    y = (height - plate) // 2
    fill_region(bitmap, x, y, x + plate, y + plate, 1)
    _stamp(bitmap, _SHAPES[number], x + rim, y + rim, dot, 2)
    return bitmap


def _stamp(bitmap: Bitmap, shape: str, left: int, top: int, dot: int, ink: int) -> None:
    for index in range(len(shape)):
        if shape[index] == "#":
            x = left + index % 5 * dot
            y = top + index // 5 * dot
            fill_region(bitmap, x, y, x + dot, y + dot, ink)
