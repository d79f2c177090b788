"""A board's sound output and its amplifier, fed by a synthesizer that runs in the background."""

import board
import synthio
from digitalio import DigitalInOut
from micropython import const

OUTPUTS = {
    "dac": ("audioio", "AudioOut"),
    "pwm": ("audiopwmio", "PWMAudioOut"),
    "i2s": ("audiobusio", "I2SOut"),
}

# A rate that I2S amplifiers lock on to. The cost in CPU time is in proportion.
_SAMPLE_RATE = const(16000)
# The synthesizer can miss a note that is pressed again just as it dies away, so they take turns.
_NOTES = const(3)


class Speaker:
    """While on, the output streams even silence, because it clicks when it starts or stops."""

    def __init__(self, wiring: tuple[str, ...], amplifier: "str | None") -> None:
        self._amplifier = None
        if amplifier:
            self._amplifier = DigitalInOut(getattr(board, amplifier))
            self._amplifier.switch_to_output(False)
        module, name = OUTPUTS[wiring[0]]
        pins = [getattr(board, pin) for pin in wiring[1:]]
        self._output = getattr(__import__(module), name)(*pins)
        self._synthesizer = synthio.Synthesizer(sample_rate=_SAMPLE_RATE)
        # Both fade out unaided, so a game that stalls leaves no tone hanging.
        self._short = _fade(0.06)
        self._long = _fade(0.5)
        self._notes = [synthio.Note(frequency=440) for _ in range(_NOTES)]
        self._latest = 0
        self._on = False

    def switch(self, on: bool) -> None:
        """Start or stop the output, with the amplifier off at that moment."""
        if on == self._on:
            return
        self._on = on
        if on:
            self._output.play(self._synthesizer)
        if self._amplifier:
            self._amplifier.value = on
        if not on:
            self.damp()
            self._output.stop()

    def strike(self, pitch: int, amplitude: float, ring: bool) -> None:
        """Sound a MIDI note in place of the last: for an instant, or with `ring` until damped."""
        self.damp()
        self._latest = (self._latest + 1) % _NOTES
        note = self._notes[self._latest]
        note.frequency = synthio.midi_to_hz(pitch)
        note.amplitude = amplitude
        note.envelope = self._long if ring else self._short
        self._synthesizer.press(note)

    def damp(self) -> None:
        self._synthesizer.release(self._notes[self._latest])


def _fade(seconds: float) -> synthio.Envelope:
    return synthio.Envelope(attack_time=0, decay_time=seconds, sustain_level=0, release_time=0.02)
