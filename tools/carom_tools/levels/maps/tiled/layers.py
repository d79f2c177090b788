"""A Tiled map's layers and what is painted on them, read within limits."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from carom_tools.errors import InputError
from carom_tools.levels.maps.mending import check_size
from carom_tools.levels.maps.source import Source
from carom_tools.levels.maps.tiled import tile_data
from carom_tools.levels.maps.tiled.document import MAX_DEPTH, TOO_DEEP, parse
from carom_tools.levels.maps.tiled.node import Node
from carom_tools.levels.maps.tiled.tiles import Tile, Tileset

# The four bits above these are flags.
GID_MASK = (1 << 28) - 1
OPTION = "--solid-layer NAME reads every tile of a layer as a solid block"

_LIMITS = {
    "tiles and points": 512 * 1024,
    "bytes of tilesets and templates": 2 * 1024 * 1024,
    "tilesets": 256,
    "layers and objects": 20_000,
}
# A script may leave out a layer's type, which its content shows.
_TYPES = {"data": "tilelayer", "chunks": "tilelayer", "objects": "objectgroup", "layers": "group"}

# The column, the row, the gid with its flags, and the tile.
Cell = tuple[int, int, int, Tile]


@dataclass(eq=False)
class Layer:
    """`path` leads through the groups to the layer. The rest is with the groups' values added."""

    path: tuple[Node, ...] = ()
    has_tiles: bool = False
    is_visible: bool = True
    x: float = 0  # In tiles.
    y: float = 0

    @property
    def node(self) -> Node:
        return self.path[-1]

    @property
    def names(self) -> list[str]:
        return [node.text("name") for node in self.path]

    @property
    def label(self) -> str:
        return repr(self.names[-1][:40])


def listed(layers: list[Layer]) -> str:
    return ", ".join(layer.label for layer in layers[:50]) + ", ..." * (len(layers) > 50)


