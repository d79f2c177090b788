"""The grid of numbered levels."""

from __future__ import annotations

from bitmaptools import blit, fill_region
from displayio import Bitmap, Group, TileGrid
from micropython import const

from carom_arcade import LOCKED
from carom_handheld import DOWN, LEFT, MENU, RIGHT, UP, A, B, art
from carom_handheld.text import GLYPH_HEIGHT, GLYPH_WIDTH, line, printable, shorten, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_arcade.arcade import Arcade

# A level's plate has from 0 to 3 stars, or is LOCKED, or is one of these.
_PLAIN = const(5)
_NO_PLATE = const(6)

_SIDE = const(5)
_PAGE = const(25)
_WIDTH = const(24)
_HEIGHT = const(21)
_STAR = ("..#..", "#####", ".###.", ".#.#.")
_LOCK = ("..ooo..", ".o...o.", ".o...o.", "ooooooo", "ooo.ooo", "ooo.ooo", "ooooooo")


def choose_level(
    arcade: Arcade, count: int, index: int, caption: Callable[[int], str], plates: bytes = b""
) -> int:
    """Returns the index of the level chosen, or -1. Without `plates`, all are open."""
    stage = arcade.stage
    page = -1
    while True:
        if index // _PAGE != page:
            page = index // _PAGE
            stage.clear()
            heading = line(" " * stage.columns, art.TEXT, stage.text_width % GLYPH_WIDTH // 2, 0)
            cursor = _cursor()
            grid = _page(page * _PAGE, count, plates)
            grid.x = (stage.text_width - _SIDE * _WIDTH) // 2
            grid.y = (stage.text_height + GLYPH_HEIGHT - _SIDE * _HEIGHT) // 2
            grid.append(cursor)
            stage.hud.append(heading)
            stage.boxes.append(grid)
            is_drawn = False
        cursor.x = index % _SIDE * _WIDTH
        cursor.y = index % _PAGE // _SIDE * _HEIGHT
        is_locked = bool(plates) and plates[index] == LOCKED
        write(
            heading, 0, _centre("Win more to open" if is_locked else caption(index), stage.columns)
        )
        if not is_drawn:
            arcade.show()
            is_drawn = True
        pressed = 0
        while not pressed:
            pressed = arcade.press() & ~(A if is_locked else 0)
        arcade.click(pressed)
        if pressed & (A | B | MENU):
            stage.clear()
            return index if pressed & A else -1
        index = _moved(index, count, pressed)


def _moved(index: int, count: int, pressed: int) -> int:
    """Off either end, the cursor comes back at the other."""
    if pressed & (LEFT | RIGHT):
        return (index + (1 if pressed & RIGHT else -1)) % count
    whole_rows = -(-count // _SIDE) * _SIDE
    step = _SIDE * (bool(pressed & DOWN) - bool(pressed & UP))
    return min((index + step) % whole_rows, count - 1)


def _centre(text: str, columns: int) -> bytes:
    text = printable(shorten(text, columns))
    return (" " * ((columns - len(text)) // 2) + text + " " * columns)[:columns].encode()


def _page(first: int, count: int, plates: bytes) -> Group:
    grid = TileGrid(
        _plate_sheet(),
        pixel_shader=art.palette(art.BACKDROP, art.ACCENT, art.PANEL, art.DIM),
        width=_SIDE,
        height=_SIDE,
        tile_width=_WIDTH,
        tile_height=_HEIGHT,
        default_tile=_NO_PLATE,
    )
    group = Group()
    group.append(grid)
    for cell in range(min(_PAGE, count - first)):
        plate = grid[cell] = plates[first + cell] if plates else _PLAIN
        if plate != LOCKED:
            number = str(first + cell + 1)
            x = cell % _SIDE * _WIDTH + (_WIDTH - len(number) * GLYPH_WIDTH + 1) // 2
            y = cell // _SIDE * _HEIGHT + (4 if plate == _PLAIN else 1)
            group.append(line(number, art.TEXT, x, y, art.PANEL))
    return group


def _plate_sheet() -> Bitmap:
    sheet = Bitmap(_WIDTH, _HEIGHT * (_NO_PLATE + 1), 4)
    lit = art.picture(*_STAR)
    unlit = art.picture(*[row.replace("#", "o") for row in _STAR])
    for plate in range(_NO_PLATE):
        y = plate * _HEIGHT
        fill_region(sheet, 2, y + 1, _WIDTH - 2, y + _HEIGHT - 1, 2)
        fill_region(sheet, 1, y + 2, _WIDTH - 1, y + _HEIGHT - 2, 2)
        if plate == LOCKED:
            blit(sheet, art.picture(*_LOCK), 9, y + 7, skip_source_index=0)
        for star in range(3 if plate < LOCKED else 0):
            blit(sheet, lit if star < plate else unlit, 4 + 6 * star, y + 14, skip_source_index=0)
    return sheet


def _cursor() -> TileGrid:
    frame = Bitmap(_WIDTH, _HEIGHT, 2)
    fill_region(frame, 1, 0, _WIDTH - 1, _HEIGHT, 1)
    fill_region(frame, 0, 1, _WIDTH, _HEIGHT - 1, 1)
    fill_region(frame, 2, 1, _WIDTH - 2, _HEIGHT - 1, 0)
    fill_region(frame, 1, 2, _WIDTH - 1, _HEIGHT - 2, 0)
    return TileGrid(frame, pixel_shader=art.inks(art.ACCENT))
