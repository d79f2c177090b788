"""Choosing, unlocking and saving levels, with a game in which one button wins."""

from types import SimpleNamespace

import pytest
from PIL import Image

from carom import Maze
from carom.level import Level
from carom_handheld.save_reader import open_saves
from carom_kit import RED, YELLOW
from carom_kit import _records as records
from carom_tools.levels.packing import pack_levels
from player import mask_of, points_of

GAME = """
from carom_kit import Game

class Cannon(Game):
    def start(self, level):
        print("start", level.name)

    def restart(self):
        print("again")

    def describe(self, result):
        return f"{result} s"

    def tick(self):
        if self.buttons.right.pressed:
            self.win(5, 3)
        elif self.buttons.left.pressed:
            self.win(9, 1)
"""
LEVELS = [Level(f"L{n}", Maze(n, 2), None, {"hint": f"hint {n}", "par": "6"}) for n in range(1, 7)]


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
    assert open_saves(player.device.nvm, False).get("cannon") == b"\3\5\0"


def test_play_goes_on_at_the_first_level_not_yet_won_with_its_hint(start):
    player = start(game="cannon")
    win(player)
    again = start(nvm=player.device.nvm)
    again.choose("Cannon")
    assert again.text == "L2 1 2 3 4"
    again.tap("A")
    assert again.text == "hint 2"
    again.tap("MENU")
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
    player.tap("LEFT", "A")
    win(player)
    player.choose("Next")
    assert capsys.readouterr().out.endswith("start L3\nstart L4\n")
    assert "hint 4" in player.text


def test_a_thumb_that_is_still_firing_does_not_skip_the_result(start):
    player = start(game="cannon")
    player.tap("RIGHT", "A")
    assert "Level clear" in player.text


def test_winning_the_last_of_all_says_so(start):
    player = start(game="cannon")
    for _ in LEVELS[1:]:
        win(player)
        player.choose("Next")
    win(player)
    assert player.text == "All clear! 5 s, par 6 Retry Levels"


@pytest.mark.parametrize("art", [{}, {"ending.png": Image.new("RGB", (112, 48), "#ff6070")}])
@pytest.mark.parametrize(("stars", "tally"), [(3, "Every star!"), (2, "4 of 6")])
def test_the_win_that_leaves_no_level_unwon_offers_the_ending(kit, art, stars, tally):
    body = f"""
        ending = "Well done."
        def open(self):
            self.play_campaign(first=1)
        def tick(self):
            if self.buttons.up.pressed:
                self.win(1, {stars})
    """
    player = kit(body, LEVELS[:2], art)
    player.tap("UP")
    player.wait_for("Level clear")
    player.choose("Levels")
    player.tap("LEFT", "A", "UP")
    player.wait_for("All clear!")
    player.choose("Ending")
    player.tap("A")  # A second press that comes at once must not end it.
    assert player.text == "Well done. ★ " + tally
    assert bool(player.pixels(RED)) == bool(art)
    player.device.advance(45)
    player.tap("A")
    assert player.text.endswith(" 1 2")


@pytest.mark.parametrize(("options", "is_shown"), [("abc", True), ("abcd", False)])
def test_a_short_dialog_on_an_empty_screen_stands_under_the_title_picture(kit, options, is_shown):
    body = f"def open(self): self.ask('Play', {list(options)})"
    art = {"title.png": Image.new("RGB", (112, 48), "#ff6070")}
    player = kit(body, art=art, board="pimoroni_picosystem")
    assert player.lit == "a"
    assert len(points_of(mask_of(player.device.screenshot(), RED))) == 224 * 96 * is_shown


def test_restart_stays_in_the_level(start, capsys):
    player = start(game="cannon")
    player.tap("MENU")
    player.choose("Hint", "OK", "Restart")
    assert capsys.readouterr().out.endswith("start L1\nagain\n")


def test_the_record_of_a_flashed_level_follows_it_into_another_pack(start):
    mine, other = (Level("mine", Maze(n, 3), settings={"game": "cannon"}) for n in (3, 4))
    player = start([mine])
    player.choose("Your levels", "mine")
    win(player)
    again = start([other, mine], nvm=player.device.nvm)
    again.tap("A", "A")
    win(again, well=False)
    assert "Best" not in again.text
    again.choose("Next")
    win(again, well=False)
    assert "Best 5 s" in again.text
    assert not open_saves(again.device.nvm, False).get("cannon")


def test_a_next_level_that_is_for_another_game_opens_in_that_game(start):
    player = start(
        [Level(game, Maze(3, 3), settings={"game": game}) for game in ("cannon", "tanks")]
    )
    player.tap("A", "A")
    win(player)
    player.choose("Next")
    player.choose("Rookie")
    player.tap("MENU")
    assert "tanks Resume" in player.text


def test_a_level_that_erasing_has_locked_is_not_played_next(start):
    player = start(game="cannon")
    for _ in range(4):
        win(player)
        player.choose("Next")
    player.tap("MENU")
    player.choose("Settings", "Erase progress", "Erase", "Done", "Resume")
    win(player)
    player.choose("Next")
    assert "Win more to open" in player.text


