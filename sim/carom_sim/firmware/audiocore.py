"""Sound in a buffer or a WAV file."""

import io
import wave
from typing import Any

from ._arguments import at_least, buffer_of, within
from ._audio import BufferSample
from ._files import contents_of

__all__ = ["RawSample", "WaveFile"]


class RawSample(BufferSample):
    def __init__(
        self,
        buffer: object,
        *,
        channel_count: int = 1,
        sample_rate: int = 8000,
        single_buffer: bool = True,
    ) -> None:
        view = buffer_of(buffer)
        if view.format not in ("h", "H", "b", "B"):
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'")
        channels = within(channel_count, 1, 2, "channel_count")
        if not single_buffer and len(view) % (2 * channels):
            raise ValueError(
                "Length of buffer must be an even multiple of channel_count * type_size"
            )
        rate = at_least(sample_rate, 1, "sample_rate")
        super().__init__(rate, channels, 8 * view.itemsize, signed=view.format.islower())
        self._buffer = view


class WaveFile(BufferSample):
    def __init__(self, file: Any, buffer: object = None, /) -> None:  # noqa: ANN401
        if buffer is not None and not 8 <= buffer_of(buffer, writable=True).nbytes <= 1024:
            raise ValueError("buffer length must be 8-1024")
        data = contents_of(file)
        if data[:4] != b"RIFF" or data[8:16] != b"WAVEfmt ":
            raise ValueError("Invalid file")
        try:
            with wave.open(io.BytesIO(data)) as reader:
                channels, width, rate, frames, *_ = reader.getparams()
                values = reader.readframes(frames)
        except (wave.Error, EOFError):
            raise ValueError("Format not supported") from None
        if channels > 2 or width > 2 or rate < 1:
            raise ValueError("Format not supported")
        super().__init__(rate, channels, 8 * width, signed=width == 2)
        whole = memoryview(values)[: len(values) // width * width]
        self._buffer = whole.cast("h") if width == 2 else whole
