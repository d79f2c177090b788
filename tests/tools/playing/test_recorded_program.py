"""A replay warns if, and only if, the program is not the one that was recorded."""

from pathlib import Path

import pytest

from carom_tools.drive import contents

WARNING = "run.rec was recorded with another version of {}, so the picture may differ\n"


@pytest.fixture(autouse=True)
def _in_a_programs_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("code.py").write_bytes(b"import carom\nspeed = 1\n")


@pytest.fixture
def play(carom):
    def run(*arguments):
        result = carom("play", "--headless", "--frames", 1, *arguments)
        assert result.code == 0
        return result.err

    return run


@pytest.mark.parametrize("name", ["code.py", "lib/more.py", "art.bmp", "settings.toml"])
def test_a_change_to_the_program_brings_a_warning(play, name):
    play(".", "--record", "run.rec")
    contents.write_folder({name: b"speed = 2\n"}, Path())
    assert play(".", "--input", "run.rec").endswith(WARNING.format("this program or its libraries"))


def test_outputs_line_ends_and_the_seed_are_no_change(play):
    play(".", "--record", "run.rec", "--screenshot", "last.png", "--gif", "run.gif")
    Path("code.py").write_bytes(b"import carom\r\nspeed = 1\r\n")
    assert play(".", "--input", "run.rec", "--seed", 2) == ""


def test_a_recording_of_the_games_warns_once_they_differ(play, carom):
    play("--board", "pimoroni_picosystem", "--record", "run.rec")
    assert play("--input", "run.rec") == ""
    play(".", "--board", "pimoroni_picosystem", "--record", "run.rec")
    assert play("--input", "run.rec") == "carom: " + WARNING.format("Carom's games")
    emulated = carom("emulate", "--firmware", "none.uf2", "--input", "run.rec")
    assert WARNING.format("Carom's games") in emulated.err


def test_a_plain_input_file_never_warns(play):
    Path("keys.txt").write_text("# program 0123abcd\n0 A\n")
    assert play("--input", "keys.txt") == play(".", "--input", "keys.txt") == ""
