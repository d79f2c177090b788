"""Lays a map's tile layers over each other, into one maze."""

from typing import NamedTuple

from carom.maze import Maze
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.mending import check_size, clean_maze, one_sided_walls
from carom_tools.levels.maps.sheet import STEPS
from carom_tools.levels.maps.tiled.layers import OPTION, Layer, TiledMap
from carom_tools.levels.maps.tiled.solids import Painted, solid_tiles

# The diagonal, horizontal and vertical flips, in the order in which Tiled applies them: the bit
# of each in a gid, and a pair of sides that it swaps.
_FLIPS = ((29, LEFT | UP), (29, RIGHT | DOWN), (31, LEFT | RIGHT), (30, UP | DOWN))


class Grid(NamedTuple):
    """`left` and `top` are the maze's corner in the map, in tiles."""

    maze: Maze
    left: float
    top: float
    is_solid: bool


def find_grid(tiled: TiledMap) -> Grid:
    """The lowest layer with walls fixes the grid. An infinite map ends where its tiles do."""
    source = tiled.root.source
    is_thin = source.solid_layer is None and any(_is_maze(tiled, x) for x in tiled.tile_layers)
    solid = {} if is_thin else solid_tiles(tiled)
    painted = solid or _thin_walls(tiled)
    for layer in tiled.layers:
        if not layer.is_visible and layer not in painted:
            hidden = next(node for node in layer.path if not node.flag("visible", True))
            hidden.warn(f"passed over the hidden layer {hidden.text('name')[:40]!r}")
    origin = next(iter(painted))
    walls: dict[tuple[int, int], int] = {}
    for layer, tiles in painted.items():
        x, y = layer.x - origin.x, layer.y - origin.y
        if max(abs(x - round(x)), abs(y - round(y))) > 0.01:
            layer.node.warn(f"moved layer {layer.label} to the nearest whole tile")
        for column, row, wall_id in tiles:
            at = column + round(x), row + round(y)
            walls[at] = walls.get(at, 0) | wall_id
    width, height = tiled.size
    extent = [(0, 0), (width - 1, height - 1)] if width else []
    if solid and not width:
        extent = [
            cell[:2] for each in tiled.layers if each.is_visible for cell in tiled.cells(each)
        ]
    if not (walls or extent):
        raise tiled.root.error("this infinite map has no tiles")
    columns, rows = zip(*walls, *extent, strict=True)
    left, top = min(columns), min(rows)
    width, height = max(columns) - left + 1, max(rows) - top + 1
    check_size(source, width, height, tiled.line)
    ids = [walls.get((left + x, top + y), 0) for y in range(height) for x in range(width)]
    maze = Maze(width, height, ids) if solid else clean_maze(source, width, ids)
    is_doubtful = 2 * len(one_sided_walls(width, ids)) > max(len(walls), 16) or not any(ids)
    if walls and not solid and is_doubtful:
        source.warn(f"read the tiles as thin walls, which fit badly; {OPTION}")
    return Grid(maze, origin.x + left, origin.y + top, bool(solid))


def _is_maze(tiled: TiledMap, layer: Layer) -> bool:
    """Whether a tileset of 16 gives each wall both its sides, as solid tiles would not."""
    cells = tiled.cells(layer) if layer.is_visible else []
    ids = {(x, y): _flipped(tile.wall_id, gid) for x, y, gid, tile in cells if tile.wall_id}
    if len(set(ids.values())) < 3:
        return False
    (left, right), (top, bottom) = ((min(axis), max(axis)) for axis in zip(*ids, strict=True))
    return bool(ids.get((left, top), 0) & (LEFT | UP)) and all(
        ids.get((x + dx, y + dy), 0) & (side << 2 | side >> 2)
        for (x, y), wall_id in ids.items()
        for side, (dx, dy) in STEPS.items()
        if wall_id & side and left <= x + dx <= right and top <= y + dy <= bottom
    )


def _thin_walls(tiled: TiledMap) -> Painted:
    layers = [layer for layer in tiled.tile_layers if layer.is_visible]
    if not layers:
        raise tiled.root.error(f"the map has no visible tile layer. {tiled.advice}")
    painted: Painted = {}
    pictures = {}
    for layer in layers:
        for column, row, gid, tile in tiled.cells(layer):
            if tile.wall_id is not None:
                painted.setdefault(layer, []).append((column, row, _flipped(tile.wall_id, gid)))
            elif not tile.meaning:
                pictures[layer] = tile.tileset
    if pictures and not painted:
        raise tiled.root.error(f"the map says nothing of which tiles are walls. {tiled.advice}")
    for layer, tileset in pictures.items():
        what = f"layer {layer.label} has tiles of {tileset.text('name')[:40]!r}"
        layer.node.warn(f"{what} that say nothing of walls; passed over them")
    return painted or {layers[0]: []}


def _flipped(wall_id: int, gid: int) -> int:
    for bit, pair in _FLIPS:
        if gid >> bit & 1 and wall_id & pair not in (0, pair):
            wall_id ^= pair
    return wall_id
