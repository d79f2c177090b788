"""The round end of a wall: to a ball's centre, a circle of its reach about a grid corner."""

from micropython import const

from carom._ball import Ball
from carom._heading import Heading
from carom.fixed import _dot, _root, times

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom._sweep import Sweep

_TILE = const(65536)
_MISSED = const(2 * 65536)  # Longer than any leg.

# The wall-end bits of a cell, by the sides of the tile that they lie on.
_ENDS_LEFT = const(0x50)
_ENDS_RIGHT = const(0xA0)
_ENDS_UP = const(0x30)
_ENDS_DOWN = const(0xC0)

_course = Heading()


def meet_end(
    sweep: "Sweep", ball: Ball, cell: int, left: int, top: int, dx: int, dy: int, end_left: int
) -> int:
    """The first wall end on the sweep's leg through a tile, which is cut there. 0 if there is none.

    A wall end is named by one number: its x in units, plus its y in tiles. The one that the ball
    has just left, `end_left`, is passed over. The leg is the start of the move (`dx`, `dy`), which
    gives its direction more finely.
    """
    leg_x = sweep.leg_x
    leg_y = sweep.leg_y
    # A leg that keeps a reach away from one side of the tile misses both wall ends there.
    reach = ball._reach
    far = _TILE - reach
    x = ball.x - left
    y = ball.y - top
    if x >= reach and x + leg_x >= reach:
        cell &= ~_ENDS_LEFT
    if x <= far and x + leg_x <= far:
        cell &= ~_ENDS_RIGHT
    if y >= reach and y + leg_y >= reach:
        cell &= ~_ENDS_UP
    if y <= far and y + leg_y <= far:
        cell &= ~_ENDS_DOWN
    if cell < 16:
        return 0

    _course.aim(dx, dy)
    shortest = _MISSED
    met = 0
    for end in (16, 32, 64, 128):
        if cell & end:
            corner_x = left + _TILE if end & _ENDS_RIGHT else left
            corner_y = top + _TILE if end & _ENDS_DOWN else top
            corner = corner_x + (corner_y >> 16)
            if corner != end_left:
                run = _run_to(corner_x - ball.x, corner_y - ball.y, reach)
                if run < shortest:
                    shortest = run
                    met = corner
    if not met or shortest >= _dot(leg_x, leg_y, _course.x, _course.y):
        return 0

    if shortest < 0:
        shortest = 0  # Rounding has left the ball a hair inside the circle.
    sweep.leg_x = times(shortest, _course.x)
    sweep.leg_y = times(shortest, _course.y)
    return met


def _run_to(x: int, y: int, reach: int) -> int:
    """How far along the course the circle about (`x`, `y`) begins, or _MISSED."""
    aside = _dot(x, y, _course.y, -_course.x)
    if -reach < aside < reach:
        ahead = _dot(x, y, _course.x, _course.y)
        if ahead > 0:
            return ahead - _root(reach * reach - aside * aside)
    return _MISSED


def set_against(ball: Ball, corner_x: int, corner_y: int, inward: Heading) -> None:
    """Put `ball` on the nearest point of the circle about a corner; aim `inward` at the corner."""
    inward.aim(corner_x - ball.x, corner_y - ball.y)
    ball.x = corner_x - times(ball._reach, inward.x)
    ball.y = corner_y - times(ball._reach, inward.y)


def restore_speed(ball: Ball, old_vx: int, old_vy: int) -> None:
    """Give back the speed that rounding took in an elastic bounce, and never any more."""
    x = abs(ball.vx)
    y = abs(ball.vy)
    spare = _squares_apart(abs(old_vx), abs(old_vy), x, y)
    if x and y:
        grow = spare // (2 * (x + y))
        grow = spare // (2 * (x + y + grow))
        spare -= 2 * grow * (x + y + grow)
        x += grow
        y += grow
    # What is left goes to one axis, picked by size so that a transposed scene agrees.
    if x > y:
        x = _lengthened(x, spare)
    elif y > x:
        y = _lengthened(y, spare)
    ball.vx = x if ball.vx >= 0 else -x
    ball.vy = y if ball.vy >= 0 else -y


def _lengthened(size: int, spare: int) -> int:
    """`size`, grown so that its square gains at most `spare`."""
    return size + spare // (2 * size + spare // (2 * size))


def _squares_apart(a: int, b: int, c: int, d: int) -> int:
    """a^2 + b^2 - c^2 - d^2, where that is a small int although the squares are not."""
    if a | b | c | d < 16384:
        return a * a + b * b - c * c - d * d
    # With n = 256 h + l, n^2 = 65536 h^2 + l (2 n - l).
    high = (a >> 8) ** 2 + (b >> 8) ** 2 - (c >> 8) ** 2 - (d >> 8) ** 2
    low = _low_square(a) - _low_square(c) + (_low_square(b) - _low_square(d))
    return (high + (low >> 16) << 16) + (low & 65535)


def _low_square(size: int) -> int:
    return (size & 255) * (2 * size - (size & 255))
