"""Noticing a program that spins and never looks at the clock, as `while True: pass` does."""

_WINDOW_SECONDS = 0.5
_LONGEST_SECONDS = 30.0
_LINE_BYTES = 64
# The stacks and the USB driver's state change even in an empty loop.
_IDLE_LINES = 48


class Stall:
    """Loading does not look at the clock either, but it changes memory all the while."""

    def __init__(self, now: float) -> None:
        self._since = self._looked_at = now
        self._memory: bytes | None = None
        self._found = False

    def is_found(self, now: float, memory: memoryview) -> bool:
        if not self._found and now - self._looked_at >= _WINDOW_SECONDS:
            before, self._memory, self._looked_at = self._memory, bytes(memory), now
            is_still = before is not None and _lines_changed(before, self._memory) <= _IDLE_LINES
            self._found = is_still or now - self._since >= _LONGEST_SECONDS
        return self._found


def _lines_changed(before: bytes, after: bytes) -> int:
    starts = range(0, len(before), _LINE_BYTES)
    return sum(before[at : at + _LINE_BYTES] != after[at : at + _LINE_BYTES] for at in starts)