class TiledMap:
    def __init__(self, root: Node) -> None:
        self.root = root
        self.line = root.place()[0]
        orientation = root.text("orientation", "orthogonal").lower()
        if orientation != "orthogonal":
            raise root.error(f"the map is {orientation[:40]!r}; Carom reads orthogonal maps")
        self.size = (0, 0)  # Of an infinite map.
        if not root.flag("infinite", False):
            self.size = root.integer("width"), root.integer("height")
            check_size(root.source, *self.size, self.line)
        self.tile_size = root.integer("tilewidth", least=1), root.integer("tileheight", least=1)
        self._left = dict(_LIMITS)
        self._files: dict[tuple[str, Path], Node] = {}
        self._tilesets: dict[int, Tileset] = {}  # By the identity of the node.
        self._tiles: dict[tuple[int, int], Tile] = {}
        self._cells: dict[Layer, list[Cell]] = {}
        self._entries: dict[int, Node] = {}
        for entry in root.children("tilesets"):
            self.spend(entry, "tilesets")
            first_gid = entry.integer("firstgid", 1, least=1)
            if self._entries.setdefault(first_gid, entry) is not entry:
                raise entry.error(f"two tilesets have the firstgid {first_gid}")
        self.layers = list(self._layers(root, Layer()))
        self.tile_layers = [layer for layer in self.layers if layer.has_tiles]
        self.advice = f"Its tile layers: {listed(self.tile_layers) or 'none'}. {OPTION}"

    def spend(self, node: Node, what: str, count: int = 1) -> None:
        self._left[what] -= count
        if self._left[what] < 0:
            raise node.error(f"the map has more {what} than the limit of {_LIMITS[what]}")

    def linked(self, link: Node, key: str, kind: str) -> Node:
        """The root of the file that `link` names, relative to the file that it stands in."""
        name = link.text(key).replace("\\", "/")
        path = Path(os.path.normpath(link.source.path.parent / name))
        if (kind, path) not in self._files:
            problem = f"cannot read the {kind} {name[:200]!r}"
            try:
                if not path.is_file():
                    raise link.error(f"{problem}: there is no such file")
                with path.open("rb") as file:
                    data = file.read(_LIMITS["bytes of tilesets and templates"] + 1)
            except OSError as error:
                raise link.error(f"{problem}: {error.strerror}") from error
            self.spend(link, "bytes of tilesets and templates", len(data))
            self._files[kind, path] = parse(Source(path, data), kind)
        return self._files[kind, path]

    def tile(self, gid: int, user: Node, what: str, entry: Node | None = None) -> Tile:
        """A template gives the `entry` for its own tileset. A fault is laid at `user`."""
        first = max((first for first in self._entries if first <= gid), default=0)
        if not (entry := entry or self._entries.get(first)):
            raise user.error(f"{what} is tile {gid}, which is in no tileset")
        node = self.linked(entry, "source", "tileset") if "source" in entry else entry
        key, number = id(node.fields), max(gid - entry.integer("firstgid", 1), 0)
        if key not in self._tilesets:
            self._tilesets[key] = Tileset(node)
        if (key, number) not in self._tiles:
            self._tiles[key, number] = self._tilesets[key].tile(number, user, what)
        return self._tiles[key, number]

    def cells(self, layer: Layer) -> list[Cell]:
        """Those that are not empty."""
        if layer not in self._cells:
            self._cells[layer] = list(self._read_cells(layer)) if layer.has_tiles else []
        return self._cells[layer]

    def _layers(self, parent: Node, group: Layer) -> Iterator[Layer]:
        if len(group.path) == MAX_DEPTH:
            raise parent.error(TOO_DEEP)
        for node in parent.children("layers"):
            implied = next((kind for key, kind in _TYPES.items() if key in node), None)
            kind = node.text("type", implied).lower()
            if kind not in _TYPES.values() or node.property_texts().get("ignore") == "true":
                continue
            self.spend(node, "layers and objects")
            x = group.x + node.number("offsetx") / self.tile_size[0]
            y = group.y + node.number("offsety") / self.tile_size[1]
            is_visible = group.is_visible and node.flag("visible", True)
            layer = Layer((*group.path, node), kind == "tilelayer", is_visible, x, y)
            yield from self._layers(node, layer) if kind == "group" else [layer]

    def _read_cells(self, layer: Layer) -> Iterator[Cell]:
        """A finite layer is one chunk, the size of the map unless it says otherwise."""
        node = layer.node
        data = node.fields.get("data")
        is_empty = not (data.strip() if isinstance(data, str) else data)
        is_chunked = "chunks" in node or (is_empty and not any(self.size))
        tiles: dict[int, Tile] = {}
        for block in node.children("chunks") if is_chunked else [node]:
            width = block.integer("width", self.size[0] or None, least=1)
            height = block.integer("height", self.size[1] or None, least=1)
            if not is_chunked and self.size not in ((0, 0), (width, height)):
                sizes = f"{width}x{height} tiles, and the map {self.size[0]}x{self.size[1]}"
                node.warn(f"layer {layer.label} is {sizes}; the maze covers both")
            self.spend(block, "tiles and points", width * height)
            left, top = (block.integer(key, 0, least=None) for key in "xy")
            for index, gid in enumerate(tile_data.decode(node, block, width * height)):
                column, row, bare = left + index % width, top + index // width, gid & GID_MASK
                if bare and bare not in tiles:
                    what = f"({column}, {row}) of layer {layer.label}"
                    tiles[bare] = self._painted_tile(bare, node, what)
                if bare:
                    yield column, row, gid, tiles[bare]

    def _painted_tile(self, gid: int, node: Node, what: str) -> Tile:
        """With --solid-layer it is enough to know that there is a tile."""
        try:
            return self.tile(gid, node, what)
        except InputError as error:
            if node.source.solid_layer is None:
                raise InputError(f"{error}. {self.advice}, with or without its tileset") from error
            return Tile(node)
