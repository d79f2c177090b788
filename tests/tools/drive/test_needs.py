"""Which libraries a user's own folder gets."""

import io

import pytest
from PIL import Image

from carom_tools.drive.contents import app_files, write_folder

KIT_GAME = {"code.py": "from carom_kit import Game"}
KIT = {"carom", "carom_draw", "carom_handheld", "carom_kit"}


def png(height):
    file = io.BytesIO()
    Image.new("RGB", (1, height), "red").save(file, "PNG")
    return file.getvalue()


def encoded(files):
    return {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}


@pytest.fixture
def build(tmp_path):
    def build(files, **options):
        write_folder(encoded(files), tmp_path / "game")
        return app_files(folder=tmp_path / "game", **options)

    return build


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"code.py": "import displayio  # not carom"}, set()),
        ({"code.py": "def f():\n from carom.maze import Maze"}, {"carom"}),
        ({"code.py": "__import__('carom.rng')"}, {"carom"}),
        ({"code.py": "for name in ['carom']: __import__(name)"}, {"carom"}),
        ({"code.py": "exec(open('a.txt').read())", "a.txt": "import carom"}, {"carom"}),
        ({"code.py": "import carom\ndef f(:"}, {"carom"}),
        ({"code.py": "import a", "lib/a.mpy": b"C\6\0\37\x0acarom\0"}, {"a", "carom"}),
        ({"code.py": "import a", "lib/a/b.py": "import carom"}, {"a", "carom"}),
        ({"code.py": "", "lib/a.py": "import carom_kit"}, {"a"}),
        ({"code.py": "", "test_a.py": "import carom_kit", "tests/a.py": "import carom"}, set()),
        ({"code.py": "", "carom_board.py": "import carom_handheld"}, set()),
        ({"code.py": "", "carom_backup/1/code.py": "import carom"}, set()),
        ({"code.py": "from .carom import a"}, set()),
        ({"code.py": "import a\n__import__(a.NAME)", "a.py": "NAME = 'carom'"}, {"carom"}),
        ({"code.py": "import carom_arcade"}, KIT | {"carom_arcade"}),
        (KIT_GAME, KIT),
        (KIT_GAME | {"carom_board.py": "import adafruit_ticks"}, KIT | {"adafruit_ticks"}),
        (KIT_GAME | {"a.py": "__import__('b' + n)  # as carom_arcade does"}, KIT),
    ],
)
def test_a_folder_gets_only_the_libraries_that_it_needs(build, files, expected):
    drive = build(files)
    assert {n.split("/")[1].split(".")[0] for n in drive if n.startswith("lib/")} == expected
    games = app_files()
    assert all(data == games[name] for name, data in drive.items() if name.startswith("lib/carom"))


@pytest.mark.parametrize(
    "code",
    [
        "from adafruit_display_text import label",
        "__import__('adafruit_display_text', None, None, ['label'])",
        "__import__('adafruit_display_text.' + 'label')",
    ],
)
def test_adafruits_modules_are_found_however_they_are_imported(code):
    assert "lib/adafruit_display_text/label.py" in app_files(extra={"code.py": code.encode()})


@pytest.mark.parametrize("command", [["play", "--headless"], ["emulate", "--firmware", "no.uf2"]])
@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"code.py": "import carom"}, "run: carom flash --engine-only"),
        (KIT_GAME | {"art/a.png": png(1)}, "carom_kit, art.pic, which Carom supplied"),
        ({"code.py": "import adafruit_ticks"}, "run: carom flash FOLDER"),
        ({"code.py": "import adafruit_ticks", "lib/adafruit_ticks.mpy": ""}, None),
        (
            {
                "code.py": "from adafruit_display_text import bitmap_label",
                "lib/adafruit_display_text/__init__.mpy": "",
                "lib/adafruit_display_text/scrolling_label.mpy": "C\0adafruit_ticks\0",
            },
            None,
        ),
    ],
)
def test_running_a_boards_drive_says_what_the_board_lacks(carom, tmp_path, command, files, message):
    write_folder(encoded(files), tmp_path)
    assert "lacks" not in carom(*command, tmp_path, "--frames", 1).err
    (tmp_path / "boot_out.txt").touch()
    said = carom(*command, tmp_path, "--frames", 1).err
    assert said.count("the board lacks") == bool(message)
    assert (message or "") in said
