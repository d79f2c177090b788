"""The millisecond counter, and the state of the runtime."""

from enum import Enum
from typing import NoReturn

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import Restart, current_hardware

from ._pins import Native

__all__ = [
    "RunReason", "Runtime", "SafeModeReason", "get_setting", "reload", "runtime", "status_bar",
    "ticks_ms",
]  # fmt: skip

_hardware = current_hardware.get()
_clock = _hardware.clock

RunReason = Enum("RunReason", "STARTUP AUTO_RELOAD SUPERVISOR_RELOAD REPL_RELOAD")
SafeModeReason = Enum("SafeModeReason", "NONE")


class Runtime(Native):
    """Always plugged in, with nothing typed."""

    autoreload = True
    ble_workflow = False
    rgb_status_brightness = 63

    @property
    def run_reason(self) -> RunReason:
        return RunReason.STARTUP

    @property
    def safe_mode_reason(self) -> SafeModeReason:
        return SafeModeReason.NONE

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


def get_setting(key: str, default: object = None) -> object:
    value = _hardware.drive.setting(key)
    if not isinstance(value, int | str | None):
        raise ValueError("Invalid value")
    return default if value is None else value


def reload() -> NoReturn:
    raise Restart
