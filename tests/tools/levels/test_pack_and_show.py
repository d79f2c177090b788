import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from carom import Maze
from carom.level import Level
from carom.pack import Pack
from carom_tools.levels.packing import as_python, pack_levels

ROOT = Path(__file__).parents[3]


def test_show_draws_a_map_that_reads_back_the_same(carom, hook, tmp_path):
    shown = carom("show", hook).out
    assert shown.splitlines()[:3] == ["hook (3x2)", "+---+---+---+", "| S |     G |"]
    (tmp_path / "again").write_text(shown)
    assert carom("show", tmp_path / "again", "--json").out == carom("show", hook, "--json").out


@pytest.mark.parametrize("name", ["out.pack", "out.py"])
def test_a_pack_serves_wherever_a_map_does(carom, hook, tmp_path, name):
    out = tmp_path / name
    assert carom("pack", hook, "-o", out).code == 0
    assert carom("show", out).out == carom("show", hook).out
    assert carom("pack", out, hook, "-o", out).code == 0
    assert carom("show", out).out.count("hook (3x2)") == 2


def test_names_stay_text_in_a_module_and_in_the_terminal(carom, tmp_path):
    name = '"""\nraise SystemExit\n\x1b[2J\\'
    module = tmp_path / "levels.py"
    module.write_text(as_python(pack_levels([Level(name, Maze(1, 1))])))
    assert Pack(runpy.run_path(str(module))["PACK"]).name(0) == name
    assert carom("show", module).out.startswith('"""\\nraise SystemExit\\n\\x1b[2J\\ (1x1)\n')


def test_a_pack_module_is_never_run(carom, hook, tmp_path):
    module, trace = tmp_path / "levels.py", tmp_path / "ran"
    carom("pack", hook, "-o", module)
    module.write_text(f"open({str(trace)!r}, 'w')\n{module.read_text()}")
    assert carom("show", module).code == 0
    assert not trace.exists()


@pytest.mark.parametrize("name", ["out.pack", "out.py"])
def test_a_truncated_pack_is_called_damaged(carom, hook, tmp_path, name):
    out = tmp_path / name
    carom("pack", hook, "-o", out)
    out.write_bytes(out.read_bytes()[:-9])
    result = carom("show", out)
    assert (result.code, result.out) == (2, "")
    assert name in result.err
    assert "pack is damaged" in result.err


def test_every_bad_map_is_named_and_the_old_pack_stays(carom, hook, tmp_path):
    out = tmp_path / "out.pack"
    carom("pack", hook, "-o", out)
    before = out.read_bytes()
    result = carom("pack", tmp_path / "absent", hook, tmp_path, "-o", out)
    assert result.code == 2
    assert "absent: cannot read" in result.err
    assert "this is a folder" in result.err
    assert out.read_bytes() == before


def test_a_map_is_not_overwritten_by_a_pack(carom, hook):
    before = hook.read_bytes()
    assert "would overwrite" in carom("pack", hook, "-o", hook).err
    assert hook.read_bytes() == before


@pytest.mark.parametrize("out", ["absent/out.pack", "."])
def test_an_output_that_cannot_be_written_says_so(carom, hook, tmp_path, out):
    result = carom("pack", hook, "-o", tmp_path / out)
    assert result.code == 2
    assert "cannot write" in result.err


