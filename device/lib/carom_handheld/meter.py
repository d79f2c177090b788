"""Frame time and free memory, on the screen and the console."""

import gc

from carom_handheld import art
from carom_handheld.clock import Clock
from carom_handheld.text import Readout

_PERIOD_MS = 1000
_SHORT = " -.-ms --fps  ---K"
_LONG = _SHORT + " free"


class Meter:
    """While `running`, reports once a second. It allocates nothing, so a leak shows as one."""

    def __init__(self, x: int, y: int, columns: int) -> None:
        self.running = False
        self._readout = Readout(_LONG if len(_LONG) <= columns else _SHORT, art.ACCENT, x, y)
        self.grid = self._readout.grid
        self.grid.hidden = True
        self._start_period()

    def _start_period(self) -> None:
        self._frames = self._elapsed_ms = self._busy_ms = self._worst_ms = 0

    def toggle(self) -> None:
        self.running = not self.running
        self.grid.hidden = not self.running
        gc.collect()
        self._start_period()

    def count_frame(self, clock: Clock) -> None:
        """Take note of the frame that `clock` has just timed."""
        if not self.running:
            return
        self._frames += 1
        self._elapsed_ms += clock.frame_ms
        self._busy_ms += clock.busy_ms
        self._worst_ms = max(self._worst_ms, clock.busy_ms)
        if self._elapsed_ms >= _PERIOD_MS:
            self._report()
            self._start_period()

    def _report(self) -> None:
        tenths = 10 * self._busy_ms // self._frames
        rate = (1000 * self._frames + self._elapsed_ms // 2) // self._elapsed_ms
        free = gc.mem_free()  # type: ignore[attr-defined]
        self._readout.set_number(0, 2, tenths // 10)
        self._readout.set_number(3, 1, tenths % 10)
        self._readout.set_number(7, 2, rate)
        self._readout.set_number(13, 4, free // 1024)
        # Piece by piece, since formatting a string would allocate.
        print("frame ", tenths // 10, ".", tenths % 10, " ms mean, ", sep="", end="")
        print(self._worst_ms, "ms worst,", rate, "fps,", free, "bytes free")
