"""A box in the middle of the screen: a title, some lines of text, and options to choose from."""

from __future__ import annotations

from micropython import const

from carom_draw.colours import GREY, NAVY, WHITE, YELLOW
from carom_draw.panel import Panel
from carom_draw.stage import DIALOGS
from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH, shorten
from carom_kit._scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from carom_draw.text import Words
    from carom_kit._runner import Runner

# What fits the smallest screen. The rows are those of the lines and the options together.
COLUMNS = const(18)
ROWS = const(8)
# How long a dialog that interrupts play ignores the buttons.
DEAF_TICKS = const(15)

_MARGIN = const(3)
_RIM = const(6)  # The room beside the widest line.


class Dialog(Scene):
    """Gives `then` the index of the option that is chosen with A, or None for B or MENU.

    `index` is the option that is lit. Options scroll if there are more than fit. The box is moved
    down by `drop` lines. For its first `deaf_ticks` it ignores a thumb that is still playing.
    """

    def __init__(
        self,
        runner: Runner,
        title: str,
        options: Sequence[str],
        then: Callable[[int | None], None] | None = None,
        lines: Sequence[str] = (),
        index: int = 0,
        drop: int = 0,
    ) -> None:
        self.runner = runner
        self.options = list(options)
        self.index = index
        self.deaf_ticks = 0
        self._then = then
        texts = [shorten(text, COLUMNS) for text in ([title] if title else []) + list(lines)]
        span = min(max(len(option) for option in options) + 2, COLUMNS)
        rows = min(len(options), ROWS - len(lines) - drop)
        self._width = max([span] + [len(text) for text in texts]) * GLYPH_WIDTH + 2 * _RIM
        height = (len(texts) + rows) * GLYPH_HEIGHT + (2 if texts else 1) * _RIM
        stage = runner.stage
        top = (stage.text_height - height) // 2 + drop * GLYPH_HEIGHT
        self.hides_top_line = top < GLYPH_HEIGHT
        self.panel = Panel(stage, DIALOGS, stage.scale, (stage.text_width - self._width) // 2, top)
        self._lay_box(height)
        self._first_line = _MARGIN + bool(title) * GLYPH_HEIGHT
        y = _MARGIN
        for text in texts:
            if text.strip():
                self._add(text, YELLOW if y < self._first_line else WHITE, y)
            y += GLYPH_HEIGHT
        y += _MARGIN + 1 if texts else 0
        self._rows = [self._add(" " * span, GREY, y + row * GLYPH_HEIGHT) for row in range(rows)]
        self._first_shown = 0
        self.show_options()

    def place(self, line: int, columns: int) -> tuple[int, int]:
        """Where in the panel a centred line of `columns` characters begins."""
        return (self._width - columns * GLYPH_WIDTH) // 2, self._first_line + line * GLYPH_HEIGHT

    def show_options(self) -> None:
        """Call it after changing `options` or `index`."""
        last_row = len(self._rows) - 1
        first = self._first_shown = max(min(self._first_shown, self.index), self.index - last_row)
        for row, text in enumerate(self._rows):
            is_cut_above = row == 0 and first > 0
            is_cut_below = row == last_row and first + row < len(self.options) - 1
            more = "↑" if is_cut_above else "↓" if is_cut_below else " "
            span = len(text.glyphs) - 2
            text.write(" " + (shorten(self.options[first + row], span) + " " * span)[:span] + more)
            if first + row == self.index:
                text.recolour(NAVY, YELLOW)
            else:
                text.recolour(GREY, NAVY)

    def tick(self) -> None:
        buttons = self.runner.buttons
        if self.deaf_ticks:
            self.deaf_ticks -= 1
        elif buttons.a.pressed:
            self.runner.answer(self.choose, self.index)
        elif buttons.b.pressed or buttons._menu.pressed:
            self.runner.answer(self.choose, None)
        else:
            self.move()

    def move(self) -> None:
        """Obey up and down."""
        buttons = self.runner.buttons
        index = (self.index + buttons.down.repeated - buttons.up.repeated) % len(self.options)
        if index != self.index:
            self.index = index
            self.show_options()
            self.runner.click()

    def choose(self, index: int | None) -> None:
        self.runner.pop()
        if self._then:
            self.runner.later(self._then, index)

    def cover(self, is_covered: bool) -> None:
        self.panel.hide(is_covered)

    def close(self) -> None:
        self.panel.remove()

    def _lay_box(self, height: int) -> None:
        """The outline leaves out its corners, which makes them round."""
        across = self._width - 2
        down = height - 2
        self.panel.block(GREY, 1, 0, across, 1)
        self.panel.block(GREY, 0, 1, 1, down)
        self.panel.block(GREY, across + 1, 1, 1, down)
        self.panel.block(GREY, 1, down + 1, across, 1)
        self.panel.block(NAVY, 1, 1, across, down)

    def _add(self, words: str, colour: int, y: int) -> Words:
        return self.panel.text(words, colour, self.place(0, len(words))[0], y, NAVY)
