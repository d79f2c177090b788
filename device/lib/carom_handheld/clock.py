"""A steady 60 ticks a second from the board's millisecond counter."""

import time

import supervisor
from micropython import const

# A slow frame is followed by up to this many ticks. Any more are dropped, so that a long stall
# does not end in a jump, and a board that cannot keep up slows down instead of freezing.
MAX_CATCH_UP = 4

# Time is counted in thirds of a millisecond, of which a tick is a whole number.
_THIRDS_PER_TICK = const(50)
_LONGEST_STALL_MS = const(1000)
# The counter wraps at 2^29, first 65 seconds after boot.
_COUNTER_MASK = const(0x1FFFFFFF)


class Clock:
    """Paces a loop. `busy_ms` and `frame_ms` are the last frame's length without and with sleep."""

    def __init__(self) -> None:
        self.busy_ms = 0
        self.frame_ms = 0
        self._owed = 0
        self._last_ms = supervisor.ticks_ms()

    def restart(self) -> None:
        """Forget the ticks that are owed, after loading or a pause. The next keeps the beat."""
        self._advance()
        self._owed %= _THIRDS_PER_TICK

    def wait(self) -> int:
        """Sleep until a tick is due, and return how many are: from 1 to MAX_CATCH_UP."""
        self.frame_ms = self.busy_ms = self._advance()
        while self._owed < _THIRDS_PER_TICK:
            time.sleep((_THIRDS_PER_TICK - self._owed + 2) // 3 / 1000)
            self.frame_ms += self._advance()
        ticks = self._owed // _THIRDS_PER_TICK
        self._owed %= _THIRDS_PER_TICK
        return min(ticks, MAX_CATCH_UP)

    def _advance(self) -> int:
        now = supervisor.ticks_ms()
        elapsed = min((now - self._last_ms) & _COUNTER_MASK, _LONGEST_STALL_MS)
        self._last_ms = now
        self._owed += 3 * elapsed
        return elapsed
