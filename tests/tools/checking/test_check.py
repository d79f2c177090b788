"""`carom check`, as a designer meets it."""

import json
import os
from itertools import pairwise
from pathlib import Path

import pytest

from carom import Maze, Rng, random_maze
from carom.level import Level
from carom_sim.script import read_recording
from carom_tools.checking import report
from carom_tools.checking.screens import SOLUTION_BOARD, rooms
from carom_tools.commands.run_options import DEFAULT_BOARD
from carom_tools.levels.packing import pack_levels

CASES = Path(__file__).parent / "cases"
LEVELS = Path(__file__).parents[3] / "levels"
SHIPPED = [path for game in ("cannon", "marble") for path in sorted(LEVELS.glob(f"{game}/*.txt"))]
SAMPLE = {"05-left-and-right", "11-lock-and-key", "15-corner-kiss", "10-boing", "14-latchkey"}
CHECKED = [path for path in SHIPPED if os.environ.get("CAROM_LONG") or path.stem in SAMPLE]


@pytest.fixture
def typed(tmp_path):
    """Writes a level from its settings and the lines of its drawing, or from one row of tiles."""

    def write(settings, *lines):
        edge = "+-" * (len(lines[0]) // 2) + "+"
        path = tmp_path / "mine.txt"
        path.write_text("\n".join(["carom: 1", settings, edge, *lines, edge, ""]))
        return path

    return write


@pytest.fixture
def packed(tmp_path):
    def write(game, maze, *markers):
        path = tmp_path / "mine.pack"
        path.write_bytes(pack_levels([Level("mine", maze, list(markers), {"game": game})]))
        return path

    return write


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("cannon_key_behind_door", "needs key 1, and that key, at (4, 0), is behind its own door"),
        ("cannon_one_bounce", "No shot hits the target at (0, 0)"),
        ("cannon_sealed_target", "The target at (5, 0) is walled in"),
        ("marble_key_behind_door", "needs key 1, and that key, at (2, 2), is behind its own door"),
        ("marble_plugged", "The bumper at (2, 0) fills its corridor"),
    ],
)
def test_a_level_that_cannot_be_won_is_told_with_its_cause(carom, tmp_path, case, cause):
    result = carom("check", CASES / f"{case}.txt", "--solution", tmp_path / "win.input")
    assert result.code == 1
    assert result.out.splitlines()[0].endswith(": unwinnable")
    assert cause in result.out
    assert "not written" in result.err
    assert not (tmp_path / "win.input").exists()


@pytest.mark.parametrize("path", CHECKED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_shipped_level_is_winnable_and_has_the_par_that_is_suggested(carom, path):
    result = carom("check", path, "--json")
    (answer,) = json.loads(result.out)
    # Corner Kiss is there to teach a shot that must be exact, which is otherwise allowed two tries.
    par = 1 if answer["name"] == "Corner Kiss" and answer["par"] == 2 else answer["par"]
    assert (result.code, answer["verdict"]) == (0, "winnable")
    assert f"par: {par}\n" in path.read_text()


@pytest.fixture
def solved(carom, handheld, tmp_path):
    """Checks a level and replays its solution from power-on. Gives both texts."""

    def solve(game, path):
        result = carom("check", path, "--solution", tmp_path / "win.input")
        assert result.code == 0, result.out
        recording = read_recording(tmp_path / "win.input")
        changes = recording.changes
        device = handheld(game=game, maps=[path], seed=recording.seed)
        for frame, end in pairwise([0, *changes, max(changes) + 60]):
            device.hold(changes[frame].buttons if frame else [])
            device.advance(end - frame)
        return result.out, device.text

    return solve


def test_a_solution_with_keys_wins_cannon(solved):
    assert "2 shots, par 2" in solved("cannon", LEVELS / "cannon/11-lock-and-key.txt")[1]


def test_a_level_whose_key_is_cut_off_is_won_through_the_opened_door(solved):
    said, shown = solved("cannon", CASES / "cannon_key_cut.txt")
    assert "cut to 18x16 tiles round the start, on every board" in said
    assert "Level clear" in shown


def test_a_cannon_that_follows_the_ball_is_led_through_a_maze(solved, packed):
    said, shown = solved("cannon", packed("cannon", random_maze(5, 4, Rng(1))))
    assert "The cannon moves" in said
    assert "Level clear" in shown


def test_a_solution_waits_while_marble_turns_its_pages(solved, packed):
    said, shown = solved("marble", packed("marble", random_maze(19, 2, Rng(2))))
    assert "a page at a time on pybadge, pybadge_lc, pygamer, tinycircuits_thumby_color." in said
    assert "Level clear" in shown


def test_a_solution_wins_a_match_of_tanks(solved, packed):
    assert "You win!" in solved("tanks", packed("tanks", Maze(2, 2)))[1]


def test_an_arena_with_no_room_is_unwinnable(carom, typed):
    result = carom("check", typed("game: tanks", "|S| | | |"))
    assert result.code == 1
    assert "cannot be put apart" in result.out


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["|S  1G|"], "is behind door 1, which has no key"),
        (["|S1G|1|"], "needs key 1, and that key, at (2, 0), cannot be reached"),
        (["|S B B G|"], "Bumpers fill the corridors on every way to the flag; one is at (1, 0)"),
        (["|1 B S1G|"], "The bumper at (1, 0) fills its corridor"),
    ],
)
def test_other_causes(carom, typed, lines, cause):
    assert cause in carom("check", typed("game: marble", *lines)).out


