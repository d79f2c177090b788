"""Pictures in the panel's own colours."""

# The stubs take the corners of `blit` by keyword only, which is slower.
# mypy: disable-error-code="call-arg"

from __future__ import annotations

from bitmaptools import blit
from displayio import Bitmap, Group
from micropython import const

from carom_draw.picture import Picture, grid_of
from carom_draw.wire import ink_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

# A picture keeps as many inked frames as fit in this many pixels, and at least two.
_KEPT_PIXELS = const(400)
# A frame with more pixels than this, or wider than the screen, is inked each time that it is drawn.
_LARGEST_KEPT = const(1024)


class Inked:
    """`frames` has a canvas for each frame that is ready, and None for the others.

    In those, a clear pixel has the ink `clear`.

    An inked frame takes four times the heap of the picture's own, so only the latest are kept.
    `blit` knows no palette. So displayio does the inking, a row at a time, by way of `row`.
    """

    def __init__(self, picture: Picture, display: BusDisplay, row: Bitmap) -> None:
        self.width = width = picture.width
        self.height = height = picture.height
        self.frames: list[Bitmap | None] = [None] * picture.frames
        palette = picture._palette
        inks = [ink_of(palette[index] or 0) for index in range(len(palette))]
        self.clear = 0
        while self.clear in inks:
            self.clear += 1
        self._display = display
        self._fill_row: Any = display.fill_row
        self._row = row
        self._root: Any = Group(scale=picture._scale)
        self._root.append(grid_of(picture))
        # The frames that are ready, oldest first.
        self._ready: list[int] = []
        if width * height <= _LARGEST_KEPT and width <= row.width:
            self._ready += range(min(picture.frames, max(_KEPT_PIXELS // (width * height), 2)))
        try:
            for frame in self._ready:
                self._fill(frame, Bitmap(width, height, 65536))
        except MemoryError:
            self._ready.clear()
            self.frames = [None] * picture.frames
        if len(self._ready) == picture.frames:
            self._root = None

    def draw(self, canvas: Bitmap, frame: int, x: int, y: int) -> None:
        """Draw a frame with its corner at `x`, `y` of a canvas that it overlaps."""
        inked = self.frames[frame]
        if not inked:
            ready = self._ready
            if not ready:
                self._ink(canvas, frame, x, y)
                return
            oldest = ready[0]
            for place in range(1, len(ready)):
                ready[place - 1] = ready[place]
            ready[-1] = frame
            inked = self._fill(frame, self.frames[oldest])  # type: ignore[arg-type]
            self.frames[oldest] = None
        # What lies beyond the canvas's left or top is cut off here. `blit` does the other sides.
        left = -x if x < 0 else 0
        top = -y if y < 0 else 0
        blit(canvas, inked, x + left, y + top, left, top, skip_source_index=self.clear)

    def _fill(self, frame: int, inked: Bitmap) -> Bitmap:
        inked.fill(self.clear)
        self._ink(inked, frame, 0, 0)
        self.frames[frame] = inked
        return inked

    def _ink(self, canvas: Bitmap, frame: int, x: int, y: int) -> None:
        display = self._display
        row = self._row
        self._root[0][0] = frame
        self._root.x = x
        self._root.y = y
        display.root_group = self._root
        right = min(x + self.width, canvas.width)
        for line in range(max(y, 0), min(y + self.height, canvas.height)):
            row.fill(self.clear)
            self._fill_row(line, row)
            blit(canvas, row, 0, line, 0, 0, right, 1, skip_source_index=self.clear)
        display.root_group = None  # type: ignore[assignment]
