"""Decodes a layer's tiles, never unpacking more than the layer has room for."""

import base64
import re
import struct
import sys
import zlib

from carom_tools.levels.maps.tiled.node import Node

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
    what = f"layer {layer.text('name')[:40]!r}"
    data = block.fields.get("data")
    encoding = layer.text("encoding", "csv").lower()
    if encoding not in ("csv", "base64"):
        raise layer.error(f"{what} has the unknown encoding {encoding[:40]!r}")
    if isinstance(data, str) and encoding == "base64":
        # One tile too many is enough to know that there are too many.
        gids = _from_base64(block, what, layer.text("compression"), (count + 1) * _GID_BYTES)
    elif isinstance(data, str):
        text = data.strip().removesuffix(",").removesuffix(";").rstrip()
        gids = [_gid(block, what, value) for value in _SEPARATOR.split(text) if text]
    elif isinstance(data, list):
        gids = []
        for index, item in enumerate(data):
            # A script may write a list for each row.
            row = item if isinstance(item, list) else [item]
            gids += (_gid(block, what, value, index, at) for at, value in enumerate(row))
    else:
        raise block.error(f"{what} has no tile data")
    if len(gids) != count:
        found = "more" if len(gids) > count else len(gids)
        raise block.error(f"{what} should hold {count} tiles, but holds {found}")
    return gids


def _gid(block: Node, what: str, value: object, *indexes: int) -> int:
    text = str(value).strip() if isinstance(value, str | int | float) else "..."
    if not _GID.fullmatch(text) or int(text) >> 32:
        cause = f"{what} holds {text[:40]!r}, which is not a tile's number"
        raise block.error(cause, "data", *indexes)
    return int(text)


def _from_base64(block: Node, what: str, compression: str, room: int) -> list[int]:
    if compression not in ("", "zstd", *_WINDOW_BITS):
        raise block.error(f"{what} has the unknown compression {compression[:40]!r}")
    try:
        data = base64.b64decode("".join(block.text("data").split()), validate=True)
        if compression:
            bits = _WINDOW_BITS.get(compression)
            stream = zlib.decompressobj(bits) if bits else zstd.ZstdDecompressor()
            data = stream.decompress(data, room)
            if len(data) < room and not stream.eof:
                raise block.error(f"{what} holds {compression} data that is cut short")
    except ValueError as error:
        raise block.error(f"{what} is not valid base64") from error
    except (zlib.error, zstd.ZstdError) as error:
        raise block.error(f"{what} holds damaged {compression} data") from error
    if len(data) % _GID_BYTES:
        raise block.error(f"{what} ends in the middle of a tile")
    return [gid for (gid,) in struct.iter_unpack("<I", data[:room])]
