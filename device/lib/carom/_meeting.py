"""When two balls will touch.

Seen from one ball, the other moves in a straight line, and they touch when that line enters a
circle of both their radii. As at a wall end, the circle is found from how far its centre lies ahead
along the line and how far aside, which needs no square larger than the radius's.
"""

from micropython import const

from carom._body import TICKS, Body, covered
from carom._heading import Heading
from carom.fixed import _dot, _half_chord, _ratio

_MOST_SLOP = const(64)  # Units: a sixteenth of the overlap that the engine promises never to pass.
_SHORT = const(2 * 65536)  # A move below this may take the place of a unit vector in `_dot`.
_COARSE = const(16)  # More than rounding can take from the quick test's squares.

_course = Heading()


def slop(touch: int) -> int:
    """How far two balls that touch at this distance may sink together, to spare work.

    Balls that lose energy in a heap meet ever more often and ever more gently. So once a ball has
    met another in a step, a meeting that would go no deeper than this is left for the next step.
    """
    return _MOST_SLOP if touch > 64 * _MOST_SLOP else touch >> 6


def is_sunk(x: int, y: int, touch: int) -> bool:
    """Whether balls (`x`, `y`) apart overlap by more than slop and rounding explain."""
    if not (-touch < x < touch and -touch < y < touch):
        return False
    # Everything is halved, for the squares to be small ints.
    x = abs(x) >> 1
    y = abs(y) >> 1
    inner = (touch >> 1) - slop(touch) - 4
    return inner > 0 and x * x < inner * inner - y * y


def meeting(ball: Body, other: Body, now: int) -> int:
    """The tick, from `now` on, at which the two need a collision, or TICKS if they do not."""
    x = other.x - ball.x
    y = other.y - ball.y
    dx = ball._dx - other._dx
    dy = ball._dy - other._dy
    touch = ball.radius + other.radius
    if now:
        gained = covered(ball._leg_x, ball, now) - covered(other._leg_x, other, now)
        x -= gained
        dx -= gained
        gained = covered(ball._leg_y, ball, now) - covered(other._leg_y, other, now)
        y -= gained
        dy -= gained
    elif not (ball._eased and other._eased) and is_sunk(x, y, touch):
        return 0
    if not (dx or dy):
        return TICKS

    if -_SHORT < dx < _SHORT and -_SHORT < dy < _SHORT:
        # Most pairs are parting, or too far apart. With P from one to the other and D the move,
        # the square of their distance never falls below P.P - 2 P.D. All three are over ONE here.
        toward = _dot(x, y, dx, dy)
        if toward < 0 or _dot(x, y, x, y) - 2 * toward > ((touch >> 1) ** 2 >> 13) + _COARSE:
            return TICKS

    course = _course
    course.aim(dx, dy)
    give = slop(touch) if ball._struck or other._struck else 0
    aside = abs(_dot(x, y, course.y, -course.x))
    if aside >= touch - give:
        return TICKS
    ahead = _dot(x, y, course.x, course.y)
    entry = ahead - _half_chord(touch, aside)
    # The heading is a little short of ONE, which can only shorten the run.
    run = _dot(dx, dy, course.x, course.y) or 1
    if ahead <= 0 or entry + give >= run:
        return TICKS
    tick = now + _ratio(entry, TICKS - now, run) if entry > 0 else now
    return tick if tick < other._end else TICKS
