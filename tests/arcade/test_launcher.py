import pytest

from carom import Maze
from carom.level import Level
from carom_tools.packing import pack_levels

PACK = pack_levels([Level("one", Maze(3, 3)), Level("two", Maze(5, 2))])
START = "carom_start.txt"


def with_pack(data):
    return {START: b"levels: my.pack", "my.pack": data}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({START: b"levels: my.pack"}, "my.pack is missing"),
        ({START: b"levels: lib"}, "lib cannot be read"),
        (with_pack(b""), "my.pack: not a level pack"),
        (with_pack(PACK[:-1]), "my.pack: pack is damaged"),
        ({START: b"seed: many"}, "carom_start.txt line 1: seed must be"),
        ({START: b"game: pong"}, "no game 'pong'"),
    ],
)
def test_a_fault_on_the_drive_is_told_and_a_plays_anyway(play, capsys, files, words):
    player = play(files)
    player.device.advance(30)
    assert words in player.text()
    assert player.device.screenshot().getbbox()
    assert words in capsys.readouterr().out
    player.tap("A")
    assert "25 balls" in player.text()


def test_damage_in_a_later_level_is_told_on_reaching_it(play):
    player = play(with_pack(PACK[:-1] + bytes([PACK[-1] ^ 1])))
    assert "one" in player.text()
    player.tap("A")
    assert "damaged in level 2" in player.text()


def test_an_unknown_board_is_named_on_a_screen_that_stays(play, capsys):
    player = play(id="home_made")
    player.device.advance(120)
    assert "no profile for home_made" in player.text()
    assert "no profile for home_made" in capsys.readouterr().out
    assert not player.device.finished


def test_an_unknown_board_with_no_display_is_named_on_the_console(play, capsys):
    code = b"import board\ndel board.DISPLAY\nfrom carom_arcade.launcher import main\nmain()"
    assert play({"code.py": code}, id="home_made").device.finished
    assert "no profile for home_made" in capsys.readouterr().out


def test_a_plain_start_compiles_neither_the_pack_reader_nor_the_notice(play):
    modules = play({START: b""}).device.modules
    assert "carom_arcade.bounce.game" in modules
    assert not {"carom.pack", "carom_handheld.notice"} & set(modules)
