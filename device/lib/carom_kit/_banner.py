"""Short messages that take the place of the top line for a moment, one after another."""

from __future__ import annotations

from micropython import const

from carom_draw.colours import YELLOW
from carom_draw.panel import Panel
from carom_draw.stage import OVERLAYS
from carom_draw.text import Text, shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.stage import Stage

_MESSAGE_TICKS = const(120)
_TIP_TICKS = const(90)


class Banner:
    """Messages come first, and are always shown in full. Tips go at the first press of a button."""

    def __init__(self, stage: Stage) -> None:
        self.ticks_left = 0
        self._columns = stage.columns
        self._panel = Panel(stage, OVERLAYS, stage.scale)
        # One column more covers what is left of the line after the last whole character.
        self._text = Text("", YELLOW, stage.scale, stage.columns + 1)
        self._panel.add(self._text._item, 0, 0)
        # Each is a queue with its next item last, because taking that one allocates nothing.
        self._messages: list[str] = []
        self._tips: list[str] = []
        self._is_tip = False
        self._turn()

    def announce(self, words: str) -> None:
        words = shorten(words, self._columns)
        if self._is_tip or not self.ticks_left:
            self._tips += [self._text.words] * self._is_tip
            self._messages.append(words)
            self._turn()
        elif words != self._text.words and words not in self._messages:
            self._messages.insert(0, words)

    def show_tips(self, tips: list[str]) -> None:
        self._tips = tips[::-1]
        if not self.ticks_left:
            self._turn()

    def drop_tips(self) -> None:
        while self._tips:
            self._tips.pop()
        if self._is_tip:
            self._turn()

    def tick(self, pressed: int) -> None:
        """Call it while there are `ticks_left`."""
        self.ticks_left -= 1
        if not self.ticks_left:
            self._turn()
        if pressed:
            self.drop_tips()

    def _turn(self) -> None:
        queue = self._messages or self._tips
        self._is_tip = bool(queue) and not self._messages
        self.ticks_left = 0 if not queue else _TIP_TICKS if self._is_tip else _MESSAGE_TICKS
        self._panel.hide(not queue)
        if queue:
            self._text.words = queue.pop()
