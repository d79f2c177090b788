"""A board's sound output and its amplifier."""

from __future__ import annotations

import board
from digitalio import DigitalInOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_handheld.buzzer import Buzzer
    from carom_handheld.synthesizer import Synthesizer

# The module and class that drive each kind of output.
OUTPUTS = {
    "dac": ("audioio", "AudioOut"),
    "pwm": ("pwmio", "PWMOut"),
    "i2s": ("audiobusio", "I2SOut"),
}


class Speaker:
    """Its `voice` plays the notes."""

    def __init__(self, wiring: tuple[str, ...], amplifier: str | None) -> None:
        self._amplifier = None
        if amplifier:
            self._amplifier = DigitalInOut(getattr(board, amplifier))
            self._amplifier.switch_to_output(False)
        self.voice = _open_voice(wiring)
        self._on = False

    def switch(self, on: bool) -> None:
        """Start or stop the voice, with the amplifier off at that moment, as it may click."""
        if on == self._on:
            return
        self._on = on
        if on:
            self.voice.start()
        if self._amplifier:
            self._amplifier.value = on
        if not on:
            self.voice.stop()


def _open_voice(wiring: tuple[str, ...]) -> Buzzer | Synthesizer:
    pins = [getattr(board, pin) for pin in wiring[1:]]
    if wiring[0] == "pwm":
        from carom_handheld.buzzer import Buzzer

        return Buzzer(pins[0])

    from carom_handheld.synthesizer import Synthesizer

    module, name = OUTPUTS[wiring[0]]
    return Synthesizer(getattr(__import__(module), name)(*pins))
