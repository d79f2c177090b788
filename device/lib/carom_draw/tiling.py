"""Painting many cells of the ground at once. Each look is drawn once, and sent to all its cells."""

from __future__ import annotations

from micropython import const

from carom_draw.items import OUT_OF_SIGHT
from carom_draw.wire import COLUMNS, PIXELS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.composer import Composer
    from carom_draw.ground import Ground
    from carom_draw.items import Item
    from carom_draw.wire import Wire

# In place of a stale cell's look: it has an item on it, so it shares its pixels with no other.
_BUSY = const(255)


class Tiler:
    """The ground lies from `left`, `top` to just before `right`, `bottom`."""

    def __init__(self, ground: Ground, composer: Composer, wire: Wire) -> None:
        layout = ground.layout
        tile = self._tile = layout.tile
        self.left = layout.x
        self.top = layout.y
        self.right = layout.x + layout.columns * tile + layout.wall
        self.bottom = layout.y + layout.rows * tile + layout.wall
        self.ground = ground
        self._composer = composer
        self._wire = wire
        self._cell = wire.canvas(tile, tile)
        # The last column and the last row are only as thick as a wall.
        self._side = wire.canvas(layout.wall, tile)
        self._foot = wire.canvas(tile, layout.wall)
        self._look = bytearray(1)
        self._is_new = True

    def holds(self, item: Item) -> bool:
        return (
            self.left <= item.left <= self.right - item.width
            and self.top <= item.top <= self.bottom - item.height
        )

    def spoil(self, left: int, top: int, right: int, bottom: int, item: Item | None = None) -> None:
        """Make the cells in a rectangle stale. If it is an `item`, mark the stale ones instead."""
        ground = self.ground
        stale = ground.stale
        tile = self._tile
        first = max((left - self.left) // tile, 0)
        end = min((right - self.left - 1) // tile + 1, ground.across)
        is_block = item and not (item.picture or item.glyphs)
        for row in range(
            max((top - self.top) // tile, 0), min((bottom - self.top - 1) // tile + 1, ground.down)
        ):
            y = self.top + row * tile
            for column in range(first, end):
                cell = row * ground.across + column
                if not item:
                    stale[cell] = ground.looks[cell]
                    ground.is_stale = True
                elif stale[cell]:
                    x = self.left + column * tile
                    is_hidden = is_block and item.holds(x, y, x + tile, y + tile)
                    stale[cell] = 0 if is_hidden else _BUSY

    def paint(self, items: list[Item]) -> None:
        """Paint the stale cells, with the items that are on them."""
        ground = self.ground
        ground.is_stale = False
        for item in items:
            if item.top > -item.height:
                # A canvas of an odd tile reaches one pixel into the next cell.
                left = item.left - (self._tile & 1)
                self.spoil(left, item.top, item.left + item.width, item.top + item.height, item)
                if (
                    self._is_new
                    and item.picture
                    and item.old_top <= OUT_OF_SIGHT
                    and self.holds(item)
                ):
                    # Every cell is stale, so the item is painted with them.
                    item.old_left, item.old_top, item.old_frame = item.left, item.top, item.frame
        self._is_new = False
        stale = ground.stale
        across = ground.across
        for cell in range(len(stale)):
            if not stale[cell]:
                continue
            x = self.left + cell % across * self._tile
            y = self.top + cell // across * self._tile
            canvas = self._cell
            height = self._tile
            if cell >= len(stale) - across:
                canvas = self._foot
                height = self.bottom - y
            if cell % across == across - 1:
                canvas = self._side
                y = min(y, self.bottom - self._tile)
                height = self._tile
            is_shared = stale[cell] != _BUSY and canvas is self._cell
            # A large tile is painted in bands, of which the last may overlap the one before.
            for part in range((height - 1) // canvas.height + 1):
                band = min(part * canvas.height, height - canvas.height)
                if is_shared:
                    self._composer.draw_ground(canvas, x, y + band, canvas.width, canvas.height)
                    self._spread(cell, band, band + canvas.height == height)
                else:
                    self._composer.patch(canvas, x, y + band)
            stale[cell] = 0

    def _spread(self, first: int, band: int, is_last: bool) -> None:
        """Send the canvas to each stale cell that looks like the `first`. A hot path."""
        ground = self.ground
        stale = ground.stale
        looks = ground.looks
        across = ground.across
        tile = self._tile
        wire = self._wire
        canvas = self._cell
        width = canvas.width
        height = canvas.height
        look = self._look
        look[0] = stale[first]
        last_row = -1
        cell = first
        while cell >= 0:
            if width == tile or looks[cell + 1] == looks[first + 1]:
                row = cell // across
                if row != last_row:
                    last_row = row
                    wire.aim(ROWS, self.top + row * tile + band, height)
                wire.aim(COLUMNS, self.left + cell % across * tile, width)
                wire.command(PIXELS, canvas)
                if is_last:
                    stale[cell] = 0
            cell = stale.find(look, cell + 1)
