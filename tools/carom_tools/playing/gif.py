"""Writes a run as an animated GIF while it happens.

Pillow's own `save_all` keeps every frame until the end, so here it only encodes single frames.
"""

import struct
from collections.abc import Iterator
from tempfile import TemporaryFile

from PIL import GifImagePlugin, Image, ImageChops

from carom_sim.hardware.clock import FRAMES_PER_SECOND

# Viewers slow down any delay under 2/100 s, so 60 pictures a second cannot be had.
_FRAMES_PER_PICTURE = 2
_LONGEST_DELAY = 0xFFFF
_MOST_COLORS = 255  # One more palette entry leaves a pixel as it was.
_KEEP_PICTURE = 1
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_END = b";"
_PIECE_BYTES = 1 << 16
_IS_ZERO = [255] + [0] * 255


class Gif:
    """Holds three pictures in memory however long the run; the rest waits in a temporary file."""

    def __init__(self, width: int, height: int) -> None:
        self._spool = TemporaryFile()  # noqa: SIM115 - closed by `finish` or `close`
        self._spool.write(b"GIF89a" + struct.pack("<HHBBB", width, height, 0x70, 0, 0))
        self._spool.write(_LOOP_FOR_EVER)
        self._frames = 0
        self._latest = Image.new("RGB", (width, height))
        self._written: Image.Image | None = None
        # The picture that is on show. It is written once it is known for how long.
        self._shown: Image.Image | None = None
        self._shown_from = 0

    def add(self, image: Image.Image) -> None:
        """Take the screen at the end of one frame."""
        self._latest = image
        self._frames += 1
        if self._frames % _FRAMES_PER_PICTURE == 0:
            self._sample()

    def finish(self) -> Iterator[bytes]:
        """The file, in pieces. It ends with the last frame that was added."""
        while self._frames == 0 or self._frames % _FRAMES_PER_PICTURE:
            self.add(self._latest)
        self._write_shown(until=self._frames)
        with self._spool as spool:
            spool.write(_END)
            spool.seek(0)
            while piece := spool.read(_PIECE_BYTES):
                yield piece

    def close(self) -> None:
        self._spool.close()

    def _sample(self) -> None:
        start = self._frames - _FRAMES_PER_PICTURE
        if self._shown is not None:
            unchanged = self._latest.tobytes() == self._shown.tobytes()
            if unchanged and self._delay(until=self._frames) <= _LONGEST_DELAY:
                return
            self._write_shown(until=start)
        self._shown, self._shown_from = self._latest, start

    def _delay(self, until: int) -> int:
        """In hundredths of a second. Both ends are rounded, so that errors do not add up."""
        start, end = (round(frame * 100 / FRAMES_PER_SECOND) for frame in (self._shown_from, until))
        return end - start

    def _write_shown(self, until: int) -> None:
        assert self._shown is not None
        patch, offset = _patch(self._written, self._shown)
        self._spool.writelines(
            GifImagePlugin.getdata(
                patch,
                offset,
                duration=self._delay(until) * 10,
                disposal=_KEEP_PICTURE,
                include_color_table=True,
                transparency=patch.info.get("transparency"),
            )
        )
        self._written = self._shown


def _patch(old: Image.Image | None, new: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The part of `new` that differs from `old`, clear where they are alike, and its place."""
    if old is None:
        return new.quantize(_MOST_COLORS), (0, 0)
    difference = ImageChops.difference(old, new)
    box = difference.getbbox() or (0, 0, 1, 1)
    red, green, blue = difference.crop(box).split()
    alike = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(_IS_ZERO)
    # Median cut keeps the colours exact if they fit in the palette.
    patch = new.crop(box).quantize(_MOST_COLORS)
    palette = patch.getpalette() or []
    clear = patch.info["transparency"] = len(palette) // 3
    patch.putpalette([*palette, 0, 0, 0])
    patch.paste(clear, mask=alike)
    return patch, box[:2]
