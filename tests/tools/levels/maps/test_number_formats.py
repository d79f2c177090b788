import json
from pathlib import Path

import pytest

from carom_tools.errors import InputError
from carom_tools.levels.describing import as_json
from carom_tools.levels.maps import read_source
from carom_tools.levels.maps.source import Source
from tools.levels.maps.map_samples import (
    HOOK,
    TEXT_WRITERS,
    as_c,
    as_classic,
    as_hex,
    as_maz,
    as_num,
    as_table,
    compass,
    maze_rows,
)

ROWS = maze_rows(16, 16)


def read(content, format=None):
    """The walls, and the warnings as one text."""
    source = Source(Path("map"), content.encode() if isinstance(content, str) else content, format)
    (level,) = read_source(source)
    return as_json(level)["walls"], "\n".join(source.warnings)


def prefixed(text, prefix):
    return "".join(f"{prefix}{line}\n" for line in text.splitlines())


SAVINGS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: f"Café \u2013 final\n{text}".encode("cp1252"),
    "notes": lambda text: f"Maze 12, from 2024\n-----\n\n{text}\n\nBest time: 12.5 s [draft]\n",
    "banner": lambda text: f"#####\n# A #\n#####\n{text}",
    "indented": lambda text: prefixed(text, "\t  "),
    "quoted": lambda text: prefixed(text, "> "),
    "fenced": lambda text: f"Here it is:\n```text\n{text}\n```\n",
    "double spaced": lambda text: text.replace("\n", "\n\n"),
    "non-breaking": lambda text: text.replace(" ", "\xa0"),
    "upper case": str.upper,
}


@pytest.mark.parametrize("writer", TEXT_WRITERS)
def test_every_way_of_saving_reads_the_same(writer):
    for name, save in SAVINGS.items():
        assert read(save(TEXT_WRITERS[writer](ROWS))) == (as_hex(ROWS), ""), name


@pytest.mark.parametrize("writer", TEXT_WRITERS)
def test_clean_mazes_of_any_shape_need_no_option(writer):
    shapes = [(width, height) for width in range(1, 8) for height in range(1, 8)]
    for seed, (width, height) in enumerate([*shapes, (40, 40)]):
        rows = maze_rows(width, height, seed)
        if writer != "c" or width == height:
            assert read(TEXT_WRITERS[writer](rows))[0] == as_hex(rows), rows


@pytest.mark.parametrize(
    "text",
    [
        "left,middle,right\n7,3,14\n9,8,14",
        "0,1,2\n7,3,14\n9,8,14",
        "A;B;C\n7;3;14\n9;8;14",
        ",0,1,2\n0,7,3,14\n1,9,8,14",
        "y,1,2,3\n1,7,3,14\n2,9,8,14",
        "row,c1,c2,c3\n1,7,3,14\n2,9,8,14",
        "3 2\n7 3 14\n9 8 14",
        "sep=;\nMy maze;;;\n;;;\n7;3;14;\n9;8;14;\n;;;\n",
        ',,,\n,7,3,14\n"","","",""\n,9,8,14',
        "7,0;3,0;14,0\n9,0;8,0;14,0",
        "7E+00,3,1.4E+01\n9,8,14",
        "| a | b | c |\n|---|---|---|\n| 7 | 3 | 14 |\n| 9 | 8 | 14 |",
        "7 3 E  # top\n9 8 e",
        '"7,3,14"\n"9,8,14"',
        '"73e",\n"98e",',
        '["73e", "98e"]',
        "[[ 7  3 14]\n [ 9  8 14]]",
        "[7, 3, 14]\n[9, 8, 14]",
        "maze = [\n  [7, 3, 14],\n  [9, 8, 14],\n]",
        "{'walls': ['73e', '98e']}",
        '{"width": 3, "height": 2, "walls": [11, 5, 13, 7, 4, 13]}',
    ],
)
def test_tables_as_people_and_programs_write_them(text):
    assert read(text) == (HOOK, "")


@pytest.mark.parametrize("grid", ["73e\n98e", "7 3 14\n9 8 14"])
def test_a_lone_number_beside_a_closed_grid_is_a_note(grid):
    assert read(f"2024\n{grid}")[0] == read(f"{grid}\n1")[0] == HOOK
    assert "line 3: took this line for a note" in read(f"{grid}\n1")[1]


