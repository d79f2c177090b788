"""No part of a drawing is dropped in silence, and a file with several maps says so."""

import random
import re
from pathlib import Path

import pytest

from carom_tools.errors import InputError
from carom_tools.levels.describing import as_json
from carom_tools.levels.maps import read_source
from carom_tools.levels.maps.source import Source
from tools.levels.maps import maze_drawings as draw
from tools.levels.maps.map_samples import TEXT_WRITERS, maze_rows

CROSS = "  ###\n### ###\n#     #\n### ###\n  ###\n"
TREES = "@@@@@@\n@TTTT@\nTT..TT\n.....@\n.....@\nTT..TT\nTTTTTT\n"
POSTS = "+-+-+-+\n| |   |\n+ + +-+\n|     |\n+-+-+-+\n"
TABLES = ["csv", "tabs", "aligned", "quoted", "hex cells", "hex rows"]


def read(text, format=None):
    source = Source(Path("map"), text.encode(), format)
    (level,) = read_source(source)
    return as_json(level), "\n".join(source.warnings)


def blocks(text):
    """A solid map as it was read, with # for each tile that is walled in."""
    return [re.sub("[^f]", ".", row).replace("f", "#") for row in read(text, "solid")[0]["walls"]]


def lines_of(style, seed):
    if style in TABLES:
        return TEXT_WRITERS[style](maze_rows(5, 4, seed)).splitlines()
    return draw.STYLES[style][0](draw.Plan(seed, 5, 4))


@pytest.mark.parametrize(
    "frame",
    [
        "{}",
        "; 12\n{}Title: Cross\n",
        "# 1\n{}",
        "Maze\n----\n{}----",
        "# Level 1\n{}# the end",
        "## Level one\n{}",
    ],
)
def test_short_rows_at_the_edge_of_a_solid_map_are_read(frame):
    assert blocks(frame.format(CROSS)) == ["..###..", "###.###", "#.....#", "###.###", "..###.."]


def test_a_note_with_blocks_in_it_is_pointed_out_beside_a_solid_map():
    assert "line 6: took this line for a note" in read(CROSS + "### Hall", "solid")[1]


def test_a_solid_map_may_be_double_spaced():
    assert blocks(CROSS.replace("\n", "\n\n")) == blocks(CROSS)


def test_a_corridor_between_two_rows_of_blocks_is_a_map():
    assert blocks("11111\n00000\n11111") == ["#####", ".....", "#####"]


def test_rows_of_bare_floor_at_the_edge_of_a_solid_map_are_read():
    rows = [".....", ".....", ".##..", "..#..", "....."]
    assert blocks(draw.join(rows)) == rows


def test_a_row_with_more_things_than_blocks_is_read_and_they_are_named():
    text = "########\n#@$$$$.#\n#$$$$..#\n########\n"
    assert blocks(text) == ["########", "#......#", "#......#", "########"]
    assert "read each of '$@' as floor" in read(text, "solid")[1]


def test_a_room_with_a_word_in_it_is_not_taken_for_a_banner():
    text = "########\n# KEY  #\n########\n#      #\n########\n"
    assert blocks(text) == ["########", "#......#", "########", "#......#", "########"]


def test_trees_are_blocks_under_the_heading_of_a_benchmark_map():
    text = f"type octile\nheight 7\nwidth 6\nmap\n{TREES}"
    assert blocks(text) == re.sub("[@T]", "#", TREES).split()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TREES, "line 2, column 2: 'T' may be a block or a floor"),
        ("#" * 40 + "\n" + CROSS, "line 1: this line may be a row or a note"),
        (f"{'#' * 40}\n{CROSS}{'#' * 40}", "line 1: this line may be a row or a note"),
        (CROSS + "### Up", "line 6: this line may be a row or a note"),
        (CROSS.replace("\n", "\n\n", 1), "line 3, column 1: .* fill it with dots"),
        (f"; 1\n{CROSS}; 2\n{CROSS}; 3\n\n{CROSS}", "line 8, column 3: a second .* of 3 in all"),
    ],
)
def test_a_doubtful_solid_map_is_refused_at_the_line(text, message):
    with pytest.raises(InputError, match=message):
        read(text, "solid")


