"""Writes a new level as a Tiled map, in XML or JSON, with the tileset inside it."""

import json
import re
from collections.abc import Mapping
from typing import Any
from xml.etree import ElementTree

from carom.level import Level
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.authoring.tileset import COLUMNS, IMAGE_PIXELS, TILE_COUNT, TILE_PIXELS
from carom_tools.levels.maps.markers import NAMED
from carom_tools.levels.maps.settings import VERSION, VERSION_KEY

_FIRST_GID = 1
_TILE_SIZE = {"tilewidth": TILE_PIXELS, "tileheight": TILE_PIXELS}
_TILESET = {
    "firstgid": _FIRST_GID,
    "name": "carom",
    **_TILE_SIZE,
    "tilecount": TILE_COUNT,
    "columns": COLUMNS,
    "margin": 0,
    "spacing": 0,
}
# With a terrain set, Tiled's Terrain Brush paints an edge and picks the tiles on both its sides.
_TERRAIN_SET = {"name": "walls", "type": "edge", "tile": -1}
_TERRAINS = [
    {"name": "wall", "color": "#78c8ff", "tile": 15, "probability": 1},
    {"name": "open", "color": "#546080", "tile": 0, "probability": 1},
]
_LAYER = {"opacity": 1, "x": 0, "y": 0}
_OBJECT_LAYER = {"id": 2, "name": "markers", "color": "#ffd040", "draworder": "topdown"}
_MARKER_PIXELS = TILE_PIXELS // 2


def as_tmj(level: Level, image: str) -> str:
    terrain_tiles = [{"tileid": tile, "wangid": _edges(tile)} for tile in range(TILE_COUNT)]
    tileset = _TILESET | {
        "image": image,
        "imagewidth": IMAGE_PIXELS,
        "imageheight": IMAGE_PIXELS,
        "wangsets": [_TERRAIN_SET | {"colors": _TERRAINS, "wangtiles": terrain_tiles}],
    }
    objects = [item | {"rotation": 0, "visible": True} for item in _objects(level)]
    layers = [
        _tile_layer(level) | {"type": "tilelayer", "data": _gids(level)},
        _OBJECT_LAYER | {"type": "objectgroup", "objects": objects},
    ]
    document = _header(level) | {
        "type": "map",
        "infinite": False,
        "properties": _properties(level),
        "tilesets": [tileset],
        "layers": [layer | _LAYER | {"visible": True} for layer in layers],
    }
    text = json.dumps(document, indent=1, ensure_ascii=False)
    return re.sub(r"(?<=\d,)\n +(?=\d)", " ", text) + "\n"


def as_tmx(level: Level, image: str) -> str:
    root = _add(None, "map", _header(level) | {"infinite": 0})
    properties = _add(root, "properties", {})
    for item in _properties(level):
        _add(properties, "property", item)
    tileset = _add(root, "tileset", _TILESET)
    _add(tileset, "image", {"source": image, "width": IMAGE_PIXELS, "height": IMAGE_PIXELS})
    terrain_set = _add(_add(tileset, "wangsets", {}), "wangset", _TERRAIN_SET)
    for terrain in _TERRAINS:
        _add(terrain_set, "wangcolor", terrain)
    for tile in range(TILE_COUNT):
        _add(terrain_set, "wangtile", {"tileid": tile, "wangid": _csv(_edges(tile))})
    gids, width = _gids(level), level.maze.width
    rows = ",\n".join(_csv(gids[at : at + width]) for at in range(0, len(gids), width))
    _add(_add(root, "layer", _tile_layer(level)), "data", {"encoding": "csv"}).text = f"\n{rows}\n"
    markers = _add(root, "objectgroup", _OBJECT_LAYER)
    for item in _objects(level):
        _add(markers, "object", item)
    ElementTree.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _add(
    parent: ElementTree.Element | None, tag: str, fields: Mapping[str, object]
) -> ElementTree.Element:
    element = ElementTree.Element(tag, {key: str(value) for key, value in fields.items()})
    if parent is not None:
        parent.append(element)
    return element


def _csv(numbers: list[int]) -> str:
    return ",".join(map(str, numbers))


def _header(level: Level) -> dict[str, Any]:
    return {
        "version": "1.8",
        "tiledversion": "1.8.2",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": level.maze.width,
        "height": level.maze.height,
        **_TILE_SIZE,
        "nextlayerid": 3,
        "nextobjectid": len(level.markers) + 1,
    }


def _properties(level: Level) -> list[dict[str, Any]]:
    settings = {VERSION_KEY: VERSION, "name": level.name, **level.settings}
    return [{"name": key, "type": "string", "value": value} for key, value in settings.items()]


def _tile_layer(level: Level) -> dict[str, Any]:
    return {"id": 1, "name": "walls", "width": level.maze.width, "height": level.maze.height}


def _gids(level: Level) -> list[int]:
    return [_FIRST_GID + wall_id for wall_id in level.maze.wall_ids()]


def _edges(wall_id: int) -> list[int]:
    """Terrains, counted from 1, clockwise from the top: an edge, then a corner with none."""
    sides = (UP, RIGHT, DOWN, LEFT)
    return [terrain for side in sides for terrain in (1 if wall_id & side else 2, 0)]


def _objects(level: Level) -> list[dict[str, Any]]:
    names = {kind: name for name, kind in NAMED.items()}
    inset = (TILE_PIXELS - _MARKER_PIXELS) // 2
    return [
        {
            "id": number,
            "name": names[kind],
            "x": column * TILE_PIXELS + inset,
            "y": row * TILE_PIXELS + inset,
            "width": _MARKER_PIXELS,
            "height": _MARKER_PIXELS,
        }
        for number, (kind, column, row) in enumerate(level.markers, 1)
    ]
