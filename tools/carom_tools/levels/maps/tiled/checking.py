"""Vets a map and the files that it names, and has pytiled-parser build its model from the result.

That library trusts its input: it unpacks without limit, opens files in one encoding, needs fields
that Tiled may leave out, and lets a template overrule its object. So it is given only checked,
complete and self-contained data. Layers and objects are renumbered to lead back to their nodes.
"""

import os
from pathlib import Path
from typing import Any, cast

from pytiled_parser import Layer, Tileset
from pytiled_parser.parsers.json import layer as layer_parser
from pytiled_parser.parsers.json import tileset as tileset_parser

from carom_tools.levels.maps.mending import check_size
from carom_tools.levels.maps.source import Source
from carom_tools.levels.maps.tiled import tile_data
from carom_tools.levels.maps.tiled.document import Node, parse
from carom_tools.levels.maps.tiled.properties import read_properties
from carom_tools.levels.maps.tiled.tiles import WALL_TILES

# The four bits above these are flags.
GID_BITS = 28
GID_MASK = (1 << GID_BITS) - 1

_MAX_TILES = 512 * 1024
_MAX_LINKED_BYTES = 2 * 1024 * 1024
_MAX_TILESETS = 256
_MAX_OBJECTS = 20_000

# A script may leave out a layer's type, which its content shows.
_CONTENTS = {
    "data": "tilelayer",
    "chunks": "tilelayer",
    "objects": "objectgroup",
    "layers": "group",
}

_Raw = dict[str, Any]


class CheckedMap:
    """`tilesets` by their first gid, `layers`, and the `nodes` that their `id`s count."""

    def __init__(self, root: Node) -> None:
        self.root = root
        orientation = root.text("orientation", "orthogonal").lower()
        if orientation != "orthogonal":
            raise root.error(f"the map is {orientation[:40]!r}; Carom reads orthogonal maps")
        self.infinite = root.flag("infinite", False)
        self.size = (0, 0) if self.infinite else (root.integer("width"), root.integer("height"))
        if not self.infinite:
            check_size(root.source, *self.size, root.line)
        self.tile_size = root.integer("tilewidth", least=1), root.integer("tileheight", least=1)
        self.nodes: list[Node] = []
        self.tilesets: dict[int, Tileset] = {}
        self._files: dict[tuple[str, Path], Node] = {}
        self._parsed_tilesets: dict[Node, Tileset] = {}
        self._template_gids: dict[Node, int] = {}
        self._template_markers: dict[Node, dict[str, str]] = {}
        self._tiles_left = _MAX_TILES
        self._bytes_left = _MAX_LINKED_BYTES
        for entry in root.children("tilesets"):
            self._add_tileset(entry, entry.integer("firstgid", 1, least=1))
        self.layers: list[Layer] = [
            layer_parser.parse(cast(layer_parser.RawLayer, raw), "utf-8")
            for raw in self._layers(root)
        ]

    def _load(self, link: Node, key: str, kind: str) -> Node:
        """The root of the file that `link` names, relative to the file that it stands in."""
        name = link.text(key).replace("\\", "/")
        path = Path(os.path.normpath(link.source.path.parent / name))
        if (kind, path) not in self._files:
            problem = f"cannot read the {kind} {name[:200]!r}"
            try:
                if not path.is_file():
                    raise link.error(f"{problem}: there is no such file")
                with path.open("rb") as file:
                    data = file.read(self._bytes_left + 1)
            except OSError as error:
                raise link.error(f"{problem}: {error.strerror}") from error
            self._bytes_left -= len(data)
            if self._bytes_left < 0:
                limit = _MAX_LINKED_BYTES >> 20
                raise link.error(f"{problem}: tilesets and templates may take {limit} MiB in all")
            self._files[kind, path] = parse(Source(path, data), kind)
        return self._files[kind, path]

    def _add_tileset(self, entry: Node, first_gid: int) -> None:
        if first_gid in self.tilesets:
            raise entry.error(f"two tilesets have the firstgid {first_gid}")
        if len(self.tilesets) == _MAX_TILESETS:
            raise entry.error(f"more tilesets than the limit of {_MAX_TILESETS}")
        node = self._load(entry, "source", "tileset") if "source" in entry else entry
        if node not in self._parsed_tilesets:
            raw = cast(tileset_parser.RawTileSet, _tileset(node))
            self._parsed_tilesets[node] = tileset_parser.parse(raw, first_gid, "utf-8")
        self.tilesets[first_gid] = self._parsed_tilesets[node]

    def _number(self, node: Node) -> int:
        if len(self.nodes) == _MAX_OBJECTS:
            raise node.error(f"more layers and objects than the limit of {_MAX_OBJECTS}")
        self.nodes.append(node)
        return len(self.nodes) - 1

    def _layers(self, parent: Node) -> list[_Raw]:
        layers = []
        for node in parent.children("layers"):
            implied = next((kind for key, kind in _CONTENTS.items() if key in node), None)
            kind = node.text("type", implied).lower()
            if kind not in ("tilelayer", "objectgroup", "group"):
                continue
            if _properties(node).get("ignore") == "true":
                continue
            if node.flag("visible", True):
                layers.append(self._layer(node, kind))
            else:
                node.warn(f"passed over the hidden layer {node.text('name', '')[:40]!r}")
        return layers

    def _layer(self, node: Node, kind: str) -> _Raw:
        raw: _Raw = {"id": self._number(node), "type": kind, "name": node.text("name", "")}
        raw |= {key: node.number(key, 0) for key in ("offsetx", "offsety")}
        raw |= {"opacity": 1, "visible": True, "draworder": "index"}
        if kind == "group":
            raw["layers"] = self._layers(node)
        elif kind == "objectgroup":
            objects = map(self._object, node.children("objects"))
            raw["objects"] = [item for item in objects if item["visible"]]
        elif "chunks" in node or (self.infinite and not _has_own_tiles(node)):
            raw["chunks"] = [self._chunk(node, chunk) for chunk in node.children("chunks")]
        else:
            raw["chunks"] = [self._chunk(node, node)]
        return raw

    def _chunk(self, layer: Node, block: Node) -> _Raw:
        """A finite layer is one chunk, the size of the map unless it says otherwise."""
        width = block.integer("width", self.size[0] or None, least=1)
        height = block.integer("height", self.size[1] or None, least=1)
        if block is layer and not self.infinite and (width, height) != self.size:
            sizes = f"{width}x{height} tiles, and the map {self.size[0]}x{self.size[1]}"
            layer.warn(f"layer {layer.text('name', '')[:40]!r} is {sizes}; the maze covers both")
        self._tiles_left -= width * height
        if self._tiles_left < 0:
            raise block.error(f"the layers hold more tiles than the limit of {_MAX_TILES} in all")
        raw: _Raw = {key: block.integer(key, 0, least=None) for key in ("x", "y")}
        gids = tile_data.decode(layer, block, width * height)
        return raw | {"width": width, "height": height, "data": gids}

    def _object(self, own: Node) -> _Raw:
        node = own
        properties = {}
        gid = own.integer("gid", 0) & GID_MASK
        if "template" in own:
            template = self._load(own, "template", "template")
            defaults = template.child("object")
            node = Node(own.source, _shape(defaults) | own.fields, own.line)
            if template not in self._template_markers:
                self._template_markers[template] = _marker_property(defaults)
            properties = self._template_markers[template]
            gid = gid or self._template_gid(template)
        raw: _Raw = {key: node.number(key, 0) for key in ("x", "y", "width", "height", "rotation")}
        raw |= {
            "id": self._number(node),
            "name": node.text("name", ""),
            "class": _class(own) or _class(node),
            "visible": node.flag("visible", True),
            "gid": gid,
            "properties": properties | _marker_property(own),
        }
        points = node.children("polygon") or node.children("polyline")
        self._tiles_left -= len(points)
        if self._tiles_left < 0:
            raise node.error(f"the map holds more tiles and points than the limit of {_MAX_TILES}")
        raw["polygon"] = [{"x": point.number("x"), "y": point.number("y")} for point in points]
        return raw

    def _template_gid(self, template: Node) -> int:
        """A template counts tiles in a tileset of its own, which goes above all of the map's."""
        gid = template.child("object").integer("gid", 0) & GID_MASK
        if not gid:
            return 0
        entry = template.child("tileset")
        if template not in self._template_gids:
            self._template_gids[template] = (len(self._template_gids) + 16) << GID_BITS
            self._add_tileset(entry, self._template_gids[template])
        return self._template_gids[template] + max(gid - entry.integer("firstgid", 1), 0)


