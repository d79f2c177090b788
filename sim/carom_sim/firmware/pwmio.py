"""Pulses on a pin, which on the speaker's pin are a tone."""

import math

from carom_sim.chips import pwm_slice
from carom_sim.hardware import current_hardware
from carom_sim.listener import AUDIO_RATE, FULL_SCALE

from ._arguments import integer, within
from ._pins import Peripheral, Pin, free_pin

__all__ = ["PWMOut"]

_hardware = current_hardware.get()
_chip = _hardware.board.chip
_speaker = _hardware.speaker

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
        self._phase = 0  # In steps of 1/AUDIO_RATE of a cycle.
        self._check_sharing()
        self._hold(pin)
        _running.append(self)
        _speaker.connect((pin._id,), self._read)

    @property
    def duty_cycle(self) -> int:
        self._check()
        return self._duty

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        self._check()
        _speaker.catch_up()
        self._duty = within(duty, 0, _FULL_DUTY, "duty_cycle")

    @property
    def frequency(self) -> int:
        self._check()
        return self._frequency

    @frequency.setter
    def frequency(self, frequency: int) -> None:
        self._check()
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        _speaker.catch_up()
        self._frequency = _valid_frequency(frequency)

    def _check_sharing(self) -> None:
        """On an RP chip, the pins of one slice have one frequency."""
        timer = pwm_slice(self._pin._id)
        for other in _running:
            if timer is not None and timer == pwm_slice(other._pin._id):
                if self._variable:
                    raise ValueError("Invalid variable_frequency")
                if other._variable:
                    raise RuntimeError("Internal resource(s) in use")
                if other._frequency != self._frequency:
                    raise ValueError("Invalid frequency")

    def _read(self, count: int) -> list[int]:
        """A square wave as strong as the pulses' fundamental, since narrow ones would alias."""
        step, half = self._frequency, AUDIO_RATE // 2
        if step > half:
            return []
        peak = round(FULL_SCALE * math.sin(math.pi * self._duty / _FULL_DUTY))
        phases = range(self._phase, self._phase + count * step, step)
        self._phase = phases.stop % AUDIO_RATE
        return [peak if phase % AUDIO_RATE < half else -peak for phase in phases] if peak else []

    def _shut_down(self) -> None:
        _running.remove(self)
        _speaker.disconnect((self._pin._id,))


def _valid_frequency(frequency: int) -> int:
    if not 0 < integer(frequency, "frequency") <= _chip.megahertz * 1_000_000 // 2:
        raise ValueError("Invalid frequency")
    return frequency