def test_a_failed_write_leaves_nothing(carom, hook, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in carom("pack", hook, "-o", tmp_path / "out.pack").err
    assert list(tmp_path.iterdir()) == [hook]


def test_the_pack_maps_script_packs(hook, tmp_path):
    command = [sys.executable, ROOT / "tools/pack_maps.py", hook.name, "-o", "out.pack"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert Pack((tmp_path / "out.pack").read_bytes()).name(0) == "hook"


LOCKED = "carom: 1\nname: Vault\npar: 3\n+---+---+---+\n|S 1  T 1 G |\n+---+---+---+\n"


def test_show_prints_a_level_that_packs_to_the_same_bytes(carom, tmp_path):
    (tmp_path / "a").write_text(LOCKED)
    (tmp_path / "b").write_text(carom("show", tmp_path / "a").out)
    for name in "ab":
        assert carom("pack", tmp_path / name, "-o", tmp_path / f"{name}.pack").code == 0
    assert (tmp_path / "a.pack").read_bytes() == (tmp_path / "b.pack").read_bytes()


@pytest.mark.parametrize(
    ("tiles", "warned"),
    [("|S 1  T 1 G |", False), ("|S    T 11 G|", True), ("|S      | G |", True)],
)
def test_a_goal_is_reachable_through_a_door_whose_key_is(carom, tmp_path, tiles, warned):
    (tmp_path / "a").write_text(LOCKED.replace("|S 1  T 1 G |", tiles))
    result = carom("show", tmp_path / "a")
    assert result.code == 0
    assert ("the goal at (2, 0) is unreachable" in result.err) == warned


def test_the_picture_has_the_walls_and_the_markers(carom, hook, tmp_path):
    assert carom("show", hook, "--png", tmp_path / "a.png").code == 0
    with Image.open(tmp_path / "a.png") as image:

        def at(x, y):
            return image.getpixel((int(image.width * x / 3), int(image.height * y / 2)))

        def is_dark(x, y):
            return max(at(x, y)) < 100

        assert (is_dark(1.03, 0.5), is_dark(1.03, 1.5), is_dark(2.5, 1)) == (True, False, True)
        assert (at(0.33, 0.55), at(2.67, 0.55)) == ((27, 158, 107), (228, 87, 46))


def test_several_levels_make_a_sheet(carom, hook, tmp_path):
    carom("pack", hook, hook, "-o", tmp_path / "two")
    assert carom("show", tmp_path / "two", "--png", tmp_path / "a.png").code == 0
    with Image.open(tmp_path / "a.png") as image:
        width, height = image.width // 2, image.height * 4 // 5
        left, right = (image.crop((x, 0, x + width, height)) for x in (0, width))
    assert left.tobytes() == right.tobytes()
    assert left.convert("L").getextrema()[0] < 100


def test_a_map_that_needs_an_option_is_not_overwritten(carom, hook, tmp_path):
    grid = tmp_path / "grid.csv"
    grid.write_text("0,0,0\n0,3,0\n0,0,0")
    assert "would overwrite" in carom("pack", hook, "-o", grid).err
    assert "would overwrite" in carom("show", hook, "--png", grid).err
    assert grid.read_text() == "0,0,0\n0,3,0\n0,0,0"


def test_format_settles_a_map_for_every_command(carom, command):
    Path("grid").write_text("0,0,0\n0,3,0\n0,0,0")
    assert "--format classic" in carom(*command, "grid").err
    assert "there is no format 'csv'" in carom(*command, "grid", "--format", "csv").err
    assert carom(*command, "grid", "--format", "classic").code == 0


def test_a_pattern_that_the_shell_left_is_expanded_in_order(carom, hook, tmp_path):
    folder = tmp_path / "set [1]"
    folder.mkdir()
    for name in ("b.txt", "a.txt", "c.md"):
        (folder / name).write_bytes(hook.read_bytes())
    assert carom("pack", folder / "*.txt", "-o", tmp_path / "out").code == 0
    pack = Pack((tmp_path / "out").read_bytes())
    assert [pack.name(index) for index in range(len(pack))] == ["a", "b"]
    assert "*.maz: cannot read" in carom("pack", folder / "*.maz", "-o", tmp_path / "out").err


def test_many_files_show_progress_on_a_terminal_only(carom, hook, tmp_path, monkeypatch):
    command = ["pack", *[hook] * 100, "-o", tmp_path / "out"]
    assert carom(*command).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = carom(*command).err
    assert "\rreading maps: 1 of 100" in shown
    assert shown.endswith(" \r")


@pytest.mark.parametrize("seed", range(1, 5))
def test_a_picture_is_drawn_again_over_the_last_one(carom, tmp_path, seed):
    level, picture = tmp_path / "m.txt", tmp_path / "m.png"
    carom("new", level, "--seed", seed)
    assert [carom("show", level, "--png", picture).code for _ in range(2)] == [0, 0]
    assert "found no map" in carom("show", picture).err


def test_the_picture_fills_a_solid_block(carom, tmp_path):
    (tmp_path / "a").write_text("###\n..#\n###")
    carom("show", tmp_path / "a", "--format", "solid", "--png", tmp_path / "a.png")
    with Image.open(tmp_path / "a.png") as image:
        middles = [image.getpixel((image.width * x // 6, image.height // 2)) for x in (1, 3, 5)]
    assert [max(pixel) < 100 for pixel in middles] == [False, False, True]


@pytest.mark.parametrize("suffix", ["txt", "tmx", "tmj"])
@pytest.mark.parametrize(
    "name", ["\u0645\u06cc\u200c\u0631\u0648\u0645", "Auf\u200clage", "\U0001f469\u200d\U0001f680"]
)
def test_a_joiner_in_a_name_is_kept(carom, tmp_path, name, suffix):
    level, out = tmp_path / f"{name}.{suffix}", tmp_path / "out"
    carom("new", level)
    carom("pack", level.rename(tmp_path / "level"), "-o", out)
    assert Pack(out.read_bytes()).name(0) == name
    assert carom("show", out).out.startswith(name)
