"""Each command and flag. Those that take a drive or a recording have files of their own."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

FORMATS = """level posts underscore blocks blocks-wide solid box box-compact box-passages maz
    maz-rows num masks classic"""
SHARED = "--game bounce --map maze.txt --format posts --tile-width 3"
RUN = "--seed 2 --frames 3 --input keys.txt --screenshot s.png --gif g.gif --headless"


def size(picture):
    with Image.open(picture) as image:
        return image.size


@pytest.mark.parametrize("pack", ["levels.pack", "levels.py"])
def test_a_pack_is_shown_whole(carom, pack):
    result = carom(f"show {pack} --json --png sheet.png")
    assert (json.loads(result.out), result.err) == (json.loads(Path("levels.json").read_text()), "")
    assert min(size("sheet.png")) > 0


@pytest.mark.parametrize("maze", ["maze.txt", "maze.tmx", "maze.tmj"])
def test_levels_pack_to_the_same_bytes(carom, maze):
    assert carom(f"pack vault.txt {maze} -o new.pack").err == ""
    assert Path("new.pack").read_bytes() == Path("levels.pack").read_bytes()


def test_the_packing_script_is_still_in_a_checkout():
    script = Path(__file__).parents[2] / "tools/pack_maps.py"
    subprocess.run([sys.executable, script, "levels.py", "-o", "new.pack"], check=True)
    assert Path("new.pack").read_bytes() == Path("levels.pack").read_bytes()


@pytest.mark.parametrize("ending", ["txt", "tmx", "tmj"])
def test_a_seed_gives_the_same_new_maze(carom, ending):
    carom(f"new again.{ending} --size 5x4 --generate --seed 7")
    assert carom(f"show again.{ending} --json").out == carom("show maze.txt --json").out


def test_each_format_can_be_named(carom):
    for name in FORMATS.split():
        carom(f"pack levels.pack -o new.py --format {name} --tile-width 3")
    Path("ids.csv").write_text("7,3,14\n9,8,14\n")
    assert json.loads(carom("show ids.csv --json --format masks").out)["walls"] == ["73e", "98e"]


def test_a_scene_is_traced_the_same(carom):
    assert carom("trace scene.json --png paths.png").out == Path("scene.csv").read_text()
    assert min(size("paths.png")) > 0


def test_play_takes_all_of_its_flags(carom):
    Path("keys.txt").write_text("0 RIGHT+A  # a note\n1 - tilt=0.5,0\n2 B stick=0,-1\n")
    assert carom(f"play {SHARED} {RUN} --board ugame22 --record r.txt").err == ""
    assert size("s.png") == size("g.gif") == (320, 240)
    recorded = Path("r.txt").read_text().splitlines()
    assert recorded[0] == "# Carom recording, version 1"
    assert {"#: game bounce", "#: seed 2", "#: frames 3", "0 RIGHT+A"} < set(recorded)


@pytest.mark.parametrize("game", ["tanks", "cannon", "marble", "bounce"])
def test_each_game_plays_a_pack(carom, game):
    carom(f"play --headless --game {game} --map levels.pack --frames 10 --screenshot s.png")
    with Image.open("s.png") as picture:
        assert len(picture.getcolors()) > 2


def test_play_exits_1_for_a_crash_and_2_for_bad_input(carom):
    Path("program/code.py").write_text("1 // 0")
    assert "ZeroDivisionError" in carom("play program --headless", exits=1).err
    assert "nowhere" in carom("play nowhere --headless", exits=2).err


def test_flash_writes_a_zip(carom):
    carom(f"flash {SHARED} -o drive.zip")
    with zipfile.ZipFile("drive.zip") as drive:
        assert {"code.py", "carom_levels.pack", "lib/carom/__init__.mpy"} < set(drive.namelist())
        assert b"game: bounce" in drive.read("carom_start.txt")
    # The release wrote the libraries as source.
    carom(f"flash {SHARED} --source -o source.zip")
    with zipfile.ZipFile("source.zip") as drive:
        assert "lib/carom/__init__.py" in drive.namelist()


@pytest.mark.parametrize(
    "line",
    [
        f"emulate program {SHARED} {RUN} --board pimoroni_picosystem --firmware missing",
        "bench --json --firmware missing",
        "flash --output out --mpy-cross missing",
    ],
)
def test_a_command_that_needs_firmware_or_a_compiler_gets_as_far_as_looking_for_it(carom, line):
    Path("keys.txt").write_text("0 A\n")
    assert "missing" in carom(line, exits=2).err
