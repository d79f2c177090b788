"""The millisecond counter, and the state of the runtime."""

from enum import Enum
from typing import NoReturn

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import Restart, current_hardware
from carom_sim.hardware.startup import NextCode

from ._arguments import within
from ._pins import Native

__all__ = [
    "RunReason",
    "Runtime",
    "SafeModeReason",
    "get_previous_traceback",
    "get_setting",
    "reload",
    "runtime",
    "set_next_code_file",
    "set_usb_identification",
    "status_bar",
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
        return RunReason.SUPERVISOR_RELOAD if _hardware.startup.has_reloaded else RunReason.STARTUP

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


def get_previous_traceback() -> str | None:
    return _hardware.startup.last_traceback


def set_next_code_file(
    filename: str | None,
    *,
    working_directory: str | None = None,
    reload_on_success: bool = False,
    reload_on_error: bool = False,
    sticky_on_success: bool = False,
    sticky_on_error: bool = False,
    sticky_on_reload: bool = False,
) -> None:
    def chosen(**endings: bool) -> frozenset[str]:
        return frozenset(ending for ending, wanted in endings.items() if wanted)

    _hardware.startup.next_code = NextCode(
        filename,
        working_directory,
        reloads_on=chosen(success=reload_on_success, error=reload_on_error),
        sticks_on=chosen(success=sticky_on_success, error=sticky_on_error, reload=sticky_on_reload),
    )


def set_usb_identification(
    manufacturer: str | None = None, product: str | None = None, vid: int = -1, pid: int = -1
) -> None:
    """Only the PC would see these."""
    within(vid, -1, 0xFFFF, "vid")
    within(pid, -1, 0xFFFF, "pid")


def reload() -> NoReturn:
    raise Restart
