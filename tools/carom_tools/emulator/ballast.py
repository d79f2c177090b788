"""Starting a program with less free heap than a PicoSystem has.

Nearly all of the surplus is cut off the end of the firmware's pool, where the garbage collector
never sees it. The pool moves in steps of some kilobytes, so the board holds the rest in buffers.
"""

from carom_tools.emulator.errors import FirmwareError
from carom_tools.emulator.pool import Pool
from carom_tools.errors import InputError

_SMALLEST_HEAP = 1000
# Besides its bytes, a buffer takes a block of heap for itself and one for the tuple that holds it.
_BUFFER_OVERHEAD = 32
_MOST_ATTEMPTS = 200


class Ballast:
    """`held` is how many bytes of the heap in use are ballast, and not the program's."""

    def __init__(self, heap: int) -> None:
        if not isinstance(heap, int) or heap < _SMALLEST_HEAP:
            raise InputError(
                f"--heap must be a whole number of bytes, at least {_SMALLEST_HEAP}, not {heap!r}"
            )
        self._heap = heap
        self._pool: Pool | None = None
        self.restart()

    def restart(self) -> None:
        """The program starts afresh. The board has dropped its buffers, but the pool stays cut."""
        self.held = self._attempts = self._in_use_before = 0

    def adjust(self, memory: memoryview, free: int, in_use: int) -> int:
        """Returns the length of a buffer for the board to add, 0 for none, or -1 when done.

        Making a buffer may grow the heap, which changes `free` by more than the buffer's size. So
        the board asks again after each.
        """
        if self._attempts == 0:
            self._in_use_before = in_use
        self._attempts += 1
        self.held = in_use - self._in_use_before
        surplus = free - self._heap
        if abs(surplus) <= _BUFFER_OVERHEAD:
            return -1
        if self._attempts > _MOST_ATTEMPTS:
            raise FirmwareError(f"the free heap stayed at {free:,} bytes, not {self._heap:,}")
        self._pool = self._pool or Pool(memory)
        surplus -= self._pool.shrink(surplus)
        if surplus < -_BUFFER_OVERHEAD:
            raise InputError(
                f"--heap {self._heap} is more than the board has: this program can start with "
                f"{self._heap + surplus:,} bytes free at most"
            )
        return max(0, surplus - _BUFFER_OVERHEAD)
