"""Choosing, unlocking and saving levels, with a game in which one button wins."""

import pytest

from carom import Maze
from carom.level import Level
from carom_arcade import records
from carom_handheld.saves import Saves
from carom_tools.levels.packing import pack_levels

GAME = """
from carom_arcade.campaign import Campaign

LEFT, RIGHT = 4, 8

def play(arcade):
    campaign = Campaign(arcade, lambda result: f"{result} s")
    while level := campaign.next_level():
        arcade.begin()
        print("start", level.name)
        while True:
            arcade.frame()
            pressed = arcade.handheld.buttons.pressed
            if arcade.tick():
                again = campaign.gave_up()
            elif pressed & (LEFT | RIGHT):
                again = campaign.won(5, 3, "6") if pressed & RIGHT else campaign.won(9, 1, "6")
            else:
                continue
            if not again:
                break
            print("again")
"""
LEVELS = [Level(f"L{n}", Maze(n, 2), settings={"hint": f"hint {n}"}) for n in range(1, 7)]


@pytest.fixture
def start(play):
    def start(own=(), **options):
        files = {
            "lib/carom_arcade/games/cannon/game.py": GAME,
            "lib/carom_arcade/games/cannon/levels.pack": pack_levels(LEVELS),
        }
        if own:
            files |= {"carom_start.txt": "errors: stop\nlevels: p", "p": pack_levels(own)}
        return play(files, **options)

    return start


def win(player, well=True):
    player.tap("RIGHT" if well else "LEFT")
    player.device.advance(15)


def test_the_best_result_is_kept_and_a_worse_one_writes_nothing(start):
    player = start(game="cannon")
    win(player, well=False)
    assert player.text == "Level clear 9 s, par 6 Next Retry Levels"
    player.choose("Retry")
    win(player)
    assert "5 s, par 6 New best!" in player.text
    player.choose("Retry")
    writes = player.device.nvm_writes
    win(player, well=False)
    assert "9 s, par 6 Best 5 s" in player.text
    assert player.device.nvm_writes == writes
    assert Saves(player.device.nvm, False).get("cannon") == b"\3\5\0"


def test_play_goes_on_at_the_first_level_not_yet_won_with_its_hint(start):
    player = start(game="cannon")
    win(player)
    again = start(nvm=player.device.nvm)
    again.choose("Cannon")
    assert again.text == "L2 1 2 3 4"
    again.tap("A")
    assert again.text == "L2 hint 2 OK"
    again.tap("A", "MENU")
    again.choose("Levels")
    again.tap("LEFT")
    assert again.text.startswith("L1: 5 s")
    again.tap("A")
    assert again.text == ""


def test_two_levels_may_be_skipped_and_no_more(start, capsys):
    player = start()
    player.choose("Cannon")
    player.tap("RIGHT", "RIGHT", "RIGHT", "A")
    assert player.text == "Win more to open 1 2 3"
    player.tap("LEFT", "A", "A")
    win(player)
    player.choose("Next")
    assert capsys.readouterr().out.endswith("start L3\n")
    assert "hint 4" in player.text


def test_a_thumb_that_is_still_firing_does_not_skip_the_result(start):
    player = start(game="cannon")
    player.tap("RIGHT", "A")
    assert "Level clear" in player.text


def test_winning_the_last_of_all_says_so(start):
    player = start(game="cannon")
    for _ in LEVELS[1:]:
        win(player)
        player.choose("Next", "OK")
    win(player)
    assert player.text == "All clear! 5 s, par 6 Retry Levels"


def test_restart_stays_in_the_level(start, capsys):
    player = start(game="cannon")
    player.tap("MENU")
    player.choose("Hint", "OK", "Restart")
    assert capsys.readouterr().out.endswith("start L1\nagain\n")


def test_the_record_of_a_flashed_level_follows_it_into_another_pack(start):
    mine, other = (Level("mine", Maze(n, 3), settings={"game": "cannon"}) for n in (3, 4))
    player = start([mine])
    player.choose("Your levels")
    win(player)
    again = start([other, mine], nvm=player.device.nvm)
    again.tap("A", "A")
    win(again, well=False)
    assert "Best" not in again.text
    again.choose("Next")
    win(again, well=False)
    assert "Best 5 s" in again.text
    assert not Saves(again.device.nvm, False).get("cannon")


def test_a_next_level_that_is_for_another_game_opens_in_that_game(start):
    player = start(
        [Level(game, Maze(3, 3), settings={"game": game}) for game in ("cannon", "tanks")]
    )
    player.tap("A", "A")
    win(player)
    player.choose("Next")
    player.choose("OK", "Rookie")
    player.tap("MENU")
    assert "tanks Resume" in player.text


def test_a_level_that_erasing_has_locked_is_not_played_next(start):
    player = start(game="cannon")
    for _ in range(4):
        win(player)
        player.choose("Next", "OK")
    player.tap("MENU")
    player.choose("Settings", "Erase progress", "Erase", "Done", "Resume")
    win(player)
    player.choose("Next")
    assert "Win more to open" in player.text


def test_the_oldest_records_of_flashed_levels_make_room():
    saves = Saves(bytearray(b"\xff" * 4096), True)
    keys = [number.to_bytes(4) for number in range(101)]
    for key in keys:
        records.keep_own_record(saves, key, 2, 300)
    assert [records.own_record(saves, key) for key in keys] == [(0, 0)] + [(2, 300)] * 100


def test_a_short_or_odd_save_reads_as_far_as_it_goes():
    saves = Saves(None, False)
    saves.put({"cannon": b"\x09\1\0\2"})
    assert [records.shipped_record(saves, "cannon", n) for n in range(3)] == [
        (3, 1),
        (2, 0),
        (0, 0),
    ]
    records.keep_shipped_record(saves, "cannon", 3, 1, 258)
    assert saves.get("cannon") == b"\x09\1\0\2\0\0\0\0\0\1\2\1"
