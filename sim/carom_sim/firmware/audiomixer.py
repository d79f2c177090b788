"""Several samples at once, each at its own level."""

from itertools import zip_longest
from typing import ClassVar

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.listener import AUDIO_RATE, FULL_SCALE
from carom_sim.hardware.parts import current_hardware

from ._arguments import at_least, integer, within
from ._audio import Playback, Sample, playable, speaker
from ._blocks import Block, BlockInput, Check, Settings, block_input, current, tick

__all__ = ["Mixer", "MixerVoice"]

_clock = current_hardware.get().clock


class MixerVoice(Settings):
    level: BlockInput = 1.0
    panning: BlockInput = 0.0

    _CHECKS: ClassVar[dict[str, Check]] = {"level": block_input, "panning": block_input}

    def __init__(self, mixer: "Mixer") -> None:
        self._mixer = mixer
        self._playback: Playback | None = None
        self._loop = False

    def play(self, sample: Sample, *, loop: bool = False) -> None:
        self._mixer._check_match(playable(sample))
        speaker.catch_up()
        self._playback = sample._start(sample._rate, whole_words=True)
        self._loop = bool(loop)

    def stop(self) -> None:
        speaker.catch_up()
        self._playback = None

    def end(self) -> None:
        self.loop = False

    @property
    def playing(self) -> bool:
        _clock.work(POLL_US)
        speaker.play()
        return self._playback is not None

    @property
    def loop(self) -> bool:
        return self._loop

    @loop.setter
    def loop(self, loop: bool) -> None:
        speaker.play()
        self._loop = bool(loop)

    def _read(self, count: int) -> list[int]:
        if self._playback is None:
            return []
        self._playback.loop = self._loop
        values = self._playback.read(count)
        if self._playback.ended:
            self._playback = None
        if isinstance(self.level, Block) or isinstance(self.panning, Block):
            tick(count / AUDIO_RATE)
        level = current(self.level, 0, 1)
        if self._mixer._channels == 2:  # The one speaker gets the left channel.
            level *= 1 + current(self.panning, -1, 0)
        return values if level >= 1 else [int(value * level) for value in values]


class Mixer(Sample):
    def __init__(
        self,
        *,
        voice_count: int = 2,
        buffer_size: int = 1024,
        channel_count: int = 2,
        bits_per_sample: int = 16,
        samples_signed: bool = True,
        sample_rate: int = 8000,
    ) -> None:
        count = within(voice_count, 1, 255, "voice_count")
        channels = within(channel_count, 1, 2, "channel_count")
        rate = at_least(sample_rate, 1, "sample_rate")
        integer(buffer_size, "buffer_size")
        if bits_per_sample not in (8, 16):
            raise ValueError("bits_per_sample must be 8 or 16")
        super().__init__(rate, channels, bits_per_sample, bool(samples_signed))
        self._voices = tuple(MixerVoice(self) for _ in range(count))

    @property
    def voice(self) -> tuple[MixerVoice, ...]:
        self._check()
        return self._voices

    @property
    def playing(self) -> bool:
        return any(voice.playing for voice in self.voice)

    def play(self, sample: Sample, *, voice: int = 0, loop: bool = False) -> None:
        self._voice(voice).play(sample, loop=loop)

    def stop_voice(self, voice: int = 0) -> None:
        self._voice(voice).stop()

    def _voice(self, number: int) -> MixerVoice:
        if not 0 <= integer(number, "number") < len(self.voice):
            raise ValueError("Invalid voice")
        return self._voices[number]

    def _check_match(self, sample: Sample) -> None:
        matches = {
            "sample_rate": sample._rate == self._rate,
            "channel_count": sample._channels <= self._channels,
            "bits_per_sample": sample._bits == self._bits,
            "signedness": sample._signed == self._signed,
        }
        for what, is_same in matches.items():
            if not is_same:
                raise ValueError(f"The sample's {what} does not match")

    def _start(self, rate: int, *, whole_words: bool = False) -> Playback:
        # The firmware resets a sample as it starts to play it, and for a mixer that stops each
        # voice: so start the mixer first, and then its voices.
        for voice in self._voices:
            voice.stop()
        return _Mix(self._voices)


class _Mix(Playback):
    def __init__(self, voices: tuple[MixerVoice, ...]) -> None:
        self._voices = voices

    def read(self, count: int) -> list[int]:
        parts = [part for voice in self._voices if (part := voice._read(count))]
        if len(parts) < 2:
            return parts[0] if parts else []
        sums = map(sum, zip_longest(*parts, fillvalue=0))
        return [max(-FULL_SCALE, min(FULL_SCALE, value)) for value in sums]
