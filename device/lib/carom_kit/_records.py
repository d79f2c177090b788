"""Stars and best results, as they are saved. docs/saves.md has the format."""

from __future__ import annotations

import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_handheld.saves import Saves
    from carom_kit._playing import Playing

MAX_RESULT = const(0xFFFF)

_RECORD = "<BH"
_RECORD_BYTES = const(3)
_KEY_BYTES = const(4)
_OWN_BYTES = const(7)
# The player may flash thousands of levels, and nvm is small.
_OWN_KEPT = const(100)
# A player who is stuck may leave this many levels behind.
_SKIPS = const(2)


def shipped_record(saves: Saves, name: str, index: int) -> tuple[int, int]:
    """The stars and the best result of one of a game's levels. No stars means never won."""
    at = index * _RECORD_BYTES
    return _unpack(saves.get(name)[at : at + _RECORD_BYTES])


def all_stars(playing: Playing) -> bytes:
    """Of each level. It is empty for flashed levels, which would all have to be read."""
    count = 0 if playing.levels.are_flashed else len(playing.levels)
    saves = playing.runner.handheld.saves
    return bytes(shipped_record(saves, playing.owner, index)[0] for index in range(count))


def open_count(stars: bytes) -> int:
    """Levels from this index on are locked, unless they have been won."""
    unwon = [index for index, count in enumerate(stars) if not count]
    return unwon[_SKIPS + 1] if len(unwon) > _SKIPS + 1 else len(stars)


def record_of(playing: Playing) -> tuple[int, int]:
    """The stars and the best result of the level in play."""
    saves = playing.runner.handheld.saves
    if not playing.levels.are_flashed:
        return shipped_record(saves, playing.owner, playing.levels.index)
    return own_record(saves, playing.runner.host.own_records, playing.own_key)


def own_key(game: str, level: Level) -> bytes:
    """Tells one of the player's levels by its content, so its record outlasts a new flash."""
    rest = [game, str(level.maze.width), level.settings.get("gravity", "")]
    rest += [f"{kind} {column} {row}" for kind, column, row in sorted(level.markers)]
    # The wall IDs are taken a row at a time, as a large maze may leave no room for a copy.
    cells, width, crc = level.maze._cells, level.maze.width, 0
    for at in range(0, len(cells), width):
        crc = crc32(bytes(cell & 15 for cell in cells[at : at + width]), crc)
    return struct.pack("<I", crc32(",".join(rest).encode(), crc))


def own_record(saves: Saves, name: str, key: bytes) -> tuple[int, int]:
    """The stars and the best result of the player's level that has this key."""
    for entry in _entries(saves.get(name)):
        if entry.startswith(key):
            return _unpack(entry[_KEY_BYTES:])
    return 0, 0


def with_record(playing: Playing, stars: int, result: int) -> dict[str, bytes]:
    """What to save to give the level in play this record."""
    record = struct.pack(_RECORD, stars, result)
    name = playing.runner.host.own_records if playing.levels.are_flashed else playing.owner
    old = playing.runner.handheld.saves.get(name)
    if playing.levels.are_flashed:
        entries = [entry for entry in _entries(old) if not entry.startswith(playing.own_key)]
        return {name: b"".join((entries + [playing.own_key + record])[-_OWN_KEPT:])}
    at = playing.levels.index * _RECORD_BYTES
    return {name: (old + bytes(at))[:at] + record + old[at + _RECORD_BYTES :]}


def _entries(data: bytes) -> list[bytes]:
    return [data[at : at + _OWN_BYTES] for at in range(0, len(data) - _OWN_BYTES + 1, _OWN_BYTES)]


def _unpack(record: bytes) -> tuple[int, int]:
    stars, result = struct.unpack_from(_RECORD, record + bytes(_RECORD_BYTES))
    return min(stars, 3), result
