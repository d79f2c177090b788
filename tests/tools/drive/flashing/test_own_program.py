"""`carom flash DIR`."""

import shutil

import pytest

import carom_tools.emulator
from carom_sim.hardware.startup import startup_file
from carom_tools.drive.bytecode import compile_kit
from carom_tools.drive.contents import write_folder
from carom_tools.errors import InputError
from carom_tools.playing import run

KIT_GAME = {"code.py": b"import carom_kit"}
ENGINE_ONLY = {"code.py": b"import carom"}


@pytest.fixture
def starter(carom, tmp_path):
    carom("init", tmp_path / "putt")
    return tmp_path / "putt"


def test_play_emulate_and_flash_build_the_same_drive(carom, starter, new_drive, hook, monkeypatch):
    def note(files):
        built.append(dict(files))
        raise InputError("that is far enough")

    built = []
    monkeypatch.setattr(run, "write_folder", lambda files, drive: note(files))
    monkeypatch.setattr(carom_tools.emulator, "Lockstep", lambda uf2, files, **_: note(files))
    carom("play", starter, "--map", hook, "--headless")
    carom("emulate", starter, "--map", hook, "--firmware", "any.uf2")
    drive = new_drive()
    assert carom("flash", starter, "--map", hook, "--drive", drive).err == ""
    flashed = drive.files()
    assert flashed["code.py"] == (starter / "code.py").read_bytes()
    # A run on the PC is repeatable, and ends at the first error.
    start = flashed["carom_start.txt"].replace(b"levels:", b"seed: 1\nlevels:")
    flashed["carom_start.txt"] = start + b"errors: stop\n"
    # The simulator runs the source from which the other two compile Carom's packages.
    assert [compile_kit(built[0]), built[1]] == [flashed, flashed]


def test_a_flashed_game_plays_from_its_drive(carom, starter, drive):
    carom("flash", starter, "--drive", drive)
    assert "up to date" in carom("flash", starter, "--drive", drive).out
    result = carom("play", drive, "--headless", "--frames", 5)
    assert (result.code, result.err) == (0, "")


def test_switching_programs_leaves_nothing_behind_and_loses_nothing(carom, new_drive, starter):
    owners = {"code.py": b"mine", "settings.toml": b"mine", "data/a": b"mine", "lib/own.py": b"own"}
    drive = new_drive(owners).boot()
    before = drive.tree()
    one = {
        "code.py": b"1",
        "settings.toml": b"1",
        "boot.py": b"1",
        "data": b"1",
        "lib/own.py": b"1",
    }
    two = {"code.py": b"import carom", "data/a/b": b"2", "lib/tunes.py": b"2", "tunes/a": b"2"}
    one, two = new_drive(one), new_drive(two)
    for program in ([one], [two], [], [starter], [two], [one], []):
        assert carom("flash", *program, "--drive", drive).code == 0
        assert "up to date" in carom("flash", *program, "--drive", drive).out
        fresh = new_drive(owners).boot()
        carom("flash", *program, "--drive", fresh)
        assert drive.files() == fresh.files()
    carom("flash", "--restore", "--drive", drive)
    assert drive.tree() == before


def test_what_would_be_imported_for_a_games_module_is_kept_aside(carom, new_drive):
    drive = new_drive({"foes/a.bmp": b"mine", "maths.py": b"mine", "boot/a": b"mine"}).boot()
    game = new_drive({"code.py": b"", "boot.py": b"", "foes.py": b"", "maths.mpy": b""})
    out = carom("flash", game, "--drive", drive).out
    assert drive.files().keys() == {*game.files(), "boot_out.txt", "boot/a"}
    assert "write  boot.py\n[6/6] write  code.py" in out
    assert "Reset the board for the change to boot.py" in out