def playing_at(saves, *, index=0, key=b""):
    """As much of a game in play as its records need. With a `key`, its level is a flashed one."""
    host = SimpleNamespace(own_records="own")
    runner = SimpleNamespace(host=host, handheld=SimpleNamespace(saves=saves))
    levels = SimpleNamespace(index=index, are_flashed=bool(key))
    return SimpleNamespace(runner=runner, levels=levels, owner="cannon", own_key=key)


def test_the_oldest_records_of_flashed_levels_make_room():
    saves = open_saves(bytearray(b"\xff" * 4096), True)
    keys = [number.to_bytes(4) for number in range(101)]
    for key in keys:
        saves.put(records.with_record(playing_at(saves, key=key), 2, 300))
    found = [records.record_of(playing_at(saves, key=key)) for key in keys]
    assert found == [(0, 0)] + [(2, 300)] * 100


def test_a_short_or_odd_save_reads_as_far_as_it_goes():
    saves = open_saves(None, False)
    saves.put({"cannon": b"\x09\1\0\2"})
    assert [records.shipped_record(saves, "cannon", n) for n in range(3)] == [
        (3, 1),
        (2, 0),
        (0, 0),
    ]
    values = records.with_record(playing_at(saves, index=3), 1, 258)
    assert values == {"cannon": bytes([9, 1, 0, 2, 0, 0, 0, 0, 0, 1, 2, 1])}


def won(player, *arguments):
    """Win the level, and return the card's words before its options."""
    player.game.win(*arguments)
    player.wait_for("clear")
    words = player.text.partition(" Next")[0]
    player.choose("Retry")
    return words


@pytest.mark.parametrize(
    ("more_is_better", "results"), [(False, [10, 9, 7, 6]), (True, [2, 3, 5, 6])]
)
def test_par_gives_the_stars_and_a_record_goes_the_way_that_the_game_says(
    kit, more_is_better, results
):
    player = kit(f"more_is_better = {more_is_better}", LEVELS)
    cards, stars = [], []
    for result in [*results, results[0]]:
        cards.append(won(player, result).removeprefix(f"Level clear {result}, par 6").strip())
        stars.append(player.game.levels.stars(0))
    assert stars == [1, 2, 2, 3, 3]
    assert cards == ["", "New best!", "New best!", "New best!", "Best 6"]


def test_the_card_lights_as_many_stars_as_were_earned(kit):
    player = kit(levels=LEVELS)
    gold = []
    for stars in (1, 2, 3):
        player.game.win(5, stars)
        player.wait_for("clear")
        # The first card has a line fewer, so each is seen the second time.
        player.choose("Retry")
        player.game.win(5, stars)
        player.wait_for("Best 5")
        gold.append(len(player.pixels(YELLOW)))
        player.choose("Retry")
    assert gold[2] - gold[1] == gold[1] - gold[0] > 20


def test_with_no_par_a_win_earns_three_stars_and_a_huge_result_is_cut(kit):
    player = kit(levels=[Level(name, Maze(2, 2)) for name in "ab"])
    assert won(player, 70_000) == "Level clear 65535"
    assert [player.game.levels.stars(index) for index in (0, 1)] == [3, 0]


def test_a_loss_saves_nothing_and_offers_a_fresh_copy_of_the_level_or_another(kit):
    player = kit(levels=LEVELS)
    player.game.level.markers.append(("X", 0, 0))
    player.tap("A")
    player.game.lose("Ouch.")
    player.wait_for("Try again Ouch. Retry Levels")
    player.choose("Retry")
    assert (player.code.log, player.game.level.markers) == (["L1", "L1"], [])
    player.game.lose()
    player.wait_for("Try again Retry")
    player.choose("Levels")
    assert player.text == "L1 1 2 3"
    assert player.device.nvm_writes == 0


def test_only_the_first_end_in_a_tick_counts(kit):
    body = """
        def tick(self):
            if self.buttons.a.pressed:
                self.win(1)
                self.lose()
                self.win(2)
    """
    player = kit(body, LEVELS)
    player.tap("A")
    player.wait_for("Level clear 1,")
    player.choose("Retry")
    assert player.text == ""


def test_a_level_outside_the_campaign_keeps_no_record(kit):
    player = kit("def open(self): self.play(Level('made', Maze(2, 2)))", LEVELS)
    player.game.win(7)
    player.wait_for("You win! 7 Retry")
    player.choose("Retry")
    assert (player.code.log, player.device.nvm_writes) == (["made", "made"], 0)


def test_backing_out_of_the_levels_calls_back(kit):
    player = kit("def open(self): self.play_campaign(lambda: self.ask('Back here'))", LEVELS)
    player.tap("MENU")
    player.choose("Levels")
    player.tap("B")
    assert player.text == "Back here OK"


def test_a_game_alone_goes_on_at_the_first_level_not_yet_won(kit):
    player = kit(levels=LEVELS)
    won(player, 1)
    assert kit(levels=LEVELS, nvm=player.device.nvm).code.log == ["L2"]
