import random
import tracemalloc
from pathlib import Path

import pytest

from carom_tools.errors import InputError
from carom_tools.levels.describing import as_json
from carom_tools.levels.maps import read_source
from carom_tools.levels.maps.source import Source
from tools.levels.maps import maze_drawings as draw

HOOK = ["73e", "98e"]
BLOCKS = "#######\n# #   #\n# # ###\n#     #\n#######\n"
BOX = "┌───┬───────┐\n│   │       │\n│   ╵   ╶───┤\n│           │\n└───────────┘\n"
COMPACT = "┌┬─┐\n│╵╶┤\n└──┘\n"
PASSAGES = "╷┌╴\n└┴╴\n"
UNDERSCORES = " _____\n| |  _|\n|_____|\n"


def read(content, **options):
    """The maze as `show --json` gives it, and the warnings."""
    data = content.encode() if isinstance(content, str) else content
    source = Source(Path("map"), data, **options)
    (level,) = read_source(source)
    return as_json(level), "\n".join(source.warnings)


@pytest.mark.parametrize("style", draw.STYLES)
@pytest.mark.parametrize(
    ("width", "height", "doors"), [(6, 4, ""), (5, 5, "lr"), (4, 5, "tb"), (1, 4, ""), (5, 1, "")]
)
def test_every_style_reads_the_same_however_it_is_saved(style, width, height, doors):
    write, shows_marks = draw.STYLES[style]
    plan = draw.Plan(f"{style}{width}", width, height, doors)
    lines = write(plan)
    options = {}
    if height == 1 and style.startswith("box"):
        options["tile_width"] = len(lines[0]) // width - 1
    for way, save in draw.SAVINGS.items():
        assert read(save(lines), **options)[0] == plan.answer(shows_marks), way


@pytest.mark.parametrize("style", draw.STYLES)
def test_the_largest_maze_is_read_and_a_larger_refused(style):
    write, shows_marks = draw.STYLES[style]
    for width, height in ((128, 3), (3, 128)):
        plan = draw.Plan(1, width, height)
        assert read(draw.join(write(plan)))[0] == plan.answer(shows_marks)
    for width, height in ((129, 3), (3, 129)):
        with pytest.raises(InputError, match=r"limit .. 128x128"):
            read(draw.join(write(draw.Plan(1, width, height))))


@pytest.mark.parametrize("style", ["posts", "underscore", "blocks", "blocks wide", "box"])
@pytest.mark.parametrize(("width", "height"), [(1, 4), (2, 2), (3, 2)])
def test_a_row_left_blank_between_entrance_and_exit_is_kept(style, width, height):
    for seed in range(12):
        plan = draw.Plan(seed, width, height, "lr")
        plan.marks = {}
        assert read(draw.join(draw.STYLES[style][0](plan)))[0] == plan.answer(), seed


@pytest.mark.parametrize(
    ("drawing", "note"),
    [
        ("+--+--+--+\n|  |     |\n+  +  +--+\n|        |\n+--+--+--+", ""),
        ("+-+-+-+\n|#|###|\n+#+#+-+\n|###  |\n+-+-+-+", ""),
        ("+-+-+-+\n| |   |\n| |   |\n+ + +-+\n|     |\n|     |\n+-+-+-+", ""),
        (
            "+-----------+\n|   |       |\n|   +   +---+\n|           |\n+-----------+",
            "--tile-width",
        ),
        (
            "-------------\n|   |       |\n|       ----|\n|           |\n-------------",
            "--tile-width",
        ),
        (UNDERSCORES + "maze.rb 3 2 77", ""),
        (UNDERSCORES.lstrip(), ""),
        (" _ _ _\n| |  _|\n|_ _ _|", ""),
        ("._._._.\n| |  _|\n|_._._|", ""),
        (" ________\n|  |   __|\n|________|", ""),
        (" ________\n|  |     |\n|  |   __|\n|        |\n|________|", ""),
        (BLOCKS, "--format solid"),
        ("7 5\n" + BLOCKS.replace("#", "0").replace(" ", "1"), "--format solid"),
        (str([[int(char == "#") for char in row] for row in BLOCKS.split("\n")[:5]]), "solid"),
        ("##########\n#  #     #\n#  #  ####\n#        #\n##########", "--format solid"),
        (BOX, "--tile-width"),
        (BOX.translate(draw.NO_ENDS), "--tile-width"),
        (BOX.replace("│   ╵   ╶", "├   ┼   ┼"), "--tile-width"),
        (COMPACT, "--format box-passages"),
        ("┌─┬───┐\n│ ╵ ╶─┤\n└─────┘", "--format box-passages"),
    ],
)
def test_one_maze_in_many_hands_with_a_note_if_it_could_be_another(drawing, note):
    maze, warnings = read(drawing)
    assert maze["walls"] == HOOK
    assert note in warnings if note else not warnings


def test_mazelib_marks_the_tiles_inside_its_entrances():
    maze, warnings = read("#S#####\n#+#   #\n#+# ###\n#+++++E\n#######")
    assert (maze["walls"], maze["start"], maze["goals"]) == (HOOK, [0, 0], [[2, 1]])
    assert "line 1, column 2: closed 2 gaps in the border" in warnings


def test_marks_may_stand_in_the_gaps_of_a_post_drawing():
    maze, _ = read("+ S +---+\n|       G\n+---+---+")
    assert (maze["start"], maze["goals"]) == ([0, 0], [[1, 0]])


