"""Opening a board's sound output and its amplifier."""

from __future__ import annotations

import board
from digitalio import DigitalInOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin
    from pwmio import PWMOut

    from carom_handheld.buzzer import Buzzer
    from carom_handheld.pio_pulses import PioPulses
    from carom_handheld.synthesizer import Synthesizer

# The module and class that drive each kind of output.
OUTPUTS = {
    "dac": ("audioio", "AudioOut"),
    "pwm": ("pwmio", "PWMOut"),
    "i2s": ("audiobusio", "I2SOut"),
}


def open_amplifier(pin: str) -> DigitalInOut:
    """It starts switched off."""
    amplifier = DigitalInOut(getattr(board, pin))
    amplifier.switch_to_output(False)
    return amplifier


def open_voice(wiring: tuple[str, ...]) -> Buzzer | Synthesizer:
    """What plays the notes."""
    pins = [getattr(board, pin) for pin in wiring[1:]]
    if wiring[0] == "pwm":
        from carom_handheld.buzzer import Buzzer

        return Buzzer(_open_pulses(pins[0]))

    from carom_handheld.synthesizer import Synthesizer

    module, name = OUTPUTS[wiring[0]]
    return Synthesizer(getattr(__import__(module), name)(*pins))


def _open_pulses(pin: Pin) -> PWMOut | PioPulses:
    from pwmio import PWMOut

    try:
        return PWMOut(pin, variable_frequency=True)
    except (RuntimeError, ValueError) as error:
        # The pin's timer may be another pin's too: a Thumby Color's backlight has its speaker's.
        try:
            from carom_handheld.pio_pulses import PioPulses
        except ImportError:
            raise error from None
        return PioPulses(pin)
