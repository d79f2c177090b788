"""A voice for a plain pin: pulses at the note's pitch, wider for a louder one."""

from __future__ import annotations

import math

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pwmio import PWMOut

    from carom_handheld.pio_pulses import PioPulses

# Ticks in which a note fades away.
_SHORT = const(4)
_LONG = const(30)
# The tone in pulses is as strong as the sine of pi times their share of the period.
_DUTY_PER_RADIAN = 0xFFFF / math.pi


class Buzzer:
    """The chip makes the pulses, so it costs no time between ticks. A note fades only in `tick`."""

    def __init__(self, pulses: PWMOut | PioPulses) -> None:
        self._pulses = pulses
        self._ticks_left = 0
        self._amplitude = self._fade = 0.0

    def start(self) -> None:
        """The pin is low between notes, so there is nothing to start."""

    def stop(self) -> None:
        self.damp()

    def strike(self, pitch: int, amplitude: float, ring: bool) -> None:
        """Sound a MIDI note in place of the last: for an instant, or with `ring` until damped."""
        ticks = _LONG if ring else _SHORT
        self._pulses.frequency = round(440 * 2 ** ((pitch - 69) / 12))
        # Half scale, as the synthesizer plays one note. It starts to fade after a whole tick.
        self._amplitude = amplitude / 2
        self._fade = 1 / ticks
        self._sound(ticks + 1)

    def damp(self) -> None:
        if self._ticks_left:
            self._sound(0)

    def tick(self) -> None:
        if self._ticks_left:
            self._sound(self._ticks_left - 1)

    def _sound(self, ticks_left: int) -> None:
        self._ticks_left = ticks_left
        amplitude = self._amplitude * min(self._fade * ticks_left, 1)
        self._pulses.duty_cycle = int(math.asin(amplitude) * _DUTY_PER_RADIAN)
