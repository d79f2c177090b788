"""What the tiles of a tileset stand for: thin walls, a solid block, a marker, or only a picture."""

import re
from dataclasses import replace
from typing import NamedTuple

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.markers import KEYS, NAMED, kind_of
from carom_tools.levels.maps.tiled.node import Node

WALL_TILES = 16

_WALL_PROPERTIES = ("walls", "wall_id", "wallid", "wall id")
_SOLID = re.compile(r"(?i)(is|has|ge)?[ _-]?(solid|collides?|collid[ae]ble|collision|blocked)")
_SIDES = {"l": LEFT, "u": UP, "r": RIGHT, "d": DOWN}
_MARKER_NAME = re.compile(rf"({'|'.join(NAMED)}|key|door)[ _-]*([0-9]*)")


class Meaning(NamedTuple):
    """A marker's kind. For a door, it is the kind of the key that opens it."""

    kind: str
    is_door: bool = False


class Tile(NamedTuple):
    """`wall_id` is the tile's own word if `is_stated`, and else its place in a tileset of 16."""

    tileset: Node
    meaning: Meaning | None = None
    wall_id: int | None = None
    is_stated: bool = False
    is_solid: bool = False


class Tileset:
    def __init__(self, node: Node) -> None:
        self._node = node
        if isinstance(node.fields.get("tiles"), dict) or "tileproperties" in node:
            # Before Tiled 1.2, JSON held tiles and their properties in two objects, keyed by ID.
            own, properties = node.child("tiles"), node.child("tileproperties").fields
            extras = {
                k: {"id": k, "properties": properties.get(k, {})} for k in own.fields | properties
            }
            tiles = [replace(node, fields=own.child(key).fields | extras[key]) for key in extras]
        else:
            tiles = node.children("tiles")
        self._tiles = {tile.integer("id"): tile for tile in tiles}
        # Old files leave the count to be worked out from the picture, if they give its size.
        spacing, margin = node.integer("spacing", 0), node.integer("margin", 0)
        columns, rows = (
            max(node.integer(f"image{side}", 0) - 2 * margin + spacing, 0)
            // max(node.integer(f"tile{side}", 1) + spacing, 1)
            for side in ("width", "height")
        )
        self._count = node.integer("tilecount", columns * rows)
        is_counted = bool(self._count) or "tilecount" in node
        if not (is_counted or tiles):
            node.warn(f"this tileset has no 'tilecount'; took it for the {WALL_TILES} wall tiles")
        self._is_numbered = (self._count if is_counted else len(tiles) or WALL_TILES) == WALL_TILES

    def tile(self, number: int, user: Node, what: str) -> Tile:
        """A fault is laid at `user`, which `what` describes."""
        what += f" is tile {number} of the tileset {self._node.text('name')[:40]!r}"
        # Any other count may be out of date, as Tiled goes by the size of the picture.
        if self._count == WALL_TILES <= number and number not in self._tiles:
            raise user.error(f"{what}, which has only {self._count} tiles")
        own = self._tiles.get(number, replace(user, fields={}))
        properties = own.property_texts()
        meaning = meaning_of(user, properties.get("marker", ""), own.class_name())
        stated = next((properties[key] for key in _WALL_PROPERTIES if key in properties), None)
        if stated is None:
            is_numbered = self._is_numbered and number < WALL_TILES and not meaning
            is_solid = says_solid(own) or bool(own.child("objectgroup").children("objects"))
            return Tile(self._node, meaning, number if is_numbered else None, False, is_solid)
        if re.fullmatch("[0-9]|1[0-5]", stated):
            return Tile(self._node, meaning, int(stated), True)
        letters = set(stated.lower()) - set(" ,")
        if not letters <= _SIDES.keys():
            cause = f"whose walls must be 0 to 15 or letters of LURD, not {stated[:40]!r}"
            raise user.error(f"{what}, {cause}")
        return Tile(self._node, meaning, sum(_SIDES[letter] for letter in letters), True)


def says_solid(node: Node) -> bool:
    """Whether a tile or a layer has a class, or a true property, such as `solid` or `collides`."""
    # Before properties had types, a name with no value stood for true.
    true = [
        key
        for key, text in node.property_texts().items()
        if text.lower() in ("true", "1", "yes", "")
    ]
    return any(map(_SOLID.fullmatch, [node.class_name(), *true]))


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
