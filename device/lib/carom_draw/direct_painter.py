"""The painter that sends pixels to the panel itself."""

from __future__ import annotations

from displayio import Bitmap
from micropython import const

from carom_draw.colours import BLACK
from carom_draw.composer import Composer
from carom_draw.inking import Inked
from carom_draw.items import OUT_OF_SIGHT, Item
from carom_draw.tiling import Tiler
from carom_draw.typist import Typist
from carom_draw.wire import Wire, ink_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from carom_draw.ground import Ground
    from carom_draw.picture import Picture

# A picture's canvas is this much larger than the picture, so that one patch covers a short move.
_SLACK = const(2)


class DirectPainter:
    """Finds what has changed, and paints that. A picture's `view` is the canvas to compose it in.

    Nothing is erased and then drawn again, so nothing flickers.
    """

    name = "direct"

    def __init__(self, display: BusDisplay) -> None:
        display.auto_refresh = False
        display.root_group = None  # type: ignore[assignment]
        self._display = display
        self._items: list[Item] = []  # The sprites, and then the panels' items.
        self._sprite_count = 0
        self._wire = Wire(display)
        self._composer = Composer(self._wire, self._items)
        self._typist = Typist(self._wire, self._composer, self._items)
        self._tiler: Tiler | None = None
        self._row = Bitmap(display.width, 1, 65536)
        # The left, top, right and bottom of what must be made black, but for the ground in it.
        self._litter = [0, 0, display.width, display.height]

    def set_ground(self, ground: Ground | None) -> None:
        tiler = self._tiler
        self._composer.ground = ground
        if ground:
            self._tiler = tiler or Tiler(ground, self._composer, self._wire)
            self._composer.inks = [ink_of(colour) for colour in ground.colours]
            for placed in ground.pictures:
                if placed:
                    self._ink(placed[0])
            return
        self._tiler = None
        if tiler:
            self._spoil(tiler.area)
        while self._sprite_count:
            self.remove_sprite(self._items[0])
        self._wire.forget_canvases()

    def add_sprite(self, picture: Picture) -> tuple[Item, Item]:
        item = Item(picture.width, picture.height, picture)
        self.insert(0, item)
        self._sprite_count += 1
        return item, item

    def remove_sprite(self, body: Item) -> None:
        self.remove(body)
        self._sprite_count -= 1

    def insert(self, index: int, item: Item) -> None:
        if item.picture:
            try:
                item.view = self._wire.canvas(item.width + _SLACK, item.height + _SLACK)
            except MemoryError:  # The heap is in small pieces. A row at a time is slow, but works.
                item.view = self._row
            self._ink(item.picture)
        elif item.glyphs:
            self._typist.prepare(item)
        self._items.insert(self._sprite_count + index, item)

    def remove(self, item: Item) -> None:
        self._items.remove(item)
        self._erase(item)

    def paint(self, is_new: bool) -> None:
        """A hot path."""
        items = self._items
        self._composer.is_lost = True
        for index in range(self._sprite_count, len(items)):
            item = items[index]
            if not item.picture and (item.y != item.old_y or item.x != item.old_x):
                self._erase(item)
        if self._litter[2]:
            self._clear_litter()
        if self._tiler and self._tiler.ground.is_stale:
            self._tiler.paint(items)
        block = None  # The last that has been painted.
        for item in items:
            x = item.x
            y = item.y
            old_x = item.old_x
            old_y = item.old_y
            if y == old_y and x == old_x and not item.is_stale:
                continue
            item.old_x = x
            item.old_y = y
            item.is_stale = False
            if item.picture:
                if -_SLACK <= x - old_x <= _SLACK and -_SLACK <= y - old_y <= _SLACK:
                    self._cover(item, x if x < old_x else old_x, y if y < old_y else old_y)
                else:
                    self._cover(item, old_x, old_y)
                    self._cover(item, x, y)
            elif y > OUT_OF_SIGHT and item.glyphs:
                self._typist.paint(item, y != old_y, block)  # type: ignore[arg-type]
            elif y > OUT_OF_SIGHT:
                block = item
                self._flood(
                    x, y, x + item.width, y + item.height, item.paper, items.index(item) + 1
                )

    def _ink(self, picture: Picture) -> None:
        picture._inked = picture._inked or Inked(picture, self._display, self._row)

    def _cover(self, item: Item, x: int, y: int) -> None:
        """Paint the screen where the item's picture would be from `x`, `y`, with the slack."""
        bottom = y + item.height + _SLACK
        while y < bottom > 0:
            y += self._composer.patch(item.view, x, y)

    def _erase(self, item: Item) -> None:
        """Have the place where an item was painted again."""
        if item.old_y > OUT_OF_SIGHT:
            x, y = item.x, item.y
            item.x, item.y = item.old_x, item.old_y
            self._spoil(item)
            item.x, item.y = x, y
            item.old_y = OUT_OF_SIGHT

    def _spoil(self, area: Item) -> None:
        right = area.x + area.width
        bottom = area.y + area.height
        if self._tiler:
            self._tiler.spoil(area)
            if self._tiler.area.holds(area.x, area.y, right, bottom):
                return
        litter = self._litter
        litter[0] = min(area.x, litter[0]) if litter[2] else area.x
        litter[1] = min(area.y, litter[1]) if litter[2] else area.y
        litter[2] = max(right, litter[2])
        litter[3] = max(bottom, litter[3])

    def _clear_litter(self) -> None:
        left, top, right, bottom = self._litter
        self._litter[2] = self._litter[3] = 0
        if not self._tiler:
            self._flood(left, top, right, bottom, BLACK, 0)
            return
        ground = self._tiler.area
        upper = max(ground.y, top)
        lower = min(ground.y + ground.height, bottom)
        self._flood(left, top, right, min(upper, bottom), BLACK, 0)
        self._flood(left, upper, min(ground.x, right), lower, BLACK, 0)
        self._flood(max(ground.x + ground.width, left), upper, right, lower, BLACK, 0)
        self._flood(left, max(lower, top), right, bottom, BLACK, 0)

    def _flood(self, left: int, top: int, right: int, bottom: int, colour: int, first: int) -> None:
        """Fill a rectangle, and make stale the items from the `first` on that this wipes."""
        if self._wire.flood(left, top, right, bottom, colour):
            for index in range(first, len(self._items)):
                item = self._items[index]
                if item.overlaps(left, top, right, bottom):
                    item.is_stale = True
                    if item.glyphs:
                        self._typist.forget(item)
