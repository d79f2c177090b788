"""Ordinary Tiled maps, in which a wall is a whole tile."""

import json
import re
from pathlib import Path

import pytest

from carom_tools.errors import InputError
from carom_tools.levels.describing import as_json
from carom_tools.levels.maps import read_source
from carom_tools.levels.maps.source import Source

FLIPPED = 7 << 29
# A block in the top middle of six tiles.
NOTCHED = ["7f7", "9ac"]
GROUND = [1] * 6
BLOCK = [0, 2 | FLIPPED, 0, 0, 0, 0]
MIXED = [1, 2, 1, 1, 1, 1]


def layer(name, gids, more=""):
    data = ",".join(map(str, gids))
    return f'<layer name="{name}" {more}><data encoding="csv">{data}</data></layer>'


def tmx(*layers, tile="", tileset='tilecount="48"', size='width="3" height="2"'):
    tileset = f'<tileset firstgid="1" {tileset}><tile id="1">{tile}</tile></tileset>'
    return f'<map {size} tilewidth="8" tileheight="8">\n{tileset}\n{"".join(layers)}</map>'


def flag(name, value="true"):
    return f'<properties><property name="{name}" type="bool" value="{value}"/></properties>'


def read(text, solid_layer=None):
    source = Source(Path("map"), text.encode(), solid_layer=solid_layer)
    (level,) = read_source(source)
    return as_json(level), "\n".join(source.warnings)


@pytest.mark.parametrize("name", ["walls", "Wall 2", "COLLISION", "collisionLayer", "Obstacles"])
@pytest.mark.parametrize("more", ["", 'visible="0"'])
def test_a_layer_named_for_walls_is_solid_even_if_hidden(name, more):
    maze, warnings = read(tmx(layer("ground", GROUND), layer(name, BLOCK, more)))
    assert maze["walls"] == NOTCHED
    assert warnings.startswith(f"map: took the solid tiles from {name!r}; --solid-layer NAME")
    assert "hidden" not in warnings


def test_a_group_named_for_walls_makes_its_layers_solid():
    group = f'<group name="Collision">{layer("rocks", BLOCK)}</group>'
    assert read(tmx(layer("ground", GROUND), group))[0]["walls"] == NOTCHED


@pytest.mark.parametrize("count", [48, 16])
@pytest.mark.parametrize(
    "tile",
    [flag("solid"), flag("Collides"), '<objectgroup><object width="8" height="8"/></objectgroup>'],
)
def test_a_tile_may_say_that_it_is_solid(tile, count):
    maze, warnings = read(tmx(layer("all", MIXED), tile=tile, tileset=f'tilecount="{count}"'))
    assert (maze["walls"], warnings) == (NOTCHED, "")


