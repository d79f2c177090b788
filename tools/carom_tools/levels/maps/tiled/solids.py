"""Finds the solid tiles of an ordinary Tiled map, in which a wall is a whole tile."""

import re

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.tiled.layers import OPTION, Layer, TiledMap, listed
from carom_tools.levels.maps.tiled.node import Node
from carom_tools.levels.maps.tiled.tiles import says_solid

_BLOCK = LEFT | UP | RIGHT | DOWN
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_SOLID_WORD = re.compile(
    r"(?i)(wall|solid|obstacle|platform)s?|coll?i[sd]\w*|block(s|ed|ing|ers?)?"
)
_OPPOSITE_WORD = re.compile(r"(?i)no[nt]?|back(ground)?|bg|deco\w*|shadows?")

# Each layer that has walls, with the column, row and wall ID of each of its tiles.
Painted = dict[Layer, list[tuple[int, int, int]]]


def solid_tiles(tiled: TiledMap) -> Painted:
    """Nothing if the map is one of thin walls."""
    layers = tiled.tile_layers
    if (wanted := tiled.root.source.solid_layer) is not None:
        chosen = [layer for layer in layers if wanted in layer.names] or [
            layer for layer in layers if wanted.lower() in map(str.lower, layer.names)
        ]
        if not chosen:
            raise tiled.root.error(f"the map has no tile layer {wanted[:40]!r}. {tiled.advice}")
        return {layer: [(x, y, _BLOCK) for x, y, *_ in tiled.cells(layer)] for layer in chosen}
    for layer in layers:
        # Only in a layer called walls is a tileset of 16 a surer sign than a solid tile elsewhere.
        is_walls = "wall" in layer.names[-1].lower()
        for *_, tile in tiled.cells(layer) if layer.is_visible else []:
            if tile.is_stated or (is_walls and tile.wall_id is not None and not tile.is_solid):
                return {}
    painted: Painted = {}
    for layer in layers:
        is_named = any(map(_is_named_solid, layer.path))
        # A layer of collisions is often hidden, as it is not for the player's eyes.
        for x, y, _, tile in tiled.cells(layer) if layer.is_visible or is_named else []:
            if not tile.meaning and (tile.is_solid or is_named):
                painted.setdefault(layer, []).append((x, y, _BLOCK))
    if painted and len(layers) > 1:
        tiled.root.source.warn(f"took the solid tiles from {listed(list(painted))}; {OPTION}")
    return painted


def _is_named_solid(node: Node) -> bool:
    words = _WORD.findall(node.text("name"))
    is_named = any(map(_SOLID_WORD.fullmatch, words))
    return says_solid(node) or (is_named and not any(map(_OPPOSITE_WORD.fullmatch, words)))
