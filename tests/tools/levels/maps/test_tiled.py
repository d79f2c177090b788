import base64
import gzip
import json
import os
import random
import re
import shutil
import struct
import subprocess
import tracemalloc
import zlib

import pytest
from PIL import Image

from carom_tools.errors import InputError
from carom_tools.levels.maps import read_source
from carom_tools.levels.maps.source import Source
from carom_tools.levels.maps.tiled.tile_data import zstd
from carom_tools.levels.packing import pack_levels

H, V, D = 1 << 31, 1 << 30, 1 << 29
HOOK = "73e98e"
GIDS = [int(digit, 16) + 1 for digit in HOOK]
TILESET = '<tileset firstgid="1" name="walls" tilewidth="10" tileheight="10" tilecount="16"/>'
PICTURES = '<tileset firstgid="17" name="grass" tilecount="48"/>'
COMPRESSORS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}


def layer(gids=GIDS, more=""):
    return f'<layer name="a" {more}><data encoding="csv">{",".join(map(str, gids))}</data></layer>'


def tmx(body=None, tilesets=TILESET, size='width="3" height="2"'):
    head = f'<?xml version="1.0" encoding="UTF-8"?>\n<map {size} tilewidth="10" tileheight="10">'
    return f"{head}\n{tilesets}\n{layer() if body is None else body}\n</map>"


def tmj(*layers, **more):
    size = {"width": 3, "height": 2, "tilewidth": 10, "tileheight": 10}
    tilesets = [{"firstgid": 1, "tilecount": 16}]
    layers = layers or [{"type": "tilelayer", "data": GIDS}]
    return json.dumps(size | {"tilesets": tilesets, "layers": layers} | more, indent=1)


def with_objects(objects, tilesets=TILESET):
    return tmx(f"{layer()}\n<objectgroup>{objects}</objectgroup>", tilesets)


def encoded(data, compression):
    text = base64.b64encode(data).decode()
    return f'<layer><data encoding="base64" compression="{compression}">\n {text}\n</data></layer>'


@pytest.fixture
def read(tmp_path):
    def run(text):
        source = Source(tmp_path / "map.any", text.encode() if isinstance(text, str) else text)
        (level,) = read_source(source)
        level.walls = level.maze.wall_ids().hex()[1::2]
        level.warnings = "\n".join(source.warnings)
        return level

    return run


@pytest.mark.parametrize("compression", COMPRESSORS)
def test_every_compression_reads_in_both_syntaxes(read, compression):
    data = COMPRESSORS[compression](struct.pack("<6I", *GIDS))
    fields = {"encoding": "base64", "compression": compression}
    as_json = tmj({"type": "tilelayer", "data": base64.b64encode(data).decode()} | fields)
    assert read(tmx(encoded(data, compression))).walls == read(as_json).walls == HOOK


def test_old_tile_elements_read(read):
    tiles = "".join(f'<tile gid="{gid}"/>' for gid in GIDS[:-2]) + '<tile/><tile gid="15"/>'
    old = '<tileset firstgid="1" tilewidth="8" tileheight="8"><image width="32" height="32"/>'
    assert read(tmx(f"<layer><data>{tiles}</data></layer>", old + "</tileset>")).walls == HOOK


