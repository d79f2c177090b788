"""The title, the pause, the settings and the controls, with Bounce for a game."""

import pytest
from PIL import Image, ImageChops

from carom import Maze
from carom.level import Level
from carom_arcade.catalogue import game_names
from carom_handheld.save_reader import open_saves
from carom_kit import NIGHT, YELLOW
from player import LIB, MENU, flashed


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


def test_the_controls_are_shown_before_the_first_play_only(play):
    player = play(board="ugame22")
    player.choose("Bounce")
    assert "O new maze X gravity Z pause" in player.text
    player.choose("OK")
    again = play(board="ugame22", nvm=player.device.nvm)
    again.choose("Bounce")
    assert again.text == "25 balls speed 3"
    again.tap("MENU")
    again.choose("Controls")
    assert "X gravity" in again.text


def test_a_game_started_at_power_on_runs_at_once_with_its_controls_going_by(play):
    player = play(game="bounce")
    shown = []
    for _ in range(6):
        shown.append(player.text.removeprefix("25 balls speed 3").strip())
        player.device.advance(75)
    assert shown == [
        "↑↓ more, fewer", "←→ speed", "A new maze", "B gravity", "START pause", ""
    ]  # fmt: skip
    assert player.device.nvm_writes == 0


@pytest.mark.parametrize("button", ["A", "B", "MENU"])
def test_the_pause_stops_the_game_and_its_buttons_do_not_reach_it(play, button):
    player = play(game="bounce")
    walls = player.pixels(NIGHT[2])
    player.tap("MENU")
    picture = player.device.screenshot()
    player.device.advance(30)
    assert player.device.screenshot() == picture
    player.tap(button)
    assert player.text == "25 balls speed 3"
    assert len(player.pixels(NIGHT[2]) ^ walls) < len(walls) // 10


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
    again.choose("Done", "Bounce", "OK")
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


def test_the_meter_shows_in_play_until_it_is_switched_off(play, capsys):
    player = play(game="bounce")
    player.tap("MENU")
    player.choose("Settings", "Meter", "Done", "Resume")
    player.device.advance(130)
    assert player.text.endswith("ms 60fps 126K")
    assert "60 fps, 130000 bytes free" in capsys.readouterr().out
    player.tap("MENU")
    player.choose("Settings", "Meter", "Done", "Resume")
    assert player.text == "25 balls speed 3"


@pytest.mark.parametrize("answer", ["Keep it", "Erase"])
def test_erasing_asks_first_and_spares_the_settings_and_what_it_does_not_know(play, answer):
    progress = dict.fromkeys(["tanks", "cannon", "marble", "endless", "own", "seen"], b"\1\2\3")
    progress |= dict.fromkeys(["tanks/beaten", "marble/endless", "bounce/.seen"], b"1")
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
    player.tap("A", "LEFT", "LEFT")
    assert player.text == "room 29 26 27 28 29 30"
    player.tap("A")
    player.choose("OK")
    player.tap("MENU")
    assert "room 29 Resume" in player.text


def test_a_plain_maze_may_be_played_in_any_game(play):
    player = play(flashed(Level("m\u00e9 " + "long " * 9, Maze(4, 3))))
    player.tap("A")
    assert player.text == "m? long long lon.. Play it in Tanks Cannon Marble Bounce Golf Pool"
    assert player.lit == "Marble"
    player.tap("B")
    player.choose("Your levels", "Bounce", "OK")
    assert player.text == "25 balls speed 3"
