"""Voltages in and out."""

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.parts import current_hardware

from ._arguments import within
from ._pins import Peripheral, Pin, free_pin

__all__ = ["AnalogIn", "AnalogOut"]

_hardware = current_hardware.get()
_chip = _hardware.board.chip


class AnalogIn(Peripheral):
    def __init__(self, pin: Pin, /) -> None:
        self._pin = free_pin(pin)
        if pin._id not in _chip.analog_pins:
            raise ValueError("Invalid pin")
        self._hold(pin)

    @property
    def value(self) -> int:
        self._check()
        _hardware.clock.work(POLL_US)
        return _hardware.circuit.analog_level(self._pin._id)

    @property
    def reference_voltage(self) -> float:
        self._check()
        return 3.3


class AnalogOut(Peripheral):
    """Holds its pin and checks its values, but is not heard."""

    def __init__(self, pin: Pin, /) -> None:
        free_pin(pin)
        if not _chip.dac_pins:
            raise NotImplementedError("AnalogOut")
        if pin._id not in _chip.dac_pins:
            raise ValueError("Invalid pin")
        self._hold(pin)

    def _set_value(self, value: int) -> None:
        self._check()
        within(value, 0, 65_535, "value")

    value = property(fset=_set_value)