def test_an_exit_that_is_not_marked_g_is_pointed_out():
    maze, warnings = read("+-+-+\n|S E|\n+-+-+")
    assert maze["goals"] == []
    assert "line 2, column 4: ignored 'E'" in warnings


def test_solid_blocks_are_whole_tiles():
    maze, _ = read("Rooms\n####\n#SG#\n####", format="solid")
    assert maze["walls"] == ["ffff", "fbef", "ffff"]
    assert (maze["start"], maze["goals"]) == ([1, 1], [[2, 1]])
    assert read(BLOCKS, format="solid")[0]["width"] == 7


def test_a_format_overrides_the_lattice():
    maze, warnings = read("#####\n#   #\n#   #\n# ###\n#####", format="blocks")
    assert (maze["walls"], warnings) == (["3e", "df"], "")


def test_tile_width_settles_a_box_drawing():
    maze, warnings = read(BOX, tile_width=1)
    assert (maze["width"], warnings) == (6, "")


@pytest.mark.parametrize("size", [(6, 4), (1, 5), (5, 1)])
def test_passages_are_read_when_asked_for_and_never_taken_for_walls(size):
    for seed in range(10):
        plan = draw.Plan(seed, *size)
        text = "Paths\n" + draw.join(draw.passages(plan))
        assert read(text, format="box-passages")[0] == plan.answer(marked=False)
        with pytest.raises(InputError, match="box-passages"):
            read(text)


@pytest.mark.parametrize(
    ("drawing", "message"),
    [
        (PASSAGES, "line 1, column 1: these lines may be walls or passages"),
        ("┌───────────┐\n│           │\n└───────────┘", "give --tile-width"),
        (BOX.replace("│   │ ", "│  │  "), "line 2, column 4: this wall is not in line"),
        (BOX.replace("└──", "└─?"), "line 5, column 2: '─?─' is only part of a wall"),
        (BOX[:-14], "line 4, column 1: this row of tiles has no row of posts below"),
        (f"{BOX}\n{BOX}", "line 7, column 1: a second drawing"),
        (COMPACT * 2, "line 4, column 1: a second drawing"),
        (COMPACT.replace("╵", "╷"), "line 1, column 2: an arm of '┬' meets no other"),
        (BLOCKS.replace("# # ###", "#   ###"), "line 3, column 3: a post is missing; --format"),
        (BLOCKS.replace("#     #", "#  #  #"), "line 4, column 4: this block stands on a tile"),
        (BLOCKS.replace("#     #", "#      #"), "line 4, column 8: this row is 8 blocks long"),
        (BLOCKS.replace("#     #", "# hi  #"), "line 4, column 3: expected a block or a floor"),
        (BLOCKS.replace("#     #", "#S  S #").replace("# #  ", "#S#  "), "line 4, column 2: a sec"),
        ("####\n#  #\n#  #\n####", "4x4 blocks do not make walls"),
        (UNDERSCORES[7:], "line 1: this row of tiles has no top border"),
        (UNDERSCORES.replace("| |  _|", "|  | _|"), "line 2, column 4: this wall is not in line"),
        (UNDERSCORES.replace("|___", "|_?_"), "line 3, column 3: expected '_', '|' or a space"),
        (f"{UNDERSCORES}\n{UNDERSCORES}", "line 5, column 2: a second drawing"),
    ],
)
def test_a_broken_or_doubtful_drawing_gets_its_place_and_cause(drawing, message):
    with pytest.raises(InputError) as caught:
        read(drawing)
    assert message in str(caught.value)


@pytest.mark.parametrize("style", draw.STYLES)
def test_a_slip_in_one_line_never_gives_a_maze_of_another_size(style):
    rng = random.Random(style)
    for seed in range(40):
        lines = draw.STYLES[style][0](draw.Plan(seed, 5, 4))
        y = rng.randrange(len(lines))
        x = rng.randrange(1, len(lines[y]) - 1)
        lines[y] = lines[y][:x] + rng.choice(["", "  ", "?", "qq"]) + lines[y][x + 1 :]
        try:
            maze, _ = read(draw.join(lines))
        except InputError:
            continue
        assert (maze["width"], maze["height"]) == (5, 4), draw.join(lines)


def test_mangled_drawings_give_a_maze_or_our_own_error():
    rng = random.Random(2)
    formats = [None] * 4 + ["blocks", "blocks-wide", "solid", "box-compact", "box-passages"]
    outcomes = set()
    for seed in range(2500):
        plan = draw.Plan(seed, rng.randint(1, 3), rng.randint(1, 3), rng.choice(["", "lr", "tb"]))
        text = draw.join(rng.choice(list(draw.STYLES.values()))[0](plan))
        for _ in range(rng.randrange(4)):
            at = rng.randrange(len(text) + 1)
            noise = rng.choices(text + "+-|_#01 SGßİ\n\t,[]┼╵", k=rng.randrange(3))
            text = text[:at] + "".join(noise) + text[at + rng.randrange(4) :]
        try:
            read(text, format=rng.choice(formats), tile_width=rng.choice([None] * 5 + [1, 3]))
            outcomes.add("read")
        except InputError:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize("unit", ["+-", "|_", "# ", "1,", "┼─"])
def test_a_vast_drawing_is_refused_in_little_memory(unit):
    row = unit * 30_000 + unit[0]
    data = draw.join([row, "|" * (unit == "+-") or row, row]).encode()
    tracemalloc.start()
    try:
        with pytest.raises(InputError):
            read(data)
        assert tracemalloc.get_traced_memory()[1] < 8 << 20
    finally:
        tracemalloc.stop()