@pytest.mark.parametrize("style", [*draw.STYLES, *TABLES])
def test_a_spoilt_line_at_the_edge_never_gives_a_smaller_maze(style):
    rng = random.Random(style)
    for seed in range(20):
        lines = lines_of(style, seed)
        y = rng.choice([0, 1, -2, -1])
        row = lines[y]
        x = rng.randrange(1, len(row) - 1)
        slip = row[:x] + rng.choice(["?", "qq", "=", "~~"]) + row[x + 1 :]
        lines[y] = rng.choice([slip, slip, f"{row} <- wall", f" {row}"])
        try:
            maze, _ = read(draw.join(lines))
        except InputError:
            continue
        assert (maze["width"], maze["height"]) == (5, 4), draw.join(lines)


@pytest.mark.parametrize("style", ["blocks", "blocks dotted", "blocks wide", "digits csv"])
@pytest.mark.parametrize("y", [1, -2])
def test_a_word_in_an_outer_row_does_not_make_it_a_note(style, y):
    lines = lines_of(style, 1)
    lines[y] = lines[y][:4] + "abc" + lines[y][5:]
    with pytest.raises(InputError, match=f"line {y % len(lines) + 1}"):
        read(draw.join(lines))


@pytest.mark.parametrize(
    "text", ["baebe <- wall\nffb26\n7f345\n9eddd", "row 73e7f\n557d7\n5596d\nd9e9e"]
)
def test_a_line_that_could_be_a_row_of_a_table_is_pointed_out(text):
    assert "line 1: took this line for a note" in read(text)[1]


@pytest.mark.parametrize(
    "data",
    [
        POSTS.encode() + b"\0",
        POSTS.encode().ljust(512, b"\0"),
        POSTS.encode("utf-8-sig") + "Café".encode("cp1252"),
    ],
)
def test_padding_and_a_note_in_another_encoding_do_not_hide_a_drawing(data):
    (level,) = read_source(Source(Path("map"), data))
    assert as_json(level)["walls"] == ["73e", "98e"]


def test_the_character_that_spoils_a_drawing_in_utf8_is_named():
    data = "Café\n".encode("cp1252") + "┌┬─┐\n│╵╶┤\n└──┘\n".encode()
    with pytest.raises(InputError, match="line 1, column 4: the drawing is in UTF-8"):
        read_source(Source(Path("map"), data))


@pytest.mark.parametrize("style", [*draw.STYLES, *TABLES])
@pytest.mark.parametrize("between", ["", "The next maze"])
def test_a_file_with_two_maps_says_where_the_second_starts(style, between):
    first, second = lines_of(style, 1), lines_of(style, 2)
    with pytest.raises(InputError, match=f"line {len(first) + 2}.*: a second (drawing|grid)"):
        read(draw.join([*first, between, *second]))


def test_a_second_map_in_another_style_is_refused_unless_it_is_the_same_maze():
    assert read(f"{POSTS}\n _____\n| |  _|\n|_____|")[0]["walls"] == ["73e", "98e"]
    with pytest.raises(InputError, match=r"line 7, column 2: a second drawing"):
        read(f"{POSTS}\n _____\n|_  | |\n|_____|")


def test_a_mark_outside_the_border_is_pointed_out():
    maze, warnings = read(" S\n" + POSTS.replace("-", " ", 1))
    assert maze["start"] is None
    assert "line 1: passed over this line; a mark goes in a tile" in warnings


@pytest.mark.parametrize("text", [" _ _ _\n|_ _", " _ _ _\n   _ _|"])
def test_a_tile_that_only_the_top_border_shows_is_kept(text):
    assert read(text)[0]["walls"] == ["bae"]


def test_a_scrap_of_a_row_beside_an_open_border_is_pointed_out():
    text = " _ _ _ _ _\n| | |_    |\n| |_  | |_\n|  _ _|_  |\n _ _"
    assert "line 5: took this line for a note" in read(text)[1]


def test_a_blank_line_among_underscores_is_pointed_out():
    assert "line 2: passed over a blank line" in read(" _ _\n\n| | |\n|_|_|")[1]


def test_blocks_may_be_numbers_with_exponents():
    assert read("1E+00,1E+00,1E+00\n1E+00,0E+00,1E+00\n1E+00,1E+00,1E+00")[0]["walls"] == ["f"]
