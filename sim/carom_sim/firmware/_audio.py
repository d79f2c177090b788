"""What all samples share, and what all audio outputs do."""

from carom_sim.hardware.clock import POLL_US
from carom_sim.hardware.listener import AUDIO_RATE
from carom_sim.hardware.parts import current_hardware

from ._arguments import at_least
from ._pins import Peripheral, Pin

_hardware = current_hardware.get()
speaker = _hardware.speaker


class Playback:
    """One playing of a sample, from its start."""

    loop = False
    ended = False

    def read(self, count: int) -> list[int]:
        """The next `count` samples at AUDIO_RATE, or fewer at the end."""
        raise NotImplementedError


class Sample(Peripheral):
    def __init__(self, rate: int, channels: int, bits: int, signed: bool) -> None:
        self._rate, self._channels, self._bits, self._signed = rate, channels, bits, signed

    @property
    def sample_rate(self) -> int:
        self._check()
        return self._rate

    @sample_rate.setter
    def sample_rate(self, rate: int) -> None:
        """Heard from the next `play` on."""
        self._check()
        self._rate = at_least(rate, 1, "sample_rate")

    @property
    def bits_per_sample(self) -> int:
        self._check()
        return self._bits

    @property
    def channel_count(self) -> int:
        self._check()
        return self._channels

    def _start(self, rate: int, *, whole_words: bool = False) -> Playback:
        """A mixer sets `whole_words`: it drops whatever does not fill 32 bits at the end."""
        raise NotImplementedError


def playable(value: object) -> Sample:
    if not isinstance(value, Sample):
        raise TypeError(f"'{type(value).__name__}' object does not support 'protocol_audiosample'")
    value._check()
    return value


class BufferSample(Sample):
    _buffer: memoryview

    def _start(self, rate: int, *, whole_words: bool = False) -> "BufferPlayback":
        length = len(self._buffer)
        if whole_words:
            length -= length % (32 // self._bits)
        # There is one speaker, so it gets the left channel.
        return BufferPlayback(self._buffer[: length : self._channels], rate, self._signed)


class BufferPlayback(Playback):
    def __init__(self, values: memoryview, rate: int, signed: bool) -> None:
        self._values = values
        self._rate = rate
        self._scale = 256 if values.itemsize == 1 else 1
        self._middle = 0 if signed else 32_768
        self._position = 0  # In steps of 1/AUDIO_RATE of a value.

    @property
    def played(self) -> int:
        """How many values have been played since the start."""
        return self._position // AUDIO_RATE

    def read(self, count: int) -> list[int]:
        values, scale, middle, length = self._values, self._scale, self._middle, len(self._values)
        end = length * AUDIO_RATE
        stop = self._position + count * self._rate
        if not (self.loop and length) and stop >= end:
            stop, self.ended = end, True
        positions = range(self._position, stop, self._rate)
        self._position = stop if self.ended else stop % end
        return [values[at // AUDIO_RATE % length] * scale - middle for at in positions]


class Output(Peripheral):
    def __init__(self, heard: tuple[Pin, ...], *others: Pin | None) -> None:
        self._hold(*heard, *others)
        self._playback: Playback | None = None
        self._paused = False
        self._wires = tuple(pin._id for pin in heard)
        speaker.connect(self._wires, self._read)

    def play(self, sample: Sample, *, loop: bool = False) -> None:
        self._check()
        playback = playable(sample)._start(sample._rate)
        playback.loop = bool(loop)
        speaker.catch_up()
        self._playback, self._paused = playback, False

    def stop(self) -> None:
        self._check()
        speaker.catch_up()
        self._playback, self._paused = None, False

    def pause(self) -> None:
        if not self.playing:
            raise RuntimeError("Not playing")
        self._paused = True

    def resume(self) -> None:
        self._check()
        speaker.catch_up()
        self._paused = False

    @property
    def playing(self) -> bool:
        self._check()
        _hardware.clock.work(POLL_US)
        speaker.play()
        return self._playback is not None and not self._playback.ended

    @property
    def paused(self) -> bool:
        self._check()
        return self._paused

    def _read(self, count: int) -> list[int]:
        return [] if self._playback is None or self._paused else self._playback.read(count)

    def _shut_down(self) -> None:
        speaker.disconnect(self._wires)
