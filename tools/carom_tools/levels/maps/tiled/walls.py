"""Lays a map's tile layers over each other, into one grid of walls."""

from collections.abc import Iterator
from typing import NamedTuple

from pytiled_parser import Layer, LayerGroup, TileLayer

from carom_tools.levels.maps.mending import check_size
from carom_tools.levels.maps.tiled.checking import GID_MASK, CheckedMap
from carom_tools.levels.maps.tiled.tiles import WALL_TILES, Tile, flipped, look_up


class PlacedLayer(NamedTuple):
    """A layer, and its offset in tiles with those of its groups added."""

    layer: Layer
    x: float
    y: float


class Grid(NamedTuple):
    """`left` and `top` are the maze's corner in the map, in tiles."""

    left: float
    top: float
    width: int
    height: int
    wall_ids: list[int]


def placed_layers(tiled: CheckedMap) -> list[PlacedLayer]:
    def walk(layers: list[Layer], x: float, y: float) -> Iterator[PlacedLayer]:
        for layer in layers:
            at = x + layer.offset.x / tiled.tile_size[0], y + layer.offset.y / tiled.tile_size[1]
            if isinstance(layer, LayerGroup):
                yield from walk(layer.layers or [], *at)
            else:
                yield PlacedLayer(layer, *at)

    return list(walk(tiled.layers, 0, 0))


class Painting:
    """The tiles of all visible tile layers."""

    def __init__(self, tiled: CheckedMap) -> None:
        self._tiled = tiled
        self._tiles: dict[int, Tile] = {}
        self._layers = [at for at in placed_layers(tiled) if isinstance(at.layer, TileLayer)]

    def cells(self, layer: Layer) -> Iterator[tuple[int, int, int, Tile]]:
        """The column, row, gid with its flags, and tile of each cell that is not empty."""
        node = self._tiled.nodes[layer.id or 0]
        for chunk in (layer.chunks or []) if isinstance(layer, TileLayer) else []:
            for row, gids in enumerate(chunk.data, int(chunk.coordinates.y)):
                for column, gid in enumerate(gids, int(chunk.coordinates.x)):
                    if not (bare := gid & GID_MASK):
                        continue
                    if bare not in self._tiles:
                        what = f"({column}, {row}) of layer {layer.name[:40]!r}"
                        self._tiles[bare] = look_up(self._tiled.tilesets, bare, node, what)
                    yield column, row, gid, self._tiles[bare]

    def grid(self) -> Grid:
        """The lowest layer with walls fixes the grid. An infinite map ends where its walls do."""
        root = self._tiled.root
        layers = self._wall_layers()
        _, origin_x, origin_y = layers[0]
        width, height = self._tiled.size
        walls: dict[tuple[int, int], int] = {}
        for layer, x, y in layers:
            shift_x, shift_y = round(x - origin_x), round(y - origin_y)
            if max(abs(x - origin_x - shift_x), abs(y - origin_y - shift_y)) > 0.01:
                cause = f"moved layer {layer.name[:40]!r} to the nearest whole tile"
                self._tiled.nodes[layer.id or 0].warn(cause)
            for column, row, gid, tile in self.cells(layer):
                if tile.wall_id is not None:
                    at = column + shift_x, row + shift_y
                    walls[at] = walls.get(at, 0) | flipped(tile.wall_id, gid)
        corners = [(0, 0), (width - 1, height - 1)] if width else []
        if not (walls or corners):
            raise root.error("this infinite map has no tiles")
        columns, rows = zip(*walls, *corners, strict=True)
        left, top = min(columns), min(rows)
        width, height = max(columns) - left + 1, max(rows) - top + 1
        check_size(root.source, width, height, root.line)
        wall_ids = [walls.get((left + x, top + y), 0) for y in range(height) for x in range(width)]
        return Grid(origin_x + left, origin_y + top, width, height, wall_ids)

    def _wall_layers(self) -> list[PlacedLayer]:
        if not self._layers:
            raise self._tiled.root.error("the map has no visible tile layer to take walls from")
        with_walls = []
        pictures = []
        for placed in self._layers:
            picture = None
            has_walls = False
            for *_, tile in self.cells(placed.layer):
                has_walls |= tile.wall_id is not None
                if tile.wall_id is None and not tile.meaning:
                    picture = tile.tileset
            if has_walls:
                with_walls.append(placed)
            if picture:
                pictures.append((placed.layer, picture))
        for layer, tileset in pictures:
            node = self._tiled.nodes[layer.id or 0]
            what = f"layer {layer.name[:40]!r} has tiles of {tileset.name[:40]!r}"
            if not with_walls:
                raise node.error(
                    f"{what}, a tileset of {tileset.tile_count} that says nothing of walls. Paint "
                    f"with the {WALL_TILES} wall tiles that `carom new map.tmx` makes, or give "
                    "your tiles the property 'walls'"
                )
            node.warn(f"{what} that say nothing of walls; passed over them")
        return with_walls or self._layers
