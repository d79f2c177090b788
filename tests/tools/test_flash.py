import json
import os
import shutil
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from carom_tools.app import app_files, write_folder
from carom_tools.errors import InputError
from carom_tools.flashing.plan import Plan

MANIFEST = "carom_backup/manifest.json"


def boot_out(board="pybadge", version="10.2.1"):
    return (
        f"Adafruit CircuitPython {version} on 2026-05-01; X with y\r\nBoard ID:{board}\r\n".encode()
    )


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def flash(drive, files):
    Plan(drive, files).carry_out(lambda step: None)


@pytest.fixture
def drive(tmp_path):
    path = tmp_path / "MY BADGE"
    write_folder({"boot_out.txt": boot_out(), "code.py": b"mine", "lib/own.py": b"own"}, path)
    return path


def test_an_empty_folder_gets_the_app_with_code_last(carom, tmp_path):
    result = carom("flash", "--drive", tmp_path, "--game", "bounce")
    files = contents(tmp_path)
    del files[MANIFEST]
    assert files == app_files(game="bounce")
    assert result.out.splitlines()[-2] == "write  code.py"
    assert "up to date" in carom("flash", "--drive", tmp_path, "--game", "bounce").out


def test_a_dry_run_lists_the_plan_and_writes_nothing(carom, drive):
    before = sorted(drive.rglob("*")), contents(drive)
    out = carom("flash", "--drive", drive, "--dry-run").out
    assert "pybadge with CircuitPython 10.2.1\nkeep   code.py as carom_backup/1/code.py" in out
    assert (sorted(drive.rglob("*")), contents(drive)) == before


def test_every_version_of_the_owners_is_kept_and_none_of_ours(drive):
    flash(drive, {"code.py": b"one"})
    flash(drive, {"code.py": b"two"})
    (drive / "code.py").write_bytes(b"edited")
    flash(drive, {"code.py": b"three"})
    files = contents(drive)
    assert json.loads(files.pop(MANIFEST))["originals"] == {"code.py": "carom_backup/1/code.py"}
    assert files == {
        "boot_out.txt": boot_out(),
        "lib/own.py": b"own",
        "code.py": b"three",
        "carom_backup/1/code.py": b"mine",
        "carom_backup/2/code.py": b"edited",
    }


def test_only_our_own_stale_files_are_removed(drive):
    flash(drive, {"old": b"ours", "edited": b"ours", "lib/own.py": b"own"})
    (drive / "edited").write_bytes(b"theirs")
    flash(drive, {})
    assert contents(drive).keys() == {"boot_out.txt", "code.py", "edited", "lib/own.py", MANIFEST}


@pytest.mark.parametrize(
    "name", ["code.txt", "carom.py", "carom/a.py", "lib/carom", "lib/carom/maze.py/a", "lib/one/a"]
)
def test_what_would_hide_or_block_the_app_is_kept_aside(drive, name):
    app = {"code.py": b"", "lib/carom/maze.py": b"maze", "lib/one.py": b"one"}
    write_folder({name: b"theirs"}, drive)
    flash(drive, app)
    files = contents(drive)
    assert files[f"carom_backup/1/{name}"] == b"theirs"
    assert name not in files
    assert app.items() <= files.items()


def test_a_flash_cut_at_any_change_is_finished_by_the_next(drive, tmp_path, monkeypatch):
    write_folder({"code.txt": b"older", "lib/b.py": b"theirs"}, drive)
    flash(drive, {"lib/a.py": b"old", "stale": b""})
    app = {"code.py": b"new", "lib/a.py": b"a", "lib/b.py": b"b", "lib/c/d.py": b"d"}

    def failing(real):
        def change(*args, **kwargs):
            if next(changes) >= cut:
                raise OSError(5, "Input/output error")
            return real(*args, **kwargs)

        return change

    for cut in count():
        copy = shutil.copytree(drive, tmp_path / str(cut))
        changes = count()
        with monkeypatch.context() as patch:
            for method in ("mkdir", "rename", "replace", "unlink"):
                patch.setattr(Path, method, failing(getattr(Path, method)))
            patch.setattr(os, "fsync", failing(os.fsync))
            try:
                flash(copy, app)
                break
            except InputError:
                pass
        flash(copy, app)
        files = contents(copy)
        originals = json.loads(files[MANIFEST])["originals"]
        kept = {name: files[place] for name, place in originals.items() if place}
        assert kept == {"code.py": b"mine", "code.txt": b"older", "lib/b.py": b"theirs"}
        in_use = {name: data for name, data in files.items() if "carom_backup" not in name}
        assert in_use == app | {"boot_out.txt": boot_out(), "lib/own.py": b"own"}
    assert cut > 15


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"boot_out.txt": boot_out("feather_m4")}, "unknown board 'feather_m4'; Carom runs on p"),
        ({"boot_out.txt": boot_out("feather_m4")}, "first put a carom_board.py on its drive"),
        ({"boot_out.txt": boot_out(version="8.2.10")}, "8.2.10 is too old"),
        ({"boot_out.txt": b"\xff"}, "names no CircuitPython version"),
        ({"INFO_UF2.TXT": b""}, "in its bootloader"),
        ({"thesis.tex": b""}, "not a board"),
        ({}, "no such drive"),
        ({MANIFEST: b"[]"}, "damaged"),
        ({MANIFEST: b'{"version": 1, "written": {"../a": []}}'}, "damaged"),
        ({MANIFEST: b'{"version": 2}'}, "another version"),
    ],
)
def test_a_wrong_drive_is_refused_untouched(carom, tmp_path, files, message):
    write_folder(files, tmp_path / "drive")
    result = carom("flash", "--drive", tmp_path / "drive")
    assert result.code == 2
    assert message in result.err
    assert contents(tmp_path / "drive") == files


def test_a_bad_map_a_full_drive_and_a_read_only_one_write_nothing(carom, drive, monkeypatch):
    before = contents(drive)
    assert "cannot read" in carom("flash", "--drive", drive, "--map", drive / "absent").err
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=20_000))
    assert "too full" in carom("flash", "--drive", drive).err
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert "read-only" in carom("flash", "--drive", drive).err
    assert contents(drive) == before


def test_the_one_board_among_the_mounts_is_found(carom, drive, tmp_path, monkeypatch):
    mounts = [SimpleNamespace(mountpoint=str(tmp_path), fstype="vfat")]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    assert "found no CIRCUITPY drive" in carom("flash", "--dry-run").err
    mounts.append(SimpleNamespace(mountpoint=str(drive), fstype="FAT"))
    assert carom("flash", "--dry-run").out.startswith(f"{drive}: pybadge")
    (tmp_path / "boot_out.txt").write_bytes(boot_out())
    assert "several boards" in carom("flash", "--dry-run").err


@pytest.mark.parametrize("others", [{}, {"boot_out.txt": boot_out("raspberry_pi_pico")}])
def test_a_board_file_of_the_owners_is_accepted_and_left_alone(carom, tmp_path, others):
    write_folder({"carom_board.py": b"mine"} | others, tmp_path)
    for options in ([], ["--game", "bounce"]):
        result = carom("flash", "--drive", tmp_path, *options)
        assert result.code == 0
        assert (tmp_path / "carom_board.py").read_bytes() == b"mine"
        assert b"carom_board.py" not in (tmp_path / MANIFEST).read_bytes()
