"""Finds the markers of a map: its objects, and the marker tiles of its tile layers."""

import math
from dataclasses import replace
from typing import NamedTuple

from carom.doors import door_marker
from carom.level import START
from carom.maze import Maze
from carom.walls import DOWN, RIGHT
from carom_tools.errors import InputError
from carom_tools.levels.maps.markers import KEYS, MAX_MARKERS, Marker
from carom_tools.levels.maps.tiled.layers import GID_MASK, Layer, TiledMap
from carom_tools.levels.maps.tiled.node import Node
from carom_tools.levels.maps.tiled.tiles import Meaning, meaning_of
from carom_tools.levels.maps.tiled.walls import Grid


class _Box(NamedTuple):
    """A centre and half a size, in tiles."""

    x: float
    y: float
    half_width: float = 0
    half_height: float = 0


def find_markers(tiled: TiledMap, grid: Grid) -> list[Marker]:
    """Doors are also put into the maze, as walls."""
    markers: list[Marker] = []
    start: list[Marker] = []
    for layer in (layer for layer in tiled.layers if layer.is_visible):
        objects = layer.node.children("objects")
        tiled.spend(layer.node, "layers and objects", len(objects))
        painted = [
            (layer.node, (tile.meaning, _Box(column + 0.5, row + 0.5)))
            for column, row, _, tile in tiled.cells(layer)
            if tile.meaning
        ]
        for node, marked in [*painted, *((node, None) for node in objects)]:
            try:
                if marked := marked or _read_object(tiled, layer, node):
                    meaning, box = marked
                    box = box._replace(x=box.x + layer.x - grid.left, y=box.y + layer.y - grid.top)
                    found = _place(node, meaning, box, grid.maze)
                    if meaning.kind == START and (start := start or found) != found:
                        raise node.error("a second start; a maze has one")
                    markers += found
            except InputError as error:
                # A map of solid tiles was made for another game, with its own doors and keys.
                if not grid.is_solid:
                    raise
                node.source.warnings.append(f"{error}; passed over it")
            if len(markers) > MAX_MARKERS:
                raise node.error(f"more markers than the limit of {MAX_MARKERS}")
    return markers


def _read_object(tiled: TiledMap, layer: Layer, own: Node) -> tuple[Meaning, _Box] | None:
    """A template gives defaults, and counts its tile in a tileset of its own."""
    empty = replace(own, fields={})
    template = tiled.linked(own, "template", "template") if "template" in own else empty
    defaults = template.child("object")
    node = replace(own, fields=defaults.fields | {"x": 0, "y": 0} | own.fields)
    if not node.flag("visible", True):
        return None
    tiled.spend(own, "tiles and points", len(defaults.property_texts()))
    marker = (defaults.property_texts() | own.property_texts()).get("marker", "")
    meaning = meaning_of(node, marker, own.class_name() or node.class_name(), node.text("name"))
    tileset = None
    if gid := node.integer("gid", 0) & GID_MASK:
        entry = None if "gid" in own else template.child("tileset")
        tile = tiled.tile(gid, node, "this object", entry)
        meaning, tileset = meaning or tile.meaning, tile.tileset
    if not (meaning or "text" in node):
        layer.node.warn(
            f"passed over objects of layer {layer.label} whose name and class are none of start, "
            "goal, target, hole, bumper, key and door"
        )
    return (meaning, _box(tiled, node, tileset)) if meaning else None


def _box(tiled: TiledMap, node: Node, tileset: Node | None) -> _Box:
    width, height = node.number("width"), node.number("height")
    x, y = width / 2, height / 2  # From the anchor to the centre, in pixels.
    if tileset:
        width = width or tileset.integer("tilewidth", 1)
        height = height or tileset.integer("tileheight", 1)
        anchor = tileset.text("objectalignment").removeprefix("unspecified") or "bottomleft"
        offset = tileset.child("tileoffset")
        x = (("left" in anchor) - ("right" in anchor)) * width / 2 + offset.number("x")
        y = (("top" in anchor) - ("bottom" in anchor)) * height / 2 + offset.number("y")
    elif points := node.children("polygon") or node.children("polyline"):
        tiled.spend(node, "tiles and points", len(points))
        xs, ys = ([point.number(axis, None) for point in points] for axis in "xy")
        x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        width = height = 0
    # Tiled turns an object clockwise about its anchor. A slanted one marks only its centre.
    turn = math.radians(node.number("rotation"))
    cos, sin = round(math.cos(turn), 9), round(math.sin(turn), 9)
    if cos and sin:
        width = height = 0
    return _Box(
        (node.number("x") + x * cos - y * sin) / tiled.tile_size[0],
        (node.number("y") + x * sin + y * cos) / tiled.tile_size[1],
        abs(width * cos + height * sin) / 2 / tiled.tile_size[0],
        abs(width * sin + height * cos) / 2 / tiled.tile_size[1],
    )


def _place(node: Node, meaning: Meaning, box: _Box, maze: Maze) -> list[Marker]:
    if not (0 <= box.x <= maze.width and 0 <= box.y <= maze.height):
        place = f"({math.floor(box.x)}, {math.floor(box.y)})"
        raise node.error(f"a marker at {place} is outside the {maze.width}x{maze.height} maze")
    if meaning.is_door:
        edge = _nearest_edge(node, box, maze)
        maze.add_wall(*edge)
        return [door_marker(meaning.kind, *edge)]
    if meaning.kind in (START, *KEYS):
        box = _Box(box.x, box.y)
    return [
        (meaning.kind, column, row)
        for row in _covered(box.y, box.half_height, maze.height)
        for column in _covered(box.x, box.half_width, maze.width)
    ]


def _covered(centre: float, half: float, count: int) -> range:
    """The tiles whose middles a span covers, or else the one that holds its centre."""
    first, last = math.floor(centre - half + 0.5), math.ceil(centre + half - 0.5) - 1
    if first >= last:
        first = last = min(math.floor(centre), count - 1)
    return range(max(first, 0), min(last + 1, count))


def _nearest_edge(node: Node, box: _Box, maze: Maze) -> tuple[int, int, int]:
    off_x, off_y = abs(box.x - round(box.x)), abs(box.y - round(box.y))
    if abs(off_x - off_y) < 0.05:
        raise node.error("put this door on the middle of a tile's edge, to say which wall it is")
    if off_x < off_y and 0 < round(box.x) < maze.width:
        return round(box.x) - 1, math.floor(box.y), RIGHT
    if off_y < off_x and 0 < round(box.y) < maze.height:
        return math.floor(box.x), round(box.y) - 1, DOWN
    raise node.error("a door cannot be in the border, which never opens")
