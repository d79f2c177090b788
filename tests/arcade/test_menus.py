"""The title, the pause, the settings and the controls, with Bounce for a game."""

import re

import pytest
from PIL import Image, ImageChops

from carom import Maze
from carom.level import Level
from carom_arcade.catalogue import game_names
from carom_arcade.games.bounce.game import _THEMES
from carom_handheld.save_reader import open_saves
from carom_kit import GREEN, YELLOW
from player import LIB, MENU, flashed, mask_of


def test_the_menu_is_drawn_before_the_engine_is_imported_and_then_balls_move_behind_it(handheld):
    device = handheld()
    device.advance()
    assert "carom" not in device.modules
    assert device.screenshot().crop((50, 50, 110, 110)).getbbox()
    device.advance(5)
    before = device.screenshot()
    device.advance(5)
    assert device.screenshot() != before


def test_the_cursor_goes_round_and_repeats_while_held(play):
    player = play()
    player.tap("UP")
    assert player.lit == "Settings"
    player.device.press("DOWN")
    player.device.advance(30)
    assert player.lit == "Marble"


def test_the_menu_starts_at_the_game_that_was_chosen_last_even_after_the_power_has_gone(play):
    player = play()
    player.choose("Bounce")
    assert play(nvm=player.device.nvm).lit == "Bounce"
    assert play(flashed(Level("mine", Maze(3, 3))), nvm=player.device.nvm).lit == "Your levels"


def test_the_menu_shows_the_stars_for_levels_and_opponents_until_they_are_erased(play):
    nvm = bytearray(b"\xff" * 8192)
    open_saves(nvm, False).put({"cannon": bytes([3, 9, 0, 0, 0, 0, 2, 1, 0]), "tanks/beaten": b"5"})
    player = play(nvm=nvm)
    assert player.text.startswith("Tanks ★2 Cannon ★5 Marble Bounce")
    player.choose("Settings", "Erase progress", "Erase", "Done")
    assert player.text == MENU


def test_icons_that_come_with_the_maze_behind_the_menu_are_painted_on_its_box(play):
    direct, plain = (
        play({"carom_start.txt": f"seed: 1\npainter: {painter}"}, board="pimoroni_picosystem")
        for painter in ("direct", "displayio")
    )
    assert direct.device.screenshot() == plain.device.screenshot()


def test_each_game_has_an_icon_in_its_row_also_when_the_list_scrolls(play):
    player = play(flashed(Level("mine", Maze(3, 3))))
    for _ in game_names():
        player.tap("DOWN")
        items = player.device.modules["carom_draw.stage"].Stage.current.items
        (row,) = (item for item in items if item.glyphs and item.paper == YELLOW)
        with Image.open(LIB / f"carom_arcade/games/{player.lit.lower()}/art/icon.png") as icon:
            middle = icon.convert("RGB").crop((1, 1, 9, 9))
        shown = player.device.screenshot().crop((row.x + 4, row.y + 2, row.x + 12, row.y + 10))
        assert max(high for _, high in ImageChops.difference(shown, middle).getextrema()) < 8


def test_the_controls_go_by_until_a_press_and_the_pause_has_them(play):
    player = play(board="ugame22")
    player.choose("Bounce")
    assert player.text == "25 balls speed 3 ↑↓ more, fewer"
    player.tap("MENU")
    player.choose("Controls")
    assert "O new maze X gravity Z pause" in player.text
    player.choose("OK", "Resume")
    assert player.text == "25 balls speed 3"


@pytest.mark.parametrize("game", game_names())
def test_a_new_player_is_playing_after_two_presses(play, game):
    player = play()
    player.choose(game.title())
    player.tap("A")
    assert not player.lit
    assert player.device._runner().scenes[-1].game is player.game


def test_a_game_started_at_power_on_runs_at_once_with_its_controls_going_by(play):
    player = play(game="bounce")
    shown = []
    for _ in range(6):
        shown.append(player.text.removeprefix("25 balls speed 3").strip())
        player.device.advance(90)
    assert shown == [
        "↑↓ more, fewer", "←→ speed", "A new maze", "B gravity", "START pause", ""
    ]  # fmt: skip
    assert player.device.nvm_writes == 0


@pytest.mark.parametrize("button", ["A", "B", "MENU"])
def test_the_pause_stops_the_game_and_its_buttons_do_not_reach_it(play, button):
    player = play(game="bounce")
    walls = player.pixels(_THEMES[0][2])
    player.tap("MENU")
    picture = player.device.screenshot()
    player.device.advance(30)
    assert player.device.screenshot() == picture
    player.tap(button)
    assert player.text == "25 balls speed 3"
    assert len(player.pixels(_THEMES[0][2]) ^ walls) < len(walls) // 10


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_a_run_of_changes_to_the_volume_is_saved_once_and_outlasts_the_power(play, board):
    player = play(board=board)
    player.choose("Settings")
    player.tap("B")
    writes = player.device.nvm_writes
    player.choose("Settings")
    player.tap(*["RIGHT"] * 3)
    assert player.lit == "Volume <5>"
    player.tap(*["LEFT"] * 6, "B")
    assert player.device.nvm_writes == writes + 1
    again = play(board=board, nvm=player.device.nvm)
    again.choose("Settings")
    assert again.lit == "Volume <off>"
    again.choose("Done", "Bounce")
    again.device.advance(60)
    assert not again.device.sounds


