"""The second half of setting a game up: the balls, and the sprites that go over them."""

from __future__ import annotations

from micropython import const

from carom_arcade.games.pool.building import build
from carom_arcade.games.pool.view import FRAMES_A_BALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Maze
    from carom_arcade.games.pool.sight import Sight
    from carom_arcade.games.pool.table import Table
    from carom_arcade.games.pool.view import View
    from carom_kit import Screen

_LARGE_TILE = const(21)  # With this many pixels to a tile, all 16 balls can be read.
_PATH_DOTS = const(4)
_ONWARD_DOTS = const(3)


def furnish(screen: Screen, maze: Maze, view: View) -> tuple[Table, Sight]:
    balls, shaft, butt, signs, white_dot, yellow_dot = view.pictures
    table, sight = build(maze, screen.tile >= _LARGE_TILE)
    view.table = table
    view.path = [screen.sprite(white_dot) for _ in range(_PATH_DOTS)]
    view.balls = [screen.follow(ball, balls) for ball in table.balls]
    for sprite, ball in zip(view.balls, table.balls):
        sprite.frame = table.kind(ball) * FRAMES_A_BALL
    view.ghost = screen.sprite(balls)
    view.effect = screen.sprite(balls)
    view.effect.visible = False
    view.onward = [screen.sprite(yellow_dot) for _ in range(_ONWARD_DOTS)]
    view.stick = [screen.sprite(part) for part in (shaft, shaft, butt)]
    view.sign = screen.sprite(signs)
    return table, sight