def test_a_copy_of_a_drive_brings_neither_its_backup_nor_its_boot_file(carom, drive, new_drive):
    carom("flash", "--drive", drive)
    copy = shutil.copytree(drive, new_drive().path / "copy")
    (copy / "lib/carom/rng.py").write_text("# an older version")
    other = new_drive().boot("pygamer")
    before = other.tree()
    result = carom("flash", copy, "--drive", other, "--game", "bounce")
    assert "its own copy of carom is flashed, which differs" in result.err
    assert other.files().keys() == drive.files().keys() | {"lib/carom/rng.py"}
    assert b"pygamer" in other.files()["boot_out.txt"]
    carom("flash", "--restore", "--drive", other)
    assert other.tree() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("board --drive board", "flashed over itself"),
        ("board/game --drive link", "flashed over itself"),
        ("game --drive game/empty", "is inside game"),
        ("game -o game/out.zip", "is inside game"),
        ("game -o game", "flashed over itself"),
        ("game --drive board --engine-only", "--engine-only cannot be used with a folder (game)"),
        ("game --drive board --restore", "--restore cannot be used with a folder"),
        ("game --drive board --game tanks", "this is a game in itself"),
        ("board/game -o out --game tanks", "this program does not run them"),
        ("game/code.py --drive board", "name the folder that holds code.py"),
        ("absent --drive board", "no such folder"),
    ],
)
def test_a_folder_in_the_wrong_place_is_refused(carom, new_drive, monkeypatch, arguments, message):
    files = dict.fromkeys(["board/boot_out.txt", "board/code.py", "board/game/code.py"], b"")
    pc = new_drive(files | {"game/code.py": KIT_GAME["code.py"], "game/empty": None})
    (pc.path / "link").symlink_to("board")
    monkeypatch.chdir(pc)
    before = pc.tree()
    result = carom("flash", *arguments.split())
    assert result.code == 2
    assert message in result.err
    assert pc.tree() == before


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"what?/a": b""}, "what?: a name on a board cannot have '?'"),
        ({"a\\b": b""}, "cannot have '\\\\'"),
        ({"a\udcff": b""}, "cannot have '\\udcff'"),
        ({"notes.": b""}, "cannot end in a dot"),
        ({"a" * 241: b""}, "at most 240 bytes"),
        ({"Data/a": b"", "data/b": b""}, "the same name as Data"),
        ({"Lib/a": b""}, "the same name as"),
        ({"carom_backup": b""}, "Carom needs this name"),
        ({"code.txt": b""}, "in place of code.py"),
        ({"code.py": b"\ndef f(:"}, "code.py, line 2: a board cannot compile this"),
        ({"code.py": b"\0"}, "a board cannot compile this"),
        ({"code.py": b"import a", "lib/a.py": b"match a:\n case 1: pass"}, "a.py, line 1: a board"),
    ],
)
def test_what_a_board_cannot_hold_or_run_is_refused(carom, drive, tmp_path, files, message):
    write_folder(ENGINE_ONLY | files, tmp_path)
    before = drive.tree()
    result = carom("flash", tmp_path, "--drive", drive)
    assert result.code == 2
    assert message in result.err
    assert drive.tree() == before


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"code.py": b"# breakpoint()\nif a: breakpoint()"}, "line 2: a board has no breakpoint()"),
        ({"for_the_pc.py": b"match a:\n case 1: pass"}, "line 1: a board cannot compile this"),
        ({"boot.py": b"storage.remount('/')"}, "may keep the PC from writing"),
    ],
)
def test_what_may_be_a_slip_is_flashed_with_a_warning(carom, drive, tmp_path, files, message):
    write_folder({"code.py": b""} | files, tmp_path)
    result = carom("flash", tmp_path, "--drive", drive)
    assert (result.code, result.err.count("warning")) == (0, 1)
    assert message in result.err


@pytest.mark.parametrize(
    ("files", "board", "version", "message"),
    [
        (KIT_GAME, "pybadge", "10.0.3", None),
        (KIT_GAME, "pybadge", "10.0.3-5-gabc", None),
        (KIT_GAME, "pybadge", "10.1.0-beta.1", None),
        (KIT_GAME, "pybadge", "10.0.3-rc.0", "install 10.0.3 or later"),
        (KIT_GAME, "pybadge", "10.0.2", "install 10.0.3 or later"),
        (KIT_GAME, "pygamer", "9.2.9", "https://circuitpython.org/board/pygamer/"),
        (KIT_GAME, "feather_m4", "10.2.1", "unknown board"),
        (KIT_GAME | {"carom_board.py": b""}, "feather_m4", "10.2.1", None),
        (ENGINE_ONLY, "feather_m4", "9.2.0", None),
        (ENGINE_ONLY, "feather_m4", "9.1.4", "install 9.2 or later"),
        ({"code.py": b"import displayio"}, "feather_m4", "9.2.0", None),
    ],
)
def test_the_board_must_suit_what_the_program_imports(
    carom, new_drive, files, board, version, message
):
    drive = new_drive().boot(board, version)
    result = carom("flash", new_drive(files), "--drive", drive, "--dry-run")
    assert result.code == (2 if message else 0)
    assert (message or "") in result.err


def test_the_engine_alone_goes_on_firmware_too_old_for_the_games(carom, drive):
    drive.boot(version="9.2.9")
    assert carom("flash", "--drive", drive).code == 2
    assert carom("flash", "--drive", drive, "--engine-only").code == 0


@pytest.mark.parametrize(("owners", "code"), [({}, 2), ({"carom_board.py": b"mine"}, 0)])
def test_a_board_file_that_leaves_with_its_game_does_not_count(carom, new_drive, owners, code):
    drive = new_drive(owners).boot("feather_m4")
    carom("flash", new_drive(KIT_GAME | {"carom_board.py": b""}), "--drive", drive)
    assert carom("flash", "--drive", drive, "--dry-run").code == code


@pytest.mark.parametrize("name", ["main.py", "code.txt", "MAIN.TXT"])
def test_a_program_of_another_name_is_checked_and_is_the_one_that_runs(carom, new_drive, name):
    drive = new_drive({"code.py": b"mine", "main.py": b"mine too"}).boot()
    before = drive.tree()
    assert "cannot compile" in carom("flash", new_drive({name: b"def f(:"}), "--drive", drive).err
    out = carom("flash", new_drive({name: b"pass", "z.py": b""}), "--drive", drive).out
    assert out.rpartition("] write  ")[2].startswith(f"{name}\n")
    assert startup_file(drive.files()) == name
    assert drive.files()[name] == b"pass"
    drive.restore()
    assert drive.tree() == before
