"""Gives Blinka's Bitmap the core's bounds and its layout in memory."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import ctypes
from array import array
from functools import cache
from typing import Any

from displayio import Bitmap

from carom_sim.hardware.memory import check_room

from ._arguments import cell, integer, within
from ._mending import mends, original, seal
from ._regions import mark_dirty

_blinka = original(Bitmap)
_LONGEST_SIDE = 32767


@cache
def _packed_words(count: int) -> Any:
    # Blinka packs small pixels from the top of a word, and the core from the top of each byte.
    # In big-endian words, those are the same.
    word: Any = ctypes.c_uint32
    return type("Words", (word.__ctype_be__ * count,), {"itemsize": 4})


def _check_alive(bitmap: Any) -> None:
    if bitmap._data is None:
        raise ValueError(
            "Object has been deinitialized and can no longer be used. Create a new object."
        )


@mends(Bitmap)
class _Bitmap:
    def __init__(self: Any, width: int, height: int, value_count: int, /) -> None:
        width = within(width, 0, _LONGEST_SIDE, "width")
        height = within(height, 0, _LONGEST_SIDE, "height")
        value_count = within(value_count, 1, 65536, "value_count")
        bits = next(bits for bits in (1, 2, 4, 8, 16) if value_count <= 1 << bits)
        check_room(-(-width * bits // 32) * 4 * height)  # Each row is a whole number of words.
        _blinka.__init__(self, width, height, value_count)
        # Blinka's words are C longs, which it takes to have 32 bits.
        count = len(self._data)
        packed = self._bits_per_value < 8
        self._data = _packed_words(count)() if packed else array("I", bytes(4 * count))
        self._bytes = memoryview(self._data if count else bytearray()).cast("B")

    def __getitem__(self: Any, index: object) -> Any:
        return self._get_pixel(*cell(index, self.width, self._bmp_height))

    def __setitem__(self: Any, index: object, value: int) -> None:
        place = cell(index, self.width, self._bmp_height)
        _blinka.__setitem__(self, place, within(value, 0, self._bitmask, "value"))

    def __iter__(self) -> None:
        raise TypeError("'Bitmap' object isn't iterable")

    def __buffer__(self: Any, _flags: int) -> memoryview:
        _check_alive(self)
        view: memoryview = self._bytes.cast("H" if self._bits_per_value == 16 else "B")
        return view.toreadonly() if self._read_only else view

    def fill(self: Any, value: int, /) -> None:
        _check_alive(self)
        # The value is repeated through a word, and so fills the rows' padding too, as in the core.
        word = within(value, 0, self._bitmask, "value") * (0xFFFFFFFF // self._bitmask)
        mark_dirty(self, 0, 0, self._bmp_width, self._bmp_height)
        self._bytes[:] = word.to_bytes(4, "little") * len(self._data)

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        _check_alive(self)
        _blinka.dirty(self, *(integer(edge, "coordinate") for edge in (x1, y1, x2, y2)))

    def deinit(self: Any) -> None:
        self._data = None

    @property
    def width(self: Any) -> Any:
        _check_alive(self)
        return self._bmp_width

    @property
    def height(self: Any) -> Any:
        _check_alive(self)
        return self._bmp_height

    @property
    def bits_per_value(self: Any) -> Any:
        _check_alive(self)
        return self._bits_per_value


seal(Bitmap)
