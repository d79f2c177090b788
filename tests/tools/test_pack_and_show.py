import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from carom import Maze
from carom.level import Level
from carom.pack import Pack
from carom_tools.packing import as_python, pack_levels

ROOT = Path(__file__).parents[2]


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
