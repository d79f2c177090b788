"""What macOS does to a drive, done here by hand: late writes, its own files, and slow writes."""

import os
import platform
import time
from itertools import count
from pathlib import Path

import pytest

from carom_tools.drive.flashing import late_writes, pace

CODE = b"import foes\n\nSPEED = 100\nprint(SPEED)\n"
GAME = {"code.py": CODE, "lib/foes.py": b"COUNT = 100", "data/a.bin": b"\xff\n\1\2" * 300}
APP = {"code.py": b"app", "lib/carom/games/a.py": b"a", "lib/own.py": b"ours"}


@pytest.mark.parametrize("flash_again", [False, True])
def test_the_games_emptied_or_cut_short_do_not_come_back_as_the_owners(carom, drive, flash_again):
    before = drive.tree()
    carom("flash", "--drive", drive)
    whole = drive.files()
    ours = sorted(whole.keys() - before.keys())
    drive.add({"code.py": b""} | dict.fromkeys(ours[::2], b""))
    drive.add({name: whole[name][: len(whole[name]) // 2] for name in ours[1::2]})
    if flash_again:
        assert "keep" not in carom("flash", "--drive", drive).out
        assert drive.files() == whole
    carom("flash", "--drive", drive, "--restore")
    assert drive.tree() == before


@pytest.mark.parametrize(
    ("name", "left", "is_an_edit"),
    [
        ("code.py", b"", False),
        ("code.py", bytes(len(CODE)), False),
        ("code.py", CODE[:16], False),
        ("code.py", CODE[:16].ljust(len(CODE), b"\0"), False),
        ("data/a.bin", GAME["data/a.bin"][:514], False),
        ("code.py", b"import foes\n", True),
        ("code.py", b"import foes\n\nSPEED = 100", True),
        ("code.py", b"import foe\n", True),
        ("code.py", CODE + b"#", True),
        ("lib/foes.py", b"COUNT = 10", True),
        ("data/a.bin", b"\xff\n\1\3", True),
        ("data/a.bin", GAME["data/a.bin"] + bytes(4), True),
        ("data/a.bin", bytes(2000), True),
    ],
)
@pytest.mark.parametrize("flash_again", [False, True])
def test_an_edit_is_kept_and_a_late_write_is_not(
    carom, new_drive, name, left, is_an_edit, flash_again
):
    drive = new_drive()
    carom("flash", new_drive(GAME), "--drive", drive)
    drive.add({name: left})
    if flash_again:
        carom("flash", new_drive(dict.fromkeys(GAME, b"pass\n")), "--drive", drive)
    carom("flash", "--drive", drive, "--restore")
    assert drive.files() == ({name: left} if is_an_edit else {})


def test_on_another_pc_an_empty_file_is_ours_and_a_short_one_is_kept(
    carom, new_drive, monkeypatch, tmp_path
):
    drive = new_drive()
    carom("flash", new_drive(GAME), "--drive", drive)
    monkeypatch.setattr(late_writes, "_copies_folder", lambda: tmp_path)
    drive.add({"code.py": CODE[:16], "lib/foes.py": b""}).restore()
    assert drive.tree() == {"code.py": CODE[:16]}


def test_old_copies_are_dropped(monkeypatch, tmp_path):
    monkeypatch.setattr(late_writes, "_copies_folder", lambda: tmp_path)
    late_writes.remember([b"old", b"again"])
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    late_writes.remember([b"again"])
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"again"]


@pytest.mark.parametrize("flash_again", [False, True])
def test_the_files_that_a_pc_adds_go_with_ours(new_drive, flash_again):
    owners = {"code.py": b"mine", "._code.py": b"my tags", "lib/own.py": b"own"}
    drive = new_drive(owners | {"lib/._own.py": b"tags", "lib/.DS_Store": b"my view"})
    before = drive.tree()
    drive.flash(APP)
    for name, data in drive.tree().items():
        path = Path(name)
        if (name not in before or name in APP) and not path.name.startswith("."):
            if not (drive.path / path.with_name(f"._{path.name}")).exists():
                drive.add({path.with_name(f"._{path.name}"): b"tags"})
            if data is None:
                drive.add(
                    {path / ".DS_Store": b"", path / "._.DS_Store": b"", path / "Thumbs.db": b""}
                )
    if flash_again:
        drive.flash({"code.py": b"next"})
        assert not [name for name in drive.tree() if "lib/carom" in name or "._carom/" in name]
    drive.restore()
    assert drive.tree() == before


@pytest.mark.parametrize("name", ["lib/carom/.env", "lib/carom/._notes"])
def test_a_hidden_file_of_the_owners_keeps_our_folder(drive, name):
    before = drive.tree()
    drive.flash(APP)
    drive.add({name: b"secret"}).restore()
    assert drive.tree() == before | {"lib/carom": None, name: b"secret"}


def test_attributes_whose_file_has_gone_do_not_keep_our_folder(drive):
    before = drive.tree()
    drive.flash(APP)
    drive.add({"lib/carom/._gone": b"\0\5\x16\7\0\2\0\0Mac OS X"}).restore()
    assert drive.tree() == before


def test_an_empty_file_that_takes_the_name_of_the_notice_is_the_owners(drive):
    before = drive.tree()
    drive.flash({"lib/carom/world.py": b"engine"})
    drive.add({"code.txt": b""}).restore()
    assert drive.tree() == before | {"code.txt": b""}


@pytest.mark.skipif(os.name == "nt", reason="there, each file is renamed")
def test_the_games_take_one_sync_a_file_and_few_renames(carom, drive, monkeypatch):
    def counted(name, real):
        return lambda *arguments: (calls.append(name), real(*arguments))[1]

    calls = []
    for name in ("fsync", "rename", "replace"):
        monkeypatch.setattr(os, name, counted(name, getattr(os, name)))
    carom("flash", "--drive", drive)
    assert len(drive.files()) > 100
    assert calls.count("fsync") < len(drive.files()) + 40
    assert 0 < calls.count("rename") + calls.count("replace") < 15
    calls.clear()
    carom("flash", "--drive", drive, "--restore")
    assert calls.count("fsync") < 30


def test_a_slow_flash_tells_the_time_left(carom, new_drive, monkeypatch):
    """Each file takes half a minute here."""
    game = new_drive({"code.py": b""} | {f"{number}.txt": b"" for number in range(9)})
    clock = count(0, 30)
    monkeypatch.setattr(pace, "time", type(time)("time"))
    pace.time.monotonic = lambda: next(clock)
    monkeypatch.setattr(platform, "mac_ver", lambda: ("14.4.1", "", ""))
    lines = carom("flash", game, "--drive", new_drive()).out.splitlines()
    assert "macOS 14 writes to small drives slowly" in lines[1]
    assert lines[6] == "[ 5/10] write  4.txt  (about 2 min left)"
    assert lines[-2] == "[10/10] write  code.py  (about 27 s left)"
    assert "press MENU" in lines[-1]
