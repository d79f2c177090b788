import errno
import os
import shutil
import zipfile
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from carom_tools.drive.bytecode import compile_kit
from carom_tools.drive.contents import app_files, engine_files
from carom_tools.drive.flashing import room
from carom_tools.drive.flashing.plan import plan_flash
from carom_tools.drive.flashing.steps import carry_out
from carom_tools.errors import InputError

MANIFEST = "carom_backup/manifest.json"


def test_an_empty_folder_gets_the_app_with_code_last_and_it_plays(carom, new_drive):
    drive = new_drive()
    lines = carom("flash", "--drive", drive, "--game", "bounce").out.splitlines()
    files = compile_kit(app_files(game="bounce"))
    assert drive.files() == files
    assert lines[-2] == f"[{len(files)}/{len(files)}] write  code.py"
    assert "up to date" in carom("flash", "--drive", drive, "--game", "bounce").out
    assert carom("play", drive, "--headless", "--frames", 3).code == 0
    assert carom("flash", "--drive", drive, "--restore").code == 0
    assert drive.tree() == {}


def test_only_what_changed_is_written(carom, drive):
    carom("flash", "--drive", drive)
    lines = carom("flash", "--drive", drive, "--game", "bounce").out.splitlines()
    assert lines[1:-1] == ["[1/1] write  carom_start.txt"]


def test_a_dry_run_lists_the_plan_and_writes_nothing(carom, drive):
    before = drive.tree()
    out = carom("flash", "--drive", drive, "--dry-run").out
    assert "pybadge with CircuitPython 10.2.1\nkeep   code.py as carom_backup/1/code.py" in out
    assert drive.tree() == before
    carom("flash", "--drive", drive)
    flashed = drive.tree()
    out = carom("flash", "--drive", drive, "--restore", "--dry-run").out
    assert "remove code.py\n" in out
    assert "return code.py from carom_backup/1/code.py\n" in out
    assert drive.tree() == flashed


def test_a_board_that_could_not_be_flashed_now_is_still_restored(carom, drive):
    carom("flash", "--drive", drive)
    drive.boot("feather_m4", "8.0.0")
    assert "Restored" in carom("flash", "--drive", drive, "--restore").out
    assert drive.tree()["code.py"] == b"mine"
    assert "Nothing to restore" in carom("flash", "--drive", drive, "--restore").out


@pytest.mark.parametrize("after_the_games", [False, True])
def test_the_engine_alone_leaves_the_owners_program_in_place(carom, drive, after_the_games):
    if after_the_games:
        carom("flash", "--drive", drive)
    boot = drive.boot("feather_m4", "9.2.0").files()["boot_out.txt"]
    assert carom("flash", "--drive", drive, "--engine-only").code == 0
    own = {"boot_out.txt": boot, "code.py": b"mine", "lib/own.py": b"own"}
    assert drive.files() == own | engine_files()
    assert {path.name for path in (drive.path / "lib").iterdir()} == {"carom", "own.py"}


@pytest.mark.parametrize(
    ("board", "files", "message"),
    [
        (["feather_m4"], {}, "unknown board 'feather_m4'; Carom runs on p"),
        (["feather_m4"], {}, "first put a carom_board.py on its drive"),
        (["pybadge", "9.2.9"], {}, "9.2.9 is too old; install 10.0.3 or later"),
        (["pygamer", "10.0.2"], {}, "https://circuitpython.org/board/pygamer/"),
        (["pybadge", "10.0.0-beta.3"], {}, "10.0.0-beta.3 is too old"),
        (["pybadge"], {"carom_backup": b""}, "needs this name for a folder"),
        (None, {"boot_out.txt": b"Adafruit CircuitPython 5.3.1 on 2020"}, "5.3.1 is too old"),
        (None, {"boot_out.txt": b"\xff"}, "names no CircuitPython version"),
        (None, {"INFO_UF2.TXT": b""}, "in its bootloader; reset it"),
        (None, {"thesis.tex": b""}, "not a board"),
    ],
)
def test_a_wrong_drive_is_refused_untouched(carom, new_drive, board, files, message):
    drive = new_drive(files).boot(*board) if board else new_drive(files)
    before = drive.tree()
    result = carom("flash", "--drive", drive)
    assert result.code == 2
    assert message in result.err
    assert drive.tree() == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--map", "absent"], "cannot read"),
        (["--drive", "absent"], "no such drive"),
        (["--restore", "--game", "bounce"], "--restore cannot be used with --game"),
        (["--engine-only", "--map", "a"], "--engine-only cannot be used with --map"),
        (["--output", "a"], "--output cannot be used with --drive"),
    ],
)
def test_bad_options_write_nothing(carom, drive, options, message):
    before = drive.tree()
    assert message in carom("flash", "--drive", drive, *options).err
    assert drive.tree() == before


