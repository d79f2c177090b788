"""The panel's controller, for the simulator and the emulator: commands in, a picture out."""

import struct
from array import array

from PIL import Image

Area = tuple[int, int, int, int]  # x, y, width, height

# The commands that the ST7735R, ST7789, ILI9341 and GC9107 share. Any other is ignored.
RESET, SLEEP, WAKE, HIDE, SHOW = 0x01, 0x10, 0x11, 0x28, 0x29
SET_COLUMNS, SET_ROWS, WRITE_PIXELS = 0x2A, 0x2B, 0x2C

PIXEL_BYTES = 2
RANGE = struct.Struct(">HH")  # The first and the last column or row of a window.


class Screen:
    """Keeps RGB565 pixels, high byte first. It is dark until it gets both WAKE and SHOW.

    The simulator drives it through `carry_out`, and the emulator through `receive`. Use only one.
    """

    def __init__(self, width: int, height: int) -> None:
        self.pixels_sent = 0
        self._width, self._height = width, height
        self._pixels = bytearray(width * height * PIXEL_BYTES)
        self._command = 0
        self._data = bytearray()
        self._reset()

    def carry_out(self, command: int, data: bytes) -> Area | None:
        """Take a command with all of its data. Returns the part of the screen that it painted."""
        if command == WRITE_PIXELS:
            self.pixels_sent += len(data) // PIXEL_BYTES
            return self._paint(data)
        self._set_up(command, data)
        return None

    def receive(self, data: bytes, *, is_command: bool) -> None:
        """Take bytes as they come off the wire, in pieces of any length."""
        if is_command:
            self._catch_up()
            for command in data[:-1]:
                self._set_up(command, b"")
            self._command = data[-1]
            self._data.clear()
        else:
            before = len(self._data) // PIXEL_BYTES
            self._data += data
            if self._command == WRITE_PIXELS:
                self.pixels_sent += len(self._data) // PIXEL_BYTES - before

    def image(self) -> Image.Image:
        self._catch_up()
        size = self._width, self._height
        if not (self._awake and self._showing):
            return Image.new("RGB", size)
        low_byte_first = array("H", self._pixels)
        low_byte_first.byteswap()
        return Image.frombytes("RGB", size, low_byte_first.tobytes(), "raw", "BGR;16")

    def _catch_up(self) -> None:
        """Act on what `receive` has gathered. More may follow, and acting twice does no harm."""
        if self._command == WRITE_PIXELS:
            self._paint(bytes(self._data))
        else:
            self._set_up(self._command, bytes(self._data))

    def _reset(self) -> None:
        self._awake = self._showing = False
        self._columns, self._rows = (0, self._width - 1), (0, self._height - 1)

    def _set_up(self, command: int, data: bytes) -> None:
        if command == SET_COLUMNS and len(data) >= RANGE.size:
            self._columns = RANGE.unpack_from(data)
        elif command == SET_ROWS and len(data) >= RANGE.size:
            self._rows = RANGE.unpack_from(data)
        elif command in (SLEEP, WAKE):
            self._awake = command == WAKE
        elif command in (HIDE, SHOW):
            self._showing = command == SHOW
        elif command == RESET:
            self._reset()

    def _paint(self, data: bytes) -> Area | None:
        (left, right), (top, bottom) = self._columns, self._rows
        row_bytes = (right + 1 - left) * PIXEL_BYTES
        # The bytes of each row, and the rows, that lie on the screen.
        seen = (min(right + 1, self._width) - left) * PIXEL_BYTES
        rows = min(bottom + 1, self._height) - top
        length = len(data) - len(data) % PIXEL_BYTES
        if seen <= 0 or rows <= 0 or not length:
            return None
        window_bytes = row_bytes * (bottom + 1 - top)
        if length > window_bytes:
            # Writing starts again at the window's corner, so the last lap covers the one before.
            last_lap = length - length % window_bytes
            data = data[last_lap:length] + data[length - window_bytes : last_lap]
            length = window_bytes
        whole_rows, rest = divmod(min(length, rows * row_bytes), row_bytes)
        pixels, stride = self._pixels, self._width * PIXEL_BYTES
        target = top * stride + left * PIXEL_BYTES
        for source in range(0, whole_rows * row_bytes, row_bytes):
            pixels[target : target + seen] = data[source : source + seen]
            target += stride
        if rest:
            source, part = whole_rows * row_bytes, min(rest, seen)
            pixels[target : target + part] = data[source : source + part]
        return left, top, min(length, seen) // PIXEL_BYTES, whole_rows + bool(rest)
