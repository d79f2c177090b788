"""An animated GIF, one picture at a time, which Pillow decodes."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import io
from typing import Any

from PIL import GifImagePlugin, Image, ImageChops, ImageSequence

from ._arguments import buffer_of
from ._files import contents_of
from ._pins import Peripheral
from .displayio import Bitmap

__all__ = ["OnDiskGif"]

_WIDEST = 320


class OnDiskGif(Peripheral):
    """The bitmap holds RGB565 with the high byte first, which is `Colorspace.RGB565_SWAPPED`."""

    width = property(lambda self: self.bitmap.width)
    height = property(lambda self: self.bitmap.height)
    palette = property(lambda _: None)
    frame_count = property(lambda self: len(self._delays))
    duration = property(lambda self: sum(self._delays))
    min_delay = property(lambda self: min(self._delays))
    max_delay = property(lambda self: max(self._delays))

    def __init__(self, filename: Any, *, use_palette: bool = False) -> None:
        if use_palette:
            raise NotImplementedError("the simulator does not model OnDiskGif's use_palette")
        data = contents_of(filename)
        try:
            self._gif = GifImagePlugin.GifImageFile(io.BytesIO(data))
            frames = ImageSequence.Iterator(self._gif)
            self._delays = [frame.info.get("duration", 0) / 1000 for frame in frames]
        except (SyntaxError, OSError, EOFError):
            raise ValueError("Invalid file") from None
        if self._gif.width > _WIDEST:
            raise ValueError(f"width must be <= {_WIDEST}")
        self._bitmap = Bitmap(*self._gif.size, 65_536)
        self._frame = -1

    @property
    def bitmap(self) -> Any:
        self._check()
        return self._bitmap

    def next_frame(self) -> float:
        """Draw the next picture, or after the last one the first. Returns its time in seconds."""
        target = buffer_of(self.bitmap, writable=True).cast("B")
        self._frame = (self._frame + 1) % len(self._delays)
        self._gif.seek(self._frame)
        red, green, blue = self._gif.convert("RGB").split()
        high = ImageChops.add(red.point(lambda v: v & 0xF8), green.point(lambda v: v >> 5))
        low = ImageChops.add(green.point(lambda v: v << 3 & 0xE0), blue.point(lambda v: v >> 3))
        # A bitmap's rows are padded to whole words.
        stride = len(target) // self._gif.height
        target[:] = Image.merge("LA", (high, low)).tobytes("raw", "LA", stride)
        self._bitmap.dirty()
        return float(self._delays[self._frame])
