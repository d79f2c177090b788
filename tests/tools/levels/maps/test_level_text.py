import random
import re
from pathlib import Path

import pytest

from carom.pack import Pack
from carom_tools.errors import InputError
from carom_tools.levels.authoring.text import level_text
from carom_tools.levels.maps import read_source
from carom_tools.levels.maps.source import Source
from carom_tools.levels.packing import pack_levels

VAULT = """\
carom: 1
name: The Vault: #2
game: marble
par: 20
gravity: 0.5 -1

+---+---+---+
| S   H 2 GT|
+   +-1-+---+
|1 B|  2    |
+---+---+---+
"""
MARKERS = [
    *[("S", 0, 0), ("H", 1, 0), ("b", 1, 0), ("r", 1, 0), ("G", 2, 0), ("T", 2, 0)],
    *[("1", 0, 1), ("B", 0, 1), ("2", 1, 1)],
]
ROOM = "+---+---+\n| S   T |\n+---+---+\n"


def read(text, format=None):
    source = Source(Path("mine.txt"), text.encode() if isinstance(text, str) else text, format)
    (level,) = read_source(source)
    return level, "\n".join(source.warnings)


def facts(level):
    return level.name, level.maze.wall_ids().hex()[1::2], level.markers, level.settings


def test_a_level_holds_its_name_settings_markers_and_shut_doors():
    level, warnings = read(VAULT)
    settings = {"game": "marble", "par": "20", "gravity": "0.5 -1"}
    assert facts(level) == ("The Vault: #2", "3efdbe", MARKERS, settings)
    assert not warnings
    assert facts(Pack(pack_levels([level])).level(0)) == facts(level)
    assert facts(read(level_text(level))[0]) == facts(level)


@pytest.mark.parametrize(
    "saved",
    [
        VAULT.replace("carom: 1\n", ""),
        VAULT.replace("\n", "\r\n").encode("utf-16"),
        VAULT.replace("\n", "\r").encode("utf-8-sig"),
        VAULT.replace(" ", "\xa0").encode("cp1252"),
        "Carom: my best\n```text\n" + re.sub("(?m)^", "    ", VAULT) + "\n```\nhttp://a.example",
        VAULT[VAULT.index("+") :].lower() + VAULT[: VAULT.index("+")].replace("game: m", "GAME:M"),
        VAULT.replace("+", "o").replace("-1-", " 1 ").replace("H 2", "H.2"),
        "# par: 3\n" + VAULT,
    ],
)
def test_the_way_of_saving_makes_no_difference(saved):
    level, warnings = read(saved)
    assert facts(level) == facts(read(VAULT)[0])
    assert not warnings


@pytest.mark.parametrize("gravity", ["0.0000001", "-.12345678901", "1e-07 9999"])
def test_gravity_may_have_any_number_of_decimals(gravity):
    assert read(VAULT.replace("0.5 -1", gravity))[0].settings["gravity"] == gravity


def test_a_joiner_outside_a_word_is_passed_over():
    text = VAULT.replace("S ", "S\u200c ").replace("marble", "marble\u200e").replace("|", "|\u200d")
    assert facts(read(text)[0]) == facts(read(VAULT)[0])


def test_tiles_may_be_one_wide():
    level, _ = read("par: 1\n+-+-+\n|S1G|\n+ +1+\n|1  |\n+-+-+")
    assert level.markers == [("S", 0, 0), ("a", 0, 0), ("G", 1, 0), ("r", 1, 0), ("1", 0, 1)]


@pytest.mark.parametrize(
    "note",
    ["", "Source: http://a.example/x", "Version: 2", "Game: Pac", "Part: 3", "Gravity: 9.8 m/s"],
)
def test_notes_do_not_make_stray_letters_into_markers(note):
    level, warnings = read(f"{note}\n{ROOM}")
    assert facts(level) == ("mine", "be", [("S", 0, 0)], {})
    assert not warnings


def test_a_name_alone_is_taken_and_says_what_was_left():
    level, warnings = read("name: Marble\n" + ROOM)
    assert facts(level) == ("Marble", "be", [("S", 0, 0)], {})
    assert "line 1: read only the name" in warnings


def test_the_format_option_reads_a_bare_drawing_as_a_level():
    assert read(ROOM, "level")[0].markers == [("S", 0, 0), ("T", 1, 0)]


def test_a_game_of_your_own_has_its_own_keys_and_markers():
    level, warnings = read("carom: 1\ngame: golf\nwind: 3\n" + ROOM.replace("T", "w"))
    assert (level.settings["wind"], level.markers[1], warnings) == ("3", ("W", 1, 0), "")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (VAULT.replace("gravity", "gravty"), "line 5: 'gravty' is not a setting; did you mean"),
        ("gmae: cannon\n" + ROOM, "line 1: 'gmae' is not a setting; did you mean 'game'"),
        (VAULT.replace("marble", "marbel"), "line 3: Carom has no game 'marbel'"),
        (VAULT.replace("par:", "par ="), "line 4: passed over this line"),
        (VAULT + "Source: http://a.example", "line 12: kept 'source'"),
        (VAULT.replace("H", "X"), "line 8, column 7: kept 'X'"),
        (VAULT.replace("1 B", "  B"), "there is no key 1"),
        (VAULT.replace("1 B|  2", "2 B|  1").replace("H 2", "H 1"), "(2, 0) is unreachable"),
    ],
)
def test_a_slip_is_warned_of(text, warning):
    assert warning in read(text)[1]


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("carom: 1", "carom: 2", "line 1: this Carom reads levels of version 1, not '2'"),
        ("20", "soon", "line 4: par must be a whole number"),
        ("0.5", "0,5", "line 5: gravity must be a number"),
        ("0.5", "10000", "line 5: gravity must be a number with up to four digits before"),
        ("par: 20", "name: x", "line 4: 'name' is set twice"),
        ("H", "s", "line 8, column 7: a second start"),
        ("H", "é", "line 8, column 7: 'é' cannot be a marker"),
        ("H", "|", "line 8, column 7: this wall is not in line"),
        ("GT|", "GT3", "line 8, column 13: a door cannot be in the border"),
        ("\n\n+---", "\n\n+-1-", "line 7, column 3: a door cannot be in the border"),
        ("-1-", "-12", "line 9, column 7: a door is one digit"),
        (VAULT[VAULT.index("+") :], "", "line 1: a level needs a drawing"),
    ],
)
def test_a_fault_is_refused_with_its_place(old, new, error):
    with pytest.raises(InputError, match=re.escape(error)):
        read(VAULT.replace(old, new))


def test_damage_gives_a_level_that_packs_or_our_own_error():
    rng = random.Random(1)
    outcomes = set()
    for _ in range(1500):
        text = list(VAULT)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text[at : at + rng.choice((0, 1, 1, 9))] = rng.choice([*"+-|o 019SG:\n\t²", ""])
        try:
            level, _ = read("".join(text))
        except InputError:
            outcomes.add("refused")
        else:
            outcomes.add(len(Pack(pack_levels([level]))))
    assert outcomes == {"refused", 1}


def test_the_examples_in_the_manual_read_without_a_warning():
    manual = (Path(__file__).parents[4] / "docs/levels.md").read_text()
    examples = re.findall(r"```text\n(.*?)```", manual, re.DOTALL)
    assert [read(example)[1] for example in examples] == ["", ""]
