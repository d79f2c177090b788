"""Painting many small sprites with `_stage`, the firmware's renderer for the Stage library.

It composes a patch and sends it in one call, in a fifth of the time that `Composer` takes. But its
layers are made of tiles of 16 pixels, with 16 pictures and 16 colours, so few levels suit it.
"""

# `_stage` has no stubs for `Layer.move` and `Layer.frame` that take these arguments.
# mypy: disable-error-code="arg-type, call-arg"

from __future__ import annotations

from array import array

from _stage import Layer, render
from bitmaptools import blit, fill_region
from displayio import Bitmap
from micropython import const

from carom_draw.ground import SHAPES, Ground
from carom_draw.wire import ink_of
from carom_draw.zones import Zones

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from busdisplay import BusDisplay

    from carom_draw.items import Item
    from carom_draw.picture import Picture

_SIDE = const(16)
_PICTURES = const(16)
_COLOURS = const(16)
_CLEAR = const(0x1FF8)  # Stage's ink for a clear pixel.
# As in `zones`: a sprite is at most 6 pixels across, and a patch at most 8.
_LARGEST = const(6)
_PATCH = const(8)


class Swarm:
    """The ground is one layer, and each sprite has a `layer` of its own.

    `cover` is given an item and a place, and paints what `_stage` must not: patches that leave the
    ground, or that reach the items in front of it.
    """

    def __init__(
        self, ground: Ground, area: Item, display: BusDisplay, cover: Callable[[Item, int, int], None]
    ) -> None:
        self._ground = ground
        self._area = area
        self._display = display
        self._cover = cover
        self._sprites: list[Any] = []
        self._buffer = bytearray(2 * _PATCH * _PATCH)
        self._looks = bytearray(_PICTURES)  # Those that have a picture. A plain maze has 13.
        self._look_count = 0
        self._tiles = Bitmap(_SIDE, _SIDE * _PICTURES, _COLOURS)
        across = self._across = ground.across + 1 & ~1
        self._map = bytearray(across * ground.down // 2)
        layer = Layer(across, ground.down, self._tiles, _palette(ground.colours), self._map)
        layer.move(area.x, area.y)
        self._zones = Zones(area, layer, self._sprites)
        # By picture: the place of its first frame in `_frames`, and its palette.
        self._pictures: dict[Picture, tuple[int, array[int]]] = {}
        self._frames = Bitmap(_SIDE, _SIDE * _PICTURES, _COLOURS)

    def add(self, item: Any) -> bool:  # noqa: ANN401
        """Returns False if the sprite does not suit. The swarm is then of no more use."""
        picture = item.picture
        if picture not in self._pictures and not self._add_picture(picture):
            return False
        first, palette = self._pictures[picture]
        item.layer = Layer(1, 1, self._frames, palette)
        item.layer.frame(first, 0)
        item.layer.move(item.old_x, item.old_y)
        self._sprites.append(item)
        self._zones.add(item.layer)
        return True

    def remove(self, item: Any) -> None:  # noqa: ANN401
        self._sprites.remove(item)
        self._zones.remove(item.layer, item.old_x, item.old_y)

    def update_ground(self) -> None:
        """Take over the looks of the stale cells."""
        ground = self._ground
        for cell in range(len(ground.stale)):
            look = ground.stale[cell]
            if look:
                place = cell // ground.across * self._across + cell % ground.across
                shift = 0 if place & 1 else 4
                pair = self._map[place >> 1] & ~(15 << shift)
                self._map[place >> 1] = pair | self._picture_of(look) << shift

    def paint(self, floor: int) -> None:
        """Paint the sprites that have changed. From the row `floor` down, something may be in front.

        A hot path.
        """
        area = self._area
        least_x = area.x
        least_y = area.y
        most_x = least_x + area.width
        lists = self._zones.lists
        across = self._zones.across
        buffer = self._buffer
        display = self._display
        for item in self._sprites:
            x = item.x
            y = item.y
            left = item.old_x
            top = item.old_y
            if item.is_stale:
                item.is_stale = False
                item.layer.frame(self._pictures[item.picture][0] + item.frame, 0)
            elif x == left and y == top:
                continue
            item.old_x = x
            item.old_y = y
            item.layer.move(x, y)
            if (x ^ left | y ^ top) >> 4:
                self._zones.move(item.layer, left, top, x, y)
            if x < left:
                x, left = left, x
            if y < top:
                y, top = top, y
            right = x + item.width
            bottom = y + item.height
            if (
                right - left <= _PATCH >= bottom - top
                and least_x <= left
                and right <= most_x
                and least_y <= top
                and bottom <= floor
            ):
                layers = lists[(top + _PATCH >> 5) * across + (left + _PATCH >> 5)]
                render(left, top, right, bottom, layers, buffer, display, 1, 0, 0)
            else:
                # It has jumped, or is at an edge. Its old place is the corner opposite its new one.
                self._paint_at(item, left + x - item.x, top + y - item.y, floor)
                self._paint_at(item, item.x, item.y, floor)

    def _paint_at(self, item: Item, x: int, y: int, floor: int) -> None:
        area = self._area
        right = x + item.width
        bottom = y + item.height
        if bottom <= floor and area.holds(x, y, right, bottom):
            zones = self._zones
            layers = zones.lists[(y + _PATCH >> 5) * zones.across + (x + _PATCH >> 5)]
            render(x, y, right, bottom, layers, self._buffer, self._display, 1, 0, 0)
        else:
            self._cover(item, x, y)

    def _add_picture(self, picture: Picture) -> bool:
        first = sum(known.frames for known in self._pictures)
        colours = [picture._palette[ink] or 0 for ink in range(len(picture._palette))]
        if (
            max(picture.width, picture.height) > _LARGEST
            or picture._scale > 1
            or first + picture.frames > _PICTURES
            or len(colours) > _COLOURS
            or not picture._palette.is_transparent(0)
            or _CLEAR in map(ink_of, colours)
        ):
            return False
        palette = _palette(colours)
        palette[0] = _CLEAR
        for frame in range(picture.frames):
            x = frame * picture.width
            blit(self._frames, picture._bitmap, 0, (first + frame) * _SIDE, x, 0, x + picture.width)
        self._pictures[picture] = (first, palette)
        return True

    def _picture_of(self, look: int) -> int:
        """It is drawn when it is first needed."""
        for picture in range(self._look_count):
            if self._looks[picture] == look:
                return picture
        picture = self._look_count
        self._look_count += 1
        self._looks[picture] = look
        y = picture * _SIDE
        fill_region(self._tiles, 0, y, _SIDE, y + _SIDE, look // SHAPES)
        for left, top, right, bottom, ink in self._ground.walls[look % SHAPES]:
            fill_region(self._tiles, left, y + top, right, y + bottom, ink)
        return picture


def suits(ground: Ground) -> bool:
    layout = ground.layout
    is_plain = not (layout.pages or ground.floors or _CLEAR in map(ink_of, ground.colours))
    return layout.tile == _SIDE and is_plain


def _palette(colours: list[int]) -> array[int]:
    return array("H", [ink_of(colour) for colour in colours] + [0] * (_COLOURS - len(colours)))
