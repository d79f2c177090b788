"""Words and numbers on the screen, in Carom's own font, which any firmware can show."""

from __future__ import annotations

from micropython import const

from carom_draw import mistake
from carom_draw.colours import BLACK
from carom_draw.items import Item
from carom_draw.picture import check_colour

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
GLYPHS = len([chr(_FIRST_CODE + glyph) for glyph in range(_FIRST_SIGN)] + list(SIGNS))


class Words(Item):
    """A row of `glyphs` in a `colour`, on `paper` of its own and magnified by `scale`."""

    glyphs: bytearray

    def __init__(self, words: str, colour: int, paper: int, scale: int, columns: int = 0) -> None:
        self.glyphs = bytearray(max(columns, len(check_words(words)), 1))
        super().__init__(len(self.glyphs) * GLYPH_WIDTH * scale, GLYPH_HEIGHT * scale)
        self.scale = scale
        self.recolour(colour, paper)
        self.write(words)

    def write(self, words: str) -> None:
        """Show other words, for which there must be room. It allocates nothing."""
        glyphs = self.glyphs
        column = 0
        for character in words:
            glyph = ord(character) - _FIRST_CODE
            glyphs[column] = glyph if 0 <= glyph < _FIRST_SIGN else glyph_of(character)
            column += 1
        for rest in range(column, len(glyphs)):
            glyphs[rest] = _SPACE
        self.is_stale = True

    def recolour(self, colour: int, paper: int) -> None:
        self.colour = check_colour(colour)
        self.paper = paper
        self.is_stale = True


class Line:
    """Characters in a `colour`, which may be set."""

    def __init__(self, words: str, colour: int, scale: int, width: int = 0) -> None:
        self._item = Words(words, colour, BLACK, scale, width)

    @property
    def colour(self) -> int:
        return self._item.colour

    @colour.setter
    def colour(self, colour: int) -> None:
        if colour != self._item.colour:
            self._item.recolour(colour, BLACK)


class Text(Line):
    """A line of `words` in a `colour`. Both may be set, which allocates nothing."""

    def __init__(self, words: str, colour: int, scale: int, width: int = 0) -> None:
        super().__init__(words, colour, scale, width)
        self._words = words

    @property
    def words(self) -> str:
        return self._words

    @words.setter
    def words(self, words: str) -> None:
        if words != self._words:
            if len(check_words(words)) > len(self._item.glyphs):
                raise mistake("width", words, len(words))
            self._words = words
            self._item.write(words)


class Counter(Line):
    """A label with a number. Its `value` and `colour` may be set, which allocates nothing.

    With `decimals`, the value counts tenths or hundredths. One that is too long shows as 9s.
    """

    def __init__(self, label: str, colour: int, scale: int, digits: int, decimals: int) -> None:
        if not 0 <= decimals < digits <= 9:
            raise mistake("digits", digits, decimals)
        before, mark, after = check_words(label).partition("{}")
        if label and not mark:
            before += " "
        before += " " * (digits - decimals) + ("." + " " * decimals if decimals else "")
        super().__init__(before + after, colour, scale)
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
        self._item.is_stale = True
        needs_minus = value < 0
        rest = min(abs(value), 10 ** (self._digits - needs_minus) - 1)
        column = self._last_column
        for place in range(self._digits):
            if rest or place <= self._decimals:
                glyph = _ZERO + rest % 10
            else:
                glyph = _MINUS if needs_minus else _SPACE
                needs_minus = False
            self._item.glyphs[column] = glyph
            rest //= 10
            column -= 2 if place + 1 == self._decimals else 1  # Step over the decimal point.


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


# The pytest fixture reads the screen's text with this.
__all__ = ("SIGNS",)
