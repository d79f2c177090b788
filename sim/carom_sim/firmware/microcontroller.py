"""The chip itself: its pins, processor and nvm."""

from enum import Enum
from types import SimpleNamespace
from typing import NoReturn

from carom_sim.hardware.parts import Reset, current_hardware

from ._arguments import integer
from ._pins import Native, Pin, pin_named
from .nvm import ByteArray

__all__ = [
    "Pin", "Processor", "ResetReason", "cpu", "delay_us", "disable_interrupts",
    "enable_interrupts", "nvm", "pin", "reset",
]  # fmt: skip

_hardware = current_hardware.get()
_board = _hardware.board

ResetReason = Enum(
    "ResetReason", "POWER_ON BROWNOUT SOFTWARE DEEP_SLEEP_ALARM RESET_PIN WATCHDOG UNKNOWN"
)


class Processor(Native):
    _frequency = _board.chip.megahertz * 1_000_000

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not _board.chip.is_rp:
            raise AttributeError("can't set attribute 'frequency'")
        self._frequency = integer(hertz, "hertz")

    @property
    def reset_reason(self) -> ResetReason:
        return ResetReason.POWER_ON

    @property
    def temperature(self) -> float:
        return 25.0

    @property
    def voltage(self) -> float | None:
        return None if _board.chip.is_rp else 3.3

    @property
    def uid(self) -> bytearray:
        return bytearray(range(8 if _board.chip.is_rp else 16))


cpu = Processor()
nvm = ByteArray()
pin = SimpleNamespace(**{name: pin_named(name) for name in _board.chip_pins})

if _board.chip.is_rp:
    cpus = (cpu, Processor())
    __all__ += ["cpus"]


def delay_us(delay: int) -> None:
    _hardware.clock.sleep(max(0, integer(delay, "delay")))


def disable_interrupts() -> None:
    """Nothing here interrupts the code."""


def enable_interrupts() -> None:
    """Nothing here interrupts the code."""


def reset() -> NoReturn:
    raise Reset
