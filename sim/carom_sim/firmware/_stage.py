"""The renderer of the Stage library, which composes layers and sends them to the panel."""

import struct
from array import array

from carom_sim.hardware.screen import RANGE, SET_COLUMNS, SET_ROWS, WRITE_PIXELS

from ._arguments import at_least, buffer_of, integer, wrapped
from ._display import Display

__all__ = ["Layer", "Text", "render"]

# Magenta, with its bytes in the order of the wire, as all colours here are.
_CLEAR = 0x1FF8
_GRAPHIC_BYTES = 2048
_PALETTE = struct.Struct("<16H")


def _bytes_of(value: object, length: int, name: str) -> memoryview:
    view = buffer_of(value).cast("B")
    if len(view) != length:
        raise ValueError(f"{name} length must be {length}")
    return view


class _Grid:
    """`width` by `height` square cells."""

    _CELL_BITS: int

    def __init__(self, width: int, height: int, palette: object) -> None:
        self._width = at_least(width, 0, "width") & 0xFF
        self._height = at_least(height, 0, "height") & 0xFF
        self._palette = _bytes_of(palette, _PALETTE.size, "palette")
        self._x = self._y = 0

    def move(self, x: int, y: int, /) -> None:
        self._x, self._y = wrapped(x, "x"), wrapped(y, "y")

    def _draw(self, pixels: "array[int]", xs: range, ys: range) -> None:
        """Draw over `pixels`, which are the rows `ys` of the columns `xs`."""
        left, top, bits = self._x, self._y, self._CELL_BITS
        columns = range(max(xs.start, left), min(xs.stop, left + (self._width << bits)))
        rows = range(max(ys.start, top), min(ys.stop, top + (self._height << bits)))
        if not (columns and rows):
            return
        colours = _PALETTE.unpack(self._palette)
        for y in rows:
            start = (y - ys.start) * len(xs) - xs.start
            for x in columns:
                ink = self._ink(x - left, y - top)
                if ink is not None and colours[ink] != _CLEAR:
                    pixels[start + x] = colours[ink]

    def _ink(self, x: int, y: int) -> int | None:
        raise NotImplementedError


class Layer(_Grid):
    """Tiles of 16x16 at four bits. Without a `grid`, every cell shows the same frame."""

    _CELL_BITS = 4

    def __init__(
        self, width: int, height: int, graphic: object, palette: object, grid: object = None, /
    ) -> None:
        self._graphic = _bytes_of(graphic, _GRAPHIC_BYTES, "graphic")
        super().__init__(width, height, palette)
        self._grid = None if grid is None else buffer_of(grid).cast("B")
        if self._grid is not None and len(self._grid) < width * height // 2:
            raise ValueError("map buffer too small")
        self._frame = self._rotation = 0

    def frame(self, frame: int, rotation: int, /) -> None:
        self._frame = integer(frame, "frame") & 0x0F
        self._rotation = integer(rotation, "rotation") & 0xFF

    def _ink(self, x: int, y: int) -> int:
        frame = self._frame
        if self._grid is not None:
            pair = self._grid[((y >> 4) * self._width + (x >> 4)) >> 1]
            frame = pair & 0x0F if x & 16 else pair >> 4
        x, y = x & 15, y & 15
        if 0 < self._rotation < 8:
            turned = (y, 15 - x), (15 - x, 15 - y), (15 - y, x)
            mirrored = (15 - x, y), (y, x), (x, 15 - y), (15 - y, 15 - x)
            x, y = (turned + mirrored)[self._rotation - 1]
        pair = self._graphic[frame << 7 | y << 3 | x >> 1]
        return pair & 0x0F if x & 1 else pair >> 4


class Text(_Grid):
    """Characters of 8x8 at two bits. Those from 128 on take the next four colours."""

    _CELL_BITS = 3

    def __init__(
        self, width: int, height: int, font: object, palette: object, chars: object, /
    ) -> None:
        self._font = _bytes_of(font, _GRAPHIC_BYTES, "font")
        super().__init__(width, height, palette)
        self._chars = buffer_of(chars).cast("B")
        if len(self._chars) < width * height:
            raise ValueError("chars buffer too small")

    def _ink(self, x: int, y: int) -> int | None:
        character = self._chars[(y >> 3) * self._width + (x >> 3)]
        if not character & 0x7F:
            return None
        four = self._font[(character & 0x7F) << 4 | (y & 7) << 1 | (x & 7) >> 2]
        return (four >> 2 * (x & 3) & 3) + 4 * (character >> 7)


def render(
    x0: int,
    y0: int,
    x1: int,
    y1: int,
    layers: list[object],
    buffer: object,
    display: Display,
    scale: int,
    vx: int,
    vy: int,
    /,
) -> None:
    """Earlier layers are in front, and whatever else is in the list is passed over."""
    if not isinstance(display, Display):
        raise TypeError("argument num/types mismatch")
    buffer_of(buffer, writable=True)
    xs = range(integer(x0, "x0") + integer(vx, "vx"), integer(x1, "x1") + vx)
    ys = range(integer(y0, "y0") + integer(vy, "vy"), integer(y1, "y1") + vy)
    if not (xs and ys):
        return
    pixels = array("H", bytes(2 * len(xs) * len(ys)))
    for layer in reversed(layers):
        if isinstance(layer, _Grid):
            layer._draw(pixels, xs, ys)
    if integer(scale, "scale") != 1:
        rows = (pixels[start : start + len(xs)] for start in range(0, len(pixels), len(xs)))
        wide = ([pixel for pixel in row for _ in range(scale)] for row in rows)
        pixels = array("H", [pixel for row in wide for pixel in row * scale])
    send = display.bus.send
    send(SET_COLUMNS, RANGE.pack(x0 * scale & 0xFFFF, x1 * scale - 1 & 0xFFFF))
    send(SET_ROWS, RANGE.pack(y0 * scale & 0xFFFF, y1 * scale - 1 & 0xFFFF))
    send(WRITE_PIXELS, pixels)
