"""Holds a loop to the board's frame rate, by the wall clock."""

import time

from carom_sim.hardware.clock import FRAMES_PER_SECOND

# After a longer stall the lost time is given up, so that play does not rush to regain it.
_CATCH_UP_SECONDS = 0.1


class Pacer:
    """Not pygame's Clock, which waits whole milliseconds and so runs at 62.5 frames a second."""

    def __init__(self) -> None:
        self.frames_per_second: float | None = None  # Measured about once a second.
        self._due = self._counting_since = time.perf_counter()
        self._count = 0

    def wait(self) -> None:
        now = time.perf_counter()
        self._due = max(self._due + 1 / FRAMES_PER_SECOND, now - _CATCH_UP_SECONDS)
        time.sleep(max(0, self._due - now))
        self._count += 1
        if self._count == FRAMES_PER_SECOND:
            now = time.perf_counter()
            self.frames_per_second = self._count / (now - self._counting_since)
            self._counting_since, self._count = now, 0
