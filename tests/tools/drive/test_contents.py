from importlib.metadata import distribution

import pytest

from carom.pack import Pack
from carom_tools.drive.contents import app_files, engine_files, write_folder
from carom_tools.drive.stripping import strip
from carom_tools.errors import InputError


def test_libraries_come_stripped_and_with_their_licence():
    files = app_files(extra={"more.py": b"import adafruit_display_text.label"})
    installed = distribution("adafruit-circuitpython-display-text")
    label = "adafruit_display_text/label.py"
    assert files[f"lib/{label}"] == strip(installed.locate_file(label).read_bytes())
    assert not [name for name in files if name.endswith(".py") and b'"""' in files[name]]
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
        "code.py": b"import carom_arcade, adafruit_display_text.bitmap_label  # mine",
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
    write_folder({"code.py": b"", "lib": b""}, tmp_path)
    with pytest.raises(InputError, match="lib: a board needs this name for a folder"):
        app_files(folder=tmp_path)


def test_files_given_to_the_fixture_get_their_libraries(handheld, tmp_path):
    write_folder({"code.py": b"import more"}, tmp_path)
    more = "import carom\nfrom adafruit_display_text import label\nprint('ok')"
    device = handheld(tmp_path, files={"more.py": more})
    device.advance(2)
    assert device.finished


def test_caroms_libraries_are_the_same_on_every_drive(tmp_path):
    write_folder({"code.py": b"import carom_kit"}, tmp_path)
    game = {name: data for name, data in app_files(folder=tmp_path).items() if name != "code.py"}
    assert engine_files().items() <= game.items() <= app_files().items()


def test_a_plain_program_gets_a_start_file_only_if_it_is_asked_for(tmp_path, hook):
    folder = tmp_path / "plain"
    own = {"code.py": b"import displayio", "test_it.py": b"", "art/a.png": b"", "levels/a": b""}
    write_folder(own, folder)
    assert app_files(folder=folder, seed=1, stop_on_error=True) == own
    start = app_files(folder=folder, maps=[hook])["carom_start.txt"]
    assert start == b"version: 1\nlevels: carom_levels.pack\n"
    write_folder({"code.py": b"open('carom_start.txt')"}, folder)
    assert app_files(folder=folder, seed=4)["carom_start.txt"] == b"version: 1\nseed: 4\n"


def test_a_games_own_start_file_changes_only_for_an_option(tmp_path):
    start = b"# mine\r\nSeed: 5"
    write_folder({"code.py": b"import carom_kit", "carom_start.txt": start}, tmp_path)
    assert app_files(folder=tmp_path)["carom_start.txt"] == start
    assert app_files(folder=tmp_path, seed=2)["carom_start.txt"] == b"# mine\nseed: 2\n"


def test_a_kit_game_leaves_its_tests_and_captures_on_the_pc(tmp_path):
    own = {"code.py": b"import carom_kit, test_card", "test_card.py": b"", "data/contest.py": b""}
    pcs = "test_a.py conftest.py tests/a.txt htmlcov/a pytest.ini pyproject.toml carom-0001.png"
    write_folder(own | dict.fromkeys(pcs.split(), b""), tmp_path)
    names = {name for name in app_files(folder=tmp_path) if not name.startswith("lib/")}
    assert names == {*own, "carom_start.txt"}


def test_a_link_back_to_an_outer_folder_is_not_followed(tmp_path):
    write_folder({"code.py": b"", "a/b": b""}, tmp_path)
    (tmp_path / "a/loop").symlink_to(tmp_path)
    assert app_files(folder=tmp_path).keys() == {"code.py", "a/b"}
