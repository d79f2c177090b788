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


def line(text: str, colour: int, x: int, y: int, paper: int = art.BACKDROP) -> TileGrid:
    """One line with its top left corner at `x`, `y`. It is opaque, which is quicker to draw."""
    grid = TileGrid(
        FONT.bitmap,
        pixel_shader=art.palette(paper, colour),
        width=max(len(text), 1),
        tile_width=GLYPH_WIDTH,
        tile_height=GLYPH_HEIGHT,
        x=x,
        y=y,
    )
    write(grid, 0, printable(text).encode())
    return grid


def write(grid: TileGrid, column: int, text: bytes) -> None:
    """Change part of a line to printable ASCII, without allocating."""
    for index in range(len(text)):
        # Setting a tile redraws it even if it is the same.
        if grid[column + index] != text[index] - _FIRST_CODE:
            grid[column + index] = text[index] - _FIRST_CODE


def write_number(grid: TileGrid, column: int, digits: int, value: int, zeros: int = 1) -> None:
    """Right-align `value` in `digits` columns of a line, without allocating.

    It is not negative, and has at least `zeros` digits. One that is too large shows as 9s.
    """
    value = min(value, 10**digits - 1)
    for place in range(digits):
        glyph = _ZERO + value % 10 if value or place < zeros else _SPACE
        value //= 10
        index = column + digits - 1 - place
        if grid[index] != glyph:
            grid[index] = glyph


def printable(text: str) -> str:
    """`text` with a question mark for each character that a board's font may lack."""
    return "".join([character if " " <= character <= "~" else "?" for character in text])


def shorten(text: str, columns: int) -> str:
    """`text`, cut if need be to `columns` characters that end in two dots."""
    return text if len(text) <= columns else (text[: max(columns - 2, 0)] + "..")[:columns]


def wrap(text: str, columns: int, rows: int) -> list[str]:
    """Break `text` at spaces, into at most `rows` lines.

    A longer word is split with no hyphen, as it may be a file's name.
    """
    lines: list[str] = []
    for word in text.split():
        if lines and len(lines[-1]) + 1 + len(word) <= columns:
            lines[-1] += " " + word
        else:
            lines.extend(word[start : start + columns] for start in range(0, len(word), columns))
    if len(lines) > rows:
        lines[rows - 1 :] = [shorten(" ".join(lines[rows - 1 :]), columns)]
    return lines
