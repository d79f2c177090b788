"""Tanks' sprites, drawn for the size of a tile. This module is unloaded once they are."""

from displayio import Bitmap
from micropython import const

from carom_arcade.tanks.headings import SINES
from carom_handheld import art

# A tank's inks and pictures, as in `tank_sprite`.
_HULL = const(1)
_GUN = const(2)
_RING = const(3)
_BLAST = const(5)
_WRECK = const(6)

_SMALL_TILE = const(26)  # Up to this many pixels, the small things are drawn smaller.
# The laser, the bursting shell and the shield.
_CRATES = (
    "###########################",
    "#....**.##*..*..*##.*****.#",
    "#...**..##.*.*.*.##.*****.#",
    "#..**...##..***..##.*****.#",
    "#.*****.##***.***##.*****.#",
    "#...**..##..***..##..***..#",
    "#..**...##.*.*.*.##..***..#",
    "#.**....##*..*..*##...*...#",
    "###########################",
)
# A dash at each eighth of a turn, clockwise from level, and then the bursting shell.
_DASHES = (
    ".....#......#......#.###.",
    "......#.....#.....#.##.##",
    "#####..#....#....#..#...#",
    "........#...#...#...##.##",
    ".........#..#..#.....###.",
)


def draw_pictures(tile: int) -> "tuple[Bitmap, Bitmap, Bitmap, Bitmap, Bitmap, Bitmap]":
    """The player's tank, the opponent's, a shell, the sight, the crates and the dashes."""
    scale = 1 + (tile > _SMALL_TILE)
    shell = Bitmap(2 + scale, 2 + scale, 2)
    art.disc(shell, 0, 0, shell.width, 1)
    box, dart = _tanks(max(tile // 2 | 1, 7))
    crates = art.picture(*_CRATES, scale=scale)
    return box, dart, shell, art.picture("#", scale=scale), crates, art.picture(*_DASHES)


def _tanks(size: int) -> "tuple[Bitmap, Bitmap]":
    box = Bitmap(size, size * (_WRECK + 1), 4)
    dart = Bitmap(size, size * (_WRECK + 1), 4)
    area = size * size
    for index in range(area):
        # In 32nds of the picture's radius, from its centre.
        x = (index % size * 2 + 1 - size) * 32 // size
        y = (index // size * 2 + 1 - size) * 32 // size
        square = x * x + y * y
        if square >= 33 * 33:
            continue
        ring = _RING if square > (33 - 66 // size) ** 2 else 0
        for picture in range(_BLAST):
            cos = SINES[8 * picture + 64]
            sin = SINES[8 * picture]
            along = x * cos + y * sin >> 12
            aside = abs(y * cos - x * sin) >> 12
            at = picture * area + index
            if (aside < 5 and along > 0) or square < 70:
                box[at] = dart[at] = _GUN
            else:
                in_box = aside < 24 and -24 < along < (24 if aside > 10 else 14)
                in_dart = 2 * aside < 36 - along and along > -16 - aside // 2
                box[at] = _HULL if in_box else ring
                dart[at] = _HULL if in_dart else ring
        star = min(abs(x), abs(y), abs(abs(x) - abs(y))) * 3 + abs(x) + abs(y)
        for sheet in (box, dart):
            sheet[_BLAST * area + index] = (star < 44) + (star < 26)
            sheet[_WRECK * area + index] = sheet[index] == _HULL and index % 3 > 0
    return box, dart
