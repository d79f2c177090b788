"""The first stretch of the next shot, traced by the engine a few steps a tick."""

from micropython import const

from carom import TILE
from carom.lookahead import LookAhead
from carom.maze import MAX_SIDE
from carom_arcade.games.cannon.rules import OBSTACLES, Rules

DOTS = const(8)
_STEPS_PER_DOT = const(3)
_STEPS_PER_TICK = const(6)


class Preview:
    """`path` holds x and y for each dot. It is whole and new when `tick` returns True.

    A trace is finished even if the aim has moved on. Otherwise none would show during a sweep.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._ahead = LookAhead(rules.world, max_contacts=0)
        self._ahead.follow(rules.ball)
        # It stops at the tile of a spring or a hole, beyond which its path might be false.
        self._stops = {_tile(prop.x, prop.y) for prop in rules.props if prop.kind in OBSTACLES}
        self.path = [0] * (2 * DOTS)
        self.forget()

    def forget(self) -> None:
        """Call this after any event of the rules: the cannon or the doors may have moved."""
        self._steps = self._vx = self._vy = 0

    def tick(self) -> bool:
        rules = self._rules
        ahead = self._ahead
        ball = ahead.ball
        if rules.ball.alive:
            return False
        if not self._steps:
            if self._vx == rules.aim.vx and self._vy == rules.aim.vy:
                return False
            self._vx = rules.aim.vx
            self._vy = rules.aim.vy
            ahead.place(ball, rules.x, rules.y, self._vx, self._vy)
        for step in range(self._steps, self._steps + _STEPS_PER_TICK):
            ahead.step()
            if self._stops and _tile(ball.x, ball.y) in self._stops:
                ahead.expire(ball)
            at = step // _STEPS_PER_DOT * 2
            self.path[at] = ball.x
            self.path[at + 1] = ball.y
        self._steps = (self._steps + _STEPS_PER_TICK) % (DOTS * _STEPS_PER_DOT)
        return not self._steps


def _tile(x: int, y: int) -> int:
    """One number for the tile that has this place."""
    return x // TILE * MAX_SIDE + y // TILE
