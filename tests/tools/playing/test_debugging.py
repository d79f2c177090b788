"""Tracebacks, pdb and coverage, run as a user runs them: in new processes, in a game's folder."""

import json
import os
import re
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import carom.world
from carom_tools.drive.contents import write_folder

CODE = """\
import time
import rules
print("started as", __file__)
frame = 0
while True:
    began = time.monotonic_ns()
    try:
        rules.tick(frame)
    except Exception:
        if frame < 2:
            print("swallowed")
        else:
            raise
    time.sleep(1 / 60)
    print("frame", frame, "took", (time.monotonic_ns() - began) // 1000)
    frame += 1
"""
STOPPING = """\
def tick(frame):
    if frame == 1:
        speed = 41
        breakpoint()
        for step in sorted([1]):
            speed = faster(speed, by=step)

def faster(speed, by):
    "Its docstring is no stop."
    return speed + by
"""
CRASHING = """\
from carom import Maze, World

def tick(frame):
    if frame == 2:
        speed = 41
        World(Maze(2, 2)).set_gravity(speed << 20, 0)
"""
BRANCHING = """\
def tick(frame):
    if frame > 100:
        print("late")
    if frame == 0:
        note(bytearray(1))

def note(cells):
    for index in range(1):
        if index == 0:
            cells[index] = 1
"""
TEST = """\
def test_game(handheld):
    handheld(".").advance(4)
"""
PLAY = ("-m", "carom_tools", "play", ".", "--frames", "4")
# Loading only the plugins that are needed saves most of each run's time.
PYTEST = ("-m", "pytest", "-q", "-p", "carom")
ENVIRONMENT = {
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "PYTHONBREAKPOINT": "",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_VIDEODRIVER": "dummy",
}


@pytest.fixture
def game(tmp_path, monkeypatch):
    """Writes the game, with these rules, into the current folder."""
    folder = tmp_path / "my game"
    folder.mkdir()
    monkeypatch.chdir(folder)
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))

    def write(rules):
        files = {"code.py": CODE, "lib/rules.py": rules, "test_game.py": TEST}
        write_folder({name: text.encode() for name, text in files.items()}, folder)
        return folder

    return write


def python(*arguments, types="", exits=0):
    """All that it printed, given a line of input for each of the commands in `types`."""
    result = subprocess.run(
        [sys.executable, *arguments],
        input="".join(f"{command.strip()}\n" for command in types.split(";")),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=60,
    )
    assert result.returncode == exits, result.stdout
    assert "carom_sim" not in result.stdout
    return result.stdout


def stops(output):
    """Each place at which pdb stopped, as "name:line"."""
    places = re.findall(r"(?m)^(?:\(Pdb\) )*> (.+)\((\d+)\)[\w<>]+\(\)", output)
    return [f"{Path(file).name}:{line}" for file, line in places]


def test_a_traceback_goes_from_the_users_files_to_the_librarys_source(game):
    folder = game(CRASHING)
    output = python(*PLAY, "--headless", exits=1)
    frames = re.findall(r'File "(.+)", line (\d+), in (\S+)\n +(.+)', output)
    assert [(Path(file), name) for file, _, name, _ in frames[:3]] == [
        (folder / "code.py", "<module>"),
        (folder / "lib/rules.py", "tick"),
        (Path(carom.world.__file__), "set_gravity"),
    ]
    assert frames[1][1] == "6"
    assert re.search(r"\bx\b", frames[2][3])
    assert "started as code.py" in output


@pytest.mark.parametrize("command", [(*PLAY, "--headless"), PLAY, PYTEST], ids=str)
def test_breakpoint_stops_in_the_game_and_steps_through_it_alone(game, command):
    game(STOPPING)
    # Python 3.13 stops on the line of the breakpoint itself, and older ones on the next.
    to_the_loop = "n;" if sys.version_info >= (3, 13) else ""
    output = python(*command, types=f"p speed + 1000; l; {to_the_loop} s;s;s;s;s;n;n;w;c")
    lines = [5, 6, 8, 10, 10, 5, 5]
    expected = [*(f"rules.py:{line}" for line in lines), "code.py:14", "code.py:14"]
    assert stops(output)[bool(to_the_loop) :] == expected
    assert "1041" in output
    assert "speed = 41" in output
    assert "threading" not in output
    if command == PYTEST:
        assert "1 passed" in output
    else:
        times = re.findall(r"frame \d took (\d+)", output)
        assert len(times) >= 3
        assert len(set(times)) == 1


