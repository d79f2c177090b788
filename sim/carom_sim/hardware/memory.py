"""The limits on a program's memory. The heap itself is not simulated."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import psutil

# An object takes several times the room on a PC that it takes on a board, and the simulator's own
# modules count too. No program that fits a board comes near this.
CAP_MEGABYTES = 256
_MEGABYTE = 1024 * 1024
# Between two looks at a program, it can take no more than this.
_BACKSTOP_BYTES = 1024 * _MEGABYTE

# Set on each device's thread.
heap_bytes: ContextVar[int] = ContextVar("heap_bytes", default=sys.maxsize)


def check_room(size: int) -> None:
    """Raise MemoryError if one block of this many bytes could never fit the board's heap."""
    if size > heap_bytes.get():
        raise MemoryError(f"memory allocation failed, allocating {size} bytes")


class MemoryWatch:
    """Counts how far the PC's process grows while one device has its turn to run."""

    def __init__(self) -> None:
        # As it loads, NumPy reserves 40 MB for each core, which on a large PC passes the backstop.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        self._process = psutil.Process()
        self._at_start = self._last = self._process.memory_info().rss
        self._taken = 0

    @contextmanager
    def turn(self) -> Iterator[None]:
        memory = self._process.memory_info()
        self._last = memory.rss
        with _refusing_beyond(getattr(memory, "data", 0) + _BACKSTOP_BYTES):
            yield

    def is_over_cap(self) -> bool:
        """Call this during a turn, and at its end."""
        now = self._process.memory_info().rss
        # What the device took may have been freed outside its turn.
        self._taken = max(0, min(self._taken + now - self._last, now - self._at_start))
        self._last = now
        return self._taken > CAP_MEGABYTES * _MEGABYTE


@contextmanager
def _refusing_beyond(size: int) -> Iterator[None]:
    """One call into C, such as `row * 10**10`, cannot be interrupted. Linux can make it fail."""
    if sys.platform != "linux":
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    lowered = size if soft == resource.RLIM_INFINITY else min(size, soft)
    resource.setrlimit(resource.RLIMIT_DATA, (lowered, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
