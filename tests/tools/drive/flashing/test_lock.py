"""One flash or restore at a time on a drive."""

import os
import subprocess
import sys

import pytest

from carom_tools.drive.flashing import lock
from carom_tools.errors import InputError

# A flash that waits for its input to close, just before it writes code.py.
PAUSED_FLASH = """
import os, sys
from carom_tools.cli import main
from carom_tools.commands import flash

def report(line):
    if "write  code.py" in line:
        print("paused", flush=True)
        sys.stdin.read()

flash._report, os.fsync = report, lambda descriptor: None
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture
def game(new_drive):
    return new_drive({"code.py": b"import foes", "lib/foes.py": b""})


@pytest.fixture
def first(drive, game):
    command = [sys.executable, "-P", "-c", PAUSED_FLASH, "flash", game, "--drive", drive]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert b"paused\n" in iter(process.stdout.readline, b"")
        yield process


def test_a_second_flash_is_refused_by_any_path_and_the_first_is_restored(
    carom, drive, game, new_drive, request, monkeypatch
):
    before = drive.tree()
    first = request.getfixturevalue("first")
    paused = drive.tree()
    monkeypatch.chdir(drive.path / "lib")
    paths = [drive, "..", f"{drive}/lib/../"]
    if os.name != "nt":
        paths.append(drive.path.with_name("link"))
        paths[-1].symlink_to(drive)
    for path in paths:
        for options in ([game], ["--restore"]):
            result = carom("flash", *options, "--drive", path)
            assert (result.code, result.out) == (2, "")
            assert "another carom flash is using this drive" in result.err
    assert drive.tree() == paused
    assert carom("flash", game, "--drive", new_drive()).code == 0
    first.communicate()
    assert first.returncode == 0
    assert "Restored." in carom("flash", "--drive", drive, "--restore").out
    assert drive.tree() == before


def test_a_killed_flash_leaves_no_lock(carom, drive, game, first):
    first.kill()
    first.wait()
    assert carom("flash", game, "--drive", drive).code == 0
    assert game.files().items() <= drive.files().items()


def test_where_a_folder_cannot_be_locked_a_file_on_the_pc_is(drive, monkeypatch, tmp_path):
    def open_files_only(path, *arguments, real=os.open):
        if os.path.isdir(path):
            raise PermissionError
        return real(path, *arguments)

    monkeypatch.setattr(os, "open", open_files_only)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    before = drive.tree()
    for _ in range(2):
        with lock.locked(drive.path), pytest.raises(InputError, match="another carom flash"):
            lock.locked(drive.path / "lib/..").__enter__()
    assert drive.tree() == before
    assert len(os.listdir(tmp_path)) == 1
