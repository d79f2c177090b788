"""What a tile stands for: walls, a marker, or only a picture."""

import re
from typing import NamedTuple

from pytiled_parser import Tileset

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.markers import KEYS, NAMED, kind_of
from carom_tools.levels.maps.tiled.document import Node

WALL_TILES = 16

_HORIZONTAL_FLIP = 1 << 31
_VERTICAL_FLIP = 1 << 30
_DIAGONAL_FLIP = 1 << 29
# In the order in which Tiled applies them: each flag, and the pairs of sides that it swaps.
_FLIPS = (
    (_DIAGONAL_FLIP, (LEFT | UP, RIGHT | DOWN)),
    (_HORIZONTAL_FLIP, (LEFT | RIGHT,)),
    (_VERTICAL_FLIP, (UP | DOWN,)),
)
_WALL_PROPERTIES = ("walls", "wall_id", "wallid", "wall id")
_SIDES = {"l": LEFT, "u": UP, "r": RIGHT, "d": DOWN}
_MARKER_NAME = re.compile(rf"({'|'.join(NAMED)}|key|door)[ _-]*([0-9]*)")


class Meaning(NamedTuple):
    """A marker's kind. For a door, it is the kind of the key that opens it."""

    kind: str
    is_door: bool = False


class Tile(NamedTuple):
    tileset: Tileset
    wall_id: int | None
    meaning: Meaning | None


def look_up(tilesets: dict[int, Tileset], gid: int, user: Node, what: str) -> Tile:
    """The tile of a `gid` without flags. A fault is laid at `user`, which `what` describes."""
    first_gid = max((first for first in tilesets if first <= gid), default=None)
    if first_gid is None:
        raise user.error(f"{what} is tile {gid}, which is in no tileset")
    tileset = tilesets[first_gid]
    local_id = gid - first_gid
    what += f" is tile {local_id} of the tileset {tileset.name[:40]!r}"
    tile = (tileset.tiles or {}).get(local_id)
    if tile is None and local_id >= tileset.tile_count:
        raise user.error(f"{what}, which has only {tileset.tile_count} tiles")
    properties = (tile and tile.properties) or {}
    meaning = meaning_of(user, str(properties.get("marker", "")), (tile and tile.class_) or "")
    stated = next((str(properties[key]) for key in _WALL_PROPERTIES if key in properties), None)
    if stated is not None:
        wall_id = _parse_walls(stated)
        if wall_id is None:
            cause = f"whose walls must be 0 to 15 or letters of LURD, not {stated[:40]!r}"
            raise user.error(f"{what}, {cause}")
        return Tile(tileset, wall_id, meaning)
    numbered = tileset.tile_count == WALL_TILES and local_id < WALL_TILES and not meaning
    return Tile(tileset, local_id if numbered else None, meaning)


def flipped(wall_id: int, gid: int) -> int:
    """`wall_id` as the flags of `gid` turn it."""
    for flag, pairs in _FLIPS:
        for pair in pairs:
            if gid & flag and wall_id & pair not in (0, pair):
                wall_id ^= pair
    return wall_id


def meaning_of(user: Node, marker: str, *names: str) -> Meaning | None:
    """What a `marker` property says, or else the first of `names` that names a marker."""
    if kind := kind_of(marker):
        return Meaning(kind)
    words = [name.strip().lower() for name in (marker, *names)]
    found = [match for word in words if (match := _MARKER_NAME.fullmatch(word))]
    if marker and not _MARKER_NAME.fullmatch(words[0]):
        raise user.error(f"the marker {marker[:40]!r} is neither one character nor a marker's name")
    if not found:
        initials = (word.upper() for word in words if word.upper() in NAMED.values())
        return next(map(Meaning, initials), None)
    word = found[0][1]
    if word in NAMED:
        return Meaning(NAMED[word])
    # The class may say "door", and the name which door.
    numbers = [match[2] for match in found if match[2]] + [w for w in words if w.isdigit()]
    key = numbers[0] if numbers else KEYS[0]
    if key not in KEYS:
        raise user.error(f"keys and doors are numbered 1 to 9, not {key[:40]}")
    return Meaning(key, is_door=word == "door")


def _parse_walls(text: str) -> int | None:
    if re.fullmatch("[0-9]|1[0-5]", text):
        return int(text)
    letters = set(text.lower()) - set(" ,")
    return sum(_SIDES[letter] for letter in letters) if letters <= _SIDES.keys() else None
