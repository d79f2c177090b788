"""A whole step of one ball: drag, gravity and friction give the move, and the sweep makes it."""

from micropython import const

from carom._ball import Ball
from carom._sweep import Sweep
from carom.fixed import times
from carom.maze import Maze

TOP_SPEED = const(8 * 65536)

_ONE = const(32768)
_STILL = const(8)  # Units that rounding may shift a ball which is balanced on a wall end.


class Mover(Sweep):
    """Steps any ball in any state. It is the definition that the fast paths must match."""

    def __init__(self, maze: Maze, max_contacts: int) -> None:
        super().__init__(maze, max_contacts)
        # No less than how far a step's parabola can stray from its chord, and 0 with no gravity.
        self.bulge = 0

    def move(self, ball: Ball) -> None:
        """Advance `ball` one step, and let it rest if the next would change nothing."""
        x = ball.x
        y = ball.y
        still = not (ball.vx or ball.vy)
        if ball._drag:
            ball.vx = times(ball.vx, _ONE - ball._drag)
            ball.vy = times(ball.vy, _ONE - ball._drag)
        if self.bulge:
            self._fall(ball)  # type: ignore[attr-defined]  # Only a FallingMover gets gravity.
        else:
            self._dx = ball.vx
            self._dy = ball.vy
            self._travel(ball, 0, 0)
        vx = ball.vx
        vy = ball.vy
        if vx > TOP_SPEED or vx < -TOP_SPEED or vy > TOP_SPEED or vy < -TOP_SPEED:
            ball.vx = max(-TOP_SPEED, min(vx, TOP_SPEED))
            ball.vy = max(-TOP_SPEED, min(vy, TOP_SPEED))
        elif (
            still and not (vx or vy) and ball.alive and abs(ball.x - x) + abs(ball.y - y) <= _STILL
        ):
            ball.x = x
            ball.y = y
            ball._rest()
