"""synthio's notes and envelopes, and the sound that one pressed note makes."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from enum import Enum
from typing import ClassVar

from carom_sim.hardware.listener import AUDIO_RATE, FULL_SCALE

from ._arguments import of_type, real
from ._biquad import Biquad
from ._blocks import (
    LONGEST_WAVEFORM,
    BlockInput,
    Check,
    Settings,
    block_input,
    current,
    waveform_of,
)

EnvelopeState = Enum("EnvelopeState", "ATTACK DECAY SUSTAIN RELEASE")
_MOST_OCTAVES = 12


@dataclass(frozen=True, kw_only=True)
class Envelope:
    attack_time: float = 0.1
    decay_time: float = 0.05
    release_time: float = 0.2
    attack_level: float = 1.0
    sustain_level: float = 0.8

    def __post_init__(self) -> None:
        for name in (item.name for item in fields(self)):
            if name.endswith("level") and not 0 <= getattr(self, name) <= 1:
                raise ValueError(f"{name} must be 0-1")
            if getattr(self, name) < 0:
                raise ValueError(f"{name} must be >= 0")


def optional(kind: type) -> Check:
    return lambda value, name: value is None or of_type(value, kind, name)


def _hertz(value: object, name: str) -> None:
    if not 0 <= real(value, name) <= FULL_SCALE:
        raise ValueError(f"{name} must be 0-{FULL_SCALE}")


@dataclass(eq=False)
class Note(Settings):
    frequency: float
    _: KW_ONLY
    panning: BlockInput = 0.0
    amplitude: BlockInput = 1.0
    bend: BlockInput = 0.0
    waveform: object = None
    waveform_loop_start: BlockInput = 0
    waveform_loop_end: BlockInput = LONGEST_WAVEFORM
    envelope: Envelope | None = None
    filter: Biquad | None = None
    ring_frequency: float = 0.0
    ring_bend: BlockInput = 0.0
    ring_waveform: object = None
    ring_waveform_loop_start: BlockInput = 0
    ring_waveform_loop_end: BlockInput = LONGEST_WAVEFORM

    _CHECKS: ClassVar[dict[str, Check]] = {
        **{name: block_input for name, kind in __annotations__.items() if kind == BlockInput},
        **dict.fromkeys(("frequency", "ring_frequency"), _hertz),
        **dict.fromkeys(("waveform", "ring_waveform"), waveform_of),
        "envelope": optional(Envelope),
        "filter": optional(Biquad),
    }


@dataclass
class Voice:
    note: Note
    level: float = 0
    state: EnvelopeState = EnvelopeState.ATTACK
    # In cycles, for the note's own wave and for the one that it is multiplied by.
    phases: dict[str, float] = field(default_factory=lambda: {"": 0, "ring_": 0})
    filter_memory: list[float] = field(default_factory=lambda: [0, 0, 0, 0])

    def step(self, envelope: Envelope, seconds: float) -> None:
        peak = envelope.attack_level
        sustain = peak * envelope.sustain_level

        def change(span: float, time: float) -> float:
            return max(span * seconds / time, 1 / FULL_SCALE) if time else 1

        if self.state is EnvelopeState.RELEASE:
            self.level = max(self.level - change(sustain or peak, envelope.release_time), 0)
        elif self.state is EnvelopeState.ATTACK:
            self.level = min(self.level + change(peak, envelope.attack_time), peak)
            if self.level == peak:
                self.state = EnvelopeState.DECAY
        elif self.state is EnvelopeState.DECAY:
            self.level = max(self.level - change(peak - sustain, envelope.decay_time), sustain)
            if self.level == sustain:
                self.state = EnvelopeState.SUSTAIN

    def sound(self, count: int, usual_wave: Sequence[int], highest_hertz: float) -> list[int]:
        """The left channel's next samples at AUDIO_RATE, or none if the pitch is too high."""
        note = self.note
        gain = self.level * current(note.amplitude, -1, 1) * (1 + current(note.panning, -1, 0)) / 2
        samples = self._wave("", count, self._loop("") or usual_wave, highest_hertz)
        if note.ring_frequency and (loop := self._loop("ring_")):
            ring = self._wave("ring_", count, loop, highest_hertz)
            samples = [a * b >> 15 for a, b in zip(samples, ring, strict=False)] or samples
        if note.filter is not None:
            samples = note.filter._apply(samples, self.filter_memory)
        return [int(sample * gain) for sample in samples]

    def _loop(self, prefix: str) -> Sequence[int] | None:
        if (wave := waveform_of(getattr(self.note, f"{prefix}waveform"))) is None:
            return None
        start = int(current(getattr(self.note, f"{prefix}waveform_loop_start"), 0, len(wave) - 1))
        end = current(getattr(self.note, f"{prefix}waveform_loop_end"), start + 1, len(wave))
        return wave[start : int(end)]

    def _wave(self, prefix: str, count: int, wave: Sequence[int], highest: float) -> list[int]:
        bend = current(getattr(self.note, f"{prefix}bend"), -_MOST_OCTAVES, _MOST_OCTAVES)
        hertz = getattr(self.note, f"{prefix}frequency") * 2**bend
        if hertz > highest:
            return []
        size = len(wave)
        start, stride = self.phases[prefix] * size, hertz * size / AUDIO_RATE
        self.phases[prefix] = (self.phases[prefix] + count * hertz / AUDIO_RATE) % 1
        return [wave[int(start + at * stride) % size] for at in range(count)]
