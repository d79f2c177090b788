"""Stars and best results, as they are saved. docs/saves.md has the format."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_handheld.saves import Saves

MAX_RESULT = const(0xFFFF)

_RECORD = "<BH"
_RECORD_BYTES = const(3)
_KEY_BYTES = const(4)
_OWN_BYTES = const(7)
# The player may flash thousands of levels, and nvm is small.
_OWN_KEPT = const(100)


def shipped_record(saves: Saves, name: str, index: int) -> tuple[int, int]:
    """The stars and the best result of one of a game's levels. No stars means never won."""
    at = index * _RECORD_BYTES
    return _unpack(saves.get(name)[at : at + _RECORD_BYTES])


def with_shipped_record(saves: Saves, name: str, index: int, stars: int, result: int) -> bytes:
    """The new value of the save `name`."""
    at = index * _RECORD_BYTES
    old = saves.get(name)
    before = (old + bytes(at))[:at]
    return before + struct.pack(_RECORD, stars, result) + old[at + _RECORD_BYTES :]


def own_key(game: str, level: Level) -> bytes:
    """Tells one of the player's levels by its content, so its record outlasts a new flash."""
    rest = [game, str(level.maze.width), level.settings.get("gravity", "")]
    rest += [f"{kind} {column} {row}" for kind, column, row in sorted(level.markers)]
    return struct.pack("<I", crc32(",".join(rest).encode(), crc32(level.maze.wall_ids())))


def own_record(saves: Saves, name: str, key: bytes) -> tuple[int, int]:
    found = [entry for entry in _entries(saves.get(name)) if entry.startswith(key)]
    return _unpack(found[0][_KEY_BYTES:] if found else b"")


def with_own_record(saves: Saves, name: str, key: bytes, stars: int, result: int) -> bytes:
    """The new value of the save `name`."""
    entries = [entry for entry in _entries(saves.get(name)) if not entry.startswith(key)]
    entries.append(key + struct.pack(_RECORD, stars, result))
    return b"".join(entries[-_OWN_KEPT:])


def _entries(data: bytes) -> list[bytes]:
    return [data[at : at + _OWN_BYTES] for at in range(0, len(data) - _OWN_BYTES + 1, _OWN_BYTES)]


def _unpack(record: bytes) -> tuple[int, int]:
    stars, result = struct.unpack_from(_RECORD, record + bytes(_RECORD_BYTES))
    return min(stars, 3), result
