"""The game that `carom init` gives."""

import math
import random
import runpy
from itertools import chain, islice
from pathlib import Path
from types import SimpleNamespace

import pytest

import carom_kit
import carom_tools
from carom import ONE, TILE
from carom.routes import flood
from carom_kit import RED, WHITE
from carom_sim.hardware.boards import BOARDS
from carom_tools.checking.marble_player import tilt_of
from carom_tools.levels.maps import Reading, read_maps

STARTER = Path(carom_tools.__file__).parent / "starter"
# The searching player waits this long at first, and then changes its buttons ten times a second.
WAIT_TICKS, PRESS_TICKS = 30, 6
TRIES = 1000


def test_it_is_at_most_60_lines():
    assert len((STARTER / "code.py").read_text().splitlines()) <= 60


@pytest.mark.parametrize("board", BOARDS)
def test_it_plays_on_every_board(play, board):
    player = play(folder=STARTER, board=board)
    assert player.pixels(RED)
    assert player.pixels(WHITE)
    player.hold("RIGHT", 50)
    assert player.text == "Coins 1 Time 0"
    assert player.device.sounds


class Unseen:
    """Stands in for the screen and the sound, so that a search need not draw."""

    def __getattr__(self, name):
        return lambda *_, **__: None

    def sprite(self, picture, x, y):
        return SimpleNamespace(x=x, y=y, visible=True)

    def counter(self, *_, **__):
        return SimpleNamespace(value=0)


def attempt(game_class, level, seed):
    """Go for near coins, and shy from guards. Returns the d-pad at each tick, if it wins."""
    rng = random.Random(seed)
    game = game_class()
    ends = []
    game.level, game.screen, game.sound, game.tilt = level, Unseen(), Unseen(), Unseen()
    game.win, game.lose = lambda _: ends.append(True), lambda _: ends.append(False)
    game.start(level)
    width, ball = level.maze.width, game.ball

    def tile_of(thing):
        return thing.y // TILE * width + thing.x // TILE

    rings = {id(coin): list(flood(level.maze, tile_of(coin))) for coin in game.coins}
    moves = {key: {tile: n for n, ring in enumerate(rings[key]) for tile in ring} for key in rings}
    whims = {key: rng.uniform(0, 3) for key in rings}
    pace = rng.uniform(2.5, 4) * TILE / 60
    pads = []
    while not ends and len(pads) < (int(level.settings["par"]) + 1) * 60:
        if len(pads) < WAIT_TICKS:
            pad = (0, 0)
        elif not len(pads) % PRESS_TICKS:
            here = tile_of(ball)
            left = [id(coin) for coin in game.coins if coin.visible]
            far = moves[min(left, key=lambda key: moves[key][here] + whims[key])]
            near = chain(*islice(flood(level.maze, here), 2))
            row, column = divmod(min(near, key=far.get), width)
            x, y = (column + 0.5) * TILE - ball.x, (row + 0.5) * TILE - ball.y
            scale = pace / (math.hypot(x, y) or 1)
            need = [x * scale - ball.vx, y * scale - ball.vy]
            for guard in game.guards:
                x = ball.x - guard.x + 12 * (ball.vx - guard.vx)
                y = ball.y - guard.y + 12 * (ball.vy - guard.vy)
                if math.hypot(x, y) < 0.6 * TILE:
                    need = [(ball.x - guard.x + x) / 8, (ball.y - guard.y + y) / 8]
            pad = tuple((part > pace / 5) - (part < -pace / 5) for part in need)
        pads.append(pad)
        game.tilt.x, game.tilt.y = (part * ONE // 256 for part in tilt_of(pad))
        game.tick()
    return pads if ends and ends[0] else None


@pytest.mark.parametrize("number", [1, 2, 3])
def test_each_level_can_be_won_within_par(play, monkeypatch, number):
    path = STARTER / f"levels/{number}.txt"
    (level,) = read_maps([path], Reading(own_game=True))
    monkeypatch.setattr(carom_kit, "run", lambda game: None)
    game_class = runpy.run_path(str(STARTER / "code.py"))["CoinRun"]
    pads = next(filter(None, (attempt(game_class, level, seed) for seed in range(TRIES))))

    player = play(folder=STARTER, maps=[path], board="tinycircuits_thumby_color")
    for x, y in pads[player.game.ticks :]:
        player.device.hold(filter(None, (("", "RIGHT", "LEFT")[x], ("", "DOWN", "UP")[y])))
        player.device.advance()
    player.device.advance(2)
    seconds, par = len(pads) // 60, int(level.settings["par"])
    assert f"Level clear {seconds}, par {par}" in player.text
    assert seconds <= par
