"""Whole programs that lean on how a board differs from CPython."""

import shutil
from pathlib import Path

import pytest

from carom_sim.language.crash import CrashError
from carom_tools.cli import main

CASES = Path(__file__).parent / "cases"


@pytest.fixture
def play(tmp_path, capsys):
    def play_case(name):
        shutil.copy(CASES / f"{name}.txt", tmp_path / "code.py")
        assert main(["play", str(tmp_path), "--headless"]) == 0
        return capsys.readouterr().out

    return play_case


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("class_without_init", "coin"),
        ("no_memory_cap", "MemoryError"),
        ("star_import", "ready"),
        ("struct_overflow", "caught"),
    ],
)
def test_a_program_prints_what_a_board_prints(play, name, printed):
    assert play(name) == f"{printed}\n"


def test_each_small_difference_is_as_on_a_board(play):
    verdicts = [line.split()[0] for line in play("small_differences").splitlines()]
    assert verdicts == ["same"] * 12


@pytest.mark.parametrize(
    ("code", "missing"),
    [
        ("from audiobusio import *\nI2SOut\nPDMIn()", "does not model audiobusio.PDMIn"),
        ("from rp2pio import *\npins_are_sequential.x", "does not model rp2pio.pins_are_seq"),
        ("from aesio import *\nAES", "has 'aesio', but the simulator does not model it"),
    ],
)
def test_a_star_import_does_not_blame_the_program(run, code, missing):
    with pytest.raises(CrashError, match=missing):
        run(code, board="pimoroni_picosystem")


def test_json_can_be_dumped_to_the_console(program, capsys):
    folder = program("import json, sys\njson.dump([1], sys.stdout)")
    assert main(["play", str(folder), "--headless"]) == 0
    assert capsys.readouterr().out == "[1]"


def test_a_comment_need_not_be_utf_8(handheld):
    device = handheld(files={"code.py": b"# caf\xe9\nran = True"})
    device.advance()
    assert device.modules["__main__"].ran