@pytest.mark.parametrize(("command", "exits"), [((*PLAY, "--headless"), 0), (PLAY, 0), (PYTEST, 2)])
def test_q_ends_the_run_though_the_game_catches_exceptions(game, command, exits):
    game(STOPPING)
    output = python(*command, types="q", exits=exits)
    assert len(stops(output)) == 1
    for word in ("swallowed", "frame 1 took", "Traceback"):
        assert word not in output


def test_stepping_past_the_end_of_a_test_leaves_no_prompt_behind(game):
    game("def tick(frame):\n    breakpoint()\n")
    Path("test_game.py").write_text(TEST.replace("advance(4)", "advance(1)"))
    output = python(*PYTEST, types="n;" * 30)
    assert "1 passed" in output
    assert "PowerOff" not in output


def test_the_report_and_pdb_end_in_the_users_frame(game):
    game(CRASHING)
    output = python(*PYTEST, "--pdb", types="p speed + 1000; c", exits=1)
    places = re.findall(r"(?m)^(\S+\.py):(\d+):", output)
    assert [(Path(file).name, line) for file, line in places] == [
        ("test_game.py", "2"),
        ("code.py", "8"),
        ("rules.py", "6"),
    ]
    assert f'File "{carom.world.__file__}", line' in output
    assert "FAILED test_game.py::test_game - ValueError" in output
    assert stops(output) == ["rules.py:6"]
    assert "1041" in output


@pytest.mark.parametrize("option", ["--cov", "--cov=."])
def test_coverage_has_the_games_lines_and_branches(game, option):
    game(BRANCHING)
    python(*PYTEST, "-p", "pytest_cov", option, "--cov-branch", "--cov-report=json")
    files = json.loads(Path("coverage.json").read_text())["files"]
    rules = files[str(Path("lib/rules.py"))]
    assert (rules["missing_lines"], rules["missing_branches"]) == ([3], [[2, 3], [9, 8]])
    assert files["code.py"]["missing_lines"] == [9, 10, 11, 13]


def test_python_m_pytest_needs_no_conftest_and_never_runs_the_game_on_the_pc(game, monkeypatch):
    game(BRANCHING)
    monkeypatch.delenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD")
    output = python("-m", "pytest", "-s")
    assert "1 passed" in output
    assert re.findall("started as (.*)", output) == ["code.py"]


def test_a_test_finds_its_game_from_the_folder_above(game, monkeypatch):
    folder = game(BRANCHING)
    write_folder({"tests/test_deeper.py": TEST.encode()}, folder)
    monkeypatch.chdir(folder.parent)
    assert "2 passed" in python(*PYTEST)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_ctrl_c_at_a_terminals_prompt_leaves_the_prompt_working(game):
    game(STOPPING)
    terminal, other_end = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), other_end)

    def wait_for(text):
        seen = b""
        while text not in seen:
            assert select.select([terminal], [], [], 30)[0], seen
            seen += os.read(terminal, 1024)

    process = subprocess.Popen(
        [sys.executable, *PLAY],
        # A shell ignores Ctrl-C in a background job, and a child would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **streams,
    )
    try:
        wait_for(b"(Pdb)")
        process.send_signal(signal.SIGINT)
        wait_for(b"Type q to quit")
        os.write(terminal, b"p speed + 1000\n")
        wait_for(b"1041")
        os.write(terminal, b"c\n")
        wait_for(b"frame 2 took")
        assert process.wait(30) == 0
    finally:
        process.kill()
        os.close(terminal)
        os.close(other_end)
