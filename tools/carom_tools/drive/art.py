"""Turns PNG files into the .pic files that a board draws. docs/flashing.md gives the format."""

import io
import struct
import warnings
import zlib
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from carom_tools.errors import InputError

# A pixel takes up to a byte, so one drawing may fill a quarter of the 130,000 bytes of heap.
MAX_PIXELS = 32_768
MAX_COLOURS = 255
_MAX_DRAWINGS = 255
_MAGIC = b"CRMI"
_VERSION = 1
_LEAST_SOLID_ALPHA = 128
# Where a PNG's header gives the bits in each sample, and the kind of colour.
_DEPTH_AT, _KIND_AT = 24, 25
_GREY, _RGB = 0, 2


class _Drawing(NamedTuple):
    height: int
    path: Path
    record: bytes


def picture_file(pngs: Mapping[Path, bytes]) -> bytes:
    """One .pic file, from the drawings of one picture at different heights."""
    drawings = sorted(_drawing(path, data) for path, data in pngs.items())
    for first, second in pairwise(drawings):
        if first.height == second.height:
            raise InputError(
                f"{second.path}: this and {first.path.name} are drawings of one picture, and both "
                f"are {first.height} pixels high; change a height, or the name before the first dot"
            )
    if len(drawings) > _MAX_DRAWINGS:
        raise InputError(f"{drawings[-1].path}: a picture has at most {_MAX_DRAWINGS} drawings")
    return b"".join([_MAGIC, bytes([_VERSION, len(drawings)]), *(one.record for one in drawings)])


def _drawing(path: Path, data: bytes) -> _Drawing:
    image = _decode(path, data)
    numbers: dict[bytes, int] = {}
    pixels = [
        numbers.setdefault(colour, len(numbers) + 1) if alpha >= _LEAST_SOLID_ALPHA else 0
        for colour, alpha in struct.iter_unpack("3sB", image.tobytes())
    ]
    if len(numbers) > MAX_COLOURS:
        raise InputError(
            f"{path}: it has {len(numbers)} colours, and the limit is {MAX_COLOURS}; "
            "save it with an indexed palette"
        )
    head = struct.pack("<HHB", image.width, image.height, len(numbers))
    return _Drawing(image.height, path, b"".join([head, *numbers, bytes(pixels)]))


def _decode(path: Path, data: bytes) -> Image.Image:
    """The picture as 8-bit RGBA."""
    too_large = f"the limit is {MAX_PIXELS:,} pixels, as a board has little memory"
    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(io.BytesIO(data), formats=["PNG"]).verify()  # Only this reads the checksums.
            image = Image.open(io.BytesIO(data), formats=["PNG"])
            if image.width * image.height > MAX_PIXELS:
                raise InputError(f"{path}: it is {image.width}x{image.height} pixels; {too_large}")
            return _as_rgba(image, data[_DEPTH_AT], data[_KIND_AT])
    except Image.DecompressionBombError as error:
        raise InputError(f"{path}: it is far too large; {too_large}") from error
    except (OSError, SyntaxError, ValueError, IndexError, struct.error, zlib.error) as error:
        raise InputError(f"{path}: it is damaged, or is not a PNG; save it again as one") from error


def _as_rgba(image: Image.Image, depth: int, kind: int) -> Image.Image:
    """Pillow clips 16-bit grey, and does not scale the clear colour as it scales the pixels."""
    image.load()
    clear = image.info.get("transparency")
    if kind == _GREY and depth == 16:
        greys = struct.iter_unpack("i", image.convert("I").tobytes())
        pairs = b"".join(bytes([grey >> 8, 0 if grey == clear else 255]) for (grey,) in greys)
        return Image.frombytes("LA", image.size, pairs).convert("RGBA")
    if kind == _GREY and clear is not None and clear < 1 << depth:
        image.info["transparency"] = clear * 255 // ((1 << depth) - 1)
    elif kind == _RGB and clear is not None and depth == 16:
        image.info["transparency"] = tuple(sample >> 8 for sample in clear)
    return image.convert("RGBA")
