"""What Carom 0.1 saved as `tanks` and `endless` shows in today's games."""

from pathlib import Path

import pytest

from carom_handheld.save_reader import open_saves

STORED = Path(__file__).parents[1] / "release/stored"
# A window's file has this much before the nvm.
HEADER_BYTES = 9


def nvm_with(**values):
    nvm = bytearray(b"\xff" * 8192)
    open_saves(nvm, False).put(values)
    return nvm


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_a_stored_save_keeps_its_opponent(play, board):
    nvm = bytearray((STORED / f"{board}.nvm").read_bytes()[HEADER_BYTES:])
    player = play(board=board, nvm=nvm)
    assert player.device.nvm_writes == 0
    player.choose("Tanks")
    assert player.lit == "Veteran"
    player.tap("A")
    assert "You 0 Veteran 0" in player.text


def test_stars_and_the_endless_record_show_until_they_are_erased(play):
    player = play(nvm=nvm_with(tanks=b"\2\5", endless=b"\x0c", seen=b"\x08"))
    player.choose("Tanks")
    assert (player.text, player.lit) == ("Your opponent Rookie ★ Veteran Ace ★", "Veteran")
    player.leave()
    player.choose("Marble", "Endless")
    assert " best 12" in player.text
    player.leave()
    player.choose("Settings", "Erase progress", "Erase", "Done")
    again = play(nvm=player.device.nvm)
    again.choose("Tanks")
    assert (again.text, again.lit) == ("Your opponent Rookie Veteran Ace", "Rookie")


def test_a_newer_value_outlasts_the_old_one(play):
    player = play(nvm=nvm_with(tanks=b"\2\1"))
    player.choose("Tanks", "Veteran")
    again = play(nvm=player.device.nvm)
    again.choose("Tanks")
    assert again.lit == "Veteran"
