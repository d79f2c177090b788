"""Frame time and free memory, on the screen and the console."""

from __future__ import annotations

import gc

from micropython import const

from carom_draw.colours import YELLOW
from carom_draw.panel import Panel
from carom_draw.stage import OVERLAYS
from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH, Counter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.stage import Stage
    from carom_handheld.clock import Clock

_PERIOD_MS = const(1000)


class Meter:
    """Reports once a second, in `panel`. It allocates nothing, so falling memory means a leak."""

    def __init__(self, stage: Stage) -> None:
        self.panel = Panel(stage, OVERLAYS, 1, 0, stage.height - GLYPH_HEIGHT)
        self._tenths = Counter("{}ms ", YELLOW, 1, 3, 1)
        self._rate = Counter("{}fps ", YELLOW, 1, 2, 0)
        self._kilobytes = Counter("{}K", YELLOW, 1, 4, 0)
        for counter, column in ((self._tenths, 0), (self._rate, 7), (self._kilobytes, 13)):
            self.panel.add(counter._item, column * GLYPH_WIDTH, 0)
        self._start_period()

    def _start_period(self) -> None:
        self._frames = self._elapsed_ms = self._busy_ms = self._worst_ms = 0

    def count_frame(self, clock: Clock) -> None:
        """Take note of the frame that `clock` has just timed."""
        self._frames += 1
        self._elapsed_ms += clock.frame_ms
        self._busy_ms += clock.busy_ms
        self._worst_ms = max(self._worst_ms, clock.busy_ms)
        if self._elapsed_ms >= _PERIOD_MS:
            self._report()
            self._start_period()

    def _report(self) -> None:
        tenths = self._tenths.value = 10 * self._busy_ms // self._frames
        rate = self._rate.value = (1000 * self._frames + self._elapsed_ms // 2) // self._elapsed_ms
        free = gc.mem_free()  # type: ignore[attr-defined]
        self._kilobytes.value = free // 1024
        # It is printed piece by piece, since formatting a string would allocate.
        print("frame ", tenths // 10, ".", tenths % 10, " ms mean, ", sep="", end="")
        print(self._worst_ms, "ms worst,", rate, "fps,", free, "bytes free")