@pytest.mark.parametrize(
    "tiles",
    [
        {"tiles": [{"id": 1, "properties": [{"name": "collides", "value": True}]}]},
        {"tiles": [{"id": 1, "objectgroup": {"objects": [{"width": 8, "height": 8}]}}]},
        {"tileproperties": {"1": {"solid": "true"}}},
    ],
)
def test_a_tile_says_so_in_new_and_old_json(tiles):
    fields = {"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8}
    fields |= {"tilesets": [{"firstgid": 1, "tilecount": 48} | tiles], "layers": [{"data": MIXED}]}
    assert read(json.dumps(fields))[0]["walls"] == NOTCHED


@pytest.mark.parametrize("name", ["Trees", "wallpaper", "No collision", "background walls"])
@pytest.mark.parametrize("tile", ["", flag("solid", "false"), "<objectgroup/>"])
def test_a_map_that_does_not_say_is_refused_with_its_layers_and_the_option(name, tile):
    text = tmx(layer("ground", GROUND), layer(name, BLOCK), tile=tile)
    with pytest.raises(InputError, match=f"layers: 'ground', '{name}'. --solid-layer NAME"):
        read(text)
    maze, warnings = read(text, name.upper())
    assert (maze["walls"], warnings) == (NOTCHED, "")


def test_the_option_overrules_names_and_needs_no_tileset():
    layers = layer("walls", GROUND), layer("trees", BLOCK)
    for tileset in ('tilecount="48"', 'tilecount="16"', 'source="gone.tsx"'):
        assert read(tmx(*layers, tileset=tileset), "trees")[0]["walls"] == NOTCHED
    with pytest.raises(InputError, match=re.escape("no tile layer 'tree'. Its tile layers: 'wa")):
        read(tmx(*layers), "tree")


def test_a_tileset_of_sixteen_is_thin_walls_only_in_a_layer_called_walls():
    sixteen = 'tilecount="16"'
    assert read(tmx(layer("collision", BLOCK), tileset=sixteen))[0]["walls"] == NOTCHED
    maze, warnings = read(tmx(layer("walls", [0, 1, 0, 0, 0, 0]), tileset=sixteen))
    assert maze["walls"] == ["326", "98c"]
    assert "read the tiles as thin walls, which fit badly; --solid-layer" in warnings


@pytest.mark.parametrize("name", ["Tile Layer 1", "collision", "obstacles"])
def test_thin_walls_that_fit_stay_thin_whatever_their_layer_and_shapes(name):
    gids = [int(digit, 16) + 1 for digit in "73e98e"]
    text = tmx(layer(name, gids), tile=flag("solid"), tileset='tilecount="16"')
    maze, warnings = read(text.replace(' id="1"', ' id="7"'))
    assert (maze["walls"], warnings) == (["73e", "98e"], "")


def test_scattered_blocks_from_a_tileset_of_sixteen_are_not_taken_for_thin_walls():
    text = tmx(layer("collision", [0, 0, 9, 14, 10, 0]), tileset='tilecount="16"')
    assert read(text)[0]["walls"] == ["bef", "fff"]


def test_a_tile_past_a_count_that_is_out_of_date_is_only_a_picture():
    text = tmx(layer("all", [49, 2, 1, 1, 1, 1]), tile=flag("solid"))
    assert read(text)[0]["walls"] == NOTCHED


def test_a_missing_tileset_is_refused_with_the_layers_and_the_option():
    with pytest.raises(InputError, match=r"gone.*layers: 'walls'. --solid-layer .* without its"):
        read(tmx(layer("walls", BLOCK), tileset='source="gone.tsx"'))


def test_an_infinite_map_ends_where_its_ground_does():
    def chunked(name, gids):
        chunk = f'<chunk x="-3" y="4" width="3" height="2">{",".join(map(str, gids))}</chunk>'
        return layer(name, [chunk])

    text = tmx(chunked("ground", GROUND), chunked("walls", BLOCK), size='infinite="1"')
    assert read(text)[0]["walls"] == NOTCHED


def test_another_games_objects_do_not_stop_a_solid_map():
    objects = '<object name="start" x="4" y="4"/><object name="door" x="12" y="12"/>'
    maze, warnings = read(tmx(layer("walls", BLOCK), f"<objectgroup>{objects}</objectgroup>"))
    assert (maze["walls"], maze["start"]) == (NOTCHED, [0, 0])
    assert "which wall it is; passed over it" in warnings


def test_a_tileset_of_unknown_size_holds_any_tile():
    tile = '<properties><property name="walls" value="R"/></properties>'
    text = tmx(layer("floor", [2, 30]), tile=tile, tileset="", size='width="2" height="1"')
    assert read(text.replace("<tile ", '<image source="a.png"/><tile '))[0]["walls"] == ["ff"]


def test_every_command_takes_the_option(carom, command):
    Path("a.tmx").write_text(tmx(layer("ground", GROUND), layer("trees", BLOCK)))
    refused = carom(*command, "a.tmx")
    assert refused.code == 2
    assert "'ground', 'trees'. --solid-layer" in refused.err
    assert carom(*command, "a.tmx", "--solid-layer", "trees").code == 0
