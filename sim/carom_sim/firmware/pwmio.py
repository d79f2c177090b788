"""Pulses on a pin, which on the speaker's pin are a tone."""

from carom_sim.hardware.chips import pwm_slice
from carom_sim.hardware.parts import current_hardware

from ._arguments import integer, within
from ._pins import Peripheral, Pin, backlight_timer, free_pin
from ._tone import Tone

__all__ = ["PWMOut"]

_hardware = current_hardware.get()
_chip = _hardware.board.chip

_FULL_DUTY = 0xFFFF
_running: list["PWMOut"] = []


class PWMOut(Peripheral):
    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        self._pin = free_pin(pin)
        if not _chip.can_pwm(pin._id):
            raise ValueError("Invalid pin")
        self._duty = within(duty_cycle, 0, _FULL_DUTY, "duty_cycle")
        self._frequency = _valid_frequency(frequency)
        self._variable = bool(variable_frequency)
        self._check_sharing()
        self._hold(pin)
        _running.append(self)
        self._tone = Tone(pin._id)
        self._sound()

    @property
    def duty_cycle(self) -> int:
        self._check()
        return self._duty

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        self._check()
        self._duty = within(duty, 0, _FULL_DUTY, "duty_cycle")
        self._sound()

    @property
    def frequency(self) -> int:
        self._check()
        return self._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        self._check()
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        self._frequency = _valid_frequency(frequency)
        self._sound()

    def _check_sharing(self) -> None:
        """On an RP chip, the pins of one slice have one frequency."""
        timer = pwm_slice(self._pin._id)
        if timer is not None and timer == backlight_timer():
            raise RuntimeError("Internal resource(s) in use")
        for other in _running:
            if timer is not None and timer == pwm_slice(other._pin._id):
                if self._variable:
                    raise ValueError("Invalid variable_frequency")
                if other._variable:
                    raise RuntimeError("Internal resource(s) in use")
                if other._frequency != self._frequency:
                    raise ValueError("Invalid frequency")

    def _sound(self) -> None:
        self._tone.set(self._frequency, self._duty / _FULL_DUTY)
        _hardware.circuit.pulse(self._pin._id, self._duty / _FULL_DUTY)

    def _shut_down(self) -> None:
        super()._shut_down()
        _running.remove(self)
        self._tone.close()


def _valid_frequency(frequency: int) -> int:
    if not 0 < integer(frequency, "frequency") <= _chip.megahertz * 1_000_000 // 2:
        raise ValueError("Invalid frequency")
    return frequency
