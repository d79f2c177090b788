"""Every game under a monkey's thumbs. With CAROM_LONG=1 each run is ten minutes of play."""

import os
import random

import pytest

from carom_arcade.catalogue import game_names

BOARDS = ["tinycircuits_thumby_color", "pybadge", "pimoroni_picosystem", "pajenicko_picopad"]
FRAMES = 36_000 if os.environ.get("CAROM_LONG") else 300
# The chance that each button is down, drawn afresh every few frames.
CHANCES = {"UP": 0.35, "DOWN": 0.25, "LEFT": 0.3, "RIGHT": 0.3, "A": 0.2, "B": 0.08, "MENU": 0.015}
FRAMES_BETWEEN_EXITS = 3000


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", game_names())
def test_nothing_breaks_and_the_menu_stays_in_reach(play, game, board):
    rng = random.Random(f"{game} {board}")
    player = play(game=game, board=board)
    device = player.device
    ticks_ms = device.modules["supervisor"].ticks_ms
    played = since_exit = 0
    clock = []
    while played < FRAMES:
        clock.append(ticks_ms())
        device.hold([button for button, chance in CHANCES.items() if rng.random() < chance])
        device.tilt(rng.uniform(-0.7, 0.7), rng.uniform(-0.7, 0.7))
        frames = rng.choice([1, 2, 3, 8, 20, 45])
        device.advance(frames)
        played += frames
        since_exit += frames
        has_left = f"carom_arcade.games.{game}.game" not in device.modules
        if has_left or since_exit > FRAMES_BETWEEN_EXITS or played >= FRAMES:
            device.hold([])
            device.advance(10)
            player.leave()
            player.choose(game.title())
            since_exit = 0
    assert f"carom_arcade.games.{game}.game" in device.modules
    assert clock[-1] < clock[0], "the run did not cross the clock's wrap"
