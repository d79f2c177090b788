import json
import random
from pathlib import Path

import pytest

from carom_tools.errors import InputError
from carom_tools.levels.describing import as_json
from carom_tools.levels.maps import read_maps

MAZES = Path(__file__).parents[5] / "shared" / "mazes"
HOOK = """\
+---+---+---+
| S |     G |
+   +   +---+
|           |
+---+---+---+
"""
ANSWER = {"width": 3, "height": 2, "walls": ["73e", "98e"], "start": [0, 0], "goals": [[2, 0]]}


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "map.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        (level,) = read_maps([path])
        return as_json(level)

    return read


@pytest.mark.skipif(not MAZES.is_dir(), reason="the public maze files are not beside the checkout")
def test_real_drawings_read_to_their_answers_and_survive_packing(carom, tmp_path):
    answers = json.loads((MAZES / "expected.json").read_text())
    drawings = [name for name in answers if Path(name).suffix in (".txt", ".maze", ".map")]
    assert len(drawings) >= 12
    assert carom("pack", *(MAZES / name for name in drawings), "-o", tmp_path / "all").code == 0
    for name in drawings:
        assert json.loads(carom("show", MAZES / name, "--json").out) == answers[name], name
    unpacked = json.loads(carom("show", tmp_path / "all", "--json").out)
    assert unpacked == [answers[name] for name in drawings]


@pytest.mark.parametrize("post", "+oO")
@pytest.mark.parametrize("width", [1, 2, 3, 4, 9])
def test_any_post_and_tile_width(read, post, width):
    wall, gap, start, goal = "-" * width, " " * width, "S".ljust(width), "G".rjust(width)
    border = f"+{wall}+{wall}+{wall}+"
    lines = [border, f"|{start}|{gap} {goal}|", f"+{gap}+{gap}+{wall}+", f"|{gap} {gap} {gap}|"]
    assert read("\n".join([*lines, border]).replace("+", post)) == ANSWER


SAVED = {
    "crlf": HOOK.replace("\n", "\r\n"),
    "cr": HOOK.replace("\n", "\r"),
    "double spaced": HOOK.replace("\n", "\n\n"),
    "no last newline": HOOK.rstrip(),
    "trailing spaces": HOOK.replace("\n", " \t\n"),
    "bom": HOOK.encode("utf-8-sig"),
    "utf-16": HOOK.encode("utf-16"),
    "utf-16 unmarked": HOOK.encode("utf-16-be"),
    "utf-32": HOOK.encode("utf-32"),
    "windows-1252": ("Café\n" + HOOK.replace(" ", "\xa0")).encode("cp1252"),
    "indented": "".join(f"\t  {line}\n" for line in HOOK.splitlines()),
    "fenced": f"```text\n{HOOK}```\n",
    "notes": f"o one Small Game\n\n{HOOK}+ only a note\nok\n",
    "lower case": HOOK.lower(),
    "unknown walls": HOOK.replace("+   +   +", "+ . + . +").replace(
        "|           |", "|   .   .   |"
    ),
    "no middle post": HOOK.replace("+   +   +", "+   +    "),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_way_of_saving_does_not_matter(read, way, capsys):
    assert read(SAVED[way]) == ANSWER
    assert capsys.readouterr().err == ""


def test_an_open_border_is_closed_with_a_warning(read, capsys):
    assert read(HOOK.replace("|           |", "|").replace("+---", "+   ", 1)) == ANSWER
    assert "line 1, column 2: closed 2 gaps in the border" in capsys.readouterr().err


def test_a_bar_inside_a_tile_is_passed_over_with_a_warning(read, capsys):
    assert read(HOOK.replace("|           |", "| |         |")) == ANSWER
    assert "line 4, column 3: ignored" in capsys.readouterr().err


def test_a_goal_on_a_post_marks_the_four_tiles_round_it(read):
    drawing = "o-o-o\n|   |\no G o\n|   |\no-o-o"
    assert read(drawing)["goals"] == [[0, 0], [1, 0], [0, 1], [1, 1]]


def test_a_word_in_a_tile_is_no_mark(read):
    assert read(HOOK.replace(" G ", "egg"))["goals"] == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "map.txt: the file is empty"),
        ("hello", "map.txt: found no map"),
        (bytes(range(256)), "map.txt: found no map"),
        ("+---+", "line 1: this row of posts has no row of tiles"),
        (HOOK[14:], "line 1: this row of tiles has no row of posts above"),
        (HOOK[:-14], "line 4: this row of tiles has no row of posts below"),
        (HOOK.replace("---+\n", "--+\n", 1), "line 1, column 12: the top border must end"),
        (HOOK.replace("S |", "S x"), "line 2, column 5: expected '|' or a space, not 'x'"),
        (HOOK.replace("S |", "S|"), "line 2, column 4: this wall is not in line"),
        (HOOK.replace("G |", "G |   |"), "line 2, column 14: this line is longer"),
        (HOOK.replace("G", "S"), "line 2, column 11: a second start"),
        (HOOK.replace("+   +   +", "+ = +   +"), "line 3, column 3: expected '-' or a space"),
        (HOOK.replace("+   +   +", "+-  +   +"), "line 3, column 2: '-  ' is only part"),
        (HOOK.replace("+   +   +", "+   S   +"), "line 3, column 5: the start must be in a tile"),
        (HOOK.replace("+   +   +---+\n", ""), "line 3, column 1: expected a row of posts"),
        (" " + HOOK, "line 2, column 1: this line starts left"),
        (f"{HOOK}\n{HOOK}", "line 7, column 1: a second drawing starts here"),
        ("+-" * 129 + "+\n|\n+-+", "129x1 tiles; the limit is 128x128"),
        ("+-+\n| |\n" * 129 + "+-+", "1x129 tiles; the limit is 128x128"),
        pytest.param(HOOK + " " * 2**21, "limit of 2 MiB", id="huge"),
    ],
)
def test_a_broken_drawing_gets_its_place_and_cause(read, content, message):
    with pytest.raises(InputError) as caught:
        read(content)
    assert message in str(caught.value)


def test_mangled_drawings_give_a_maze_or_our_own_error(read):
    rng = random.Random(1)
    outcomes = set()
    for _ in range(500):
        text = HOOK
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            noise = "".join(rng.choices("+o-| .SGß\n\t\0", k=rng.randrange(3)))
            text = text[:at] + noise + text[at + rng.randrange(3) :]
        try:
            outcomes.add(type(read(text)))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {dict, InputError}
