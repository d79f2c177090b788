"""Composing a small patch of the screen in a canvas, and sending it. All of this is a hot path."""

from __future__ import annotations

from bitmaptools import fill_region
from micropython import const

from carom_draw.colours import ART
from carom_draw.looks import SHAPES
from carom_draw.wire import COLUMNS, PIXELS, ROWS, Wire, ink_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Bitmap

    from carom_draw.ground import Ground
    from carom_draw.items import Item
    from carom_draw.text import Words

_BAND_BITS = const(4)  # A band is 16 pixels.
_BITS = const(30)  # So many fit in a small int.
# An item no larger than this is noted only in the bands of its corner.
_SMALL = const(8)
# By a single bit's remainder of 37, which no two bits share, the number of that bit.
_BIT_NUMBERS = (
    b"\x00\x00\x01\x1a\x02\x17\x1b\x00\x03\x10\x18\x00\x1c\x0b\x00\x0d\x04\x07\x11"
    b"\x00\x19\x16\x00\x0f\x1d\x0a\x0c\x06\x00\x15\x0e\x09\x05\x14\x08\x13\x12"
)


class Composer:
    """Draws the `ground`, in its `inks`, and the `items`.

    To find the items near a patch, the screen is cut into bands, across and down. Each item has a
    bit, which is set in its bands. With more than 30 items, neighbours in the list share a bit.
    """

    def __init__(self, wire: Wire, items: list[Item]) -> None:
        self.ground: Ground | None = None
        self.inks: list[int] = []
        self.is_lost = True  # Set it whenever items may have moved.
        self._wire = wire
        self._items = items
        self._sharing = 1
        self._across = [0] * ((wire.width >> _BAND_BITS) + 1)
        self._down = [0] * ((wire.height >> _BAND_BITS) + 1)
        # For each glyph, where its strokes begin, in two bytes. Then the strokes, two bytes each.
        with open(ART + "font.strokes", "rb") as file:
            self._font = file.read()

    def _find_items(self) -> None:
        """Note the bands of each item, where it is now."""
        self.is_lost = False
        across = self._across
        down = self._down
        for band in range(len(across)):
            across[band] = 0
        for band in range(len(down)):
            down[band] = 0
        width = self._wire.width
        height = self._wire.height
        sharing = self._sharing = len(self._items) // _BITS + 1
        index = 0
        for item in self._items:
            top = item.y
            if top > -item.height:
                left = item.x
                bit = 1 << index // sharing
                if item.width <= _SMALL >= item.height and 0 <= left < width and 0 <= top < height:
                    across[left >> _BAND_BITS] |= bit
                    down[top >> _BAND_BITS] |= bit
                else:
                    _mark(across, left, item.width, bit)
                    _mark(down, top, item.height, bit)
            index += 1

    def patch(self, canvas: Bitmap, x: int, y: int) -> int:
        """Paint a canvas of the screen, from `x`, `y` or as near as fits. Returns its height."""
        wire = self._wire
        width = canvas.width
        height = canvas.height
        if not (0 <= x <= wire.width - width and 0 <= y <= wire.height - height):
            x = max(min(x, wire.width - width), 0)
            y = max(min(y, wire.height - height), 0)
        if self.is_lost:
            self._find_items()
        self.draw_ground(canvas, x, y, width, height)
        right = x + width
        bottom = y + height
        near = self._near(self._across, x, right) & self._near(self._down, y, bottom)
        items = self._items
        sharing = self._sharing
        while near:
            bit = near & -near
            near ^= bit
            index = _BIT_NUMBERS[bit % 37] * sharing
            end = index + sharing
            while index < end and index < len(items):
                item: Any = items[index]
                index += 1
                top = item.y
                left = item.x
                if y - item.height < top < bottom and x - item.width < left < right:
                    if item.picture:
                        item.picture._inked.draw(canvas, item.frame, left - x, top - y)
                    else:
                        self.draw_flat(canvas, item, left - x, top - y)
        wire.aim(COLUMNS, x, width)
        wire.aim(ROWS, y, height)
        wire.command(PIXELS, canvas)
        return height

    def draw_ground(self, canvas: Bitmap, x: int, y: int, width: int, height: int) -> None:
        ground = self.ground
        if not ground:
            canvas.fill(0)
            return
        inks = self.inks
        layout = ground.layout
        tile = layout.tile
        x -= layout.x
        y -= layout.y
        row = y // tile
        top = row * tile - y
        while top < height:
            column = x // tile
            left = column * tile - x
            while left < width:
                look = 0
                if 0 <= column < ground.across and 0 <= row < ground.down:
                    look = ground.looks[row * ground.across + column]
                surface = look // SHAPES
                # Each cell fills the canvas to its far corner. Later cells cover what is too much.
                if left <= 0 >= top:
                    canvas.fill(inks[surface])
                else:
                    x1 = left if left > 0 else 0
                    fill_region(canvas, x1, top if top > 0 else 0, width, height, inks[surface])
                if ground.pictures[surface]:
                    floor: Any = ground.pictures[surface]
                    picture, x1, y1 = floor
                    x1 += left
                    y1 += top
                    if -picture.width < x1 < width and -picture.height < y1 < height:
                        picture._inked.draw(canvas, 0, x1, y1)
                if left > -layout.wall or top > -layout.wall:
                    for x1, y1, x2, y2, ink in ground.walls[look % SHAPES]:
                        x2 += left
                        y2 += top
                        if x2 > 0 and y2 > 0:
                            _fill(canvas, x1 + left, y1 + top, x2, y2, width, height, inks[ink])
                left += tile
                column += 1
            top += tile
            row += 1

    def draw_flat(self, canvas: Bitmap, item: Words, x: int, y: int) -> None:
        """Draw a block or words, with its corner at `x`, `y` of a canvas that it overlaps."""
        width = canvas.width
        height = canvas.height
        _fill(canvas, x, y, x + item.width, y + item.height, width, height, ink_of(item.paper))
        if not item.glyphs:
            return
        font = self._font
        ink = ink_of(item.colour)
        scale = item.scale
        step = item.width // len(item.glyphs)
        for column in range(max(-x // step, 0), min((width - x - 1) // step + 1, len(item.glyphs))):
            left = x + column * step
            at = 2 * item.glyphs[column]
            for stroke in range(font[at] << 8 | font[at + 1], font[at + 2] << 8 | font[at + 3], 2):
                x2 = left + (font[stroke] & 15) * scale
                y2 = y + (font[stroke + 1] & 15) * scale
                if x2 > 0 and y2 > 0:
                    x1 = left + (font[stroke] >> 4) * scale
                    y1 = y + (font[stroke + 1] >> 4) * scale
                    _fill(canvas, x1, y1, x2, y2, width, height, ink)

    def draw_glyph(self, canvas: Bitmap, glyph: int, scale: int, paper: int, ink: int) -> None:
        """Fill a canvas that is the size of one glyph."""
        canvas.fill(paper)
        font = self._font
        stroke = font[2 * glyph] << 8 | font[2 * glyph + 1]
        end = font[2 * glyph + 2] << 8 | font[2 * glyph + 3]
        while stroke < end:
            xs = font[stroke]
            ys = font[stroke + 1]
            x1 = (xs >> 4) * scale
            fill_region(canvas, x1, (ys >> 4) * scale, (xs & 15) * scale, (ys & 15) * scale, ink)
            stroke += 2

    def _near(self, bands: list[int], first: int, end: int) -> int:
        """On one axis, the bits of the items that may reach in between two pixels."""
        band = first - _SMALL + 1 >> _BAND_BITS if first >= _SMALL else 0
        last = end - 1 >> _BAND_BITS
        near = bands[last]
        while band < last:
            near |= bands[band]
            band += 1
        return near


def _mark(bands: list[int], first: int, size: int, bit: int) -> None:
    band = first >> _BAND_BITS if first > 0 else 0
    last = min(first + size - 1 >> _BAND_BITS, len(bands) - 1)
    while band <= last:
        bands[band] |= bit
        band += 1


def _fill(
    canvas: Bitmap, x1: int, y1: int, x2: int, y2: int, width: int, height: int, ink: int
) -> None:
    """Fill what is on the canvas of a rectangle whose `x2` and `y2` are above 0."""
    if x1 < width and y1 < height:
        fill_region(
            canvas,
            x1 if x1 > 0 else 0,
            y1 if y1 > 0 else 0,
            x2 if x2 < width else width,
            y2 if y2 < height else height,
            ink,
        )
