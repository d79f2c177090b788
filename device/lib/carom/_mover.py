"""A whole step of one ball: the floor slows it, gravity gives the move, and the sweep makes it."""

from micropython import const

from carom._ball import Ball
from carom._heading import Heading
from carom._sweep import Sweep
from carom.fixed import _dot, times

TOP_SPEED = const(8 * 65536)
STILL = const(8)  # Units that rounding may shift a ball which is balanced on something round.

_ONE = const(32768)
_HALF = const(16384)

_way = Heading()


class Mover(Sweep):
    """Steps any ball in any state. It is the definition that the fast paths must match."""

    def move(self, ball: Ball) -> None:
        """Advance `ball` one step, and let it rest if the next would take it nowhere."""
        x = ball.x
        y = ball.y
        vx = ball.vx
        vy = ball.vy
        bounces = ball.bounces
        if ball._drag or ball._rolling:
            slow_down(ball)
        self.carry(ball)
        if ball.vx == vx and ball.vy == vy:
            # The velocity need not be zero: a wall may cancel a crawl in every step.
            shift = abs(ball.x - x) + abs(ball.y - y)
            if ball.alive and (
                shift <= STILL if not (vx or vy) else not shift and ball.bounces == bounces
            ):
                ball.x = x
                ball.y = y
                ball._rest()
        else:
            hold_to_top_speed(ball)

    def carry(self, ball: Ball) -> None:
        """Make the move of a ball that has been slowed already."""
        self.dx = ball.vx
        self.dy = ball.vy
        self.travel(ball, 0, 0)


def slow_down(ball: Ball) -> None:
    """Take one step's drag and rolling from the velocity."""
    kept = _ONE - ball._drag
    if not ball._rolling:
        ball.vx = times(ball.vx, kept)
        ball.vy = times(ball.vy, kept)
        return
    # A velocity that was rounded again and again would drift toward an axis. So the speed and the
    # direction are kept apart, and measured again only when something has cleared the pace.
    vx = ball.vx
    vy = ball.vy
    pace = ball._pace
    if not pace and (vx or vy):
        _way.aim(vx, vy)
        pace = _dot(vx, vy, _way.x, _way.y)
        ball._way_x = abs(_way.x)
        ball._way_y = abs(_way.y)
    pace = (pace if kept == _ONE else times(pace, kept)) - ball._rolling
    ball._pace = pace = pace if pace > 0 else 0
    # Each part is pace * way / ONE to the nearest unit, multiplied in two pieces to stay small.
    high = pace >> 10
    low = pace & 1023
    size = (high * ball._way_x + ((low * ball._way_x + _HALF) >> 10)) >> 5
    ball.vx = size if vx > 0 else -size
    size = (high * ball._way_y + ((low * ball._way_y + _HALF) >> 10)) >> 5
    ball.vy = size if vy > 0 else -size


def hold_to_top_speed(ball: Ball) -> None:
    if not (-TOP_SPEED <= ball.vx <= TOP_SPEED and -TOP_SPEED <= ball.vy <= TOP_SPEED):
        ball.vx = max(-TOP_SPEED, min(ball.vx, TOP_SPEED))
        ball.vy = max(-TOP_SPEED, min(ball.vy, TOP_SPEED))
        ball._pace = 0
