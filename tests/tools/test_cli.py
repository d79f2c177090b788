"""Every command, with nowhere to write or far too much to read."""

import errno
import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from carom_tools.cli import main
from carom_tools.commands import bench
from carom_tools.drive import bytecode

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs a shell, or sparse files")
FULL = OSError(errno.ENOSPC, "No space left on device")
PRINTING = [
    "--version",
    "flash --help",
    "init new_game",
    "new maze.txt",
    "show hook.txt",
    "check hook.txt",
    "pack hook.txt -o out.pack",
    "trace scene.json",
    "play game --headless",
    "flash game --drive board --dry-run",
    "bench --json",
]


@pytest.fixture(autouse=True)
def desk(tmp_path, hook, monkeypatch):
    """The current folder, with a map, a scene, a program and a board's drive."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    scene = {"walls": ["00"], "steps": 3000, "balls": [[0.5, 0.5, 0.01, 0]]}
    Path("scene.json").write_text(json.dumps(scene))
    for folder in ("game", "board"):
        os.mkdir(folder)
    Path("game/code.py").write_text("print('hello')\n")
    Path("game/foes.py").write_text("")
    Path("board/boot_out.txt").write_text("Adafruit CircuitPython 10.2.1 on\nBoard ID:pybadge\n")


class Failing(io.StringIO):
    def __init__(self, error):
        super().__init__()
        self.error = error

    def write(self, text):
        raise self.error


def in_shell(line):
    command = f'"{sys.executable}" -P -m carom_tools {line}'
    return subprocess.run(command, shell=True, capture_output=True, text=True)


@pytest.mark.parametrize("line", PRINTING)
@pytest.mark.parametrize(
    ("stream", "code", "said"),
    [
        (None, 2, "carom: cannot write to standard output: it is closed\n"),
        (Failing(FULL), 2, "carom: cannot write to standard output: No space left on device\n"),
        (Failing(BrokenPipeError()), 141, ""),
    ],
    ids=["closed", "full", "pipe"],
)
def test_lost_output_is_one_message(capsys, monkeypatch, line, stream, code, said):
    monkeypatch.setattr("carom_tools.bench.results.measure", lambda *_, **__: {})
    monkeypatch.setattr(sys, "stdout", stream)
    assert main(line.split()) == code
    assert capsys.readouterr().err == said


@posix_only
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("trace scene.json >/dev/full", "No space left on device"),
        ("show hook.txt >&-", "it is closed"),
    ],
)
def test_the_same_from_a_shell(line, cause):
    if "/dev/full" in line and not os.path.exists("/dev/full"):
        pytest.skip("this system has no /dev/full")
    result = in_shell(line)
    assert result.returncode == 2
    assert result.stderr == f"carom: cannot write to standard output: {cause}\n"


@pytest.mark.parametrize("stream", [None, Failing(FULL), Failing(BrokenPipeError())])
@pytest.mark.parametrize("target", ["--drive board", "--output out"])
def test_a_flash_and_a_restore_end_whole_without_output(capsys, monkeypatch, stream, target):
    monkeypatch.setattr(sys, "stdout", stream)
    assert main(f"flash game {target}".split()) == 0
    (said,) = capsys.readouterr().err.splitlines()
    assert said.endswith("the work was finished all the same")
    assert Path(target.split()[1], "code.py").read_text() == "print('hello')\n"
    assert main(["flash", "--drive", "board", "--restore"]) == 0
    assert os.listdir("board") == ["boot_out.txt"]


@posix_only
def test_a_flash_into_head_ends_whole():
    # More lines than a pipe holds, so that `head` has surely gone before the last.
    for number in range(320):
        Path("game", f"{number:0230}").touch()
    result = in_shell("flash game --drive board 2>&1 | head -5")
    assert len(result.stdout.splitlines()) == 5
    assert set(os.listdir("game")) < set(os.listdir("board"))
    assert Path("board/code.py").read_text() == "print('hello')\n"


@pytest.mark.parametrize("stream", [None, Failing(FULL)])
def test_without_standard_error_bad_input_still_exits_2(capsys, monkeypatch, stream):
    monkeypatch.setattr(sys, "stderr", stream)
    assert main(["show", "absent"]) == 2
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "line", ["play game --headless", "play game --headless --gif a.gif", "flash --drive board"]
)
def test_a_full_temporary_folder_is_named(carom, monkeypatch, tmp_path, line):
    def write_bytes(path, data, real=Path.write_bytes):
        if tmp_path / "temporary" in path.parents:
            raise FULL
        return real(path, data)

    os.mkdir("temporary")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    monkeypatch.setattr(bytecode, "_link_and_compile", bytecode._link_and_compile.__wrapped__)
    monkeypatch.setattr(bytecode, "linked_sources", lambda files: {"lib/carom/a.py": b"a = 1"})
    result = carom(*line.split())
    assert (result.code, result.out) == (2, "")
    assert result.err == (
        f"carom: {tmp_path / 'temporary'}: cannot write a temporary file: No space left on device; "
        "make room there, or set TMPDIR to another folder\n"
    )
    assert os.listdir("board") == ["boot_out.txt"]


def make_huge(name):
    Path(name).parent.mkdir(exist_ok=True)
    with open(name, "ab") as file:
        file.truncate(5 << 30)


@posix_only
@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("big", "play --headless --input big", "limit of 64 MiB"),
        ("big", "emulate --firmware x --input big", "limit of 64 MiB"),
        ("big", "emulate game --firmware big", "not a UF2 file"),
        ("big", "bench --engine --firmware big", "not a UF2 file"),
        ("big", "trace big", "limit of 16 MiB"),
        ("big", "show big", "limit"),
        ("big", "check big", "limit"),
        ("big", "pack big -o out.pack", "limit"),
        ("big", "play --headless --map big", "limit"),
        ("big", "flash --drive board --map big", "limit"),
        ("game/film.mp4", "play game --headless", "may hold 256 MiB"),
        ("game/code.py", "emulate game --firmware x", "may hold 256 MiB"),
        ("game/art/a.png", "flash game --drive board", "may hold 256 MiB"),
        ("board/carom_backup/manifest.json", "flash --drive board --restore", "damaged"),
        ("big.zip", "flash game -o big.zip", "Carom did not make it"),
    ],
)
def test_an_enormous_file_is_refused_by_name(carom, name, line, cause):
    make_huge(name)
    result = carom(*line.split())
    assert result.code == 2
    (said,) = result.err.splitlines()
    assert said.startswith(f"carom: {name}: ")
    assert cause in said


@posix_only
def test_enormous_files_on_a_drive_are_not_read_whole(carom):
    make_huge("board/boot_out.txt")
    make_huge("board/code.py")
    assert carom("flash", "game", "--drive", "board").code == 0
    assert carom("flash", "--restore", "--drive", "board").code == 0
    assert os.path.getsize("board/code.py") == 5 << 30


def test_running_out_of_memory_is_one_message(carom, monkeypatch):
    def exhaust(args):
        raise MemoryError

    monkeypatch.setattr(bench, "_run", exhaust)
    result = carom("bench")
    assert result.code == 2
    assert result.err.startswith("carom: the PC has run out of memory")
