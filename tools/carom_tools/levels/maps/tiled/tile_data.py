"""Decodes a layer's tiles, never unpacking more than the layer has room for."""

import base64
import re
import struct
import sys
import zlib
from collections.abc import Iterator
from itertools import islice

from carom_tools.levels.maps.tiled.document import Node

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_GID_BYTES = 4
_GID = re.compile("[0-9]{1,10}")
_SEPARATOR = re.compile(r"\s*+[,;]\s*+|\s++")
_WINDOW_BITS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS + 16}


def decode(layer: Node, block: Node, count: int) -> list[int]:
    """The `count` gids of `block`, which is `layer` itself or one of its chunks."""
    what = f"layer {layer.text('name', '')[:40]!r}"
    data = block.fields.get("data")
    encoding = layer.text("encoding", "csv").lower()
    if isinstance(data, str) and encoding == "base64":
        gids = _from_base64(block, what, layer.text("compression", ""), count)
    elif encoding not in ("csv", "base64"):
        raise layer.error(f"{what} has the unknown encoding {encoding[:40]!r}")
    elif isinstance(data, str):
        text = data.strip().removesuffix(",").removesuffix(";").rstrip()
        values = _SEPARATOR.split(text, count) if text else []
        gids = [_gid(block, what, value) for value in values[:count]] + [0] * (len(values) > count)
    elif isinstance(data, list):
        gids = [_gid(block, what, *cell) for cell in islice(_cells(data), count + 1)]
    else:
        raise block.error(f"{what} has no tile data")
    if len(gids) != count:
        found = "more" if len(gids) > count else len(gids)
        raise block.error(f"{what} should hold {count} tiles, but holds {found}")
    return gids


def _cells(data: list[object]) -> Iterator[tuple[object, tuple[int, ...]]]:
    """Each value with its indexes. A script may write a list for each row."""
    for index, item in enumerate(data):
        if isinstance(item, list):
            yield from ((value, (index, column)) for column, value in enumerate(item))
        else:
            yield item, (index,)


def _gid(block: Node, what: str, value: object, indexes: tuple[int, ...] = ()) -> int:
    text = str(value).strip() if isinstance(value, str | int | float) else "..."
    if not _GID.fullmatch(text) or int(text) >> 32:
        raise block.error(
            f"{what} holds {text[:40]!r}, which is not a tile's number", "data", *indexes
        )
    return int(text)


def _from_base64(block: Node, what: str, compression: str, count: int) -> list[int]:
    try:
        data = base64.b64decode("".join(block.text("data").split()), validate=True)
    except ValueError as error:
        raise block.error(f"{what} is not valid base64") from error
    # One tile too many is enough to know that there are too many.
    room = (count + 1) * _GID_BYTES
    if compression:
        data = _decompress(block, what, compression, data, room)
    data = data[:room]
    if len(data) % _GID_BYTES:
        raise block.error(f"{what} ends in the middle of a tile")
    return [gid for (gid,) in struct.iter_unpack("<I", data)]


def _decompress(block: Node, what: str, compression: str, data: bytes, room: int) -> bytes:
    if compression not in ("zstd", *_WINDOW_BITS):
        raise block.error(f"{what} has the unknown compression {compression[:40]!r}")
    stream = (
        zstd.ZstdDecompressor()
        if compression == "zstd"
        else zlib.decompressobj(_WINDOW_BITS[compression])
    )
    try:
        unpacked = stream.decompress(data, room)
    except (zlib.error, zstd.ZstdError) as error:
        raise block.error(f"{what} holds damaged {compression} data") from error
    if len(unpacked) < room and not stream.eof:
        raise block.error(f"{what} holds {compression} data that is cut short")
    return unpacked
