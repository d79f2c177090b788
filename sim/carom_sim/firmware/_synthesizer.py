"""synthio's Synthesizer, which keeps the pressed notes and adds their sounds."""

from collections.abc import Iterable

from carom_sim.hardware.listener import AUDIO_RATE, FULL_SCALE
from carom_sim.hardware.parts import current_hardware

from ._arguments import at_least, of_type, real, within
from ._audio import Playback, Sample, speaker
from ._blocks import LFO, Block, current, tick, waveform_of
from ._note import Envelope, EnvelopeState, Note, Voice, optional

# The core moves each envelope and LFO on once for this many samples.
_BLOCK = 256
_SQUARE = (-FULL_SCALE, FULL_SCALE)
_GATE = Envelope(attack_time=0, decay_time=0, release_time=0, sustain_level=1)

_Notes = int | Note | Iterable[int | Note]


def midi_to_hz(midi_note: float, /) -> float:
    return float(440 * 2 ** ((real(midi_note, "midi_note") - 69) / 12))


class Synthesizer(Sample):
    max_polyphony = 24 if current_hardware.get().board.chip.is_rp else 12

    def __init__(
        self,
        *,
        sample_rate: int = 11_025,
        channel_count: int = 1,
        waveform: object = None,
        envelope: Envelope | None = None,
    ) -> None:
        channels = within(channel_count, 1, 2, "channel_count")
        super().__init__(at_least(sample_rate, 1, "sample_rate"), channels, 16, signed=True)
        self.envelope = envelope
        self._wave = waveform_of(waveform) or _SQUARE
        self._voices: dict[int | Note, Voice] = {}
        self._blocks: list[object] = []

    @property
    def envelope(self) -> Envelope | None:
        return self._envelope

    @envelope.setter
    def envelope(self, envelope: Envelope | None) -> None:
        optional(Envelope)(envelope, "envelope")
        self._envelope = envelope

    @property
    def blocks(self) -> list[object]:
        """The blocks in this list move even when no note uses them."""
        return self._blocks

    @property
    def pressed(self) -> tuple[int | Note, ...]:
        voices = self._voices.items()
        return tuple(note for note, voice in voices if voice.state is not EnvelopeState.RELEASE)

    def press(self, notes: _Notes, /) -> None:
        for note in self._listed(notes):
            if voice := self._voices.get(note):
                voice.state = EnvelopeState.ATTACK
            elif len(self.pressed) < self.max_polyphony:
                voice = Voice(note if isinstance(note, Note) else Note(midi_to_hz(note)))
                self._voices[note] = voice
                self._step(voice)

    def release(self, notes: _Notes, /) -> None:
        for note in self._listed(notes):
            if note in self._voices:
                self._voices[note].state = EnvelopeState.RELEASE

    def release_all(self) -> None:
        self.release(self.pressed)

    def release_all_then_press(self, notes: _Notes, /) -> None:
        self.release_all()
        self.press(notes)

    def change(
        self, release: _Notes = (), press: _Notes = (), retrigger: LFO | Iterable[LFO] = ()
    ) -> None:
        self.release(release)
        self.press(press)
        for lfo in [retrigger] if isinstance(retrigger, LFO) else retrigger:
            of_type(lfo, LFO, "retrigger").retrigger()

    release_then_press = change

    def note_info(self, note: int | Note, /) -> tuple[EnvelopeState | None, float]:
        speaker.play()
        voice = self._voices.get(note)
        return (voice.state, float(voice.level)) if voice else (None, 0.0)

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

    def _step(self, voice: Voice) -> None:
        voice.step(voice.note.envelope or self.envelope or _GATE, _BLOCK / self._rate)

    def _block(self) -> list[int]:
        """The next block, made straight at AUDIO_RATE."""
        count = max(_BLOCK * AUDIO_RATE // self._rate, 1)
        tick(_BLOCK / self._rate)
        # As in the core, a faded note is dropped here even if it has just been pressed again.
        self._voices = {note: voice for note, voice in self._voices.items() if voice.level}
        sounds = []
        for voice in self._voices.values():
            if sound := voice.sound(count, self._wave, self._rate / 2):
                sounds.append(sound)
            self._step(voice)
        for block in self._blocks:
            if isinstance(block, Block):
                current(block)
        if len(sounds) < 2:
            return sounds[0] if sounds else [0] * count
        sums = map(sum, zip(*sounds, strict=True))
        return [max(-FULL_SCALE, min(value, FULL_SCALE)) for value in sums]


class _Stream(Playback):
    def __init__(self, synthesizer: Synthesizer) -> None:
        self._synthesizer = synthesizer
        self._ready: list[int] = []

    def read(self, count: int) -> list[int]:
        while len(self._ready) < count:
            self._ready += self._synthesizer._block()
        samples, self._ready = self._ready[:count], self._ready[count:]
        return samples
