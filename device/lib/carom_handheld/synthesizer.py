"""A voice for an output that takes samples, from a synthesizer that runs in the background."""

from __future__ import annotations

import synthio
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from audiobusio import I2SOut
    from audioio import AudioOut

# A rate that I2S amplifiers lock on to. The cost in CPU time is in proportion.
_SAMPLE_RATE = const(16000)
# The synthesizer can miss a note that is pressed again just as it dies away, so they take turns.
_NOTES = const(3)


class Synthesizer:
    """Once started it streams even silence, because an output clicks when it starts or stops."""

    def __init__(self, output: AudioOut | I2SOut) -> None:
        self._output = output
        self._synthesizer = synthio.Synthesizer(sample_rate=_SAMPLE_RATE)
        self._short = _fade(0.06)
        self._long = _fade(0.5)
        self._notes = [synthio.Note(frequency=440) for _ in range(_NOTES)]
        self._latest = 0

    def start(self) -> None:
        self._output.play(self._synthesizer)  # type: ignore[arg-type]

    def stop(self) -> None:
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

    def tick(self) -> None:
        """Notes fade unaided."""


def _fade(seconds: float) -> synthio.Envelope:
    return synthio.Envelope(attack_time=0, decay_time=seconds, sustain_level=0, release_time=0.02)
