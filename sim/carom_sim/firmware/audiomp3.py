"""Sound in an MP3 file, which the miniaudio library decodes all at once."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import math
from typing import Any

import miniaudio  # type: ignore[import-untyped]

from carom_sim.hardware.parts import current_hardware

from ._arguments import buffer_of
from ._audio import BufferPlayback, BufferSample, speaker

__all__ = ["MP3Decoder"]

_drive = current_hardware.get().drive
_FRAME_SAMPLES = 1152


class MP3Decoder(BufferSample):
    def __init__(self, file: Any, buffer: object = None, /) -> None:
        if buffer is not None:
            buffer_of(buffer, writable=True)
        self._playback: BufferPlayback | None = None
        self.file = _drive.open(file, "rb") if isinstance(file, str) else file

    @property
    def file(self) -> Any:
        self._check()
        return self._file

    @file.setter
    def file(self, file: Any) -> None:
        """Heard from the next `play` on."""
        self._check()
        if not hasattr(file, "read"):
            raise OSError("stream operation not supported")
        if not isinstance(file.read(0), bytes):
            raise TypeError("file must be a file opened in byte mode")
        try:
            sound = miniaudio.mp3_read_s16(file.read())
        except miniaudio.DecodeError:
            raise RuntimeError("Failed to parse MP3 file") from None
        super().__init__(sound.sample_rate, sound.nchannels, 16, signed=True)
        self._file, self._buffer, self._playback = file, memoryview(sound.samples), None

    def open(self, path: str, /) -> None:
        self.file = _drive.open(path, "rb")

    @property
    def samples_decoded(self) -> int:
        self._check()
        speaker.play()
        return self._playback.played * self._channels if self._playback else 0

    @property
    def rms_level(self) -> float:
        """As a board has it, the mean is taken after the root."""
        end, size = self.samples_decoded, _FRAME_SAMPLES * self._channels
        return math.hypot(*self._buffer[max(0, end - size) : end]) / size

    def _start(self, rate: int, *, whole_words: bool = False) -> BufferPlayback:
        self._playback = super()._start(rate, whole_words=whole_words)
        return self._playback
