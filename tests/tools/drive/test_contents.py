from importlib.metadata import distribution

import pytest

from carom.pack import Pack
from carom_tools.drive.contents import app_files, write_folder
from carom_tools.drive.stripping import strip
from carom_tools.errors import InputError


def test_libraries_come_stripped_and_with_their_licence():
    files = app_files(extra={"more.py": b"import adafruit_display_text.label"})
    installed = distribution("adafruit-circuitpython-display-text")
    label = "adafruit_display_text/label.py"
    assert files[f"lib/{label}"] == strip(installed.locate_file(label).read_bytes())
    assert not [name for name in files if b'"""' in files[name]]
    assert b"Permission is hereby granted" in files["lib/adafruit_display_text.LICENSE.txt"]
    assert {"code.py", "lib/carom/pack.py", "lib/adafruit_display_text/__init__.py"} <= files.keys()
    assert not [name for name in files if "pycache" in name or "scrolling" in name]
    assert files["carom_start.txt"] == b"version: 1\n"


def test_options_go_into_the_start_file(hook):
    files = app_files(game="bounce", seed=0, maps=[hook, hook])
    start = b"version: 1\ngame: bounce\nseed: 0\nlevels: carom_levels.pack\n"
    assert files["carom_start.txt"] == start
    assert len(Pack(files["carom_levels.pack"])) == 2


def test_a_program_keeps_its_own_files_and_gets_what_it_imports(tmp_path):
    own = {
        "code.py": b"from adafruit_display_text import bitmap_label  # mine",
        "lib/carom_arcade/__init__.py": b"",
        "carom_start.txt": b"game: bounce\r\nseed: 5",
    }
    write_folder(own | {".git/HEAD": b"", "env/pyvenv.cfg": b""}, tmp_path)
    files = app_files(folder=tmp_path, seed=1)
    assert files["code.py"] == own["code.py"]
    assert files["carom_start.txt"] == b"game: bounce\nseed: 1\n"
    assert {"lib/adafruit_ticks.py", "lib/adafruit_ticks.LICENSE.txt"} <= files.keys()
    assert [name for name in files if name.startswith(("lib/carom_arcade", ".git", "env"))] == [
        "lib/carom_arcade/__init__.py"
    ]


def test_bad_choices_are_named(tmp_path):
    with pytest.raises(InputError, match=r"no game 'chess'.*bounce"):
        app_files(game="chess")
    with pytest.raises(InputError, match=r"has no code\.py"):
        app_files(folder=tmp_path)
    with pytest.raises(InputError, match="no such folder"):
        app_files(folder=tmp_path / "absent")
