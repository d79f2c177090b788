"""Making pictures: blank ones, discs, and those in the files that `carom flash` makes of PNG art.

Code that stays in memory in play imports this where it uses it, so that this need not stay too.
"""

from __future__ import annotations

import struct

from bitmaptools import fill_region, readinto
from displayio import Bitmap
from micropython import const

from carom_draw import mistake
from carom_draw.colours import ART
from carom_draw.picture import Picture, palette_of
from carom_draw.text import GLYPHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import BinaryIO

# docs/flashing.md has the format.
_FILE = "/art.pic"
_SIGNATURE = b"CRMI\x01"
_HEAD_BYTES = const(8)
_DRAWING_HEAD = "<HHB"
_DRAWING_HEAD_BYTES = const(5)
_SMALL_PIXELS = const(1200)


def blank(width: int, height: int, colours: Sequence[int | None], frames: int = 1) -> Picture:
    """A picture to draw on, filled with the first of `colours`."""
    return Picture(Bitmap(width * frames, height, len(colours)), palette_of(colours), frames)


def disc(size: int, colour: int, glint: int | None = None) -> Picture:
    """A circle that is `size` pixels across. If it has room, it gets a spot of `glint`."""
    picture = blank(size, size, (None, colour, glint))
    inset = size // 2
    for row in range((size + 1) // 2):
        # Widen the row while the middle of the next pixel is inside the circle, measured in half
        # pixels. The circle is taken a little smaller, or the smallest discs would be square.
        while inset and (size + 1 - 2 * inset) ** 2 + (size - 1 - 2 * row) ** 2 < size * size - 1:
            inset -= 1
        fill_region(picture._bitmap, inset, row, size - inset, size - row, 1)
    if glint is not None and size > 2:
        corner = max(size // 4, 1)
        fill_region(picture._bitmap, corner, corner, 2 * corner, 2 * corner, 2)
    return picture


def read_picture(path: str, frames: int = 1, height: int = 0, zoom: int = 1) -> Picture:
    """The picture of `path`.png, about `height` pixels tall, or else as its smallest drawing is.

    Of its drawings and their whole multiples, it takes the nearest to that height.
    The result is then magnified by `zoom`.
    """
    folder, _, name = path.partition("/art/")
    try:
        file = open(folder + _FILE, "rb")  # noqa: SIM115
    except OSError:
        raise mistake("picture", path.lstrip("/")) from None
    with file:
        last = _seek(file, folder, name)
        if not last:
            raise mistake("picture", path.lstrip("/"))
        choices = []
        while file.tell() + _DRAWING_HEAD_BYTES <= last:
            width, rows, count = struct.unpack(_DRAWING_HEAD, file.read(_DRAWING_HEAD_BYTES))
            scale = max((height + rows // 2) // max(rows, 1), 1)
            # Each step of magnifying counts as a pixel's error, which favours finer drawings.
            error = abs(rows * scale - height) + scale
            bits = 1 if count < 2 else 2 if count < 4 else 4 if count < 16 else 8
            choices.append((error, scale, file.tell(), width, rows, count, bits))
            end = file.tell() + 3 * count + (width * bits + 7) // 8 * rows
            file.seek(end)
        if not choices or end != last:
            raise mistake("read", folder + _FILE)
        _, scale, start, width, rows, count, bits = min(choices)
        if not (isinstance(frames, int) and frames > 0 and width % frames == 0):
            raise mistake("frames", path + ".png", frames)
        file.seek(start)
        colours = [int.from_bytes(file.read(3), "big") for _ in range(count)]
        picture = blank(width // frames, rows, [None] + colours, frames)
        readinto(picture._bitmap, file, bits, 1, True)  # A byte's first pixel is its highest.
    bitmap = picture._bitmap
    if 0 < 3 * height < 2 * rows:  # Even the smallest drawing is much too large.
        from carom_draw.resizing import resized

        bitmap = resized(bitmap, count + 1, max(picture.width * height // rows, 1) * frames, height)
    elif scale > 1 and width * rows * scale * scale <= _SMALL_PIXELS:
        # A small picture is magnified once, which takes less heap than magnifying each sprite.
        from carom_draw.resizing import resized

        bitmap = resized(bitmap, count + 1, width * scale, rows * scale)
        scale = 1
    return Picture(bitmap, picture._palette, frames, scale * zoom)


def read_font() -> Picture:
    return read_picture(ART + "font", GLYPHS)


def has_picture(path: str) -> bool:
    folder, _, name = path.partition("/art/")
    try:
        with open(folder + _FILE, "rb") as file:
            return bool(_seek(file, folder, name))
    except OSError:
        return False


def _seek(file: BinaryIO, folder: str, name: str) -> int:
    """Go to a picture's first drawing. Returns where its last one ends, or 0 if it is not there."""
    head = file.read(_HEAD_BYTES)
    size = file.seek(0, 2)
    first = _HEAD_BYTES + int.from_bytes(head[-3:], "little")
    if not head.startswith(_SIGNATURE) or first > size:
        raise mistake("read", folder + _FILE)
    file.seek(_HEAD_BYTES)
    entry = file.read(first - _HEAD_BYTES).partition(b"\n" + name.encode().lower() + b"\t")[2]
    if not entry:
        return 0
    start, end = entry.split(None, 2)[:2]
    if first + int(end) > size:
        raise mistake("read", folder + _FILE)
    file.seek(first + int(start))
    return first + int(end)
