"""Waking when a pin has a level."""

from carom_sim.hardware.parts import current_hardware

from .._pins import Native, Pin, free_pin, set_pin

__all__ = ["PinAlarm"]

_circuit = current_hardware.get().circuit


class PinAlarm(Native):
    pin = property(lambda self: self._pin)
    value = property(lambda self: self._value)

    def __init__(self, pin: Pin, value: bool, edge: bool = False, pull: bool = False) -> None:
        self._pin = free_pin(pin)
        self._value, self._edge, self._pull = bool(value), bool(edge), bool(pull)

    def _arm(self) -> None:
        set_pin(self._pin, None, pull_up=self._pull and not self._value)
        self._is_ready = not self._edge

    def _has_gone_off(self) -> bool:
        has_level = _circuit.is_high(self._pin._id) == self._value
        self._is_ready |= not has_level
        return has_level and self._is_ready
