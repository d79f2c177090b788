"""Makes a match's sprites and hud. `view` unloads this module once it has them."""

from displayio import Bitmap, TileGrid
from micropython import const

from carom_arcade.stage import Stage
from carom_arcade.tanks.headings import SINES
from carom_arcade.tanks.rules import SHELLS, SPECIAL
from carom_arcade.tanks.tank_sprite import BLAST, RING
from carom_handheld import art, icons
from carom_handheld.text import GLYPH_WIDTH, line

# A tank's other inks, and its last picture.
_HULL = const(1)
_GUN = const(2)
_WRECK = BLAST + 1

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


def lay_hud(stage: Stage, name: str) -> "tuple[TileGrid, TileGrid, tuple[TileGrid, TileGrid]]":
    """Returns what changes: the pips of ammunition, the word in their place, and the two scores."""
    middle = stage.text_width // 2
    ammo = icons.row([icons.PIP] * SHELLS, art.CYAN, 1, 0)
    word = line("     ", art.GREEN, 1, 0)
    scores = (line("0", art.CYAN, middle - 10, 0), line("0", art.RED, middle + 4, 0))
    for layer in (word, ammo, line("-", art.QUIET_TEXT, middle - 3, 0)) + scores:
        stage.hud.append(layer)
    stage.hud.append(line(name, art.RED, stage.text_width - len(name) * GLYPH_WIDTH - 1, 0))
    return ammo, word, scores


def lay_small_things(stage: Stage, tile: int) -> "tuple[TileGrid, TileGrid, list[TileGrid]]":
    """Returns the crate, the sight and both tanks' shells."""
    scale = 1 + (tile > _SMALL_TILE)
    crates = art.picture(*_CRATES, scale=scale)
    crate = TileGrid(crates, pixel_shader=art.inks(art.GREEN, art.TEXT), tile_width=crates.height)
    sight = TileGrid(art.picture("#", scale=scale), pixel_shader=art.inks(art.TEXT))
    disc = Bitmap(2 + scale, 2 + scale, 2)
    art.disc(disc, 0, 0, disc.width, 1)
    colours = (art.inks(art.CYAN), art.inks(art.RED))
    shells = [TileGrid(disc, pixel_shader=colours[index // SHELLS]) for index in range(SPECIAL)]
    for layer in [crate, sight] + shells:
        stage.sprites.append(layer)
    return crate, sight, shells


def draw_dashes() -> Bitmap:
    return art.picture(*_DASHES)


def draw_tanks(tile: int) -> "tuple[Bitmap, Bitmap]":
    """The sheets of the player's tank and the opponent's."""
    size = max(tile // 2 | 1, 7)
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
        ring = RING if square > (33 - 66 // size) ** 2 else 0
        for picture in range(BLAST):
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
            sheet[BLAST * area + index] = (star < 44) + (star < 26)
            sheet[_WRECK * area + index] = sheet[index] == _HULL and index % 3 > 0
    return box, dart
