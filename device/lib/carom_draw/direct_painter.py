"""The painter that sends pixels to the panel itself. It finds what has changed, and repaints that."""

from __future__ import annotations

from displayio import Bitmap
from micropython import const

from carom_draw.colours import BLACK
from carom_draw.composer import Composer
from carom_draw.inking import Inked
from carom_draw.items import OUT_OF_SIGHT, STALE
from carom_draw.wire import COLUMNS, PIXELS, ROWS, Wire, ink_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from carom_draw.ground import Ground
    from carom_draw.items import Item
    from carom_draw.picture import Picture
    from carom_draw.tiling import Tiler

# A picture's canvas is this much larger than the picture, so that one patch covers a short move.
_SLACK = const(2)
_SPACE = const(0)
_NO_GLYPH = const(255)


class DirectPainter:
    """It never sends a pixel that is not final, except for a block's, before the words on it.

    A picture's `view` is the canvas to compose it in. That of words is a canvas for one glyph, the
    glyphs that are on the screen, and their paper and colour.
    """

    takes_layers = False

    def __init__(self, display: BusDisplay) -> None:
        display.auto_refresh = False
        display.root_group = None  # type: ignore[assignment]
        self.items: list[Item] = []
        self._display = display
        self._wire = Wire(display)
        self._composer = Composer(self._wire, self.items)
        self._tiler: Tiler | None = None
        self._row = Bitmap(display.width, 1, 65536)
        # What must be cleared beside the ground: its left, top, right and bottom.
        self._litter = [0, 0, display.width, display.height]
        self._backing: Item | None = None  # The last block that this frame has painted.

    def set_ground(self, ground: Ground | None) -> None:
        tiler = self._tiler
        if ground is not self._composer.ground:
            self._tiler = None
            if tiler:
                self._spoil(tiler.left, tiler.top, tiler.right, tiler.bottom)
        self._composer.ground = ground
        if not ground:
            self._wire.forget_canvases()
            return
        from carom_draw.tiling import Tiler

        self._tiler = self._tiler or Tiler(ground, self._composer, self._wire)
        self._composer.inks = [ink_of(colour) for colour in ground.colours]
        for placed in ground.pictures:
            if placed:
                self._prepare(placed[0])

    def insert(self, index: int, item: Item) -> None:
        if item.picture:
            item.view = self._wire.canvas(item.width + _SLACK, item.height + _SLACK)
            self._prepare(item.picture)
        elif item.glyphs:
            canvas = self._wire.canvas(item.width // len(item.glyphs), item.height)
            item.view = [canvas, bytearray(len(item.glyphs)), STALE, STALE]
        self.items.insert(index, item)

    def remove(self, item: Item) -> None:
        self.items.remove(item)
        self._erase(item)

    def paint(self, is_new: bool) -> None:
        """A hot path."""
        items = self.items
        composer = self._composer
        composer.find_items()
        for item in items:
            if not item.picture and (item.top != item.old_top or item.left != item.old_left):
                self._erase(item)
        if self._litter[2]:
            left, top, right, bottom = self._litter
            self._litter[2] = self._litter[3] = 0
            self._paint_over(left, top, right, bottom, BLACK, -1)
        if self._tiler and self._tiler.ground.is_stale:
            self._tiler.paint(items)
        self._backing = None
        for item in items:
            left = item.left
            top = item.top
            old_left = item.old_left
            old_top = item.old_top
            if top == old_top and left == old_left and item.frame == item.old_frame:
                continue
            item.old_left = left
            item.old_top = top
            item.old_frame = item.frame
            if not item.picture:
                if top > OUT_OF_SIGHT and item.glyphs:
                    self._paint_words(item, top != old_top)
                elif top > OUT_OF_SIGHT:
                    self._paint_block(item)
            elif -_SLACK <= left - old_left <= _SLACK >= top - old_top >= -_SLACK:
                left = left if left < old_left else old_left
                self._cover(item, left, top if top < old_top else old_top)
            else:
                self._cover(item, old_left, old_top)
                self._cover(item, left, top)

    def _prepare(self, picture: Picture) -> None:
        picture._inked = picture._inked or Inked(picture, self._display, self._row)

    def _cover(self, item: Item, x: int, y: int) -> None:
        """Paint the screen where the item's picture would be from `x`, `y`, with the slack."""
        bottom = y + item.height + _SLACK
        while y < bottom > 0:
            self._composer.patch(item.view, x, y)
            y += item.view.height

    def _paint_block(self, block: Item) -> None:
        index = self.items.index(block) + 1
        left = block.left
        top = block.top
        self._paint_over(left, top, left + block.width, top + block.height, block.paper, index)
        self._backing = block

    def _paint_words(self, words: Any, is_new: bool) -> None:
        canvas, shown, paper, colour = words.view
        top = words.top
        bottom = top + words.height
        right = words.left + words.width
        if is_new or paper != words.paper or colour != words.colour:
            paper = words.view[2] = words.paper
            colour = words.view[3] = words.colour
            block = self._backing
            is_blank = (
                block and block.paper == paper and block.holds(words.left, top, right, bottom)
            )
            for column in range(len(shown)):
                shown[column] = _SPACE if is_blank else _NO_GLYPH
        items = self.items
        wire = self._wire
        is_in_front = top >= 0 and bottom <= wire.height
        for index in range(items.index(words) + 1, len(items)):
            is_in_front = is_in_front and not items[index].overlaps(words.left, top, right, bottom)
        paper = ink_of(paper)
        colour = ink_of(colour)
        step = canvas.width
        is_aimed = False
        for column in range(len(shown)):
            glyph = words.glyphs[column]
            if glyph == shown[column]:
                continue
            shown[column] = glyph
            x = words.left + column * step
            if is_in_front and 0 <= x <= wire.width - step:
                self._composer.draw_glyph(canvas, glyph, words.scale, paper, colour)
                if not is_aimed:
                    wire.aim(ROWS, top, words.height)
                wire.aim(COLUMNS, x, step)
                wire.command(PIXELS, canvas)
                is_aimed = True
            else:
                self._composer.patch(canvas, x, top)

    def _erase(self, item: Item) -> None:
        if item.old_top > OUT_OF_SIGHT:
            left = item.old_left
            self._spoil(left, item.old_top, left + item.width, item.old_top + item.height)
            item.old_top = OUT_OF_SIGHT

    def _spoil(self, left: int, top: int, right: int, bottom: int) -> None:
        """Have a rectangle painted again."""
        tiler = self._tiler
        if tiler:
            tiler.spoil(left, top, right, bottom)
            if (
                tiler.left <= left < right <= tiler.right
                and tiler.top <= top < bottom <= tiler.bottom
            ):
                return
        litter = self._litter
        if litter[2]:
            left = min(left, litter[0])
            top = min(top, litter[1])
        litter[0] = left
        litter[1] = top
        litter[2] = max(right, litter[2])
        litter[3] = max(bottom, litter[3])

    def _paint_over(
        self, left: int, top: int, right: int, bottom: int, colour: int, index: int
    ) -> None:
        """Fill a rectangle as `_flood` does, and have the items that this wipes painted again."""
        wire = self._wire
        self._flood(
            max(left, 0),
            max(top, 0),
            min(right, wire.width),
            min(bottom, wire.height),
            colour,
            index,
        )
        ground = self._tiler if index < 0 else None
        for later in range(max(index, 0), len(self.items)):
            item = self.items[later]
            if (item.picture or item.glyphs) and item.overlaps(left, top, right, bottom):
                if item.glyphs:
                    item.view[2] = STALE
                if item.glyphs or not (ground and ground.holds(item)):
                    item.old_frame = STALE

    def _flood(self, left: int, top: int, right: int, bottom: int, colour: int, index: int) -> None:
        """Fill a rectangle, round the blocks from `index` on. With -1, also round the ground."""
        if left >= right or top >= bottom:
            return
        tiler = self._tiler
        items = self.items
        if index < 0 and tiler:
            x1, y1 = tiler.left, tiler.top
            x2, y2 = tiler.right, tiler.bottom
        else:
            for index in range(max(index, 0), len(items)):
                hole = items[index]
                if not (hole.picture or hole.glyphs) and hole.overlaps(left, top, right, bottom):
                    break
            else:
                self._wire.flood(left, top, right, bottom, colour)
                return
            x1, y1 = hole.left, hole.top
            x2, y2 = x1 + hole.width, y1 + hole.height
        y1 = min(max(y1, top), bottom)
        y2 = max(min(y2, bottom), y1)
        self._flood(left, top, right, y1, colour, index + 1)
        self._flood(left, y1, min(x1, right), y2, colour, index + 1)
        self._flood(max(x2, left), y1, right, y2, colour, index + 1)
        self._flood(left, y2, right, bottom, colour, index + 1)
