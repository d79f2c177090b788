"""A synthesizer of plain notes with envelopes. No filters, LFOs, ring modulation or MIDI files."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

from carom_sim.hardware.listener import AUDIO_RATE

from ._audio import Playback, Sample, speaker

__all__ = ["Envelope", "Note", "Synthesizer", "midi_to_hz"]

# The core moves each envelope on once for this many samples.
_BLOCK = 256
_TOP = 32_767
# The fewest of any of the boards.
_VOICES = 12
_SQUARE = (-_TOP, _TOP)


def midi_to_hz(midi_note: float, /) -> float:
    return float(440 * 2 ** ((midi_note - 69) / 12))


@dataclass(frozen=True, kw_only=True)
class Envelope:
    attack_time: float = 0.1
    decay_time: float = 0.05
    release_time: float = 0.2
    attack_level: float = 1.0
    sustain_level: float = 0.8

    def __post_init__(self) -> None:
        for name in (field.name for field in fields(self)):
            if name.endswith("level") and not 0 <= getattr(self, name) <= 1:
                raise ValueError(f"{name} must be 0-1")
            if getattr(self, name) < 0:
                raise ValueError(f"{name} must be >= 0")


_GATE = Envelope(attack_time=0, decay_time=0, release_time=0, sustain_level=1)
_UNMODELLED = ("filter", "panning", "ring_", "waveform_loop_")


class Note:
    __slots__ = ("amplitude", "bend", "envelope", "frequency", "waveform")
    amplitude: float
    bend: float
    envelope: Envelope | None
    frequency: float
    waveform: object

    def __init__(self, frequency: float, **options: object) -> None:
        defaults = {"amplitude": 1.0, "bend": 0.0, "envelope": None, "waveform": None}
        for name, value in (defaults | options | {"frequency": frequency}).items():
            if name not in self.__slots__ and not name.startswith(_UNMODELLED):
                raise TypeError(f"unexpected keyword argument '{name}'")
            setattr(self, name, value)

    def __setattr__(self, name: str, value: Any) -> None:  # noqa: ANN401
        if name.startswith(_UNMODELLED):
            raise NotImplementedError(f"the simulator does not model synthio.Note.{name}")
        if name in ("amplitude", "bend", "frequency") and not isinstance(value, int | float):
            raise TypeError(f"can't convert {type(value).__name__} to float")
        if name == "frequency" and not 0 <= value <= _TOP:
            raise ValueError(f"frequency must be 0-{_TOP}")
        if name == "envelope":
            _check_envelope(value)
        if name == "waveform":
            _wave(value)
        speaker.play()
        object.__setattr__(self, name, value)


@dataclass
class _Voice:
    note: Note
    level: float = 0
    attacking: bool = True
    held: bool = True
    phase: float = 0  # In cycles.

    def step(self, envelope: Envelope, seconds: float) -> None:
        peak = envelope.attack_level
        sustain = peak * envelope.sustain_level

        def change(span: float, time: float) -> float:
            return max(span * seconds / time, 1 / _TOP) if time else 1

        if not self.held:
            self.level = max(self.level - change(sustain or peak, envelope.release_time), 0)
        elif self.attacking:
            self.level = min(self.level + change(peak, envelope.attack_time), peak)
            self.attacking = self.level < peak
        else:
            self.level = max(self.level - change(peak - sustain, envelope.decay_time), sustain)


_Notes = int | Note | Iterable[int | Note]


class Synthesizer(Sample):
    def __init__(
        self,
        *,
        sample_rate: int = 11_025,
        channel_count: int = 1,
        waveform: object = None,
        envelope: Envelope | None = None,
    ) -> None:
        if channel_count not in (1, 2):
            raise ValueError("channel_count must be 1-2")
        super().__init__(sample_rate, channel_count, 16, signed=True)
        self.envelope = envelope
        self._wave = _wave(waveform) or _SQUARE
        self._voices: dict[int | Note, _Voice] = {}

    @property
    def envelope(self) -> Envelope | None:
        return self._envelope

    @envelope.setter
    def envelope(self, envelope: Envelope | None) -> None:
        _check_envelope(envelope)
        self._envelope = envelope

    @property
    def pressed(self) -> tuple[int | Note, ...]:
        return tuple(note for note, voice in self._voices.items() if voice.held)

    def press(self, notes: _Notes, /) -> None:
        for note in self._listed(notes):
            if voice := self._voices.get(note):
                voice.held = voice.attacking = True
            elif len(self.pressed) < _VOICES:
                voice = _Voice(note if isinstance(note, Note) else Note(midi_to_hz(note)))
                self._voices[note] = voice
                self._step(voice)

    def release(self, notes: _Notes, /) -> None:
        for note in self._listed(notes):
            if note in self._voices:
                self._voices[note].held = False

    def release_all(self) -> None:
        self.release(self.pressed)

    def release_all_then_press(self, notes: _Notes, /) -> None:
        self.release_all()
        self.press(notes)

    def _listed(self, notes: _Notes) -> list[int | Note]:
        self._check()
        speaker.play()
        listed = [notes] if isinstance(notes, int | Note) else list(notes)
        for note in listed:
            if not isinstance(note, int | Note):
                raise TypeError(f"note must be of type int or Note, not {type(note).__name__}")
            if isinstance(note, int) and not 0 <= note <= 127:
                raise ValueError("note must be 0-127")
        return listed

    def _start(self, rate: int, *, whole_words: bool = False) -> Playback:
        return _Stream(self)

    def _step(self, voice: _Voice) -> None:
        voice.step(voice.note.envelope or self.envelope or _GATE, _BLOCK / self._rate)

    def _block(self) -> list[int]:
        """The next block, made straight at AUDIO_RATE."""
        count = max(_BLOCK * AUDIO_RATE // self._rate, 1)
        mix = [0] * count
        # As in the core, a faded note is dropped here even if it has just been pressed again.
        self._voices = {note: voice for note, voice in self._voices.items() if voice.level}
        for voice in self._voices.values():
            note = voice.note
            hertz = note.frequency * 2**note.bend
            if hertz <= self._rate / 2:
                gain = voice.level * max(-1, min(note.amplitude, 1)) / 2
                wave = [int(value * gain) for value in _wave(note.waveform) or self._wave]
                size = len(wave)
                start, stride = voice.phase * size, hertz * size / AUDIO_RATE
                mix = [mix[at] + wave[int(start + at * stride) % size] for at in range(count)]
                voice.phase = (voice.phase + count * hertz / AUDIO_RATE) % 1
            self._step(voice)
        if len(self._voices) > 1:
            mix = [max(-_TOP, min(value, _TOP)) for value in mix]
        return mix


class _Stream(Playback):
    def __init__(self, synthesizer: Synthesizer) -> None:
        self._synthesizer = synthesizer
        self._ready: list[int] = []

    def read(self, count: int) -> list[int]:
        while len(self._ready) < count:
            self._ready += self._synthesizer._block()
        samples, self._ready = self._ready[:count], self._ready[count:]
        return samples


def _check_envelope(value: object) -> None:
    if not isinstance(value, Envelope | None):
        raise TypeError(f"envelope must be of type Envelope, not {type(value).__name__}")


def _wave(waveform: Any) -> tuple[int, ...]:  # noqa: ANN401
    if waveform is None:
        return ()
    view = memoryview(waveform)
    if view.format != "h":
        raise ValueError("waveform must be array of type 'h'")
    if not 2 <= len(view) <= 16_384:
        raise ValueError("waveform length must be 2-16384")
    return tuple(view)
