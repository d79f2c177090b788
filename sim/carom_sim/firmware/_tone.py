"""A train of pulses on a pin, as the speaker hears it."""

import math

from carom_sim.hardware.listener import AUDIO_RATE, FULL_SCALE
from carom_sim.hardware.parts import current_hardware

_speaker = current_hardware.get().speaker


class Tone:
    def __init__(self, pin: str) -> None:
        self._pin = pin
        self._frequency = 0
        self._duty = 0.0
        self._phase = 0  # In steps of 1/AUDIO_RATE of a cycle.
        _speaker.connect((pin,), self._read)

    def set(self, frequency: int, duty: float) -> None:
        """From now on, the pin is high for the share `duty` of each cycle."""
        _speaker.catch_up()
        self._frequency = frequency
        self._duty = duty

    def close(self) -> None:
        _speaker.disconnect((self._pin,))

    def _read(self, count: int) -> list[int]:
        """A square wave as strong as the pulses' fundamental, since narrow ones would alias."""
        step, half = self._frequency, AUDIO_RATE // 2
        if not 0 < step <= half:
            return []
        peak = round(FULL_SCALE * math.sin(math.pi * self._duty))
        phases = range(self._phase, self._phase + count * step, step)
        self._phase = phases.stop % AUDIO_RATE
        return [peak if phase % AUDIO_RATE < half else -peak for phase in phases] if peak else []
