"""Time by the board's clock."""

from time import struct_time

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import current_hardware

from ._calendar import localtime, mktime

__all__ = ["localtime", "mktime", "monotonic", "monotonic_ns", "sleep", "struct_time", "time"]

_clock = current_hardware.get().clock


def sleep(seconds: float) -> None:
    milliseconds = int(seconds * 1000.0 + 0.5)
    if milliseconds < 0:
        raise ValueError("seconds must be >= 0")
    _clock.sleep(milliseconds * 1000)


def monotonic_ns() -> int:
    _clock.work(POLL_US)
    return _clock.uptime_us * 1000


def monotonic() -> float:
    return monotonic_ns() // 1_000_000 / 1000


def time() -> int:
    return mktime(localtime())
