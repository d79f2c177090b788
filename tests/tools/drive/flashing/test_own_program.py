import shutil

import pytest

from carom_tools import emulator
from carom_tools.drive.contents import engine_files
from carom_tools.playing import run

PLAIN = {"code.py": b"import displayio"}
KIT = {"code.py": b"import carom_kit"}


@pytest.fixture
def game(carom, tmp_path):
    assert carom("init", tmp_path / "game").code == 0
    return tmp_path / "game"


def test_play_emulate_and_flash_build_one_drive(carom, game, new_drive, hook, monkeypatch):
    class BuiltError(Exception):
        pass

    def stop(*arguments, **options):
        raise BuiltError(next(argument for argument in arguments if isinstance(argument, dict)))

    drive = new_drive()
    assert carom("flash", game, "--map", hook, "--drive", drive).code == 0
    flashed = drive.files()
    assert {"levels.pack", "carom_levels.pack"} < flashed.keys()
    # A run on the PC is repeatable, and stops at a fault.
    flashed["carom_start.txt"] = b"version: 1\nseed: 1\nlevels: carom_levels.pack\nerrors: stop\n"
    monkeypatch.setattr(run, "write_folder", stop)
    monkeypatch.setattr(emulator, "Lockstep", stop)
    for command in (["play", "--headless"], ["emulate", "--firmware", hook]):
        with pytest.raises(BuiltError) as built:
            carom(*command, game, "--map", hook)
        assert built.value.args[0] == flashed


def test_programs_replace_each_other_and_the_owners_files_return(carom, drive, game, new_drive):
    drive.add({"boot.py": b"old", "settings.toml": b"wifi", "rules/a.py": b"a", "art": b"file"})
    before = drive.tree()
    own = PLAIN | {"boot.py": b"", "settings.toml": b"", "rules.py": b"", "lib/own.py": b"new"}
    other = new_drive(own)
    assert carom("flash", "--drive", drive).code == 0
    assert "only when you reset" in carom("flash", other, "--drive", drive).out
    assert drive.files() == own | {"boot_out.txt": before["boot_out.txt"], "art": b"file"}
    assert carom("flash", game, "--drive", drive).code == 0
    files = drive.files()
    assert (files["settings.toml"], files["rules/a.py"]) == (b"wifi", b"a")
    assert files["code.py"] == (game / "code.py").read_bytes()
    assert not [name for name in files if "arcade" in name or name.endswith(".png")]
    assert "up to date" in carom("flash", game, "--drive", drive).out
    played = carom("play", drive, "--headless", "--frames", 5)
    assert (played.code, played.err) == (0, "")
    assert carom("flash", "--drive", drive, "--restore").code == 0
    assert drive.tree() == before


def test_a_programs_files_are_not_taken_for_each_others_rivals(carom, drive, new_drive):
    names = ["lib/maps.py", "Maps/a.txt", "lib/b.py", "lib/b/c.txt", "b.mpy", "carom_backup.py"]
    own = PLAIN | dict.fromkeys(names, b"")
    folder = new_drive(own)
    assert carom("flash", folder, "--drive", drive).code == 0
    assert "up to date" in carom("flash", folder, "--drive", drive).out
    assert own.items() <= drive.tree().items()


def test_a_copy_of_a_drive_is_flashed_without_its_boot_file_and_backup(
    carom, drive, game, new_drive
):
    carom("flash", game, "--drive", drive)
    copy, second = new_drive(drive.tree()), new_drive().boot("pygamer")
    before = second.tree()
    result = carom("flash", copy, "--drive", second)
    assert (result.code, result.err) == (0, "")
    assert second.files() == drive.files() | before
    assert "carom_backup/1/code.py" not in second.tree()
    copy.add({"lib/carom/maze.py": b"older"})
    assert "differs from this Carom's carom," in carom("flash", copy, "--drive", second).err
    carom("flash", "--drive", second, "--restore")
    assert second.tree() == before


