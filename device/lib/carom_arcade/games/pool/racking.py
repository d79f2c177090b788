"""Setting the balls up for the break."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom_arcade.games.pool.rules import EIGHT, Rules
from carom_arcade.games.pool.table import HEAD_SPOT, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Rng
    from carom_arcade.games.pool.table import Table

# The kind of each ball, row by row from the apex.
_TRIANGLE = ((2,), (3, 2), (2, 1, 3), (3, 2, 3, 2), (2, 3, 3, 2, 3))
_DIAMOND = ((2,), (3, 2), (3, 1, 3), (2, 2), (3,))
_APEX = const(27)  # In quarters of a tile.
# Each ball is out of true by less than this many units, so that no two breaks are alike.
_PLAY = const(2500)


def rack(table: Table, rng: Rng, breaker: int) -> None:
    balls = table.balls
    middle = ROWS * TILE // 2
    table.rules = Rules(len(balls) // 2 - 1, breaker)
    table.world.place(table.cue, HEAD_SPOT * TILE + TILE // 2, middle)
    half = table.cue.radius + _PLAY
    waiting = balls[EIGHT:]
    for row, kinds in enumerate(_TRIANGLE if len(balls) == 16 else _DIAMOND):
        for place, kind in enumerate(kinds):
            ball = next(ball for ball in waiting if table.kind(ball) == kind)
            waiting.remove(ball)
            x = _APEX * TILE // 4 + row * half * 1732 // 1000  # The root of 3.
            y = middle + (2 * place + 1 - len(kinds)) * half
            table.world.place(ball, x + rng.below(_PLAY), y + rng.below(_PLAY) - _PLAY // 2)
