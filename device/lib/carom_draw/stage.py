"""The screen's layers, which all games and menus share."""

from __future__ import annotations

from micropython import const

from carom_draw.colours import ART, GREY
from carom_draw.painter import Layer, add_layer, empty, paint
from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

# Text is doubled on a screen that then still has this many pixels each way.
_SMALLEST_SIDE = const(120)


class Stage:
    """From the bottom up: the `top_line` of text, the `maze`, its `sprites`, `panels`, `overlays`.

    Text is magnified by `scale`. In those larger pixels the screen is `text_width` by
    `text_height`, which leaves room for `columns` characters: 20 or more.
    Set `is_new` after a large change, and the next `paint` draws the whole screen in one pass.
    """

    # The one on the screen, for the pytest fixture and for a debugger.
    current: Stage | None = None

    def __init__(self, display: BusDisplay) -> None:
        from carom_draw.making import read_picture

        Stage.current = self
        # It is read now, so that a dialog on a full heap needs no file.
        self.box = read_picture(ART + "box", 9)
        self._display = display
        self.width = display.width
        self.height = display.height
        self.scale = scale = max(min(self.width, self.height) // _SMALLEST_SIDE, 1)
        self.text_width = self.width // scale
        self.text_height = self.height // scale
        self.columns = self.text_width // GLYPH_WIDTH
        root = self.root = Layer()
        # Painting stops at the first layer that covers a changed area. So with the top line
        # under the maze, it costs nothing while sprites move.
        self.top_line = add_layer(root, scale)
        self.maze = add_layer(root)
        self.sprites = add_layer(root)
        self.panels = add_layer(root)
        self.overlays = add_layer(root)
        self.is_new = True

    def clear(self, with_panels: bool = False) -> None:
        """Take away all that belongs to a level. Overlays stay."""
        for layer in (self.top_line, self.maze, self.sprites) + (self.panels,) * with_panels:
            empty(layer)
        self.is_new = True

    def say(self, words: str) -> None:
        """Paint a word on the empty screen at once, before slow work. The next paint removes it."""
        text = Text(self.top_line, words, GREY)
        text._grid.x = (self.text_width - len(words) * GLYPH_WIDTH) // 2
        text._grid.y = (self.text_height - GLYPH_HEIGHT) // 2
        self.paint()
        self.clear()

    def paint(self) -> None:
        paint(self._display, self.root, self.is_new)
        self.is_new = False