def test_a_full_drive_and_a_read_only_one_are_left_alone(carom, drive, monkeypatch):
    before = drive.tree()
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=20_000))
    assert "too full: 19 KiB are free" in carom("flash", "--drive", drive).err
    mount = SimpleNamespace(mountpoint=str(drive.path.resolve()), opts="ro,removable")
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: [mount])
    assert "drive is read-only" in carom("flash", "--drive", drive).err
    mount.opts = "rw,errors=remount-ro"
    monkeypatch.setattr(os, "access", lambda path, mode: path.name != "lib")
    assert "lib: this folder is read-only" in carom("flash", "--drive", drive).err
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert "drive is read-only" in carom("flash", "--drive", drive).err
    assert drive.tree() == before


@pytest.mark.parametrize("cluster", [1024, 32768])
def test_room_is_counted_in_clusters_and_a_backup_frees_none(new_drive, cluster):
    drive = new_drive({"code.py": b"x" * 9 * cluster})
    steps = plan_flash(drive.path, {"code.py": b"x" * (cluster + 1)})
    # Two for the file, and one each for the manifest, the root and the backup's two folders.
    assert room.bytes_needed(steps, cluster) == 6 * cluster
    drive.flash({"code.py": b"x" * (cluster + 1)})
    # The old file stays until the new one is whole.
    steps = plan_flash(drive.path, {"code.py": b"y" * (cluster + 1)})
    assert room.bytes_needed(steps, cluster) == 4 * cluster


def test_the_app_leaves_100_kib_of_a_picopads_508(drive):
    assert room.bytes_needed(plan_flash(drive.path, compile_kit(app_files())), 1024) < 408 * 1024


def test_a_write_that_reads_back_wrong_replaces_nothing(carom, drive, monkeypatch):
    carom("flash", "--drive", drive)
    start = drive.files()["carom_start.txt"]
    read = Path.read_bytes
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", lambda p: read(p)[".carom_start" in p.name :])
        result = carom("flash", "--drive", drive, "--game", "bounce")
    assert result.code == 2
    assert "reads back wrong" in result.err
    assert drive.files()["carom_start.txt"] == start


def test_a_file_spoilt_by_a_later_write_is_noticed(drive):
    def spoil(line):
        if line.endswith("write  code.py"):
            drive.add({"lib/a.py": b"spoilt"})

    steps = plan_flash(drive.path, {"lib/a.py": b"a", "code.py": b"app"})
    with pytest.raises(InputError, match=r"a\.py: cannot write: it reads back wrong"):
        carry_out(drive.path, steps, spoil)


def test_an_unplugged_board_is_reported_with_the_remedy(carom, drive, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fail)
    assert "error; plug the board in again, then run" in carom("flash", "--drive", drive).err


@pytest.mark.parametrize("fstype", ["vfat", "msdos", "FAT"])
def test_the_one_board_among_the_mounts_is_found(carom, drive, new_drive, monkeypatch, fstype):
    def mount(drive):
        mounts.append(SimpleNamespace(mountpoint=str(drive), fstype=fstype, opts="rw"))

    mounts = []
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: mounts)
    mount(new_drive({"holiday.jpg": b""}))
    assert "found no CIRCUITPY drive" in carom("flash", "--dry-run").err
    mount(new_drive({"INFO_UF2.TXT": b""}))
    assert "bootloader" in carom("flash", "--dry-run").err
    mount(drive)
    mount(drive)
    assert carom("flash", "--dry-run").out.startswith(f"{drive}: pybadge")
    mount(other := new_drive().boot("pygamer", "9.2.8"))
    error = carom("flash", "--dry-run").err
    assert "several boards" in error
    assert f'--drive "{other}"  (pygamer with CircuitPython 9.2.8)' in error


@pytest.mark.parametrize("is_board", [False, True])
def test_a_board_file_of_the_owners_is_accepted_and_left_alone(carom, new_drive, is_board):
    drive = new_drive({"carom_board.py": b"mine"})
    if is_board:
        drive.boot("raspberry_pi_pico")
    assert carom("flash", "--drive", drive).code == 0
    assert drive.files()["carom_board.py"] == b"mine"
    assert b"carom_board.py" not in drive.tree()[MANIFEST]


def test_a_folder_and_a_zip_hold_the_same_files_as_a_drive(carom, new_drive, hook):
    pc, files = new_drive(), compile_kit(app_files(maps=[hook]))
    for output in ("out", "out.zip"):
        assert "write  code.py" in carom("flash", "-o", pc.path / output, "--dry-run").out
    assert pc.tree() == {}
    for output in ("out", "out.zip") * 2:
        assert carom("flash", "-o", pc.path / output, "--map", hook).code == 0
    with zipfile.ZipFile(pc.path / "out.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files
        assert archive.namelist()[-1] == "code.py"
    written = {name: data for name, data in pc.tree().items() if data is not None}
    del written["out.zip"]
    assert written == {f"out/{name}": data for name, data in files.items()}


@pytest.mark.parametrize("output", ["work", "work.zip", "work/code.py", "absent/out"])
def test_an_output_never_replaces_the_users_files(carom, new_drive, output):
    pc = new_drive({"work/code.py": b"mine", "work.zip": b"mine"})
    before = pc.tree()
    assert carom("flash", "-o", pc.path / output).code == 2
    assert pc.tree() == before
