"""The millisecond counter, and the state of the runtime."""

from typing import NoReturn

from carom_sim.clock import POLL_US
from carom_sim.hardware import Restart, current_hardware

from ._pins import Native

__all__ = ["Runtime", "reload", "runtime", "status_bar", "ticks_ms"]

_clock = current_hardware.get().clock


class Runtime(Native):
    """Always plugged in, with nothing typed."""

    autoreload = True
    rgb_status_brightness = 63

    @property
    def serial_bytes_available(self) -> int:
        return 0

    @property
    def serial_connected(self) -> bool:
        return True

    usb_connected = serial_connected

    @property
    def display(self) -> object:
        from . import board

        return getattr(board, "DISPLAY", None)


class StatusBar(Native):
    console = True
    display = True


runtime = Runtime()
status_bar = StatusBar()


def ticks_ms() -> int:
    _clock.work(POLL_US)
    return _clock.ticks_ms


def reload() -> NoReturn:
    raise Restart
