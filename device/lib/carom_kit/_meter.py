"""Frame time and free memory, in a bar along the top of the screen and on the console."""

from __future__ import annotations

import gc

from micropython import const

from carom_draw.colours import GREEN, WHITE
from carom_draw.panel import Panel
from carom_draw.stage import OVERLAYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.stage import Stage
    from carom_handheld.clock import Clock

_PERIOD_MS = const(1000)
_FULL_TENTHS = const(333)  # The bar crosses the screen at two frames' time, in tenths of a ms.


class Meter:
    """Reports once a second. It allocates nothing, so falling memory means a leak.

    Its `panel` lies in the two rows of pixels that the top line's letters leave blank.
    """

    def __init__(self, stage: Stage) -> None:
        width = self._width = stage.text_width
        self.panel = Panel(stage, OVERLAYS, stage.scale)
        self._bar = self.panel.block(GREEN, -width, 0, width, 1)
        self.panel.block(WHITE, width // 2, 0, 1, 2)
        self._tenths = self._rate = self._free = 0
        self._start_period()

    def lines(self) -> list[str]:
        """The last report in a few words, if there has been one."""
        words = f"{self._tenths // 10}.{self._tenths % 10}ms {self._rate}fps {self._free // 1024}K"
        return [words] * bool(self._rate)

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
        tenths = self._tenths = 10 * self._busy_ms // self._frames
        rate = self._rate = (1000 * self._frames + self._elapsed_ms // 2) // self._elapsed_ms
        free = self._free = gc.mem_free()  # type: ignore[attr-defined]
        # The bar is as wide as the screen, and slides in from the left.
        length = min(self._width * tenths // _FULL_TENTHS + 1, self._width)
        self.panel.move(self._bar, length - self._width, 0)
        # It is printed piece by piece, since formatting a string would allocate.
        print("frame ", tenths // 10, ".", tenths % 10, " ms mean, ", sep="", end="")
        print(self._worst_ms, "ms worst,", rate, "fps,", free, "bytes free")
