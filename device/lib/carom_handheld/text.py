"""Text in the board's built-in font: drawn straight from its sheet of glyphs."""

from displayio import TileGrid
from micropython import const
from terminalio import FONT

from carom_handheld import art

GLYPH_WIDTH, GLYPH_HEIGHT = FONT.get_bounding_box()[:2]

# The font's sheet starts with a space and goes on in ASCII order.
_SPACE = const(0)
_ZERO = const(16)
_FIRST_CODE = const(32)


def line(text: str, colour: int, x: int, y: int) -> TileGrid:
    """One line, which is not empty, with its top left corner at `x`, `y`."""
    grid = TileGrid(
        FONT.bitmap,
        pixel_shader=art.inks(colour),
        width=len(text),
        tile_width=GLYPH_WIDTH,
        tile_height=GLYPH_HEIGHT,
        x=x,
        y=y,
    )
    for column, character in enumerate(printable(text)):
        grid[column] = ord(character) - _FIRST_CODE
    return grid


def printable(text: str) -> str:
    """`text` with a question mark for each character that a board's font may lack."""
    return "".join(character if " " <= character <= "~" else "?" for character in text)


def shorten(text: str, columns: int) -> str:
    """`text`, cut if need be to `columns` characters that end in two dots."""
    return text if len(text) <= columns else (text[: max(columns - 2, 0)] + "..")[:columns]


class Readout:
    """A line of fixed text in `grid`, with numbers in it that change without allocating."""

    def __init__(self, text: str, colour: int, x: int, y: int) -> None:
        self.grid = line(text, colour, x, y)

    def set_number(self, column: int, digits: int, value: int) -> None:
        """Right-align `value`, which is not negative, in `digits` columns. Too large shows 9s."""
        value = min(value, 10**digits - 1)
        for place in range(digits):
            glyph = _ZERO + value % 10 if value or not place else _SPACE
            value //= 10
            index = column + digits - 1 - place
            # Setting a tile redraws it even if it is the same.
            if self.grid[index] != glyph:
                self.grid[index] = glyph
