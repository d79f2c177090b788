"""What is on the screen, which all games and menus share."""

from __future__ import annotations

from micropython import const

from carom_draw.items import OUT_OF_SIGHT
from carom_draw.panel import Panel
from carom_draw.text import GLYPH_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from busdisplay import BusDisplay

    from carom_draw.ground import Ground
    from carom_draw.items import Item
    from carom_draw.picture import Picture

    class Painter(Protocol):
        """Keeps the display in step with a ground, the sprites over it, and the items over those.

        It may allocate when something is added, but never in `paint`.
        """

        name: str

        def set_ground(self, ground: Ground | None) -> None:
            """Call it again when the ground has a new floor. None also takes the sprites away."""

        def add_sprite(self, picture: Picture) -> tuple[Any, Any]:
            """A body, whose `x` and `y` place it, and a cell, whose `[0]` is its frame."""

        def remove_sprite(self, body: Any) -> None: ...  # noqa: ANN401

        def insert(self, index: int, item: Item) -> None: ...

        def remove(self, item: Item) -> None: ...

        def paint(self, is_new: bool) -> None:
            """Send what has changed. `is_new` says that that is most of the screen."""


# The layers of items, from the back.
TOP_LINE = const(0)
DIALOGS = const(1)
OVERLAYS = const(2)

# Text is doubled on a screen that then still has this many pixels each way.
_SMALLEST_SIDE = const(120)


class Stage:
    """The screen: a `painter`, and the `items` of the `top_line` and of other panels.

    Text is magnified by `scale`. In those larger pixels the screen is `text_width` by
    `text_height`, which leaves room for `columns` characters: 20 or more.
    Set `is_new` after a large change, as the next `paint` will then be slow.
    """

    # The one on the screen, for the pytest fixture and for a debugger.
    current: Stage | None = None
    painter: Painter = None  # type: ignore[assignment]

    def __init__(self, display: BusDisplay, painter: str) -> None:
        Stage.current = self
        self.items: list[Item] = []
        self.loading: Panel | None = None
        self._display = display
        self.width = display.width
        self.height = display.height
        self.scale = scale = max(min(self.width, self.height) // _SMALLEST_SIDE, 1)
        self.text_width = self.width // scale
        self.text_height = self.height // scale
        self.columns = self.text_width // GLYPH_WIDTH
        self._counts = [0] * (OVERLAYS + 1)
        self.top_line = Panel(self, TOP_LINE, scale)
        self.use(painter)

    def use(self, painter: str) -> None:
        """Go over to the "direct" or the "displayio" painter. No maze may be on the screen."""
        if self.painter and self.painter.name == painter:
            return
        self.painter = None  # type: ignore[assignment]  # The old one makes room for the new.
        if painter == "direct":
            from carom_draw.direct_painter import DirectPainter

            self.painter = DirectPainter(self._display)
        else:
            from carom_draw.displayio_painter import DisplayioPainter

            self.painter = DisplayioPainter(self._display)
        for index, item in enumerate(self.items):
            item.old_x, item.old_y, item.is_stale = 0, OUT_OF_SIGHT, bool(item.glyphs)
            self.painter.insert(index, item)
        self.is_new = True

    def add(self, item: Item, layer: int) -> None:
        """Put an item in front of the others of its layer."""
        index = sum(self._counts[: layer + 1])
        self.painter.insert(index, item)
        self.items.insert(index, item)
        self._counts[layer] += 1

    def remove(self, item: Item, layer: int) -> None:
        self.painter.remove(item)
        self.items.remove(item)
        item.view = None  # A dialog that has closed may live on until the next one is made.
        self._counts[layer] -= 1

    def clear_maze(self) -> None:
        self.painter.set_ground(None)
        self.is_new = True

    def clear(self, with_dialogs: bool = False) -> None:
        """Take away all that belongs to a level. Overlays stay."""
        self.clear_maze()
        self.top_line.remove()
        if with_dialogs:
            self.drop_dialogs(0)

    def count_dialogs(self) -> int:
        return self._counts[DIALOGS]

    def drop_dialogs(self, kept: int) -> None:
        """Take away the items of dialogs, but for the first few."""
        while self._counts[DIALOGS] > kept:
            self.remove(self.items[self._counts[TOP_LINE] + kept], DIALOGS)

    def paint(self) -> None:
        if self.loading:
            self.loading.remove()
            self.loading = None
            self.is_new = True
        self.painter.paint(self.is_new)
        self.is_new = False
