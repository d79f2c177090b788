"""A whole step of one ball: the floor slows it, gravity gives the move, and the sweep makes it."""

from micropython import const

from carom._ball import Ball
from carom._heading import Heading
from carom._sweep import Sweep, travel
from carom.fixed import _dot, times

TOP_SPEED = const(8 * 65536)

_ONE = const(32768)
_HALF = const(16384)
_STILL = const(8)  # Units that rounding may shift a ball which is balanced on a wall end.

_way = Heading()


def move(sweep: Sweep, ball: Ball) -> None:
    """Advance any ball one step, and let it rest if the next would take it nowhere.

    This is the definition that the fast paths must match. Colliding balls have `_crowd` instead.
    """
    x = ball.x
    y = ball.y
    vx = ball.vx
    vy = ball.vy
    bounces = ball.bounces
    if ball._rolling or ball._kept != _ONE:
        slow_down(ball)
    if sweep.gravity_x or sweep.gravity_y:
        sweep.carry(sweep, ball)
    else:
        sweep.dx = ball.vx
        sweep.dy = ball.vy
        travel(sweep, ball, 0, 0)
    if ball.vx != vx or ball.vy != vy:
        hold_to_top_speed(ball)
    elif vx or vy:
        # A wall may cancel a crawl in every step, and leave the ball just as it was.
        if ball.x == x and ball.y == y and ball.bounces == bounces:
            ball._rest()
    elif ball.alive and abs(ball.x - x) + abs(ball.y - y) <= _STILL:
        ball.x = x
        ball.y = y
        ball._rest()


def slow_down(ball: Ball) -> None:
    """Take one step's drag and rolling from the velocity."""
    kept = ball._kept
    vx = ball.vx
    vy = ball.vy
    if not ball._rolling:
        # This is `times`, written out: the high and the low bits are multiplied apart.
        size = vx if vx > 0 else -vx
        size = ((size >> 10) * kept + ((size & 1023) * kept >> 10)) >> 5
        ball.vx = size if vx > 0 else -size
        size = vy if vy > 0 else -vy
        size = ((size >> 10) * kept + ((size & 1023) * kept >> 10)) >> 5
        ball.vy = size if vy > 0 else -size
        return
    # A velocity that was rounded again and again would drift toward an axis. So the speed and the
    # direction are kept apart, and measured again only when something has cleared the pace.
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
