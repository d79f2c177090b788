import random
import shutil
import subprocess

import pytest

from carom_tools.emulator.drive import drive_image
from carom_tools.emulator.launcher import with_launcher
from carom_tools.errors import InputError


@pytest.mark.skipif(not shutil.which("mcopy"), reason="needs mtools, as a second reader of FAT")
def test_another_reader_finds_every_file(tmp_path):
    files = {f"lib/deep/er/{'n' * n}.py": random.Random(n).randbytes(n * 128) for n in range(1, 40)}
    files |= {"code.py": b"print(1)", "Empty File": b""}
    image, out = tmp_path / "drive.img", tmp_path / "out"
    image.write_bytes(drive_image(files).ljust(15 << 20, b"\xff"))
    out.mkdir()
    subprocess.run(["mcopy", "-s", "-i", image, "::*", out], check=True)
    found = (path for path in out.rglob("*") if path.is_file())
    assert {path.relative_to(out).as_posix(): path.read_bytes() for path in found} == files


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["what?.py"], "cannot hold the name"),
        (["/code.py"], "cannot hold the name"),
        (["../code.py"], "cannot hold the name"),
        (["a.py", "A.py"], "clashes with 'a.py'"),
        (["lib", "lib/a.py"], "clashes with 'lib'"),
        (["lib/a.py", "lib"], "clashes with 'lib'"),
        ([f"{n}.py" for n in range(256)], "too many files"),
    ],
)
def test_names_that_fat_cannot_hold_are_refused(names, cause):
    with pytest.raises(InputError, match=cause):
        drive_image(dict.fromkeys(names, b""))


def test_too_much_data_is_refused():
    with pytest.raises(InputError, match="do not fit"):
        drive_image({"big": bytes(15 << 20)})


def test_a_drive_with_no_program_is_refused():
    with pytest.raises(InputError, match=r"no code\.py"):
        with_launcher({"game.py": b""}, draw_console=True)
