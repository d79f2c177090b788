"""Painting many cells of the ground at once. Each look is drawn once, and sent to all its cells."""

from __future__ import annotations

from micropython import const

from carom_draw.items import OUT_OF_SIGHT, Item
from carom_draw.wire import COLUMNS, PIXELS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.composer import Composer
    from carom_draw.ground import Ground
    from carom_draw.wire import Wire

# In place of a stale cell's look: it has an item on it, so it shares its pixels with no other.
_BUSY = const(255)


class Tiler:
    """`area` is the part of the screen that the `ground` covers."""

    def __init__(self, ground: Ground, composer: Composer, wire: Wire) -> None:
        layout = ground.layout
        tile = self._tile = layout.tile
        self.area = Item(layout.columns * tile + layout.wall, layout.rows * tile + layout.wall)
        self.area.x = layout.x
        self.area.y = layout.y
        self.ground = ground
        self._composer = composer
        self._wire = wire
        self._cell = wire.canvas(tile, tile)
        # The last column and the last row are only as thick as a wall.
        self._side = wire.canvas(layout.wall, tile)
        self._foot = wire.canvas(tile, layout.wall)
        self._look = bytearray(1)
        self._is_new = True

    def spoil(self, item: Item) -> None:
        """Make the cells under an item stale."""
        ground = self.ground
        first = self._first(item.x - self.area.x)
        end = self._end(item.x + item.width - self.area.x, ground.across)
        y = item.y - self.area.y
        for row in range(self._first(y), self._end(y + item.height, ground.down)):
            for cell in range(row * ground.across + first, row * ground.across + end):
                ground.stale[cell] = ground.looks[cell]
            ground.is_stale = True

    def paint(self, items: list[Item]) -> None:
        """Paint the stale cells, with the items that are on them."""
        area = self.area
        all_are_stale = self._is_new
        for item in items:
            if item.y > OUT_OF_SIGHT:
                self._mark(item)
                if not (item.picture or item.glyphs):
                    all_are_stale = False  # The cells that a block hides are left out.
                is_new = all_are_stale and item.picture and item.old_y <= OUT_OF_SIGHT
                if is_new and area.holds(item.x, item.y, item.x + item.width, item.y + item.height):
                    # All its cells are stale, so the item is painted with them.
                    item.old_x, item.old_y, item.is_stale = item.x, item.y, False
        self._is_new = self.ground.is_stale = False
        stale = self.ground.stale
        for cell in range(len(stale)):
            if stale[cell]:
                self._paint_cell(cell)

    def _first(self, pixel: int) -> int:
        return pixel // self._tile if pixel > 0 else 0

    def _end(self, pixel: int, count: int) -> int:
        return min((pixel - 1) // self._tile + 1, count)

    def _mark(self, item: Item) -> None:
        """The stale cells under an item become busy, or need no paint if a block hides them."""
        ground = self.ground
        stale = ground.stale
        tile = self._tile
        x = item.x - self.area.x
        y = item.y - self.area.y
        # The canvas of an odd tile reaches one pixel into the next cell.
        first = self._first(x - (tile & 1))
        end = self._end(x + item.width, ground.across)
        is_block = not (item.picture or item.glyphs)
        for row in range(self._first(y), self._end(y + item.height, ground.down)):
            is_hidden = is_block and y <= row * tile <= y + item.height - tile
            for column in range(first, end):
                cell = row * ground.across + column
                if stale[cell]:
                    is_within = is_hidden and x <= column * tile <= x + item.width - tile
                    stale[cell] = 0 if is_within else _BUSY

    def _paint_cell(self, cell: int) -> None:
        ground = self.ground
        tile = height = self._tile
        x = self.area.x + cell % ground.across * tile
        y = self.area.y + cell // ground.across * tile
        bottom = self.area.y + self.area.height
        canvas = self._cell
        if cell % ground.across == ground.across - 1:
            canvas = self._side
            y = min(y, bottom - tile)
            is_shared = False
        elif cell // ground.across == ground.down - 1:
            canvas = self._foot
            height = bottom - y
            is_shared = False
        else:
            is_shared = ground.stale[cell] != _BUSY
        # A large tile is painted in bands, of which the last may overlap the one before.
        rows = canvas.height
        for part in range((height - 1) // rows + 1):
            band = min(part * rows, height - rows)
            if is_shared:
                self._composer.draw_ground(canvas, x, y + band, canvas.width, rows)
                self._spread(cell, band, band + rows == height)
            else:
                self._composer.patch(canvas, x, y + band)
        ground.stale[cell] = 0

    def _spread(self, first: int, band: int, is_last: bool) -> None:
        """Send the canvas to each stale cell that looks like the `first`. A hot path."""
        stale = self.ground.stale
        looks = self.ground.looks
        across = self.ground.across
        tile = self._tile
        wire = self._wire
        command = wire.command
        canvas = self._cell
        width = canvas.width
        left = self.area.x
        look = self._look
        look[0] = stale[first]
        row_start = row_end = 0
        cell = first
        while cell >= 0:
            if width == tile or looks[cell + 1] == looks[first + 1]:
                if cell >= row_end:
                    row_start = cell - cell % across
                    row_end = row_start + across
                    wire.aim(ROWS, self.area.y + cell // across * tile + band, canvas.height)
                wire.aim(COLUMNS, left + (cell - row_start) * tile, width)
                command(PIXELS, canvas)
                if is_last:
                    stale[cell] = 0
            cell = stale.find(look, cell + 1)
