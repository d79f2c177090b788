import os
import subprocess
from pathlib import Path

import pytest

from carom_tools.drive.contents import app_files
from carom_tools.emulator import Lockstep


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    """Makes a stand-in for mpy-cross, whose output is `header` and then the source."""

    def make(header, error=b""):
        def run(command, **options):
            Path(command[command.index("-o") + 1]).write_bytes(
                header + Path(command[-1]).read_bytes()
            )
            return subprocess.CompletedProcess(command, bool(error), b"", error)

        monkeypatch.setattr(subprocess, "run", run)
        path = tmp_path / "mpy-cross.exe"
        path.touch(0o755)
        return path

    return make


def test_compiled_libraries_replace_the_source_and_still_play(carom, new_drive, compiler):
    drive, source = new_drive(), app_files()
    carom("flash", "--drive", drive, "--source")
    assert drive.files().items() >= source.items()
    assert carom("flash", "--drive", drive, "--mpy-cross", compiler(b"C\6\0\37")).code == 0
    files = drive.files()
    assert [name for name in files if name.endswith(".py")] == ["code.py"]
    assert files["lib/carom/maze.mpy"] == b"C\6\0\37" + source["lib/carom/maze.py"]
    assert len(files) == len(source)
    assert carom("play", drive, "--headless", "--frames", 3).code == 0
    # On firmware, added source would hide what is to be tried.
    on_firmware = app_files(folder=drive.path, runs_mpy=True)
    assert [name for name in on_firmware if name.endswith(".py")] == ["code.py"]


@pytest.mark.parametrize(
    ("header", "error", "message"),
    [
        (b"M\6\0\37", b"", "MicroPython's mpy-cross"),
        (b"C\5\0\37", b"", "writes .mpy format 5"),
        (b"text", b"", "not an .mpy file"),
        (b"", b"Traceback\nSyntaxError: no\n", ".py: SyntaxError: no"),
        (None, b"", "no such program"),
    ],
)
def test_a_wrong_compiler_is_refused_first(carom, drive, compiler, header, error, message):
    before = drive.tree()
    path = drive.path / "absent" if header is None else compiler(header, error)
    result = carom("flash", "--drive", drive, "--mpy-cross", path)
    assert result.code == 2
    assert message in result.err
    assert drive.tree() == before


def test_what_the_real_compiler_makes_shows_the_same_on_firmware(carom, new_drive, firmware):
    real = os.environ.get("CAROM_MPY_CROSS")
    if not real:
        pytest.skip("set CAROM_MPY_CROSS to the path of Adafruit's mpy-cross")
    pictures = []
    for options in ([], ["--source"], ["--mpy-cross", real]):
        drive = new_drive()
        assert carom("flash", "--drive", drive, "--game", "bounce", *options).code == 0
        run = Lockstep(firmware, drive.files(), frames=3, buttons={})
        assert run.run().frames == 3
        pictures.append(run.screenshot().tobytes())
    assert pictures[0] == pictures[1] == pictures[2]


def test_the_users_own_libraries_are_not_compiled(carom, new_drive, compiler):
    drive, own = new_drive(), {"code.py": b"import carom", "lib/mine.py": b"# mine"}
    carom("flash", new_drive(own), "--drive", drive, "--mpy-cross", compiler(b"C\6\0\37"))
    assert {name: data for name, data in drive.files().items() if name.endswith(".py")} == own
    assert "lib/carom/maze.mpy" in drive.files()
