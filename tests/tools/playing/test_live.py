"""Whole windowed sessions, with a player who acts at given turns of the window's loop."""

import os
import threading
from textwrap import dedent

import platformdirs
import pygame
import pytest
from PIL import Image

from carom_sim.desktop.pacer import Pacer
from carom_sim.desktop.speaker import Speaker
from carom_sim.desktop.window import Window
from carom_tools.cli import main
from carom_tools.drive import packages

IDLE = "import time\nwhile True: time.sleep(1)\n"
COUNT_BOOTS = """
import microcontroller
microcontroller.nvm[0] = (microcontroller.nvm[0] + 1) % 256
print("boot", microcontroller.nvm[0])
"""
# Everything that a replay must repeat goes into the colour of the screen.
SENSITIVE = """
import analogio, board, displayio, keypad, microcontroller, random, time
keys = keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT,
    latch=board.BUTTON_LATCH, key_count=4, value_when_pressed=True)
stick, i2c, tilt = analogio.AnalogIn(board.JOYSTICK_X), board.I2C(), bytearray(2)
i2c.try_lock()
address = i2c.scan()[0]
i2c.writeto(address, b"\\x20\\x77")
palette = displayio.Palette(1)
board.DISPLAY.root_group = displayio.Group()
board.DISPLAY.root_group.append(displayio.TileGrid(displayio.Bitmap(4, 4, 1), pixel_shader=palette))
state = random.getrandbits(20) + microcontroller.nvm[0]
microcontroller.nvm[0] = state % 200
while True:
    i2c.writeto_then_readfrom(address, b"\\xa8", tilt)
    state = (state * 31 + len(keys.events) + stick.value + tilt[1]) % 16777213
    palette[0] = state
    print(len(keys.events), stick.value, tilt[1], state)
    time.sleep(1 / 60)
"""
MAZE = "+--+--+\n|     |\n+  +  +\n|     |\n+--+--+\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The program's folder, which is also the current one."""
    folder = tmp_path / "program"
    folder.mkdir()
    monkeypatch.chdir(folder)
    write("code.py", IDLE)
    return folder


@pytest.fixture
def play(monkeypatch, tmp_path, folder):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(Pacer, "wait", lambda _: None)

    def play(*arguments, acts=None, turns=5):
        def show(_, image, status):
            play.shown.append(status)
            (acts or {}).get(len(play.shown), lambda: None)()
            if len(play.shown) == turns:
                post(pygame.QUIT)

        play.shown = []
        monkeypatch.setattr(Window, "show", show)
        return main(["play", *map(str, arguments)])

    return play


def write(name, text):
    with open(name, "w") as file:
        file.write(dedent(text))


def read(name):
    with open(name, "rb") as file:
        return file.read()


def post(kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))


def tap(key):
    return lambda: (post(pygame.KEYDOWN, key=key), post(pygame.KEYUP, key=key))


def test_a_windowed_recording_replays_exactly_with_and_without_a_window(play, capsys):
    write("code.py", SENSITIVE)
    write("../stick.txt", "4 - stick=0.37,0")
    assert play(".", "--board", "pygamer") == 0  # Leaves something in nvm.
    capsys.readouterr()
    acts = {
        3: tap(pygame.K_z),
        6: lambda: post(pygame.MOUSEBUTTONDOWN, button=1, pos=(100, 100)),
        8: tap(pygame.K_p),
        10: tap(pygame.K_n),
        12: tap(pygame.K_p),
    }
    options = ("--input", "../stick.txt", "--record", "../run.txt", "--screenshot", "../live.png")
    assert play(".", "--board", "pygamer", *options, acts=acts, turns=20) == 0
    live = capsys.readouterr().out
    columns = zip(*map(str.split, live.splitlines()), strict=True)
    assert all(len(set(column)) > 1 for column in columns)
    for mode in (["--headless"], ["--frames", 17], ["--frames", 17]):
        assert play(".", *mode, "--input", "../run.txt", "--screenshot", "../2.png", turns=99) == 0
        assert capsys.readouterr() == (live, "")
        assert read("../2.png") == read("../live.png")


def test_the_window_goes_on_drawing_at_a_breakpoint_and_keeps_its_events(play, monkeypatch):
    write("code.py", "breakpoint()\n" + IDLE)
    drawn = threading.Event()
    monkeypatch.delenv("PYTHONBREAKPOINT", raising=False)
    monkeypatch.setattr("builtins.input", lambda _: drawn.wait(10) and "continue")
    # The window is closed at its first drawing, and the prompt is answered after its second.
    assert play(".", acts={2: drawn.set}, turns=1) == 0
    assert "Stopped in the debugger" in play.shown[1].message
    assert play.shown[-1].message == ""


def test_a_recording_holds_the_game_and_notices_other_maps(play, capsys):
    write("maze.txt", MAZE)
    options = ("--map", "maze.txt", "--screenshot")
    assert play("--game", "bounce", "--record", "run.txt", *options, "live.png") == 0
    assert play("--headless", "--input", "run.txt", *options, "again.png") == 0
    assert read("again.png") == read("live.png")
    assert capsys.readouterr().err == ""
    assert play("--headless", "--input", "run.txt") == 0
    assert "recorded with other --map files" in capsys.readouterr().err


