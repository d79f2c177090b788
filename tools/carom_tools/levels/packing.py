"""Writes level packs. docs/maps.md gives the format, and `carom.pack` reads it."""

import struct
from binascii import crc_hqx
from collections.abc import Sequence
from itertools import accumulate

from carom.level import Level
from carom.maze import Maze
from carom.walls import DOWN, RIGHT
from carom_tools.errors import InputError

MAGIC = b"CRMP"
MAX_PACK_BYTES = 0xFFFFFF
_VERSION = 1
_NUMBER_BYTES = 4
_MAX_COUNT = 0xFFFF
_BYTES_PER_LINE = 22


def pack_levels(levels: Sequence[Level]) -> bytes:
    """The binary pack of `levels`, in order."""
    if not levels:
        raise InputError("a pack needs at least one level")
    records = [_record(level) for level in levels]
    head = MAGIC + bytes([_VERSION]) + _number(len(records))
    first = len(head) + _NUMBER_BYTES * (len(records) + 1)
    offsets = list(accumulate(map(len, records), initial=first))
    if offsets[-1] > MAX_PACK_BYTES:
        raise InputError(f"these levels need {offsets[-1]} bytes; a pack holds {MAX_PACK_BYTES}")
    return b"".join([head, *map(_number, offsets), *records])


def as_python(pack: bytes) -> str:
    """A module that holds `pack` as `PACK`. Every byte is escaped, so no name can become code."""
    lines = ['"""A Carom level pack. Open it with carom.pack.Pack(PACK)."""', "", "PACK = ("]
    for start in range(0, len(pack), _BYTES_PER_LINE):
        escapes = "".join(f"\\x{byte:02x}" for byte in pack[start : start + _BYTES_PER_LINE])
        lines.append(f'    b"{escapes}"')
    return "\n".join([*lines, ")", ""])


def _number(value: int) -> bytes:
    low, middle, high = value.to_bytes(3, "little")
    return bytes([low, middle, high, low ^ middle ^ high ^ 0xFF])


def _record(level: Level) -> bytes:
    maze = level.maze
    body = _text(level, level.name) + bytes([maze.width, maze.height]) + _walls(maze)
    body += _count(level, len(level.markers), "markers")
    body += b"".join(_marker(level, *marker) for marker in level.markers)
    for key, value in sorted(level.settings.items()):
        body += _text(level, key) + _text(level, value)
    return body + struct.pack("<H", crc_hqx(body, 0xFFFF))


def _walls(maze: Maze) -> bytes:
    """Two bits a tile. Its left and upper walls are its neighbours', or the border."""
    packed = bytearray((maze.width * maze.height + 3) // 4)
    for index, wall_id in enumerate(maze.wall_ids()):
        packed[index // 4] |= (wall_id & (RIGHT | DOWN)) >> 2 << index % 4 * 2
    return bytes(packed)


def _marker(level: Level, kind: str, column: int, row: int) -> bytes:
    if not (len(kind) == 1 and "!" <= kind <= "~"):
        raise InputError(f"level {level.name!r}: marker {kind!r} is not one ASCII letter or sign")
    if not (0 <= column < level.maze.width and 0 <= row < level.maze.height):
        raise InputError(f"level {level.name!r}: marker {kind} at ({column}, {row}) is outside")
    return bytes([ord(kind), column, row])


def _text(level: Level, text: str) -> bytes:
    encoded = text.encode()
    return _count(level, len(encoded), "bytes in one text") + encoded


def _count(level: Level, count: int, what: str) -> bytes:
    if count > _MAX_COUNT:
        raise InputError(f"level {level.name[:40]!r}: {count} {what}; the limit is {_MAX_COUNT}")
    return struct.pack("<H", count)
