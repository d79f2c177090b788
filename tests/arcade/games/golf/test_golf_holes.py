"""The 18 holes, the making of a hole from any maze, and what `carom check` says of one."""

import os
from pathlib import Path

import pytest

from arcade.games.golf import holes
from arcade.games.golf.holes import drawn
from carom import Maze, Rng, random_maze
from carom.doors import door_marker
from carom.level import Level
from carom.walls import RIGHT
from carom_arcade.games import golf
from carom_arcade.games.golf.improvise import improvise
from carom_arcade.games.golf.lobby import ROUNDS
from carom_arcade.games.golf.rules import OVER, Rules
from carom_tools.checking import golf as checker
from carom_tools.checking.findings import Effort, Glance
from carom_tools.levels.maps import read_maps
from carom_tools.levels.packing import pack_levels

NAMES = [source.stem for source in holes.SOURCES]


def strokes_of(level, frames):
    rules = Rules(level)
    for order in holes.orders(frames):
        rules.tick(*order)
    assert rules.phase == OVER
    return rules.player.strokes


def walled(row, column, key=""):
    """A row of tiles with a wall, or a door, on the right of one."""
    level = drawn(row)
    level.maze.add_wall(column, 0, RIGHT)
    level.markers += [door_marker(key, column, 0, RIGHT)] if key else []
    return level


def test_the_pack_holds_the_18_holes_with_the_pars_that_the_lobby_gives(capsys):
    levels = read_maps(holes.SOURCES)
    pack = Path(golf.__file__).with_name("levels.pack")
    assert pack.read_bytes() == pack_levels(levels), f"run: carom pack levels/golf/*.txt -o {pack}"
    assert capsys.readouterr().err == ""
    for name, indices, par in ROUNDS:
        assert sum(int(levels[index].settings["par"]) for index in indices) == par, name
    courses = [name.lower() for name, indices, _ in ROUNDS[:3] for _ in indices]
    assert [level.settings["course"] for level in levels] == courses


@pytest.mark.parametrize("index", range(18), ids=NAMES)
def test_a_hole_needs_no_change_and_its_solution_is_within_par(index):
    assert checker.glance(holes.load(index)) == Glance()
    level = holes.load(index)
    assert len(level.settings["hint"]) <= 20
    assert (level.maze.width, level.maze.height) == (9, 8)  # For which the floors are drawn.
    assert strokes_of(level, holes.stored_frames(index)) <= int(level.settings["par"]) <= 5


@pytest.mark.parametrize("index", range(18) if os.environ.get("CAROM_LONG") else [12])
def test_check_wins_a_hole_and_suggests_about_its_par(index):
    level = holes.load(index)
    finding = checker.search(holes.load(index), Effort(60))
    assert finding.verdict == "winnable"
    assert abs(finding.par - int(level.settings["par"])) <= 1
    assert strokes_of(level, finding.solution) <= finding.par


def test_check_says_unknown_when_its_time_runs_out():
    assert checker.search(holes.load(0), Effort(0)).verdict == "unknown"


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        (walled("S..G", 1), "walled in"),
        (walled("S.1G", 1, "1"), "behind its own door"),
        (drawn("S.~G"), "water"),
        (drawn("S.B.G"), "the bumper at (2, 0) plugs"),
    ],
)
def test_check_names_what_cuts_off_the_cup(level, cause):
    (fault,) = checker.glance(level).faults
    assert cause in fault


@pytest.mark.parametrize(
    ("level", "changes", "cup"),
    [
        (drawn("...."), ["Tee added", "Cup added"], 3),
        (drawn("S.T."), ["Target is the cup"], 2),
        (drawn("STG.G"), ["One cup kept"], 2),
        (drawn("SH.G"), ["Holes are now sand"], 3),
        (drawn("S?.G"), ["Odd markers ignored"], 3),
        (drawn("S.B.G"), ["Tight bumper removed"], 4),
        (drawn("S.~G"), ["No way in: cup moved"], 1),
        (walled("S.1G", 1, "1"), ["No way in: cup moved"], 1),
        (walled("S1.G", 1, "1"), [], 3),
        (drawn("S" + "." * 20 + "G"), ["Too big: cut to fit", "No way in: cup moved"], 17),
    ],
)
def test_each_change_to_a_maze_is_told(level, changes, cup):
    assert improvise(level) == changes
    assert [mark for mark in level.markers if mark[0] == "G"] == [("G", cup, 0)]


def test_a_level_that_is_too_rich_for_the_heap_is_thinned():
    level = drawn("S" + "1" * 17, *[":" * 18] * 8, "G" + "." * 17)
    assert improvise(level) == ["Too many keys, doors", "Some floors left out"]
    assert len(level.markers) == 102


def test_water_under_the_tee_is_cleared():
    level = drawn("S..G")
    level.markers.append(("~", 0, 0))
    assert improvise(level) == ["Tee or cup cleared"]


@pytest.mark.parametrize("maze", [Maze(1, 1), Maze(1, 40), random_maze(64, 64, Rng(1))])
def test_any_maze_gets_a_par_and_can_be_played(maze):
    level = Level("", maze)
    assert all(len(change) <= 20 for change in improvise(level))
    assert Rules(level, 2).par >= 2
