import os
import subprocess
import sys

import pytest
from PIL import Image

from carom_tools.cli import main


def play(*arguments):
    return main(["play", "--headless", *map(str, arguments)])


@pytest.fixture(autouse=True)
def _own_home(monkeypatch, tmp_path_factory):
    home = str(tmp_path_factory.mktemp("home"))
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, home)


def test_the_picture_follows_the_seed_the_frame_and_the_input(tmp_path):
    def picture(*arguments):
        assert play("--game", "bounce", "--screenshot", tmp_path / "last.png", *arguments) == 0
        return (tmp_path / "last.png").read_bytes()

    (tmp_path / "input.txt").write_text("3 A\n4 -\n")
    first = picture("--frames", 8)
    assert first == picture("--frames", 8, "--seed", 1)
    assert first != picture("--frames", 8, "--seed", 2)
    assert first != picture("--frames", 9)
    assert first != picture("--frames", 8, "--input", tmp_path / "input.txt")


@pytest.mark.parametrize(
    ("board", "size"), [("pybadge", (160, 128)), ("pimoroni_picosystem", (240, 240))]
)
def test_a_screenshot_has_the_boards_size(program, tmp_path, board, size):
    shot = tmp_path / "last.png"
    assert play(program("while True: pass"), "--board", board, "--screenshot", shot) == 0
    with Image.open(shot) as picture:
        assert picture.size == size


@pytest.mark.parametrize(
    ("code", "error"), [("1 // 0", "ZeroDivisionError"), ("if", "SyntaxError")]
)
def test_a_crash_exits_1_with_its_traceback(program, capsys, code, error):
    folder = program(f"\n{code}")
    assert play(folder) == 1
    report = capsys.readouterr().err
    assert f'File "{folder / "code.py"}", line 2' in report
    assert error in report


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--board gameboy", "no board 'gameboy'; choose pybadge, pybadge_lc, pygamer, pimoroni"),
        ("--frames 0", "--frames must be at least 1"),
        ("--seed -1", "--seed must be from 0 to"),
        ("--input none.txt", "none.txt: No such file"),
        ("--map none.txt", "none.txt"),
        ("--screenshot none/last.png", "there is no such folder"),
        ("--gif none/run.gif", "there is no such folder"),
        ("--gif run.gif --record .", "it is a folder"),
        ("--record last.png", "another use for that file"),
        ("--gif run.gif --record run.txt --map none.txt", "none.txt"),
        (".", "no code.py"),
    ],
)
def test_bad_input_exits_2_with_one_message(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert play("--screenshot", "last.png", *arguments.split()) == 2
    [message] = capsys.readouterr().err.splitlines()
    assert cause in message
    assert not list(tmp_path.iterdir())


def test_no_desktop_is_an_error_that_names_the_way_out(program, monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no such driver")
    assert main(["play", str(program(""))]) == 2
    assert "try --headless" in capsys.readouterr().err


# Libraries are imported first: they need the true platform, and Blinka is not among them.
ON_ANOTHER_HOST = """
import os, platform, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import carom_tools.playing.live, carom_tools.drive.contents, carom_tools.cli, tempfile
sys.platform, system = sys.argv[1:3]
platform.system = lambda: system
platform.machine = lambda: "unknown"
code = carom_tools.cli.main(sys.argv[3:])
assert "adafruit_platformdetect" not in sys.modules
sys.exit(code)
"""


def python(*arguments):
    environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment.pop("PYGAME_HIDE_SUPPORT_PROMPT", None)
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize("host", [("win32", "Windows"), ("darwin", "Darwin")])
def test_blinka_need_not_recognise_the_host(host, capsys):
    arguments = ("play", "--game", "bounce", "--frames", 3)
    assert play(*arguments[1:]) == 0
    games_own_output = capsys.readouterr().out
    assert python("-c", ON_ANOTHER_HOST, *host, *arguments) == (0, games_own_output, "")


def test_the_output_is_the_device_codes_alone(program):
    folder = program("import board, busdisplay, microcontroller\nprint(board.board_id)")
    assert python("-m", "carom_tools", "play", folder, "--frames", 2) == (0, "pybadge\n", "")