def test_keys_add_to_the_input_file_until_the_last_frame(play):
    write("../input.txt", "1 B")
    acts = {1: lambda: post(pygame.KEYDOWN, key=pygame.K_RETURN)}
    assert play(".", "--input", "../input.txt", "--frames", 3, acts=acts) == 0
    assert [status.gesture.buttons for status in play.shown] == [set(), *[{"B", "MENU"}] * 2]


def test_pause_holds_the_frame_and_a_step_runs_one(play):
    play(".", acts={2: tap(pygame.K_p), 4: tap(pygame.K_n)}, turns=6)
    messages = ["", "", *(f"Paused before frame {frame}" for frame in (2, 2, 3, 3))]
    assert [status.message for status in play.shown] == messages


def test_each_frame_is_heard_unless_muted_or_paused(play, monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda *_: heard.append(len(play.shown)))
    play(".", acts={2: tap(pygame.K_m), 3: tap(pygame.K_m), 5: tap(pygame.K_p)}, turns=7)
    assert heard == [0, 1, 3, 4]


def test_a_crash_is_shown_until_the_file_is_mended(play, capsys):
    write("code.py", "1 // 0")
    assert play(".", turns=40) == 1
    assert capsys.readouterr().err.count("ZeroDivisionError") == 1
    assert play(".", acts={2: lambda: write("code.py", "print('mended')")}, turns=40) == 0
    assert "ZeroDivisionError" in play.shown[20].problem
    assert play.shown[-1].problem == ""
    assert capsys.readouterr().out == "mended\n"


def test_a_crash_ends_a_run_of_so_many_frames_at_once(play):
    write("code.py", "1 // 0")
    assert play(".", "--frames", 30) == 1
    assert len(play.shown) == 1


def test_a_map_that_goes_bad_is_shown_until_it_is_mended(play):
    write("../maze.txt", MAZE)
    spoil = {1: lambda: write("../maze.txt", "no maze")}
    mend = {40: lambda: write("../maze.txt", MAZE)}
    assert play(".", "--map", "../maze.txt", acts=spoil | mend, turns=70) == 0
    assert "maze.txt" in play.shown[39].problem
    assert play.shown[-1].message == "Reloaded"
    assert play(".", "--map", "../maze.txt", acts=spoil, turns=40) == 2
    assert play(".", "--map", "../maze.txt") == 2
    assert play.shown == []


def test_a_change_to_caroms_own_source_reloads(play, monkeypatch, tmp_path):
    (tmp_path / "lib/carom").mkdir(parents=True)
    monkeypatch.setattr(packages, "_LIB", tmp_path / "lib")
    play(".", acts={1: lambda: write("../lib/carom/new.py", "")}, turns=40)
    assert play.shown[-1].message == "Reloaded"


def test_captures_get_new_names_and_cause_no_reload(play, capsys):
    write("code.py", "print('boot')\n" + IDLE)
    write("carom-0007.png", "earlier")
    shot, gif = tap(pygame.K_F2), tap(pygame.K_F3)
    acts = {1: shot, 2: shot, 3: gif, 8: gif, 9: gif, 10: lambda: write("code.py~", "")}
    assert play(".", acts=acts, turns=50) == 0
    captures = sorted(name for name in os.listdir() if name.startswith("carom-"))
    assert [name[8:] for name in captures] == ["07.png", "08.png", "09.png", "10.gif", "11.gif"]
    assert read("carom-0007.png") == b"earlier"
    with Image.open("carom-0010.gif") as clip:
        assert (clip.size, clip.info["duration"]) == ((160, 128), 100)
    assert capsys.readouterr().out == "boot\n"


def test_nvm_is_kept_for_each_board_and_program_but_not_headless(play, folder, capsys):
    write("code.py", COUNT_BOOTS)
    other = folder.parent / "other" / folder.name
    other.mkdir(parents=True)
    write(other / "code.py", COUNT_BOOTS)
    play(".")
    play(folder, acts={2: tap(pygame.K_F5)})
    play(".", "--board", "pygamer")
    play(other)
    play(".", "--headless")
    play(".")
    assert capsys.readouterr().out.split()[1::2] == ["0", "1", "2", "0", "0", "0", "3"]


@pytest.mark.parametrize("place", [4, 100])
def test_a_kept_nvm_that_is_newer_or_damaged_is_set_aside(play, tmp_path, capsys, place):
    write("code.py", COUNT_BOOTS)
    play(".")
    [path] = tmp_path.rglob("*.nvm")
    data = bytearray(path.read_bytes())
    data[place] ^= 3
    path.write_bytes(data)
    assert play(".") == 0
    assert path.with_suffix(".unread-1").read_bytes() == data
    out, err = capsys.readouterr()
    assert out == "boot 0\nboot 0\n"
    assert "damaged or from a newer Carom" in err


def test_nowhere_to_keep_nvm_is_told_and_play_goes_on(play, capsys):
    write("code.py", COUNT_BOOTS)
    write("../data", "a file in the folder's place")
    assert play(".") == 0
    assert "saves will not be kept" in capsys.readouterr().err