def _has_own_tiles(layer: Node) -> bool:
    data = layer.fields.get("data")
    return bool(data.strip() if isinstance(data, str) else data)


def _shape(template_object: Node) -> _Raw:
    """What an object takes from its template, apart from its tile and its properties."""
    keys = ("name", "type", "class", "width", "height", "rotation", "visible")
    fields = template_object.fields
    return {key: fields[key] for key in (*keys, "polygon", "polyline") if key in fields}


def _class(node: Node) -> str:
    """Tiled 1.9 calls it class; all other versions call it type."""
    return node.text("class", "") or node.text("type", "")


def _properties(node: Node) -> dict[str, str]:
    return {key: value for key, value, _ in read_properties(node)}


def _marker_property(node: Node) -> dict[str, str]:
    return {key: value for key, value in _properties(node).items() if key == "marker"}


def _tileset(node: Node) -> _Raw:
    raw: _Raw = {key: node.integer(key, 0) for key in ("spacing", "margin")}
    raw |= {key: node.integer(key, 1) for key in ("tilewidth", "tileheight")}
    tiles = [
        {"id": tile.integer("id"), "class": _class(tile), "properties": _properties(tile)}
        for tile in _tiles(node)
    ]
    # Old files leave the count to be worked out from the picture.
    columns, rows = (
        (node.integer(f"image{side}", 0) - 2 * raw["margin"] + raw["spacing"])
        // max(raw[f"tile{side}"] + raw["spacing"], 1)
        for side in ("width", "height")
    )
    count = max(columns, 0) * max(rows, 0) or len(tiles)
    if not (count or "tilecount" in node):
        count = WALL_TILES
        node.warn(f"this tileset has no 'tilecount'; took it for the {count} wall tiles")
    return raw | {
        "name": node.text("name", ""),
        "tilecount": node.integer("tilecount", count),
        "objectalignment": node.text("objectalignment", "unspecified"),
        "tileoffset": {axis: node.child("tileoffset").number(axis, 0) for axis in "xy"},
        "tiles": tiles,
    }


def _tiles(tileset: Node) -> list[Node]:
    if not (isinstance(tileset.fields.get("tiles"), Node) or "tileproperties" in tileset):
        return tileset.children("tiles")
    # Before Tiled 1.2, JSON held tiles and their properties in two objects, keyed by ID.
    tiles, properties = tileset.child("tiles"), tileset.child("tileproperties")
    return [
        Node(
            tileset.source,
            tiles.child(key).fields | {"id": key, "properties": properties.child(key)},
            tileset.line,
        )
        for key in tiles.fields | properties.fields
    ]
