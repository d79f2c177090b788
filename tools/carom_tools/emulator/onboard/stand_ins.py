"""Gives a program a `time`, a `supervisor` and a `board.DISPLAY` that go by the PC's frames."""

import gc
import random
import sys
import time
from array import array

import board
import busdisplay
import memorymap
import supervisor

from .protocol import (
    BEGIN,
    COMPILED,
    DRAW,
    END_FRAME,
    FINISH,
    FIRST,
    FRAMES_DUE,
    HELLO,
    MARK,
    PAUSE,
    POLL,
    PORT,
    REFRESH,
    RESUME,
    SECOND,
    SLEEP,
    TICKS_MS,
    TOO_SLOW,
    UPTIME_MS,
    UPTIME_US,
    WEIGH,
    WORDS,
)

_BASE_OFFSET = 16  # In an instance, after its type and its table of attributes.

_port = memorymap.AddressRange(start=PORT, length=1)
_box = array("l", MARK + (0,) * (WORDS - 2))
_display = board.DISPLAY  # type: ignore[attr-defined]
_heap_in_use = gc.mem_alloc  # type: ignore[attr-defined]
_ballast: object = None


def begin(program: str) -> object:
    """Put the stand-ins in place, and compile the program."""
    _port[0] = HELLO
    random.seed(_box[FIRST] & 0xFFFFFFFF)
    _replace(time, sleep=_sleep, monotonic=_monotonic, monotonic_ns=_monotonic_ns)
    _replace(supervisor, ticks_ms=_ticks_ms, runtime=_Runtime())
    _replace(board, DISPLAY=_Runtime.display)
    if not _box[SECOND]:
        with open("/boot_out.txt") as file:
            print(file.read().partition(" output:")[2].lstrip(), end="")
    gc.collect()
    _box[FIRST] = _heap_in_use()
    _port[0] = BEGIN
    _end_frames()
    with open(program) as file:
        return compile(file.read(), program.rstrip("~"), "exec")


def limit_heap() -> None:
    """Hold ballast, if the PC asks for it, until only as much is free as it wants."""
    _port[0] = COMPILED
    if not _box[FIRST]:
        return
    while _box[FIRST] >= 0:
        gc.collect()
        _box[FIRST] = gc.mem_free()  # type: ignore[attr-defined]
        _box[SECOND] = _heap_in_use()
        _port[0] = WEIGH
        _hold(_box[FIRST])


def _hold(length: int) -> None:
    global _ballast
    while length > 0:
        try:
            _ballast = (_ballast, bytearray(length))
            return
        except MemoryError:  # The free heap is in smaller pieces.
            length //= 2


def finish() -> None:
    """The program has ended, or has had its frames."""
    if _display.auto_refresh:
        _display.refresh()
    _box[FIRST] = _heap_in_use()
    gc.collect()
    _box[SECOND] = _heap_in_use()
    _port[0] = FINISH


def _replace(original: object, **changes: object) -> None:
    # Built-in modules are read-only, and importing a file is the only way to make a new one.
    module = __import__("carom_onboard.blank", None, None, ("",))
    del sys.modules["carom_onboard.blank"]
    for name in dir(original):
        if name != "__class__":
            setattr(module, name, changes.get(name, getattr(original, name)))
    sys.modules[module.__name__] = module


def _end_frames() -> None:
    while _box[FRAMES_DUE]:
        if _display.auto_refresh:
            _display.refresh()
        _port[0] = PAUSE
        _box[FIRST] = _heap_in_use()
        _port[0] = END_FRAME
        if _box[FIRST] < 0:
            finish()
            while True:
                time.sleep(1)
        time.sleep(_box[FIRST] / 1000)
        _port[0] = RESUME


def _ticks_ms() -> int:
    _port[0] = POLL
    if _box[FRAMES_DUE]:
        _end_frames()
    return _box[TICKS_MS]


def _monotonic() -> float:
    _ticks_ms()
    return _box[UPTIME_MS] / 1000


def _monotonic_ns() -> int:
    _ticks_ms()
    return (_box[UPTIME_MS] * 1000 + _box[UPTIME_US]) * 1000


def _sleep(seconds: float) -> None:
    _box[FIRST] = int(seconds * 1000.0 + 0.5)
    if _box[FIRST] < 0:
        time.sleep(seconds)  # It raises the board's own error.
    _port[0] = SLEEP
    _end_frames()


def _settable(real: object, name: str) -> property:
    # CircuitPython ignores `__setattr__`.
    return property(lambda _: getattr(real, name), lambda _, value: setattr(real, name, value))


class _Display(busdisplay.BusDisplay):
    """`_stand_in_display` makes it, with the board's own display as its base."""

    def refresh(
        self, *, target_frames_per_second: "int | None" = None, minimum_frames_per_second: int = 0
    ) -> bool:
        _box[FIRST] = 0 if _display.auto_refresh else target_frames_per_second or 0
        _box[SECOND] = minimum_frames_per_second
        _port[0] = REFRESH
        verdict = _box[FIRST]
        if _box[FRAMES_DUE]:
            _end_frames()
        if verdict == TOO_SLOW:
            raise RuntimeError("Below minimum frame rate")
        return verdict == DRAW and bool(_display.refresh())


def _stand_in_display() -> _Display:
    """Native code, such as `_stage`, takes a subclass's instance for the object at its base.

    Python cannot base one on a display that already exists, so its address is written there.
    """
    display = object.__new__(_Display)
    base = memorymap.AddressRange(start=id(display) + _BASE_OFFSET, length=4)
    base[:] = id(_display).to_bytes(4, "little")
    return display


class _Runtime:
    display = _stand_in_display()
    autoreload = _settable(supervisor.runtime, "autoreload")

    def __getattr__(self, name: str) -> object:
        return getattr(supervisor.runtime, name)
