"""What is on the screen, which all games and menus share."""

from __future__ import annotations

from micropython import const

from carom_draw.colours import GREY
from carom_draw.panel import Panel
from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from busdisplay import BusDisplay

    from carom_draw.ground import Ground
    from carom_draw.items import Item

    class Painter(Protocol):
        """Keeps the display in step with a ground and its `items`, in which later ones are in front.

        It may allocate when something is added, but never in `paint`.
        """

        items: list[Item]
        # Whether an item with no size is given a displayio Group as its view.
        takes_layers: bool

        def set_ground(self, ground: Ground | None) -> None:
            """Call it again when the ground has got a new floor."""

        def insert(self, index: int, item: Item) -> None: ...

        def remove(self, item: Item) -> None: ...

        def paint(self, is_new: bool) -> None:
            """Send what has changed. `is_new` says that that is most of the screen."""


# The layers of items, from the back.
SPRITES = const(0)
TOP_LINE = const(1)
DIALOGS = const(2)
OVERLAYS = const(3)

# Text is doubled on a screen that then still has this many pixels each way.
_SMALLEST_SIDE = const(120)


class Stage:
    """The screen, with a `top_line` of text.

    Text is magnified by `scale`. In those larger pixels the screen is `text_width` by
    `text_height`, which leaves room for `columns` characters: 20 or more.
    Set `is_new` after a large change, as the next `paint` will then be slow.
    """

    # The one on the screen, for the pytest fixture and for a debugger.
    current: Stage | None = None

    def __init__(self, display: BusDisplay, painter: Painter) -> None:
        Stage.current = self
        self.painter = painter
        self.width = display.width
        self.height = display.height
        self.scale = scale = max(min(self.width, self.height) // _SMALLEST_SIDE, 1)
        self.text_width = self.width // scale
        self.text_height = self.height // scale
        self.columns = self.text_width // GLYPH_WIDTH
        self._counts = [0] * (OVERLAYS + 1)
        self.top_line = Panel(self, TOP_LINE, scale)
        self.is_new = True

    def add(self, item: Item, layer: int = SPRITES) -> None:
        """Put an item in front of the others of its layer."""
        self.painter.insert(sum(self._counts[: layer + 1]), item)
        self._counts[layer] += 1

    def remove(self, item: Item, layer: int = SPRITES) -> None:
        self.painter.remove(item)
        self._counts[layer] -= 1

    def empty(self, layer: int) -> None:
        first = sum(self._counts[:layer])
        for item in self.painter.items[first : first + self._counts[layer]]:
            self.remove(item, layer)

    def clear_maze(self) -> None:
        self.painter.set_ground(None)
        self.empty(SPRITES)
        self.is_new = True

    def clear(self, with_dialogs: bool = False) -> None:
        """Take away all that belongs to a level. Overlays stay."""
        self.clear_maze()
        self.top_line.remove()
        if with_dialogs:
            self.empty(DIALOGS)

    def say(self, words: str) -> None:
        """Paint a word on the empty screen at once, before slow work. The next paint removes it."""
        x = (self.text_width - len(words) * GLYPH_WIDTH) // 2
        self.top_line.text(words, GREY, x, (self.text_height - GLYPH_HEIGHT) // 2)
        self.paint()
        self.clear()

    def paint(self) -> None:
        self.painter.paint(self.is_new)
        self.is_new = False
