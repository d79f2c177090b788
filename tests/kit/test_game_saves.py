import pytest

from carom import Maze
from carom.level import Level
from carom_handheld.save_reader import open_saves

VALUES = [0, -7, 2.5, True, None, "", "é ★", [1, [2, "x"]], {"a": {"b": []}}]
LEVELS = [Level(name, Maze(2, 2)) for name in "ab"]
# A saves the number of presses, and the top line shows that play goes on.
COUNTING = """
    def start(self, level):
        self.presses = self.screen.counter("Presses")

    def tick(self):
        if self.buttons.a.pressed:
            self.presses.value += 1
            log.append(self.saves.put("presses", self.presses.value))
"""


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_each_kind_of_value_outlasts_the_power(kit, board):
    player = kit(board=board)
    assert player.game.saves.get("absent", "default") == "default"
    for number, value in enumerate(VALUES):
        assert player.game.saves.put(f"value {number}", value) is True
    saves = kit(board=board, nvm=player.device.nvm).game.saves
    assert [saves.get(f"value {number}", "lost") for number in range(len(VALUES))] == VALUES


def test_no_game_meets_the_saves_of_another_or_of_the_arcade(kit, play):
    names = ["sound", "steering", "own", "seen", "tanks", "strength", "beaten", "endless"]
    arcade = play()
    arcade.choose("Tanks", "Ace")
    nvm = arcade.device.nvm
    saves = open_saves(nvm, False)
    before = {name: saves.get(name) for name in saves.names()}
    titles = ["tanks", "Tanks", "cannon", "sound", "game:tanks"]
    for title in titles:
        player = kit(f"title = {title!r}", LEVELS, nvm=nvm)
        game = player.game
        assert [game.saves.get(name, None) for name in names] == [None] * len(names)
        assert game.levels.stars(0) == 0
        for name in names:
            game.saves.put(name, title)
        game.win(1)
        player.wait_for("clear")
    saves = open_saves(nvm, False)
    assert {name: saves.get(name) for name in saves.names() if ":" not in name} == before
    for title in titles[:2]:
        assert kit(f"title = {title!r}", nvm=nvm).game.saves.get("strength", None) == title


def test_erasing_progress_takes_only_this_games(kit):
    other = kit("title = 'Sample 2'")
    other.game.saves.put("best", 2)
    player = kit(levels=LEVELS, nvm=other.device.nvm)
    player.game.saves.put("best", 1)
    player.game.win(1)
    player.wait_for("clear")
    player.choose("Next")
    player.tap("MENU")
    player.choose("Settings", "Erase progress", "Erase", "Done")
    saves = open_saves(player.device.nvm, False)
    assert [name for name in saves.names() if ":" in name] == ["game:Sample 2/best"]


def with_full_nvm(kit):
    nvm = bytearray(b"\xff" * 8192)
    assert open_saves(nvm, False).put({"other": bytes(8170)})
    return kit(COUNTING, LEVELS, nvm=nvm)


def with_a_foreign_save_kept(kit):
    player = kit(COUNTING, LEVELS, nvm=bytearray(b"hi-score: 9000".ljust(8192, b"\xff")))
    assert "Unreadable save" in player.text
    player.tap("B")
    return player


def with_no_nvm(kit):
    return kit(COUNTING + "    __import__('microcontroller').__dict__['nvm'] = None", LEVELS)


def with_a_failing_write(kit):
    def refuse(*_):
        raise RuntimeError("Unable to write to nvm.")

    player = kit(COUNTING, LEVELS)
    player.device._hardware.flash.write = refuse
    return player


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (with_full_nvm, "and nvm has 8192"),
        (with_a_foreign_save_kept, "nvm holds something else"),
        (with_no_nvm, "no nvm"),
        (with_a_failing_write, "Unable to write"),
    ],
)
def test_a_save_that_cannot_be_written_is_told_and_play_goes_on(kit, capsys, start, cause):
    player = start(kit)
    before = bytes(player.device.nvm)
    player.tap("A", "A")
    assert (player.text, player.code.log) == ("Presses 2 Not saved", [False, False])
    assert cause in capsys.readouterr().out
    assert player.game.saves.get("presses", 0) == 2
    player.device.advance(120)
    assert player.text == "Presses 2"
    player.game.win(3)
    player.wait_for("Level clear")
    assert player.text.endswith("Not saved")
    player.choose("Next")
    assert player.game.levels.stars(0) == 3
    assert player.device.nvm == before