@pytest.mark.parametrize("text", [tmx(), tmj()], ids=["tmx", "tmj"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("frame", ["{}", "\n  {}", "Café\n```\n{}\n```\nEnjoy <3"])
def test_the_way_of_saving_makes_no_difference(read, text, encoding, frame):
    level = read(frame.format(text).replace("\n", "\r\n").encode(encoding))
    assert (level.walls, level.warnings) == (HOOK, "")


@pytest.mark.parametrize(
    ("flags", "sides"),
    [
        *[(0, "1248"), (H, "4218"), (V, "1842"), (H | V, "4812")],
        *[(D, "2184"), (H | D, "2481"), (V | D, "8124"), (H | V | D, "8421")],
    ],
)
def test_flips_move_the_walls(read, flags, sides):
    for before, after in zip((1, 2, 4, 8), sides, strict=True):
        gids = [0] * 4 + [before + 1 | flags | 1 << 28] + [0] * 4
        assert read(tmx(layer(gids), size='width="3" height="3"')).walls[4] == after


@pytest.mark.parametrize("content", [TILESET, '{"type": "tileset", "tilecount": 16}'])
def test_an_external_tileset_may_be_in_either_syntax(read, tmp_path, content):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/set.x").write_text(content, "utf-16")
    gids = [gid + 99 for gid in GIDS]
    link = '<tileset firstgid="100" source="art\\set.x"/>'
    as_json = tmj(
        {"type": "tilelayer", "data": gids}, tilesets=[{"firstgid": 100, "source": "art/set.x"}]
    )
    assert read(tmx(layer(gids), link + PICTURES)).walls == read(as_json).walls == HOOK


def test_a_property_gives_a_tile_its_walls(read):
    tiles = "".join(
        f'<tile id="{tile}"><properties><property name="Walls" value="{ids}"/></properties></tile>'
        for tile, ids in ((0, "7"), (40, "u r d"))
    )
    tileset = f'<tileset firstgid="17" tilecount="48">{tiles}</tileset>'
    assert read(tmx(layer([17, 4, 57, 10, 9, 57]), TILESET + tileset)).walls == HOOK
    old = [{"firstgid": 1, "tilecount": 16, "tileproperties": {"7": {"walls": 3}}}]
    gids = [8, 3, 15, 10, 9, 15]
    assert read(tmj({"type": "tilelayer", "data": gids}, tilesets=old)).walls == "32e98e"


def test_visible_layers_add_up_and_the_others_are_passed_over(read):
    ignored = '<properties><property name="ignore" type="bool" value="true"/></properties>'
    body = (
        layer([20] * 6)
        + layer([0, 0, 0, *GIDS[3:]])
        + f'<group offsety="-5">{layer([0, 0, 0, *GIDS[:3]], """offsety="-5" """)}</group>'
        + f'<group name="draft" visible="0">{layer([16] * 6)}</group>'
        + f"<group>{ignored}{layer([16] * 6)}</group><imagelayer/>"
    )
    level = read(tmx(body, TILESET + PICTURES))
    assert level.walls == HOOK
    assert "hidden layer 'draft'" in level.warnings
    assert "tiles of 'grass' that say nothing of walls" in level.warnings


def test_an_infinite_map_ends_where_its_walls_do(read):
    chunks = (
        '<chunk x="-2" y="-2" width="2" height="2">0,8,0,10</chunk>'
        '<chunk x="0" y="-2" width="2" height="3">4,15,9,15,0,0</chunk>'
    )
    start = '<objectgroup offsetx="-10"><object name="start" x="15" y="-5"/></objectgroup>'
    body = f'<layer><data encoding="csv">{chunks}</data></layer>{start}'
    level = read(tmx(body, size='infinite="1" width="900" height="900"'))
    assert (level.walls, level.markers) == (HOOK, [("S", 1, 1)])
    unchunked = layer(more='width="3" height="2"') + '<layer><data encoding="csv"/></layer>'
    assert read(tmx(unchunked, size='infinite="1"')).walls == HOOK


@pytest.mark.parametrize(
    ("objects", "markers"),
    [
        ('<object name="START" x="10" y="10"><point/></object>', "S11"),
        ('<object class="Goal" name="start" x="20" y="0" width="10" height="10"/>', "G20"),
        ('<object type="goal" x="9" y="1" width="21" height="18"/>', "G10 G20 G11 G21"),
        ('<object name="hole 3" x="1" y="1" width="3" height="3"><ellipse/></object>', "H00"),
        ('<object name="target" gid="2147483649" x="10" y="10" width="10" height="10"/>', "T10"),
        ('<object name="bumper" gid="1" x="10" y="10" rotation="90"/>', "B11"),
        ('<object name="g" x="0" y="0"><polygon points="20,10 30,10 25,20"/></object>', "G21"),
        (
            '<object type="key" name="2" x="5" y="5"/><object name="door2" x="20" y="15"/>',
            "200 b11",
        ),
        ('<object name="goal" visible="0"/><object name="note"><text>hi</text></object>', ""),
    ],
)
def test_objects_are_markers(read, objects, markers):
    level = read(with_objects(objects))
    assert " ".join("{}{}{}".format(*marker) for marker in level.markers) == markers
    assert not level.warnings


def test_a_door_is_a_wall_until_it_opens(read):
    level = read(with_objects('<object name="door" x="11" y="8" width="8" height="4"/>'))
    assert (level.walls, level.markers) == ("7be9ae", [("r", 1, 0)])
    assert "no key 1" in level.warnings


def test_a_tile_object_takes_its_anchor_and_class_from_the_tileset(read):
    icons = (
        '<tileset firstgid="17" tilecount="1" objectalignment="topright">'
        '<tile id="0" class="goal"/></tileset>'
    )
    item = '<object gid="17" x="10" y="10" width="10" height="10"/>'
    assert read(with_objects(item, TILESET + icons)).markers == [("G", 0, 1)]
    painted = read(tmx(layer() + layer([0, 17, 0, 0, 0, 0]), TILESET + icons))
    assert (painted.walls, painted.markers) == (HOOK, [("G", 1, 0)])


def test_a_template_gives_defaults_and_has_its_own_tileset(read, tmp_path):
    (tmp_path / "kit").mkdir()
    icons = {"tilecount": 2, "tiles": [{"id": 1, "type": "hole"}]}
    (tmp_path / "kit/icons.tsj").write_text(json.dumps(icons))
    (tmp_path / "kit/pit.tx").write_text(
        '<template><tileset firstgid="1" source="icons.tsj"/>'
        '<object gid="2" width="10" height="10"/></template>'
    )
    objects = [{"template": "kit/pit.tx", "x": 10, "y": 20, "width": 20}]
    text = tmj({"type": "tilelayer", "data": GIDS}, {"type": "objectgroup", "objects": objects})
    assert read(text).markers == [("H", 1, 1), ("H", 2, 1)]


def test_map_properties_are_settings(read):
    values = {"Name": "Café", "game": "golf", "par": 3, "gravity": 1.0, "wet": True, "kit": {}}
    level = read(tmj(properties=[{"name": key, "value": value} for key, value in values.items()]))
    assert level.name == "Café"
    assert level.settings == {"game": "golf", "par": "3", "gravity": "1", "wet": "true"}
    assert "passed over the property 'kit'" in level.warnings


FAULTS = {
    "line 4: layer 'a' should hold 6 tiles, but holds 5": tmx(layer(GIDS[1:])),
    "line 4: layer 'a' should hold 6 tiles, but holds more": tmx(layer(GIDS * 2)),
    "line 16, column 5: layer '' holds '-1'": tmj({"type": "tilelayer", "data": [-1] * 6}),
    "is tile 16 of the tileset 'walls', which has only 16": tmx(layer([17] * 6)),
    "which tiles are walls. Its tile layers: 'a'. --solid-layer": tmx(layer([17] * 6), PICTURES),
    "line 3: cannot read the tileset 'gone.tsx'": tmx(
        tilesets='<tileset firstgid="1" source="gone.tsx"/>'
    ),
    "line 2: the maze is 129x2 tiles": tmx(size='width="129" height="2"'),
    "line 2: 'width' must be a number": tmx(size='width="nan" height="2"'),
    "Carom reads orthogonal maps": tmj(orientation="isometric"),
    "line 4, column 1: broken XML": tmx()[: tmx().index("<layer") + 4],
    "broken JSON": tmj()[:-9],
    "cut short": tmx(encoded(zlib.compress(bytes(24))[:-2], "zlib")),
    "damaged zstd": tmx(encoded(bytes(24), "zstd")),
    "unknown compression": tmx(encoded(bytes(24), "lzma")),
    "no visible tile layer": tmx(layer(more='visible="0"')),
    "line 5: a marker at (3, 0) is outside": with_objects('<object name="goal" x="35"/>'),
    "a second start": with_objects('<object name="start"/><object name="start" x="15"/>'),
    "which wall": with_objects('<object name="door" x="15" y="5"/>'),
    "where a map is needed": TILESET,
    "more parts than the limit": with_objects(f'<polygon points="{"1,1 " * 100_000}"/>'),
    "nests deeper": tmx("<group>" * 999),
    "no XML entities": tmx().replace("<map", '<!DOCTYPE map [<!ENTITY a "b">]><map'),
}


@pytest.mark.parametrize("error", FAULTS)
def test_a_fault_is_refused_with_its_place(read, error):
    with pytest.raises(InputError, match=re.escape(error)):
        read(FAULTS[error])


@pytest.mark.parametrize("compression", ["zlib", "gzip", "zstd"])
def test_data_that_swells_is_refused_in_little_memory(read, compression):
    text = tmx(encoded(COMPRESSORS[compression](bytes(30_000_000)), compression))
    read(tmx())
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="holds more"):
            read(text)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("suffix", ["tmx", "tmj"])
def test_damage_gives_a_level_that_packs_or_our_own_error(read, carom, tmp_path, suffix):
    carom("new", tmp_path / f"a.{suffix}", "--size", "3x2", "--seed", 1)
    tokens = re.findall(r"\w+|\W", (tmp_path / f"a.{suffix}").read_text())
    words = [at for at, token in enumerate(tokens) if token.isalnum()]
    extras = ["", "-1", "1e999", "null", "[]", "{}", "9" * 30, "source", "template", "gid", "chunk"]
    rng = random.Random(1)
    outcomes = set()
    for _ in range(500):
        damaged = tokens.copy()
        for at in rng.sample(words, rng.randint(1, 3)):
            damaged[at] = rng.choice([rng.choice(extras), tokens[rng.choice(words)]])
        try:
            level = read("".join(damaged))
        except InputError:
            outcomes.add("refused")
        else:
            outcomes.add(pack_levels([level])[:4])
    assert outcomes == {"refused", b"CRMP"}


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Tiled")
def test_what_tiled_draws_is_what_is_read(read, carom, tmp_path):
    path, picture = tmp_path / "all.tmx", tmp_path / "all.png"
    carom("new", path, "--size", "33x17")
    places = [(2 * wall_id + 1, 2 * flags + 1) for flags in range(8) for wall_id in range(16)]
    gids = [1] * (33 * 17)
    for column, row in places:
        gids[row * 33 + column] = column // 2 + 1 | row // 2 << 29
    path.write_text(re.sub('(?<="csv">)[^<]+', ",".join(map(str, gids)), path.read_text()))
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", path, picture], check=True, env=offscreen, timeout=60)
    maze = read(path.read_text()).maze
    edges = {1: (1, 16), 2: (16, 1), 4: (30, 16), 8: (16, 30)}
    with Image.open(picture) as image:
        for column, row in places:
            pixels = {
                s: image.getpixel((32 * column + x, 32 * row + y)) for s, (x, y) in edges.items()
            }
            drawn = sum(side for side, pixel in pixels.items() if pixel[2] > 200)
            assert maze.walls_at(column, row) == drawn