@pytest.mark.parametrize(("board", "by_hand"), [("pybadge", "d-pad"), ("pygamer", "stick")])
def test_steering_by_hand_is_kept(play, board, by_hand):
    player = play(board=board)
    player.choose("Settings", "Steer <tilt>", "Done")
    again = play(board=board, nvm=player.device.nvm)
    again.choose("Settings")
    assert f"Steer <{by_hand}>" in again.text


def test_a_board_with_no_accelerometer_offers_no_tilt(play):
    player = play(board="pimoroni_picosystem")
    player.choose("Settings")
    assert player.text == "Settings Volume <3> Meter <off> Erase progress Done"


def test_the_meter_covers_nothing_and_shows_until_it_is_switched_off(play, capsys):
    player = play(game="cannon", board="tinycircuits_thumby_color")
    player.tap("B")
    before = player.device.screenshot()
    player.tap("MENU")
    player.choose("Settings", "Meter", "Done", "Resume")
    player.device.advance(130)
    shown = player.device.screenshot()
    box = ImageChops.difference(shown, before).getbbox()
    assert before.crop(box).getbbox() is None
    assert mask_of(shown.crop(box), GREEN).getbbox()
    assert "60 fps, 400000 bytes free" in capsys.readouterr().out
    player.tap("MENU")
    player.choose("Settings")
    assert "ms 60fps 390K" in player.text
    player.choose("Meter", "Done", "Resume")
    assert player.device.screenshot() == before


@pytest.mark.parametrize("answer", ["Keep it", "Erase"])
def test_erasing_asks_first_and_spares_the_settings_and_what_it_does_not_know(play, answer):
    progress = dict.fromkeys(["tanks", "cannon", "marble", "endless", "own", "seen"], b"\1\2\3")
    progress |= dict.fromkeys(["tanks/beaten", "marble/endless"], b"1")
    spared = {"sound": b"\2\0", "steering": b"\1", "later": b"x", "game:Tanks/best": b"1"}
    nvm = bytearray(b"\xff" * 8192)
    open_saves(nvm, False).put(progress | spared)
    play(nvm=nvm).choose("Settings", "Erase progress", answer, "Done")
    saves = open_saves(nvm, False)
    kept = {name: saves.get(name) for name in progress | spared if saves.get(name)}
    assert kept == (spared if answer == "Erase" else progress | spared)


def test_flashed_levels_come_first_and_open_in_the_game_that_they_name(play):
    levels = [Level(f"room {n}", Maze(4, 3), settings={"game": "bounce"}) for n in range(1, 31)]
    player = play(flashed(*levels))
    assert player.lit == "Your levels"
    player.tap("A", "UP", "UP")
    player.wait_for("Bounce")
    assert player.text == "Your levels 29/30 room 26 room 27 room 28 room 29 room 30 Bounce, 4x3"
    player.tap("RIGHT", "A", "MENU")
    assert "room 29 Resume" in player.text
    player.choose("Leave", "Your levels")
    assert player.lit == "room 29"


def test_a_held_button_soon_crosses_a_long_list(play):
    player = play(flashed(*[Level(f"room {n}", Maze(2, 2)) for n in range(1000)]))
    player.tap("A")
    player.hold("DOWN", 240)
    assert 400 < int(player.lit.split()[1]) < 600


def test_a_plain_maze_may_be_played_in_any_game(play):
    player = play(flashed(Level("m\u00e9 " + "long " * 9, Maze(4, 3))))
    player.tap("A")
    assert player.text == "Your levels 1/1 m? long long long.. ←Marble→ 4x3"
    player.tap("B")
    player.choose_own("m? long long long..", "Bounce")
    assert player.text.startswith("25 balls speed 3")


def test_the_list_shows_a_levels_author_and_its_record_in_each_game(play):
    markers = [("S", 0, 0), ("G", 1, 0)]
    player = play(flashed(Level("mine", Maze(2, 1), markers, {"author": "me"})))
    player.choose_own("mine", "Marble")
    player.hold("RIGHT", 40)
    player.wait_for("Level clear")
    best = re.search(r"clear (\d\.\ds)", player.text)[1]
    player.choose("Leave", "Your levels")
    assert player.text.endswith(f"mine ←Marble→ 2x1 by me ★★★ Best {best}")
    player.tap("LEFT")
    assert player.text.endswith("mine ←Cannon→ 2x1 by me")
