"""The games may look different now, so these tests read nvm and compare today's runs."""

import base64
import hashlib
import os
import struct
import zlib
from pathlib import Path

import platformdirs
import pytest
from PIL import Image

BOARDS = ["pybadge", "pimoroni_picosystem"]
KEPT_HEADER_BYTES = 9
THREE_STARS_IN_ONE_SHOT = b"\3\1\0"


def values(nvm):
    """The values in a save, by the format in docs/saves.md."""
    nvm, found, at, last_crc = bytes(nvm), {}, 0, b""
    while nvm.startswith(b"Crm\1", at):
        end = at + 6 + struct.unpack_from("<H", nvm, at + 4)[0]
        assert nvm[end : end + 4] == struct.pack("<I", zlib.crc32(last_crc + nvm[at:end]))
        body, last_crc, at = nvm[at + 6 : end], nvm[end : end + 4], end + 4
        while body:
            name, body = body[1 : 1 + body[0]].decode(), body[1 + body[0] :]
            size = struct.unpack_from("<H", body)[0]
            found[name], body = body[2 : 2 + size], body[2 + size :]
    return {name: value for name, value in found.items() if value}


def old_save(board="pybadge"):
    return bytearray(Path(f"{board}.nvm").read_bytes()[KEPT_HEADER_BYTES:])


def read(recording):
    """A recording's settings, and its lines of input."""
    lines = Path(recording).read_text().splitlines()
    settings = dict(line.split()[1:] for line in lines if line.startswith("#: "))
    settings["nvm"] = bytearray(zlib.decompress(base64.b64decode(settings["nvm"])))
    return settings, [line for line in lines if not line.startswith("#")]


def replay(handheld, recording, **options):
    settings, lines = read(recording)
    recorded = {name: settings[name] for name in ("board", "game", "nvm")}
    device = handheld(seed=int(settings["seed"]), **recorded | options)
    for frame, buttons in map(str.split, lines):
        device.advance(int(frame) - device.frame)
        device.hold([] if buttons == "-" else buttons.split("+"))
    device.advance(int(settings["frames"]) - device.frame)
    return device


@pytest.mark.parametrize("board", BOARDS)
def test_play_goes_on_from_a_save_and_keeps_all_of_it(handheld, board):
    before = values(old_save(board))
    assert before.keys() >= {"cannon", "marble", "own", "seen", "sound", "tanks"}
    # The save has the first level won, so the game starts at the second, which this wins.
    # It makes par, but a third star now also needs the level's star, which it misses.
    after = values(replay(handheld, "cannon-2.recording", board=board, nvm=old_save(board)).nvm)
    assert after.items() >= (before | {"cannon": THREE_STARS_IN_ONE_SHOT + b"\2\1\0"}).items()


def test_a_recording_of_marble_wins_in_the_same_time(handheld):
    after = values(replay(handheld, "marble-1.recording").nvm)
    assert after["marble"] == values(old_save())["marble"] == b"\3\x14\0"


def test_an_own_level_is_known_by_the_same_checksum_and_the_saved_volume_is_used(handheld, stored):
    afresh = replay(handheld, "own.recording", maps=[stored / "own.txt"])
    again = replay(handheld, "own.recording", maps=[stored / "own.txt"], nvm=old_save())
    assert values(afresh.nvm)["own"] == values(again.nvm)["own"] == values(old_save())["own"]
    usual, lowered = (max(sound.loudness for sound in run.sounds) for run in (afresh, again))
    assert 0 < lowered < usual


def test_a_recording_of_a_game_opens_whole(carom):
    carom("play --headless --input cannon-2.recording --record again.recording")
    assert read("again.recording") == read("cannon-2.recording")


def test_a_recording_of_a_game_warns_that_the_game_has_changed(carom):
    result = carom("play --headless --input own.recording --map own.txt --frames 1")
    assert result.err == (
        "carom: own.recording was recorded with another version of Carom's games, "
        "so the picture may differ\n"
    )


def test_a_new_recording_has_only_the_settings_that_the_release_can_read(carom):
    carom("play --headless --game bounce --map own.txt --frames 1 --record new.recording")
    assert read("new.recording")[0].keys() == read("own.recording")[0].keys()


def test_a_recording_of_a_users_program_replays_exactly(carom):
    line = "play program --headless --map levels.pack --input program.recording --screenshot s.png"
    result = carom(line)
    assert (result.out, result.err) == (Path("program.out").read_text(), "")
    with Image.open("s.png") as now, Image.open("program.png") as then:
        assert (now.size, now.tobytes()) == (then.size, then.tobytes())


@pytest.fixture
def kept_saves(monkeypatch, tmp_path):
    """The folder in which a window keeps the PyBadge's nvm."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / name)
    folder = tmp_path / "carom/nvm/pybadge"
    folder.mkdir(parents=True)
    return folder


def test_a_window_finds_the_nvm_that_was_kept_for_the_games(carom, kept_saves):
    (kept_saves / "games.nvm").write_bytes(Path("pybadge.nvm").read_bytes())
    assert carom("play --frames 2 --record new.recording").err == ""
    assert read("new.recording")[0]["nvm"] == old_save()


def test_a_window_finds_the_nvm_that_was_kept_for_a_folder(carom, kept_saves):
    folder = Path("mine").resolve()
    folder.mkdir()
    (folder / "code.py").write_text("import microcontroller\nprint(microcontroller.nvm[0])")
    digest = hashlib.sha256(os.fsencode(os.path.normcase(folder))).hexdigest()
    (kept_saves / f"mine-{digest[:12]}.nvm").write_bytes(Path("pybadge.nvm").read_bytes())
    assert carom("play mine --frames 2").out == f"{ord('C')}\n"
