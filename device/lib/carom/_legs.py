"""Starting a colliding ball on its next leg."""

from micropython import const

from carom._body import TICKS, Body
from carom._grid import Grid
from carom._sweep import Sweep, find_leg
from carom.fixed import _ratio

_FINER = const(7)  # Legs are timed in 128ths of a tick, which is this many bits.
_LAST_PART = const((16384 << _FINER) - 1)
_TILE = const(65536)
_IN_TILE = const(65535)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)
_ANY_END = const(0xF0)


def start_leg(ball: Body, sweep: Sweep, grid: Grid, now: int, dx: int, dy: int) -> None:
    """Begin the move (`dx`, `dy`) from where the ball is at tick `now`. Hot path."""
    x = ball.x
    y = ball.y
    ball._leg_start = now
    ball._leg_end = TICKS
    ball._dx = dx
    ball._dy = dy
    ball._stop = 0
    ball._crowded = False
    span = dx if dx > 0 else -dx
    span_y = dy if dy > 0 else -dy
    if span_y > span:
        span = span_y

    # A move that meets no wall of its own tile, and is too short to meet the next tile's, is one
    # leg even if it crosses an edge.
    reach = ball._reach
    far = _TILE - reach
    in_the_way = sweep.cells[(y >> 16) * sweep.width + (x >> 16)]
    if in_the_way:
        end_x = (x & _IN_TILE) + dx
        end_y = (y & _IN_TILE) + dy
        in_the_way &= (
            _ANY_END
            | (_RIGHT if end_x > far else _LEFT if end_x < reach else 0)
            | (_DOWN if end_y > far else _UP if end_y < reach else 0)
        )
    if span > far - reach or (in_the_way and span):
        ball._stop = stop = find_leg(sweep, ball, dx, dy, ball._end_left)
        if stop or sweep.leg_x != dx or sweep.leg_y != dy:
            dx = sweep.leg_x
            dy = sweep.leg_y
            run = max(abs(dx), abs(dy))
            # Many legs may fit in a tick. Their times are added up in finer parts, or the ball
            # would drift from where the other balls take it to be.
            start = (now << _FINER) + (ball._leg_overrun if ball._legs else 0)
            end = min(start + _ratio(run, _LAST_PART + 1 - start, span), _LAST_PART)
            ball._leg_end = end >> _FINER
            ball._leg_overrun = end - (ball._leg_end << _FINER)
            span = run
    ball._leg_x = dx
    ball._leg_y = dy

    radius = ball.radius
    if dx > 0:
        ball._left = x - radius
        ball._right = x + dx + radius
    else:
        ball._left = x + dx - radius
        ball._right = x + radius
    if dy > 0:
        ball._top = y - radius
        ball._bottom = y + dy + radius
    else:
        ball._top = y + dy - radius
        ball._bottom = y + radius
    if (x ^ ball._filed_x) | (y ^ ball._filed_y) > _IN_TILE:
        grid.file(ball)
    if radius + span > grid.margin:
        grid.margin = radius + span