@pytest.mark.parametrize(
    "note",
    ["16 16\n0 0", "15", "goal: [[7, 7], [8, 8]]", '{"seed": 3}', "0 0 0 0 0 1", "int g[] = {7};"],
)
def test_numbers_in_a_note_do_not_displace_a_drawing(note):
    drawing = "+-+-+-+\n| |   |\n+ + +-+\n|     |\n+-+-+-+"
    assert read(f"{note}\n{drawing}")[0] == read(f"{drawing}\n{note}")[0] == HOOK
    with pytest.raises(InputError, match="column 2"):
        read(drawing.replace("+ + ", "+?+ ") + f"\n{note}")


def test_an_array_that_its_comment_contradicts_is_read_with_a_warning():
    comment = "/*\n+-+-+\n|   |\n+ + +\n|   |\n+-+-+\n*/\n"
    walls, warnings = read(comment + "int maze[] = {15, 15, 15, 15};")
    assert walls == ["ff", "ff"]
    assert "differ; read the numbers" in warnings


@pytest.mark.parametrize("write", [as_table, json.dumps])
def test_ones_and_zeros_are_blocks_not_wall_ids(write):
    assert read(write([[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]))[0] == ["be"]


def test_a_wide_table_may_have_labels_past_fifteen():
    rows = maze_rows(20, 20)
    labelled = [["", *range(20)], *([index, *row] for index, row in enumerate(rows))]
    assert read(as_table(labelled)) == (as_hex(rows), "")


def test_a_grid_with_no_evidence_needs_the_option():
    text = "0,0,0\n0,3,0\n0,0,0"
    with pytest.raises(InputError, match=r"--format masks .* or --format classic"):
        read(text)
    assert read(text, "masks")[0] == ["3a6", "534", "98c"]
    assert read(text, "classic")[0] == ["326", "145", "98c"]


def test_a_row_that_counts_is_kept_when_it_may_be_tiles():
    walls, warnings = read("0,1,2,3\n4,5,6,7\n8,9,10,11\n12,13,14,15", "masks")
    assert len(walls) == 4
    assert "header" in warnings


@pytest.mark.parametrize(("number", "rival"), [(list, "classic"), (as_classic, "masks")])
def test_mending_is_reported_with_the_other_numbering(number, rival):
    rows = [list(row) for row in ROWS]
    rows[0][0] &= ~1
    column = next(x for x in range(1, 16) if rows[5][x] & 1)
    rows[5][column] &= ~1
    walls, warnings = read(as_table(number(rows)))
    assert walls == as_hex(ROWS)
    assert f"--format {rival}" in warnings
    assert f"1 one-sided wall its other side, at the left of tile ({column}, 5)" in warnings
    assert "line 1, column 1: closed 1 gap in the border" in warnings


@pytest.mark.parametrize("renumber", [compass, lambda mask: mask ^ 15])
def test_other_bit_values_are_refused(renumber):
    for seed in range(20):
        with pytest.raises(InputError, match="bit values other than"):
            read(as_table([map(renumber, row) for row in maze_rows(4, 3, seed)]))


@pytest.mark.parametrize("side", [1, 2, 5, 16, 21, 32, 128])
def test_a_maz_file_may_have_any_side(side):
    rows = maze_rows(side, side)
    assert read(as_maz(rows)) == (as_hex(rows), "")


@pytest.mark.parametrize("flags", [0x10, 0x40, 0x80, 0xF0])
def test_a_robots_flags_are_not_walls(flags):
    assert read(bytes(byte | flags for byte in as_maz(ROWS))) == (as_hex(ROWS), "")


@pytest.mark.parametrize("size", [(16, 16), (3, 2), (8, 2)])
def test_the_rival_maz_layout_is_read_and_named(size):
    rows = maze_rows(*size)
    data = bytes(compass(mask) for row in rows for mask in row)
    walls, warnings = read(data)
    assert walls == as_hex(rows)
    assert "--format maz-rows" in warnings
    assert read(data, "maz-rows") == (as_hex(rows), "")


def test_a_maz_file_with_an_open_start_is_closed():
    data = as_maz(ROWS)
    walls, warnings = read(bytes([data[0] & ~4]) + data[1:])
    assert walls == as_hex(ROWS)
    assert "closed 1 gap in the border, at the bottom of tile (0, 15)" in warnings


def test_no_truncated_maz_file_is_read_in_silence():
    for length in range(2, 256):
        try:
            warnings = read(as_maz(ROWS)[:length])[1]
        except InputError:
            continue
        assert length < 16
        assert warnings


def test_a_c_array_may_be_nested_or_in_any_base():
    rows = maze_rows(2, 2)
    a, b, c, d = as_maz(rows)
    text = f"int 2x-maz[2][2] PROGMEM =\n{{ {{{a}u, 0{b:o}}}, // 1, 2\n {{{c:#b}, {d:#x}}} }};"
    assert read(text) == (as_hex(rows), "")
    assert read(as_c(rows), "maz") == (as_hex(rows), "")


def test_num_lines_may_have_a_header_and_any_order():
    lines = as_num(ROWS).replace(" ", ",").splitlines()
    assert read("\n".join(["x,y,n,e,s,w", *reversed(lines)])) == (as_hex(ROWS), "")


NUM = as_num([[7, 3, 14], [9, 8, 14]])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("7,3,14\n9,16,14", "line 2, column 3: expected a wall ID from 0 to 15, not '16'"),
        ("#REF!,3,14\n9,8,14", "line 1, column 1: expected a wall ID"),
        ("7,x,14\n9,8,14", "line 1, column 3: expected a wall ID"),
        ("7,3,14\n9,,14", "line 2, column 3: expected a wall ID from 0 to 15, not an empty"),
        ("7,3,14\n9,8", "line 2, column 3: this row has 2 tiles"),
        ("7,3\n9,8,14\n9,8,14", "line 1, column 3: this row has 2 tiles"),
        (",3,14\n9,8,", "line 2, column 1: this row starts in another column"),
        ("7,3,14\nnote\n9,8,14", "line 2, column 1"),
        ("73e\n9ge", "line 2, column 2"),
        ("7,3,14\n9,8,14\n\n7,3,14\n9,8,14", "line 4: a second grid"),
        ("15," * 9999, "the grid is larger than the limit of 128x128"),
        ("15," * 129, "129x1 tiles; the limit is 128x128"),
        ("[[7, 3, 14],\n [9, 8 14]]", "line 2, column 8: broken JSON"),
        ("[[7, 3, 14], [9, true, 14]]", "[1][1] must be a wall ID from 0 to 15, not true"),
        ("[[7, 3, 14], [9, 8]]", "[1] must be a row of 3 tiles"),
        ('{"width": 4, "walls": ["73e", "98e"]}', "width is 4, but the walls make 3"),
        ('{"walls": ["73e", "98e"], "start": [3, 0]}', "start must be [column, row] inside"),
        ('{"walls": ["f"], "walls": ["ff"]}', "gives 'walls' twice"),
        ('{"name": "x"}', "walls is missing"),
        (NUM + "0 0 0 0 1 1\n", "line 7, column 1: the tile x=0 y=0 is already on line 1"),
        (NUM.replace("1 0 0 0 1 0\n", ""), "line 3: the tile x=1 y=0 of this 3x2 maze has no"),
        (NUM.replace("1 0 0 0 1 0", "1 0 0 2 1 0"), "line 3, column 7: east must be 0 or 1"),
        (NUM[:-3], "line 6, column 1: expected six numbers"),
        (NUM + "999999999 0 0 0 1 1", "line 7: the maze is 1000000000x1"),
        (as_num(ROWS[::-1]), "fit some other order"),
        (as_maz(ROWS)[:-1], "255 bytes, one a tile, do not make a square maze"),
        (bytes([15]) * 129 * 129, "the limit is 128x128"),
        ("int m[] = {0x0F,\n 0x1FF};", "line 2, column 2: expected a byte"),
        ("int m[] = {0x0F,", "line 1, column 11: this array has no closing brace"),
        ("int m[] = {15};\nint n[] = {15};", "line 2, column 7: a second array"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_file_gets_its_place_and_cause(content, message):
    with pytest.raises(InputError) as caught:
        read(content)
    assert message in str(caught.value)


def test_what_show_prints_as_json_reads_back(carom, hook, tmp_path):
    carom("pack", hook, hook, "-o", tmp_path / "two")
    for path in (hook, tmp_path / "two"):
        shown = carom("show", path, "--json").out
        (tmp_path / "again").write_text(shown)
        assert carom("show", tmp_path / "again", "--json").out == shown
    assert json.loads(shown)[1]["goals"] == [[2, 0]]
