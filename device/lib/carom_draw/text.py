"""Words and numbers on the screen, in Carom's own font, which any firmware can show."""

from __future__ import annotations

from displayio import Bitmap, Palette
from micropython import const

from carom_draw import mistake
from carom_draw.colours import ART, BLACK
from carom_draw.painter import Grid, Layer, add_grid, set_frame
from carom_draw.picture import Picture, check_colour, palette_of

GLYPH_WIDTH = const(6)
GLYPH_HEIGHT = const(12)

# The font has the printable ASCII characters in order, from the space, and then these signs.
SIGNS = "←↑→↓●○★°"
_FIRST_CODE = const(32)
_FIRST_SIGN = const(95)
_SPACE = const(0)
_MINUS = const(13)
_ZERO = const(16)
_UNKNOWN = const(31)  # A question mark.

# A board allocates the first time that it takes a given character out of a string. Taking each
# one out here means that changing a text in play never allocates.
_GLYPHS = len([chr(_FIRST_CODE + glyph) for glyph in range(_FIRST_SIGN)] + list(SIGNS))


class Line:
    """Characters in a `colour`, which may be set."""

    def __init__(self, layer: Layer, words: str, colour: int, width: int = 0) -> None:
        self._grid = add_words(layer, words, palette_of((BLACK, colour)), width)
        self._colour = colour

    @property
    def colour(self) -> int:
        return self._colour

    @colour.setter
    def colour(self, colour: int) -> None:
        if colour != self._colour:
            palette: Palette = self._grid.pixel_shader  # type: ignore[assignment]
            self._colour = palette[1] = check_colour(colour)


class Text(Line):
    """A line of `words` in a `colour`. Both may be set, which allocates nothing."""

    def __init__(self, layer: Layer, words: str, colour: int, width: int = 0) -> None:
        super().__init__(layer, words, colour, width)
        self._words = words

    @property
    def words(self) -> str:
        return self._words

    @words.setter
    def words(self, words: str) -> None:
        if words != self._words:
            if len(check_words(words)) > self._grid.width:
                raise mistake("width", words, len(words))
            self._words = words
            write(self._grid, words)


class Counter(Line):
    """A label with a number. Its `value` and `colour` may be set, which allocates nothing.

    With `decimals`, the value counts tenths or hundredths. One that is too long shows as 9s.
    """

    def __init__(self, layer: Layer, label: str, colour: int, digits: int, decimals: int) -> None:
        if not 0 <= decimals < digits <= 9:
            raise mistake("digits", digits, decimals)
        before, mark, after = check_words(label).partition("{}")
        if label and not mark:
            before += " "
        before += " " * (digits - decimals) + ("." + " " * decimals if decimals else "")
        super().__init__(layer, before + after, colour)
        self._last_column = len(before) - 1
        self._digits = digits
        self._decimals = decimals
        self._value = 1
        self.value = 0

    @property
    def value(self) -> int:
        return self._value

    @value.setter
    def value(self, value: int) -> None:
        if value == self._value:
            return
        if not isinstance(value, int):
            raise mistake("value", value)
        self._value = value
        needs_minus = value < 0
        rest = min(abs(value), 10 ** (self._digits - needs_minus) - 1)
        column = self._last_column
        for place in range(self._digits):
            if rest or place <= self._decimals:
                glyph = _ZERO + rest % 10
            else:
                glyph = _MINUS if needs_minus else _SPACE
                needs_minus = False
            set_frame(self._grid, column, glyph)
            rest //= 10
            column -= 2 if place + 1 == self._decimals else 1  # Step over the decimal point.


def add_words(layer: Layer, words: str, palette: Palette, width: int = 0) -> Grid:
    """A grid with `words` in it. The palette has its paper and its ink.

    It has paper of its own, because opaque pixels are quicker to draw than clear ones.
    """
    width = max(width, len(check_words(words)), 1)
    grid = add_grid(layer, Picture(font(), palette, _GLYPHS), width)
    write(grid, words)
    return grid


def write(grid: Grid, words: str) -> None:
    """Put other words in a grid that has room for them. It allocates nothing."""
    column = 0
    for character in words:
        set_frame(grid, column, glyph_of(character))
        column += 1
    for rest in range(column, grid.width):
        set_frame(grid, rest, _SPACE)


def shorten(text: str, columns: int) -> str:
    """`text`, cut if need be to `columns` characters that end in two dots."""
    return text if len(text) <= columns else (text[: max(columns - 2, 0)] + "..")[:columns]


def wrap(text: str, columns: int, rows: int) -> list[str]:
    """Break `text` at spaces and line ends, into at most `rows` lines.

    A longer word is split with no hyphen, as it may be a file's name.
    """
    lines: list[str] = []
    for paragraph in text.split("\n") if text else ():
        lines.append("")
        for word in paragraph.split():
            if lines[-1] and len(lines[-1]) + 1 + len(word) <= columns:
                lines[-1] += " " + word
                continue
            if not lines[-1]:
                lines.pop()
            lines.extend(word[start : start + columns] for start in range(0, len(word), columns))
    if len(lines) > rows:
        lines[rows - 1 :] = [shorten(" ".join(lines[rows - 1 :]), columns)]
    return lines


def glyph_of(character: str) -> int:
    glyph = ord(character) - _FIRST_CODE
    if 0 <= glyph < _FIRST_SIGN:
        return glyph
    return _FIRST_SIGN + SIGNS.index(character) if character in SIGNS else _UNKNOWN


def check_words(words: str) -> str:
    if not isinstance(words, str):
        raise mistake("words", words)
    return words


_font: list[Bitmap] = []


def font() -> Bitmap:
    """It is read on first use, so that this module can be imported on a PC."""
    if not _font:
        from carom_draw.making import read_picture

        _font.append(read_picture(ART + "font")._bitmap)
    return _font[0]


# The pytest fixture reads the screen's text with these two.
__all__ = ("SIGNS", "font")
