"""When two balls will touch.

Seen from one ball, the other moves in a straight line, and they touch when that line enters a
circle of both their radii.
"""

from micropython import const

from carom._body import TICKS, Body, covered
from carom._entry import entry

# Balls that lose energy in a heap meet ever more often and ever more gently. So once a ball has met
# another in a step, a meeting that would go no deeper than this is left for the next step.
_SLOP = const(64)
_SUNK = const(136)  # Balls that overlap by more units than this are pushed apart.
_SHORT = const(65536)  # The quick test has room for moves up to this.


def is_sunk(x: int, y: int, touch: int) -> bool:
    """Whether balls (`x`, `y`) apart overlap by more than slop and rounding explain."""
    # Everything is halved, for the squares to be small ints.
    x = abs(x) >> 1
    y = abs(y) >> 1
    inner = (touch - _SUNK) >> 1
    return x < inner and y < inner and x * x < inner * inner - y * y


def meeting(ball: Body, other: Body, now: int) -> int:
    """The tick from `now` on at which two balls collide, or TICKS. Hot path."""
    x = other.x - ball.x
    y = other.y - ball.y
    dx = ball._dx - other._dx
    dy = ball._dy - other._dy
    if ball._leg_start != now:
        gone = covered(ball._leg_x, ball, now)
        x -= gone
        dx -= gone
        gone = covered(ball._leg_y, ball, now)
        y -= gone
        dy -= gone
    if other._leg_start != now and (other._leg_x or other._leg_y):
        gone = covered(other._leg_x, other, now)
        x += gone
        dx += gone
        gone = covered(other._leg_y, other, now)
        y += gone
        dy += gone
    touch = ball.radius + other.radius

    # Most pairs are parting, or too far apart. With P from one to the other and D the move, the
    # square of their distance never falls below P.P - 2 P.D. To stay in small ints, P is taken in
    # whole 32s. That loses under one on each axis, so P.D errs by less than `move_size`, which is
    # allowed twice. The squares err by less than 5 * `coarse` + `move_size` / 11 + 1.
    coarse_x = x >> 5
    coarse_y = y >> 5
    coarse = touch >> 5
    apart = coarse_x * coarse_x + coarse_y * coarse_y - coarse * coarse
    if apart < -coarse and not now:
        eased = ball._eased and (other._eased or other._fixed)
        if not eased and is_sunk(x, y, touch):
            return 0
    move_size = (dx if dx > 0 else -dx) + (dy if dy > 0 else -dy)
    if move_size < _SHORT:
        toward = coarse_x * dx + coarse_y * dy + move_size + move_size
        if toward <= 0 or apart - (toward >> 4) > 6 * coarse + (move_size >> 3) + 8:
            return TICKS

    give = 0
    if ball._struck or other._struck:
        give = _SLOP if touch > 64 * _SLOP else touch >> 6
    tick = now + entry(x, y, dx, dy, touch, give, TICKS - now)
    return tick if tick < other._leg_end else TICKS
