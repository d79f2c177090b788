"""JSON, Tiled maps and grids as people type and paste them, where readers could mix them up."""

import json
from pathlib import Path
from textwrap import indent

import pytest

from carom_tools.errors import InputError
from carom_tools.levels.describing import as_json
from carom_tools.levels.maps import read_source
from carom_tools.levels.maps.source import Source

HOOK = ["73e", "98e"]
TMX = """<?xml version="1.0"?>
<map width="3" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilecount="16"/>
<layer width="3" height="2"><data encoding="csv">
8,4,15,
10,9,15
</data></layer>
</map>
"""
TMJ = """{"width": 3, "height": 2,
 "tilewidth": 8, "tileheight": 8,
 "tilesets": [{"firstgid": 1, "tilecount": 16}],
 "layers": [{"type": "tilelayer",
  "data": [8, 4, 15,
           10, 9, 15]}]}
"""
OBJECT = '{"walls": [[7, 3, 14],\n           [9, 8, 14]],\n "goals": [[2, 0]]}\n'
SAVINGS = {
    "tabs": lambda text: indent(text, "\t"),
    "quoted": lambda text: indent(text, "> > "),
    "capitals": str.upper,
    "semicolons": lambda text: text.replace(",", ";"),
    "curly quotes": lambda text: text.replace('"', "\u201d"),
    "single quotes": lambda text: text.replace('"', "'"),
}


def read(data):
    source = Source(Path("map"), data.encode() if isinstance(data, str) else data)
    (level,) = read_source(source)
    return as_json(level)["walls"], "\n".join(source.warnings)


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("text", [TMX, TMJ, OBJECT], ids=["tmx", "tmj", "object"])
def test_the_way_of_saving_makes_no_difference(text, saving):
    assert read(SAVINGS[saving](text)) == (HOOK, "")


@pytest.mark.parametrize(
    "data",
    [
        TMX.replace(' firstgid="1"', ""),
        TMX.replace("15,\n", "15\n"),
        "<!-- old -- ignore\n<map width='9'>\n-->\n" + TMX,
        TMJ.replace('"type": "tilelayer",', ""),
        TMJ.replace("[8, 4, 15,", "[[8, 4, 15], [").replace("15]}", "15],]}"),
        f"var map = {TMJ};",
        "[[7, 3, 14], // top\n [9, 8, 14]]",
        json.dumps({"walls": HOOK, "layers": 1}),
    ],
)
def test_what_a_script_or_a_person_writes_is_read(data):
    assert read(data) == (HOOK, "")


def test_an_apostrophe_in_single_quoted_xml_stays():
    named = "<properties><property name='name' value='Bob\u2019s'/></properties></map>"
    data = TMX.replace('"', "'").replace("</map>", named).encode()
    assert read_source(Source(Path("map"), data))[0].name == "Bob\u2019s"


@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_a_line_end_after_a_binary_maze_is_passed_over(end):
    assert read(bytes([12, 11, 6, 11]) + end) == (["77", "9c"], "")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (TMX.replace(' tilecount="16"', ""), "line 3: this tileset has no 'tilecount'"),
        (json.dumps({"walls": HOOK, "goal": [2, 0]}), 'passed over "goal"'),
        ("Size 3 2\n7,3,14\n9,8,14", "line 1: took this line for a note"),
        ("7,3,14\n9,8,14\nBest: 1, 2, 3", "line 3: took this line for a note"),
    ],
)
def test_a_guess_is_reported(text, warning):
    walls, warnings = read(text)
    assert walls == HOOK
    assert warning in warnings


def test_a_layer_of_another_size_than_its_map_is_reported():
    _, warnings = read(TMX.replace('<layer width="3" height="2"', '<layer width="2" height="3"'))
    assert "is 2x3 tiles, and the map 3x2" in warnings


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TMX + TMX, "line 10: a second map"),
        (TMJ + TMJ, "line 7, column 1: a second map"),
        (TMX.split("\n", 3)[3], "line 1: this is a Tiled 'layer'"),
        (TMJ.replace("9,", "-9,"), "line 6, column 16: layer '' holds '-9'"),
        (TMJ.replace('"tileheight": 8', '"tileheight": "x"'), "line 2, column 32: 'tileheight'"),
        (OBJECT.replace("8", "88"), r"line 2, column 16: walls\[1\]\[1\] must be"),
        (OBJECT.replace("[2, 0]", "[3, 0]"), r"line 3, column 12: goals\[0\] must be"),
        ('["73e",\n "9xe"]', "line 2, column 4: "),
        ('{"width": 3,\n"walls": [7, 3, 14, 9, 88, 14]}', r"line 2, column 24: walls\[4\]"),
        ("73e\n" * 5000, "line 4097: .* limit of 128x128"),
        ("###\n# #\n" * 5000, "line 4097: .* limit of 128x128"),
        ("0 0 1 1 1 1\n" * 21000, "limit of 128x128"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_gets_its_place(text, message):
    with pytest.raises(InputError, match=message):
        read(text)
