"""A flashed drive, and the files on it that an owner may write."""

import shutil
from pathlib import Path

import pytest

from carom_handheld.profiles import PROFILES, Profile

PINS = {"SCK": 18, "MOSI": 19, "DC": 16, "CS": 17, "RESET": 20, "BACKLIGHT": 21, "SPEAKER": 14}
PINS |= {"UP": 2, "DOWN": 3, "LEFT": 4, "RIGHT": 5, "A": 6, "B": 7, "MENU": 8}
TURNED_AXES = """
from carom_handheld.profiles import PROFILES

PROFILE = PROFILES["pybadge"]
PROFILE.tilt_axes = ("-x", "+y")
"""


def files(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def owners_files(monkeypatch):
    """Unpacks the flashed drive as CIRCUITPY, and gives what it held before that flash."""
    monkeypatch.setattr("os.fsync", lambda descriptor: None)
    shutil.unpack_archive("flashed.zip", "CIRCUITPY")
    return {
        "boot_out.txt": Path("CIRCUITPY/boot_out.txt").read_bytes(),
        "code.py": b'print("my own program")\n',
        "lib/mine.py": b"ANSWER = 42\n",
    }


def test_a_flashed_drive_is_restored(carom, owners_files):
    carom("flash --drive CIRCUITPY --restore")
    assert files("CIRCUITPY") == owners_files


def test_a_flashed_drive_is_updated_with_nothing_old_left_and_then_restored(carom, owners_files):
    before = files("CIRCUITPY")
    assert "code.py" in carom("flash --drive CIRCUITPY --engine-only --dry-run").out
    assert files("CIRCUITPY") == before
    carom("flash --drive CIRCUITPY --game marble")
    carom("flash --output fresh --game marble")
    after = files("CIRCUITPY")
    del after["carom_backup/manifest.json"]
    kept = {"carom_backup/1/code.py": owners_files["code.py"]}
    assert after == owners_files | kept | files("fresh")
    carom("flash --drive CIRCUITPY --restore")
    assert files("CIRCUITPY") == owners_files


def test_flashing_only_the_engine_gives_the_owner_their_program_back(carom, owners_files):
    carom("flash --drive CIRCUITPY --engine-only")
    after = files("CIRCUITPY")
    ours = ("lib/carom/", "carom_backup/")
    assert {name: data for name, data in after.items() if not name.startswith(ours)} == owners_files
    assert "lib/carom/__init__.py" in after


def picture(device, frames=20):
    device.advance(frames)
    return device.screenshot().tobytes()


def test_a_start_file_and_its_pack_start_the_same_level_as_the_options_do(handheld, stored):
    shutil.unpack_archive("flashed.zip", "CIRCUITPY")
    old = {name: files("CIRCUITPY")[name] for name in ("carom_start.txt", "carom_levels.pack")}
    started = picture(handheld(files=old))
    assert started == picture(handheld(game="cannon", maps=[stored / "own.txt"]))
    assert started != picture(handheld(game="cannon"))


def test_a_start_file_may_have_every_key(handheld):
    text = "# Mine\nversion: 1\n\ngame: bounce\nseed: 1073741823\nerrors: menu\n"
    started = picture(handheld(files={"carom_start.txt": text}))
    assert started == picture(handheld(game="bounce", seed=1073741823))
    assert started != picture(handheld(game="bounce", seed=2))


def test_an_own_board_file_gives_picture_buttons_and_sound(handheld):
    device = handheld(
        game="cannon",
        files={"carom_board.py": Path("carom_board.py").read_text()},
        board="raspberry_pi_pico",
        wiring={part: f"GP{number}" for part, number in PINS.items()},
        screen=(240, 240),
    )
    twin = handheld(game="cannon", board="pimoroni_picosystem")
    for each in (device, twin):
        each.advance(20)
        each.press("RIGHT", "UP", "A")
        each.advance(20)
    below_the_top_line = (0, 40, 240, 240)
    ours, theirs = (each.screenshot().crop(below_the_top_line) for each in (device, twin))
    assert ours.tobytes() == theirs.tobytes()
    assert device.sounds


def test_an_own_board_file_may_change_a_built_in_profile(handheld):
    def tilted(x, files):
        device = handheld(game="marble", files=files)
        device.advance(30)
        device.tilt(x, 0)
        return picture(device, 30)

    turned = tilted(-0.5, {"carom_board.py": TURNED_AXES})
    assert turned == tilted(0.5, {})
    assert turned != tilted(-0.5, {})


def test_a_profile_has_its_arguments_as_attributes():
    given = {
        "buttons": {"A": 0, "B": 1, "MENU": (2, 3)},
        "display": print,
        "labels": ("O", "X", "Z"),
        "speaker": ("dac", "A0"),
        "amplifier": "D4",
        "stick": ("A1", "A2"),
        "shift_register": ("D1", "D2", "D3"),
        "accelerometer": ("SCL", "SDA"),
        "tilt_axes": ("-y", "+x"),
        "direct_pixels": True,
    }
    for name, value in given.items():
        assert getattr(Profile(**given), name) == value
        assert all(hasattr(profile, name) for profile in PROFILES.values())
    least = Profile(buttons={})
    assert (least.labels, least.tilt_axes) == (("A", "B", "MENU"), ("+x", "+y"))
    boards = "pybadge pygamer pimoroni_picosystem pajenicko_picopad ugame22"
    assert PROFILES.keys() >= {*boards.split(), "tinycircuits_thumby_color"}
