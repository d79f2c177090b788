"""Sending rectangles of pixels straight to the panel."""

from __future__ import annotations

from displayio import Bitmap
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

# The panel's commands.
COLUMNS = const(0x2A)
ROWS = const(0x2B)
PIXELS = const(0x2C)

# The most pixels in a canvas. A send blocks, so this also keeps sound from waiting long.
_MOST_PIXELS = const(720)
_SHORT_FLOOD = const(240)


def ink_of(colour: int) -> int:
    """A colour as a canvas holds it: RGB565, with its bytes in the order of the wire."""
    return colour >> 16 & 0xF8 | colour >> 13 & 0x07 | colour << 3 & 0xE000 | colour << 5 & 0x1F00


class Wire:
    """A canvas is a Bitmap of 16 bits. Its width is even, as rows are padded to four bytes."""

    def __init__(self, display: BusDisplay) -> None:
        self.width = display.width
        self.height = display.height
        self.command: Any = display.bus.send  # The stubs do not take a Bitmap for a buffer.
        self.span = bytearray(4)
        self._canvases: dict[int, Bitmap] = {}
        self._long = Bitmap(_MOST_PIXELS, 1, 65536)
        self._short = memoryview(self._long)[:_SHORT_FLOOD]  # type: ignore[arg-type]

    def canvas(self, width: int, height: int) -> Bitmap:
        """One that is this wide, or a pixel more. A large one is given fewer rows."""
        width = min(width + 1, self.width) & ~1
        parts = (height - 1) // (_MOST_PIXELS // width) + 1
        height = min((height + parts - 1) // parts, self.height)
        size = width << 12 | height
        if size not in self._canvases:
            self._canvases[size] = Bitmap(width, height, 65536)
        return self._canvases[size]

    def forget_canvases(self) -> None:
        """Those that are in use stay in memory."""
        self._canvases.clear()

    def aim(self, command: int, first: int, count: int) -> None:
        """Choose the COLUMNS or the ROWS that the next PIXELS go to."""
        span = self.span
        span[0] = first >> 8
        span[1] = first & 0xFF
        first += count - 1
        span[2] = first >> 8
        span[3] = first & 0xFF
        self.command(command, span)

    def flood(self, left: int, top: int, right: int, bottom: int, colour: int) -> bool:
        """Fill what is on the screen of a rectangle, and return whether any of it is.

        The panel starts again at the corner if it is sent too many pixels, which here is harmless.
        """
        left = max(left, 0)
        top = max(top, 0)
        width = min(right, self.width) - left
        bottom = min(bottom, self.height)
        if width <= 0 or top >= bottom:
            return False
        self._long.fill(ink_of(colour))
        self.aim(COLUMNS, left, width)
        rows = _MOST_PIXELS // width
        while top < bottom:
            rows = min(rows, bottom - top)
            self.aim(ROWS, top, rows)
            self.command(PIXELS, self._long if width * rows > _SHORT_FLOOD else self._short)
            top += rows
        return True