def test_a_bumper_in_a_bend_is_no_proof(carom, typed, monkeypatch):
    monkeypatch.setattr(report, "_SECONDS", 0)
    assert ": unknown" in carom("check", typed("game: marble", "|S B|", "+-+ +", "| |G|")).out


def test_a_search_that_runs_out_of_time_says_unknown(carom, monkeypatch):
    monkeypatch.setattr(report, "_SECONDS", 0.05)
    result = carom("check", CASES / "cannon_one_bounce.txt", "--json")
    assert result.code == 1
    assert json.loads(result.out) == [
        {"name": "Impossible", "game": "cannon", "verdict": "unknown", "par": None}
    ]


@pytest.mark.parametrize(
    ("settings", "row", "game", "verdict"),
    [
        ("", "|S G|", "marble", "winnable"),
        ("bounces: 1", "|S T|", "cannon", "winnable"),
        ("game: darts", "|S G|", "darts", "unknown"),
    ],
)
def test_the_markers_choose_a_game_and_ones_own_game_is_unknown(
    carom, typed, settings, row, game, verdict
):
    (answer,) = json.loads(carom("check", typed(settings, row), "--json").out)
    assert (answer["game"], answer["verdict"]) == (game, verdict)


def test_one_level_that_is_not_won_fails_the_run(carom, hook):
    result = carom("check", hook, CASES / "marble_plugged.txt", "--json")
    assert result.code == 1
    assert [answer["verdict"] for answer in json.loads(result.out)] == ["winnable", "unwinnable"]


def test_bad_input_prints_nothing_else(carom, hook, tmp_path):
    before = hook.read_text()
    for arguments, cause in [
        ((hook, tmp_path / "absent.txt"), "absent.txt: cannot read"),
        ((hook, hook, "--solution", tmp_path / "win.input"), "is for one level"),
        ((hook, "--solution", hook), "would overwrite"),
        ((hook, "--solution", tmp_path), "cannot write"),
    ]:
        result = carom("check", *arguments)
        assert (result.code, result.out) == (2, "")
        assert cause in result.err
    assert hook.read_text() == before


@pytest.mark.parametrize("command", ["pack", "play", "check"])
@pytest.mark.parametrize(
    ("kind", "count", "cause"),
    [("B", 1000, "1000 markers, and a board has memory for 128"), ("1", 33, "33 keys, doors and")],
)
def test_a_level_too_rich_for_the_heap_is_refused(carom, packed, command, kind, count, cause):
    path = packed("marble", Maze(40, 30), *((kind, n % 40, n // 40) for n in range(count)))
    options = {"pack": ["-o", path.with_name("out.pack")], "play": ["--headless", "--map"]}
    result = carom(command, *options.get(command, []), path)
    assert result.code == 2
    assert f"mine.pack: it has {cause}" in result.err


def test_pack_and_play_warn_of_what_is_seen_at_a_glance(carom, hook, tmp_path):
    plugged = CASES / "marble_plugged.txt"
    for result in (
        carom("pack", plugged, hook, "-o", tmp_path / "out.pack"),
        carom("play", "--headless", "--frames", 1, "--map", plugged, "--map", hook),
    ):
        assert result.code == 0
        assert result.err == (
            f"carom: warning: {plugged}: it cannot be won as drawn: "
            "the bumper at (2, 0) fills its corridor, and there is no other way\n"
        )


def test_an_arena_is_said_to_be_cut_only_on_the_small_screens(carom, packed, tmp_path):
    result = carom("pack", packed("tanks", Maze(12, 10)), "-o", tmp_path / "out.pack")
    assert "on pybadge, pybadge_lc, pygamer, tinycircuits_thumby_color, each match" in result.err


@pytest.mark.parametrize("board", [SOLUTION_BOARD, "pajenicko_picopad"])
def test_the_room_on_a_board_is_what_a_game_finds(play, board):
    screen = play(game="marble", board=board).game.screen
    assert rooms()[board] == (screen.width, screen.height)
    assert SOLUTION_BOARD == DEFAULT_BOARD


@pytest.mark.parametrize(
    ("case", "notice"),
    [
        ("cannon_sealed_target", "Sealed target gone"),
        ("cannon_key_cut", "Cut: a door opened"),
        ("marble_key_behind_door", "No way: flag moved"),
    ],
)
def test_the_screen_says_what_the_game_changed(play, case, notice):
    player = play(game=case.split("_")[0], maps=[CASES / f"{case}.txt"])
    player.wait_for(notice, 240)
    assert sum(kind in "GT" for kind, _, _ in player.game.level.markers) == 1


@pytest.mark.parametrize(
    ("game", "row", "notice"),
    [
        ("marble", "|     |", "Start and flag added"),
        ("tanks", "|S| | | |", "No room: random maze"),
        ("tanks", "|S|       |", "No room: start moved"),
        ("tanks", "|S   H  |", "Only walls are used"),
        ("tanks", "|" + " " * 27 + "|", "Too big: cut to fit"),
    ],
)
def test_the_screen_tells_of_other_changes(play, typed, game, row, notice):
    assert notice in play(game=game, maps=[typed("", row)]).text
