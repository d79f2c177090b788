"""Frame time and free memory, on the screen and the console."""

import gc

from carom_handheld import art
from carom_handheld.clock import Clock
from carom_handheld.text import line, write_number

_PERIOD_MS = 1000


class Meter:
    """Reports once a second, in `grid`. It allocates nothing, so a leak shows as one."""

    def __init__(self, x: int, y: int) -> None:
        self.grid = line(" -.-ms --fps  ---K", art.ACCENT, x, y)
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
        tenths = 10 * self._busy_ms // self._frames
        rate = (1000 * self._frames + self._elapsed_ms // 2) // self._elapsed_ms
        free = gc.mem_free()  # type: ignore[attr-defined]
        write_number(self.grid, 0, 2, tenths // 10)
        write_number(self.grid, 3, 1, tenths % 10)
        write_number(self.grid, 7, 2, rate)
        write_number(self.grid, 13, 4, free // 1024)
        # Piece by piece, since formatting a string would allocate.
        print("frame ", tenths // 10, ".", tenths % 10, " ms mean, ", sep="", end="")
        print(self._worst_ms, "ms worst,", rate, "fps,", free, "bytes free")
