"""How long a flash has still to go. On some PCs it takes minutes."""

import platform
import time

_SECONDS_TO_JUDGE = 1
_WORTH_TELLING_SECONDS = 2
# A file's entry in its folder and in the FAT costs about as much to write as this much data.
_BYTES_A_STEP = 8192


def slow_pc_note() -> str | None:
    if platform.mac_ver()[0].partition(".")[0] != "14":
        return None
    return "macOS 14 writes to small drives slowly or late, so this may take several minutes."


class Pace:
    """Judges the time left by the steps so far."""

    def __init__(self, sizes: list[int]) -> None:
        """`sizes` has the bytes that each step writes."""
        self._work = [size + _BYTES_A_STEP for size in sizes]
        self._began = time.monotonic()

    def time_left(self, steps_done: int) -> str:
        """Words to end a line with, or none if it is too early to say or the end is near."""
        spent = time.monotonic() - self._began
        if not steps_done or spent < _SECONDS_TO_JUDGE:
            return ""
        seconds = spent * sum(self._work[steps_done:]) / sum(self._work[:steps_done])
        if seconds < _WORTH_TELLING_SECONDS:
            return ""
        amount = f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:.0f} min"
        return f"  (about {amount} left)"
