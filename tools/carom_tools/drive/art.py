"""Turns PNG art into the art.pic file that a board draws. docs/flashing.md has the format."""

import io
import struct
import warnings
from array import array
from collections.abc import Mapping
from pathlib import Path

from PIL import Image

from carom_tools.errors import InputError

_SIGNATURE = b"CRMI\x01"
_MAX_COLOURS = 255
_MAX_SIDE = 4096
# A drawing needs its heap in one piece. When a small game starts with 130,000 bytes free, the
# largest piece that it leaves is only a little larger than this.
_MAX_HEAP_BYTES = 10 * 1024
_LEAST_ALPHA = 128
# Where a PNG file gives the bits in each of its samples.
_DEPTH_AT = 24
# Pillow reports damage in all of these ways.
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)


def art_file(pictures: Mapping[bytes, Mapping[Path, bytes]]) -> bytes:
    """The art.pic file of these pictures. Each is given by name, as its drawings' PNG files."""
    index = body = b""
    for name, drawings in sorted(pictures.items()):
        start = len(body)
        body += _picture(drawings)
        index += b"\n%s\t%d %d" % (name, start, len(body))
    return _SIGNATURE + len(index).to_bytes(3, "little") + index + body


def _picture(drawings: Mapping[Path, bytes]) -> bytes:
    by_height: dict[int, tuple[Path, bytes]] = {}
    for path, png in drawings.items():
        height, drawing = _drawing(path, png)
        if height in by_height:
            raise InputError(
                f"{path}: this and {by_height[height][0].name} are drawings of one picture, as "
                f"their names are the same up to the first dot, and both are {height} pixels "
                "tall; resize, rename or remove one"
            )
        by_height[height] = path, drawing
    return b"".join(by_height[height][1] for height in sorted(by_height))


def _drawing(path: Path, png: bytes) -> tuple[int, bytes]:
    """A drawing's height, and its part of the art.pic file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(io.BytesIO(png), formats=["PNG"]).verify()  # Only this reads the checksums.
            image = Image.open(io.BytesIO(png), formats=["PNG"])
            _check_size(path, *image.size, colours=1)  # Before a huge picture is unpacked.
            pixels = _pixels(image, depth=png[_DEPTH_AT])
    except Image.DecompressionBombError as error:
        raise InputError(f"{path}: this picture is far too large; scale it down") from error
    except _DAMAGE as error:
        raise InputError(f"{path}: this is damaged, or is not a PNG file; save it again") from error
    colours = list(dict.fromkeys(filter(None, pixels)))
    if len(colours) > _MAX_COLOURS:
        raise InputError(
            f"{path}: this has {len(colours)} colours, and the limit is {_MAX_COLOURS}; "
            "save it with a palette (as indexed colour)"
        )
    _check_size(path, *image.size, colours=len(colours))
    numbers = {colour: number for number, colour in enumerate([None, *colours])}
    head = struct.pack("<HHB", *image.size, len(colours))
    numbered = Image.frombytes("P", image.size, bytes(map(numbers.__getitem__, pixels)))
    bits = _bits_for(len(colours))
    rows = numbered.tobytes("raw", "P" if bits == 8 else f"P;{bits}")
    return image.height, b"".join([head, *colours, rows])


def _bits_for(colours: int) -> int:
    """A pixel has a value for each colour and one for clear, in the file and on the board."""
    return next(bits for bits in (1, 2, 4, 8) if colours < 1 << bits)


def _pixels(image: Image.Image, depth: int) -> list[bytes | None]:
    """Each pixel's red, green and blue, or None if it is clear."""
    # A PNG with no palette may name one colour as clear. Pillow scales the pixels to 8 bits but
    # not that colour, and it clips 16-bit grey rather than scaling it.
    clear = None if image.mode == "P" else image.info.pop("transparency", None)
    if image.mode.startswith("I"):
        greys = array("i", image.convert("I").tobytes())
        return [None if grey == clear else bytes([grey >> 8]) * 3 for grey in greys]
    if clear is not None:
        samples = clear if isinstance(clear, tuple) else (clear,) * 3
        top = (1 << depth) - 1
        clear = bytes(value >> 8 if depth > 8 else (value & top) * 255 // top for value in samples)
    return [
        None if alpha < _LEAST_ALPHA or colour == clear else colour
        for colour, alpha in struct.iter_unpack("3sB", image.convert("RGBA").tobytes())
    ]


def _check_size(path: Path, width: int, height: int, *, colours: int) -> None:
    # A board's Bitmap has rows of 32-bit words.
    heap_bytes = (width * _bits_for(colours) + 31) // 32 * 4 * height
    if max(width, height) > _MAX_SIDE:
        cause = f"is too large, as a side can have at most {_MAX_SIDE}; scale it down"
    elif heap_bytes > _MAX_HEAP_BYTES:
        cause = (
            f"would take at least {heap_bytes} bytes of a board's memory, and the limit is "
            f"{_MAX_HEAP_BYTES}; scale it down, or use fewer colours"
        )
    else:
        return
    raise InputError(f"{path}: a picture of {width}x{height} pixels {cause}")
