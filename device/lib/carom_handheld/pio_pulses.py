"""Pulses from an RP chip's programmable I/O, for a pin whose PWM timer is taken."""

from __future__ import annotations

from array import array

from micropython import const
from rp2pio import StateMachine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

# Repeats the latest word: its low half counts out the pulse, and its high half the gap.
_PROGRAM = (
    0x8080,  # pull noblock    With no new word, this takes x.
    0xA027,  # mov x, osr
    0x6050,  # out y, 16
    0x0066,  # jmp !y, 6
    0xE001,  # set pins, 1
    0x0085,  # jmp y--, 5
    0xE000,  # set pins, 0
    0x6050,  # out y, 16
    0x0088,  # jmp y--, 8
)
_CYCLES_PER_SECOND = const(1_000_000)
# Cycles that the program spends beyond those counts.
_PULSE_OVERHEAD = const(2)
_PERIOD_OVERHEAD = const(9)
# The longest that keeps the word a small int.
_LONGEST_PERIOD = const(16000)


class PioPulses:
    """Stands in for a PWMOut. A new `frequency` is heard from the next change of `duty_cycle`."""

    def __init__(self, pin: Pin) -> None:
        self._machine = StateMachine(
            array("H", _PROGRAM), _CYCLES_PER_SECOND, first_set_pin=pin, wait_for_txstall=False
        )
        self._word = array("I", (0,))
        self.frequency = 440
        self.duty_cycle = 0

    @property
    def duty_cycle(self) -> int:
        return self._duty

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        self._duty = duty
        period = min(_CYCLES_PER_SECOND // self.frequency, _LONGEST_PERIOD)
        pulse = max(((period * duty + 0x8000) >> 16) - _PULSE_OVERHEAD, 1) if duty else 0
        self._word[0] = (period - _PERIOD_OVERHEAD - pulse) << 16 | pulse
        self._machine.write(self._word)
