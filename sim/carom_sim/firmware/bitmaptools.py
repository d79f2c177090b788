"""The core's bitmaptools. Blinka's does the work where it is both right and quick enough."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import io
from array import array
from typing import Any

from . import _regions
from ._arguments import exactly, integer, within, wrapped
from .displayio import Bitmap

# isort: split
import bitmaptools
from bitmaptools import BlendMode, DitherAlgorithm, alphablend, dither

__all__ = [
    "BlendMode",
    "DitherAlgorithm",
    "alphablend",
    "arrayblit",
    "blit",
    "boundary_fill",
    "dither",
    "draw_circle",
    "draw_line",
    "draw_polygon",
    "fill_region",
    "readinto",
    "replace_color",
    "rotozoom",
]

_blinka: Any = bitmaptools
# For each depth, a table that drops the bits of a byte that do not fit.
_LOW_BITS = {depth: bytes(range(1 << depth)) * (256 >> depth) for depth in (1, 2, 4, 8)}


class _Pen:
    """Draws one value on a bitmap. What falls outside is dropped, as in the core's drawing."""

    def __init__(self, bitmap: Any, value: int) -> None:
        self._value = _value(bitmap, value)
        self._bitmap = bitmap

    def dot(self, x: int, y: int) -> None:
        if 0 <= x < self._bitmap.width and 0 <= y < self._bitmap.height:
            self._bitmap[x, y] = self._value

    def line(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Blinka's line breaks ties another way, and so differs by a pixel here and there."""
        if steep := abs(y2 - y1) > abs(x2 - x1):
            x1, y1, x2, y2 = y1, x1, y2, x2
        if x1 > x2:
            x1, y1, x2, y2 = x2, y2, x1, y1
        run, rise = x2 - x1, abs(y2 - y1)
        y, error = y1, run // 2
        for x in range(x1, x2 + 1):
            self.dot(*((y, x) if steep else (x, y)))
            error -= rise
            if error < 0:
                y += 1 if y1 < y2 else -1
                error += run

    def circle(self, x: int, y: int, radius: int) -> None:
        near, far, error = 0, radius, 3 - 2 * radius
        while near <= far:
            for across, down in ((near, far), (far, near)):
                for column in (x - across, x + across):
                    self.dot(column, y - down)
                    self.dot(column, y + down)
            if error <= 0:
                error += 4 * near + 6
            else:
                error += 4 * (near - far) + 10
                far -= 1
            near += 1


def _value(bitmap: object, value: object) -> int:
    return within(value, 0, (1 << exactly(bitmap, "bitmap", Bitmap).bits_per_value) - 1, "value")


def _span(start: object, end: object, size: int, axis: str) -> range:
    first = within(start, 0, size, f"{axis}1")
    return range(first, size if end is None else within(end, first, size, f"{axis}2"))


def _check_depths(destination: object, source: object) -> None:
    room = exactly(destination, "dest_bitmap", Bitmap).bits_per_value
    if exactly(source, "source_bitmap", Bitmap).bits_per_value > room:
        raise ValueError("source palette too large")


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    pixel = _value(dest_bitmap, value).to_bytes(_regions.value_bytes(dest_bitmap), "little")
    xs, ys = _span(x1, x2, dest_bitmap.width, "x"), _span(y1, y2, dest_bitmap.height, "y")
    _regions.mark_dirty(dest_bitmap, xs.start, ys.start, len(xs), len(ys))
    if xs and ys:
        _regions.write(dest_bitmap, xs.start, ys.start, len(xs), pixel * (len(xs) * len(ys)))


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    *,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    _check_depths(dest_bitmap, source_bitmap)
    xs, ys = _span(x1, x2, source_bitmap.width, "x"), _span(y1, y2, source_bitmap.height, "y")
    right, bottom = dest_bitmap.width, dest_bitmap.height
    x, y = within(x, 0, right, "x"), within(y, 0, bottom, "y")
    if skip_source_index is not None:
        integer(skip_source_index, "skip_source_index")
    if skip_dest_index is not None:
        integer(skip_dest_index, "skip_dest_index")
    width, height = min(len(xs), right - x), min(len(ys), bottom - y)
    _regions.mark_dirty(dest_bitmap, x, y, width, height)
    if not (width and height):
        return
    values = _regions.read(source_bitmap, xs.start, ys.start, width, height)
    size = _regions.value_bytes(dest_bitmap)
    if len(values) < width * height * size:
        values = _regions.widened(values)
    if skip_source_index is not None or skip_dest_index is not None:
        under = _regions.read(dest_bitmap, x, y, width, height)
        values = _regions.merged(values, under, size, skip_source_index, skip_dest_index)
    _regions.write(dest_bitmap, x, y, width, values)


def arrayblit(
    bitmap: Bitmap,
    data: Any,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_index: int | None = None,
) -> None:
    mask = (1 << exactly(bitmap, "bitmap", Bitmap).bits_per_value) - 1
    values = memoryview(data)
    xs, ys = _span(x1, x2, bitmap.width, "x"), _span(y1, y2, bitmap.height, "y")
    if len(values) < len(xs) * len(ys):
        raise IndexError("index out of range")
    for place, value in zip(((x, y) for y in ys for x in xs), values, strict=False):
        if value != skip_index:
            bitmap[place] = value & mask


def readinto(
    bitmap: Bitmap,
    file: Any,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    exactly(bitmap, "bitmap", Bitmap)
    if element_size not in ((1,) if bits_per_pixel == 24 else (1, 2, 4)):
        raise ValueError(f"invalid element size {element_size} for bits_per_pixel {bits_per_pixel}")
    if bits_per_pixel not in (1, 2, 4, 8, 16, 24, 32):
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")
    if not isinstance(file, io.IOBase):
        raise OSError("stream operation not supported")
    # A board reads bytes from a file opened as text, too.
    stream: Any = getattr(file, "buffer", file)
    width, height, depth = bitmap.width, bitmap.height, bitmap.bits_per_value
    row_bytes = -(-width * bits_per_pixel // (8 * element_size)) * element_size
    _regions.mark_dirty(bitmap, 0, 0, width, height)
    for y in range(height if width else 0)[:: -1 if reverse_rows else 1]:
        if len(row := stream.read(row_bytes)) < row_bytes:
            raise EOFError
        if swap_bytes_in_element and element_size > 1:
            elements = array("H" if element_size == 2 else "I", row)
            elements.byteswap()
            row = elements.tobytes()
        low, high = _low_and_high_bytes(row, bits_per_pixel, reverse_pixels_in_element)
        if depth == 16:
            values = _regions.widened(low[:width], high[:width])
        else:
            values = low[:width].translate(_LOW_BITS[depth])
        _regions.write(bitmap, 0, y, width, values)


def _low_and_high_bytes(row: bytes, bits: int, from_top: bool) -> tuple[bytes, bytes]:
    """The two lowest bytes of each pixel in a file's row. A bitmap has room for no more."""
    if bits < 8:
        return _regions.unpacked(row, bits, from_top=bool(from_top)), b""
    if bits == 8:
        return row, b""
    if bits == 24:  # Only these are stored with the high byte first.
        return row[2::3], row[1::3]
    return row[:: bits // 8], row[1 :: bits // 8]


def replace_color(bitmap: Bitmap, old_color: int, new_color: int) -> None:
    old, new = _value(bitmap, old_color), _value(bitmap, new_color)
    for index in range(bitmap.width * bitmap.height):
        if bitmap[index] == old:
            bitmap[index] = new


def boundary_fill(
    dest_bitmap: Bitmap,
    x: int,
    y: int,
    fill_color_value: int,
    replaced_color_value: int | None = None,
) -> None:
    new = _value(dest_bitmap, fill_color_value)
    x, y = within(x, 0, dest_bitmap.width - 1, "x"), within(y, 0, dest_bitmap.height - 1, "y")
    old = dest_bitmap[x, y] if replaced_color_value is None else replaced_color_value
    _blinka.boundary_fill(dest_bitmap, x, y, new, _value(dest_bitmap, old))


def draw_line(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _Pen(dest_bitmap, value).line(*(wrapped(end, "coordinate") for end in (x1, y1, x2, y2)))


def draw_polygon(dest_bitmap: Bitmap, xs: Any, ys: Any, value: int, close: bool = True) -> None:
    columns, rows = memoryview(xs), memoryview(ys)
    if columns.itemsize != rows.itemsize:
        raise ValueError("Coordinate arrays types have different sizes")
    if len(columns) != len(rows):
        raise ValueError("Coordinate arrays have different lengths")
    pen = _Pen(dest_bitmap, value)
    points = list(zip(columns, rows, strict=True))
    for start, end in zip(points, points[1:] + (points[:1] if close else []), strict=False):
        pen.line(*start, *end)


def draw_circle(dest_bitmap: Bitmap, x: int, y: int, radius: int, value: int) -> None:
    _Pen(dest_bitmap, value).circle(
        within(x, 0, dest_bitmap.width, "x"),
        within(y, 0, dest_bitmap.height, "y"),
        within(radius, 0, 32767, "radius"),
    )


def rotozoom(dest_bitmap: Bitmap, source_bitmap: Bitmap, **options: Any) -> None:
    _check_depths(dest_bitmap, source_bitmap)
    for name in ("ox", "oy", "px", "py"):
        if options.get(name) is not None:
            integer(options[name], name)
    for name in ("source_clip0", "source_clip1"):
        if options.get(name) is not None:
            x, y = (max(0, integer(part, name)) for part in options[name])
            options[name] = min(x, source_bitmap.width), min(y, source_bitmap.height)
    _blinka.rotozoom(dest_bitmap, source_bitmap, **options)
