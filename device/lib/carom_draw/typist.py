"""Sending words to the panel, a glyph at a time."""

from __future__ import annotations

from micropython import const

from carom_draw.wire import COLUMNS, PIXELS, ROWS, Wire, ink_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.composer import Composer
    from carom_draw.items import Item
    from carom_draw.text import Words

_SPACE = const(0)
_NO_GLYPH = const(255)
_NO_COLOUR = const(-1)


class Typist:
    """The `view` of words is a canvas, and the glyphs, paper and colour that are on the screen."""

    def __init__(self, wire: Wire, composer: Composer, items: list[Item]) -> None:
        self._wire = wire
        self._composer = composer
        self._items = items

    def prepare(self, words: Item) -> None:
        canvas = self._wire.canvas(words.width // len(words.glyphs), words.height)
        words.view = [canvas, bytearray(len(words.glyphs)), _NO_COLOUR, _NO_COLOUR]

    def forget(self, words: Item) -> None:
        """Something has been painted over the words."""
        words.view[2] = _NO_COLOUR

    def paint(self, words: Words, has_moved: bool, block: Item | None) -> None:
        """Send the glyphs that differ. Spaces on a `block` that was just painted are left out."""
        canvas, shown, paper, colour = words.view
        top = words.y
        bottom = top + words.height
        right = words.x + words.width
        if has_moved or paper != words.paper or colour != words.colour:
            paper = words.view[2] = words.paper
            colour = words.view[3] = words.colour
            is_blank = block and block.paper == paper and block.holds(words.x, top, right, bottom)
            for column in range(len(shown)):
                shown[column] = _SPACE if is_blank else _NO_GLYPH
        wire = self._wire
        is_in_front = top >= 0 and bottom <= wire.height
        for index in range(self._items.index(words) + 1, len(self._items)):
            if self._items[index].overlaps(words.x, top, right, bottom):
                is_in_front = False
        paper = ink_of(paper)
        colour = ink_of(colour)
        step = canvas.width
        is_aimed = False
        for column in range(len(shown)):
            glyph = words.glyphs[column]
            if glyph == shown[column]:
                continue
            shown[column] = glyph
            x = words.x + column * step
            if not (is_in_front and 0 <= x <= wire.width - step):
                self._composer.patch(canvas, x, top)
                continue
            self._composer.draw_glyph(canvas, glyph, words.scale, paper, colour)
            if not is_aimed:
                wire.aim(ROWS, top, words.height)
                is_aimed = True
            wire.aim(COLUMNS, x, step)
            wire.command(PIXELS, canvas)
