"""What `carom bench` prints. No test here depends on how long anything takes."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from carom_arcade.catalogue import game_names
from carom_tools.bench import escapes, trials
from carom_tools.bench.portable.timing import list_trials
from carom_tools.drive.contents import write_folder
from carom_tools.emulator import CodeCrashError

METHODS = ["carom", "classic", "substep"]


@pytest.fixture(autouse=True)
def _short_run(monkeypatch):
    monkeypatch.setattr(escapes, "SEEDS", range(1, 3))
    monkeypatch.setattr(escapes, "STEPS", 100)
    monkeypatch.setattr(trials, "_PC_ROUNDS", 2)


def test_json_has_every_method_scene_and_size(carom):
    run = carom("bench", "--json")
    results = json.loads(run.out)
    assert run.code == 0
    assert "counting escapes" in run.err
    scenes = results["scenes"]
    assert {name: list(methods) for name, methods in scenes.items()} == {
        "reference": METHODS,
        "gravity": ["carom", "substep"],
        "fast": METHODS,
        "lossy": ["carom", "substep"],
        "drag": ["carom", "substep"],
        "rolling": ["carom"],
    }
    assert results["ball_step_us"] == {m: scenes["reference"][m]["ball_step_us"] for m in METHODS}
    assert {methods["carom"]["escapes"] for methods in scenes.values()} == {0}
    assert scenes["fast"]["classic"]["escapes"] > 0
    assert (results["escapes"]["balls"], results["escapes"]["steps"]) == (50, 100)
    sizes = {(size["width"], size["balls"]) for size in results["sizes"]}
    assert sizes >= {(8, 25), (128, 25), (8, 250)}
    hit_tests = [us for row in results["hit_test_us"].values() for us in row.values()]
    assert (len(hit_tests), max(hit_tests)) == (9, results["hit_test_worst_us"])
    assert [row["max_collisions"] for row in results["breaks"]] == [None, 6]
    assert [row["balls"] for row in results["density"]] == [16, 40, 80, 160]


def test_text_is_aligned_tables(carom):
    _, scenes, note, sizes, hits, worst, breaks, density = carom("bench").out.strip().split("\n\n")
    assert [line.split()[1] for line in scenes.splitlines()[1:4]] == METHODS
    assert "of 50, that crossed a wall within 100 steps" in note
    assert "128x128" in sizes
    assert "a launch" in worst
    assert [line.split()[0] for line in breaks.splitlines()[1:]] == ["default", "6"]
    for table in (scenes, sizes, hits, breaks, density):
        assert len({len(line) for line in table.splitlines()}) == 1


@pytest.fixture
def _any_file_is_firmware(monkeypatch):
    monkeypatch.setattr("carom_tools.emulator.uf2.read_firmware", lambda _: None)


@pytest.fixture
def _stand_in_firmware(monkeypatch, tmp_path, _any_file_is_firmware):
    def stand_in(firmware, files, *, seconds, on_line):
        """Runs the drive with nothing else installed, on a clock that gains 3 ms a reading."""
        write_folder({**files, "lib/micropython.py": b"def const(x): return x"}, tmp_path)
        boot = (
            "import itertools, sys, time; sys.path.insert(0, 'lib');"
            "time.monotonic_ns = itertools.count(0, 3_000_000).__next__;"
            "exec(open('code.py').read())"
        )
        command = [sys.executable, "-I", "-S", "-c", boot]
        console = subprocess.check_output(command, cwd=tmp_path, text=True)
        for line in console.splitlines():
            on_line(line)
        return console

    monkeypatch.setattr(trials, "run_on_firmware", stand_in)
    monkeypatch.setattr("carom_tools.bench.results.ProcessPoolExecutor", ThreadPoolExecutor)
    monkeypatch.setattr("carom_tools.bench.results.time_game", lambda _, game: {"name": game})
    monkeypatch.setattr("carom_tools.bench.results.time_drawing", lambda _, way: {"way": way})


@pytest.mark.usefixtures("_stand_in_firmware")
def test_firmware_gets_a_drive_that_runs_alone_and_its_clock_is_reported(carom):
    run = carom("bench", "--firmware", "pico.uf2", "--json")
    results = json.loads(run.out)
    assert results["ball_step_us"] == {"carom": 1, "classic": 10, "substep": 1}
    assert results["timed_on"] == "pico.uf2 on an emulated RP2040"
    assert results["escapes"]["counted_on"].endswith("on this PC")
    assert results["launch_us"] == results["hit_test_worst_us"] == 60
    assert {(row["step_ms_median"], row["step_ms_worst"]) for row in results["breaks"]} == {(3, 3)}
    assert {row["ball_step_us"] for row in results["density"]} == {0.625}
    assert f"({len(list_trials())} of {len(list_trials())})" in run.err
    assert results["games"] == {game: {"name": game} for game in game_names()}
    assert results["drawing"] == {way: {"way": way} for way in ("direct", "displayio", "stage")}


@pytest.mark.usefixtures("_stand_in_firmware")
def test_the_engine_alone_leaves_out_the_games_and_drawing(carom):
    results = json.loads(carom("bench", "--firmware", "pico.uf2", "--engine", "--json").out)
    assert {"scenes", "sizes", "hit_test_us", "breaks", "density"} <= set(results)
    assert not {"games", "drawing"} & set(results)


def test_missing_firmware_is_bad_input(carom, tmp_path):
    run = carom("bench", "--firmware", tmp_path / "absent.uf2")
    assert (run.code, run.out) == (2, "")
    assert "absent.uf2" in run.err.splitlines()[-1]


@pytest.mark.usefixtures("_any_file_is_firmware")
def test_a_crash_on_the_board_is_reported_in_place_of_figures(carom, monkeypatch):
    def crash(*_, **__):
        raise CodeCrashError("MemoryError: memory allocation failed")

    monkeypatch.setattr(trials, "run_on_firmware", crash)
    run = carom("bench", "--firmware", "pico.uf2")
    assert (run.code, run.out) == (1, "")
    assert "pico.uf2: MemoryError" in run.err
