"""The PicoSystem's screen: as much of an ST7789 as displayio uses."""

import struct

from PIL import Image

_SIDE = 240
_PIXEL_BYTES = 2
_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C
_RANGE = struct.Struct(">HH")


class Screen:
    """Takes commands and their data as they come off the wire, and keeps the picture."""

    def __init__(self) -> None:
        self._pixels = bytearray(_SIDE * _SIDE * _PIXEL_BYTES)
        self._columns = self._rows = (0, _SIDE - 1)
        self._command = 0
        self.pixels_sent = 0
        self._data = bytearray()

    def receive(self, data: bytes, *, is_command: bool) -> None:
        if is_command:
            self._carry_out()
            self._command = data[-1]
            self._data.clear()
        else:
            self._data += data
            if self._command == _WRITE_PIXELS:
                self.pixels_sent += len(data) // _PIXEL_BYTES

    def picture(self) -> Image.Image:
        self._carry_out()
        swapped = bytearray(len(self._pixels))
        swapped[::2], swapped[1::2] = self._pixels[1::2], self._pixels[::2]
        return Image.frombytes("RGB", (_SIDE, _SIDE), bytes(swapped), "raw", "BGR;16")

    def _carry_out(self) -> None:
        if self._command == _WRITE_PIXELS:
            self._paint()
        elif self._command == _SET_COLUMNS and len(self._data) >= _RANGE.size:
            self._columns = _RANGE.unpack_from(self._data)
        elif self._command == _SET_ROWS and len(self._data) >= _RANGE.size:
            self._rows = _RANGE.unpack_from(self._data)

    def _paint(self) -> None:
        (left, right), (top, bottom) = self._columns, self._rows
        sent = (right + 1 - left) * _PIXEL_BYTES
        seen = (min(right + 1, _SIDE) - left) * _PIXEL_BYTES
        if seen <= 0:
            return
        for y in range(top, min(bottom + 1, _SIDE)):
            source = (y - top) * sent
            row = self._data[source : source + seen]
            target = (y * _SIDE + left) * _PIXEL_BYTES
            self._pixels[target : target + len(row)] = row