def test_a_folder_is_never_written_to(carom, drive, new_drive, tmp_path):
    drive.add({"game/code.py": b""})
    folder = new_drive(PLAIN | {"empty": None})
    (tmp_path / "link").symlink_to(drive.path)
    before = drive.tree(), folder.tree()
    for arguments, message in (
        ([drive, "--drive", drive], "copy your program to a folder on your PC"),
        ([tmp_path / "link/game", "--drive", drive], "copy your program"),
        ([folder, "-o", folder], "would be written to"),
        ([folder, "--drive", folder.path / "empty"], "name a place outside it"),
        ([folder, "-o", folder.path / "out.zip"], "name a place outside it"),
    ):
        result = carom("flash", *arguments)
        assert result.code == 2
        assert message in result.err
    assert (drive.tree(), folder.tree()) == before


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ({"what?.txt": b""}, [], "what?.txt: a name on a board cannot hold '?'"),
        ({"a:b/c": b""}, [], "a:b: a name on a board cannot hold ':'"),
        ({"a./b": b""}, [], "cannot end in a dot"),
        ({"a" * 241: b""}, [], "longer than 240 characters"),
        ({"A/b": b"", "a/c": b""}, [], "A and a are the same name on a board"),
        ({"code.py": b"import carom", "Lib/a.py": b""}, [], "Lib and lib are the same name"),
        ({"code.py": b"\ndef f(:"}, [], "code.py, line 2: invalid syntax"),
        ({"code.py": b"\0"}, [], "null bytes"),
        ({"boot.py": b"return"}, [], "boot.py, line 1: 'return' outside function"),
        ({"code.py": b"import a", "a/b.py": b"x = [*y]"}, [], "b.py, line 1: CircuitPython has no"),
        (KIT | {"art/a.png": b""}, [], "a.png: it is damaged"),
        ({}, ["--game", "bounce"], "DIR cannot be used with --game"),
        ({}, ["--engine-only"], "DIR cannot be used with --engine-only"),
        ({}, ["--restore"], "DIR cannot be used with --restore"),
    ],
)
def test_a_bad_folder_writes_nothing(carom, drive, new_drive, files, options, message):
    before = drive.tree()
    result = carom("flash", new_drive(PLAIN | files), "--drive", drive, *options)
    assert result.code == 2
    assert message in result.err
    assert drive.tree() == before


def test_a_script_for_the_pc_need_not_suit_a_board(carom, drive, new_drive):
    folder = new_drive(PLAIN | {"make_levels.py": b"x = [*y]"})
    assert carom("flash", folder, "--drive", drive).code == 0


@pytest.mark.parametrize(
    ("code", "board", "version", "message"),
    [
        (b"import displayio", "feather_m4", "9.2.0", ""),
        (b"import carom", "feather_m4", "9.2.9", ""),
        (b"import carom", "feather_m4", "9.1.4", "install 9.2 or later"),
        (b"import carom_handheld", "pybadge", "9.2.9", "install 10.0.3 or later"),
        (b"import carom_kit", "pybadge", "10.0.2", "install 10.0.3 or later"),
        (b"import carom_kit", "pybadge", "10.0.3", ""),
        (b"import carom_kit", "pybadge", "10.1.0-beta.1", ""),
        (b"import carom_kit", "feather_m4", "10.2.1", "unknown board"),
    ],
)
def test_what_a_program_imports_decides_where_it_may_go(
    carom, new_drive, code, board, version, message
):
    drive = new_drive().boot(board, version)
    result = carom("flash", new_drive({"code.py": code}), "--drive", drive, "--dry-run")
    assert result.code == (2 if message else 0)
    assert message in result.err


def test_a_board_file_comes_and_goes_with_its_game(carom, new_drive):
    drive, folder = new_drive().boot("raspberry_pi_pico"), new_drive(KIT | {"carom_board.py": b""})
    assert carom("flash", folder, "--drive", drive).code == 0
    assert "unknown board" in carom("flash", "--drive", drive).err
    drive.add({"carom_board.py": b"# edited on the board"})
    assert carom("flash", folder, "--drive", drive).code == 0
    assert carom("flash", "--drive", drive).code == 0
    assert drive.files()["carom_board.py"] == b"# edited on the board"


def test_a_run_says_which_libraries_a_real_board_lacks(carom, new_drive, hook):
    folder = new_drive({"code.py": b"import carom, adafruit_ticks"})
    play = ["play", folder, "--headless", "--frames", 1]
    assert carom(*play).err == ""
    folder.boot()
    assert "lacks adafruit_ticks, carom, which" in carom(*play).err
    assert "carom flash FOLDER" in carom("emulate", folder, "--firmware", hook).err
    folder.add(engine_files() | {"lib/adafruit_ticks.mpy": b""})
    assert carom(*play).err == ""
    shutil.rmtree(folder.path / "lib/carom")
    assert "lacks carom, which" in carom(*play).err
