"""Finds the markers of a map: its objects, and the marker tiles of its tile layers."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pytiled_parser import ObjectLayer, Tileset
from pytiled_parser import tiled_object as shapes

from carom.level import START
from carom.walls import DOWN, RIGHT
from carom_tools.levels.maps.markers import KEYS, MAX_MARKERS, Door, Marker
from carom_tools.levels.maps.tiled.checking import CheckedMap
from carom_tools.levels.maps.tiled.document import Node
from carom_tools.levels.maps.tiled.tiles import Meaning, look_up, meaning_of
from carom_tools.levels.maps.tiled.walls import Grid, Painting, placed_layers


class _Box(NamedTuple):
    """A centre and half a size, in tiles."""

    x: float
    y: float
    half_width: float = 0
    half_height: float = 0


def find_markers(
    tiled: CheckedMap, painting: Painting, grid: Grid
) -> tuple[list[Marker], list[Door]]:
    markers: list[Marker] = []
    doors: list[Door] = []
    start = None
    for node, (kind, is_door), box in _marked(tiled, painting):
        box = box._replace(x=box.x - grid.left, y=box.y - grid.top)
        if not (0 <= box.x <= grid.width and 0 <= box.y <= grid.height):
            place = f"({math.floor(box.x)}, {math.floor(box.y)})"
            raise node.error(f"a marker at {place} is outside the {grid.width}x{grid.height} maze")
        if is_door:
            doors.append(_door(node, kind, box, grid))
            continue
        if kind in (START, *KEYS):
            box = _Box(box.x, box.y)
        markers += [
            (kind, column, row)
            for row in _covered(box.y, box.half_height, grid.height)
            for column in _covered(box.x, box.half_width, grid.width)
        ]
        if kind == START:
            if start not in (None, markers[-1]):
                raise node.error("a second start; a maze has one")
            start = markers[-1]
        if len(markers) + len(doors) > MAX_MARKERS:
            raise node.error(f"more markers than the limit of {MAX_MARKERS}")
    return markers, doors


def _marked(tiled: CheckedMap, painting: Painting) -> Iterator[tuple[Node, Meaning, _Box]]:
    for layer, x, y in placed_layers(tiled):
        for column, row, _, tile in painting.cells(layer):
            if tile.meaning:
                centre = _Box(x + column + 0.5, y + row + 0.5)
                yield tiled.nodes[layer.id or 0], tile.meaning, centre
        for item in layer.tiled_objects if isinstance(layer, ObjectLayer) else []:
            node = tiled.nodes[item.id]
            marker = str(item.properties.get("marker", ""))
            meaning = meaning_of(node, marker, item.class_, item.name)
            tileset = None
            if isinstance(item, shapes.Tile):
                tile = look_up(tiled.tilesets, item.gid, node, "this object")
                meaning, tileset = meaning or tile.meaning, tile.tileset
            if meaning:
                box = _box(item, tileset, tiled.tile_size)
                yield node, meaning, box._replace(x=box.x + x, y=box.y + y)
            elif "text" not in node:
                label = (item.name or item.class_)[:40]
                node.warn(
                    f"passed over the object {label!r}, whose name and class are none of start, "
                    "goal, target, hole, bumper, key and door"
                )


def _box(item: shapes.TiledObject, tileset: Tileset | None, tile_size: tuple[int, int]) -> _Box:
    width, height = item.size
    x, y = width / 2, height / 2
    if tileset:
        width, height = width or tileset.tile_width, height or tileset.tile_height
        x, y = _tile_centre(tileset, width, height)
    elif isinstance(item, shapes.Polygon):
        xs, ys = zip(*item.points, strict=True)
        x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        width = height = 0
    # Tiled turns an object clockwise about its anchor. A slanted one marks only its centre.
    turn = math.radians(item.rotation)
    cos, sin = round(math.cos(turn), 9), round(math.sin(turn), 9)
    if cos and sin:
        width = height = 0
    return _Box(
        (item.coordinates.x + x * cos - y * sin) / tile_size[0],
        (item.coordinates.y + x * sin + y * cos) / tile_size[1],
        abs(width * cos + height * sin) / 2 / tile_size[0],
        abs(width * sin + height * cos) / 2 / tile_size[1],
    )


def _tile_centre(tileset: Tileset, width: float, height: float) -> tuple[float, float]:
    """From a tile object's anchor to its centre, in pixels."""
    anchor = tileset.alignment or "unspecified"
    if anchor == "unspecified":
        anchor = "bottomleft"
    across = ("left" in anchor) - ("right" in anchor)
    down = ("top" in anchor) - ("bottom" in anchor)
    offset_x, offset_y = tileset.tile_offset or (0, 0)
    return across * width / 2 + offset_x, down * height / 2 + offset_y


def _covered(centre: float, half: float, count: int) -> range:
    """The tiles whose middles a span covers, or else the one that holds its centre."""
    first, last = math.floor(centre - half + 0.5), math.ceil(centre + half - 0.5) - 1
    if first >= last:
        first = last = min(math.floor(centre), count - 1)
    return range(max(first, 0), min(last + 1, count))


def _door(node: Node, key: str, box: _Box, grid: Grid) -> Door:
    """A door stands in the tile edge that is nearest to its centre."""
    off_x, off_y = abs(box.x - round(box.x)), abs(box.y - round(box.y))
    if abs(off_x - off_y) < 0.05:
        raise node.error("put this door on the middle of a tile's edge, to say which wall it is")
    if off_x < off_y and 0 < round(box.x) < grid.width:
        return Door(key, round(box.x) - 1, math.floor(box.y), RIGHT)
    if off_y < off_x and 0 < round(box.y) < grid.height:
        return Door(key, math.floor(box.x), round(box.y) - 1, DOWN)
    raise node.error("a door cannot be in the border, which never opens")
