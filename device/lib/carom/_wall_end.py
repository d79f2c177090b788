"""The round end of a wall: to a ball's centre, a circle of its reach about a grid corner."""

from micropython import const

from carom._ball import Ball
from carom._heading import Heading
from carom.fixed import _dot, _root, times

_TILE = const(65536)
_NO_CORNER = const(-1)

# The wall-end bits of a cell, by the sides of the tile that they lie on.
_ENDS_LEFT = const(0x50)
_ENDS_RIGHT = const(0xA0)
_ENDS_UP = const(0x30)
_ENDS_DOWN = const(0xC0)


class WallEnds:
    """Finds the wall end that a ball meets, and keeps the `inward` normal of that contact."""

    def __init__(self) -> None:
        self.inward = Heading()
        self._course = Heading()
        self._spent_x = self._spent_y = _NO_CORNER

    def forget(self) -> None:
        """The ball has a new course, on which it may meet the last wall end again."""
        self._spent_x = _NO_CORNER

    def meet(
        self, ball: Ball, cell: int, left: int, top: int, leg_x: int, leg_y: int, dx: int, dy: int
    ) -> bool:
        """Move `ball` to the first wall end on its leg through a tile, if there is one.

        The leg is the start of the move (`dx`, `dy`), which gives its direction more finely.
        """
        x = ball.x - left
        y = ball.y - top
        reach = ball._reach
        ends = cell & _near(x, x + leg_x, reach, _ENDS_LEFT, _ENDS_RIGHT)
        if ends:
            ends &= _near(y, y + leg_y, reach, _ENDS_UP, _ENDS_DOWN)
        if not ends or not (dx or dy):
            return False

        course = self._course
        course.aim(dx, dy)
        shortest = _dot(leg_x, leg_y, course.x, course.y)
        met_x = met_y = _NO_CORNER
        for end in (16, 32, 64, 128):
            if ends & end:
                corner_x = left + _TILE if end & _ENDS_RIGHT else left
                corner_y = top + _TILE if end & _ENDS_DOWN else top
                # A straight line that leaves a circle cannot meet it again. Saying so here
                # spares the tolerance that telling it by arithmetic would need.
                if corner_x != self._spent_x or corner_y != self._spent_y:
                    run = self._run_to(corner_x - ball.x, corner_y - ball.y, reach)
                    if run < shortest:
                        shortest = run
                        met_x = corner_x
                        met_y = corner_y
        if met_x == _NO_CORNER:
            return False

        if shortest > 0:
            ball.x += times(shortest, course.x)
            ball.y += times(shortest, course.y)
        set_against(ball, met_x, met_y, self.inward)
        self._spent_x = met_x
        self._spent_y = met_y
        return True

    def _run_to(self, x: int, y: int, reach: int) -> int:
        """How far along the course the circle about (`x`, `y`) begins; past any leg if never."""
        course = self._course
        aside = _dot(x, y, course.y, -course.x)
        if -reach < aside < reach:
            ahead = _dot(x, y, course.x, course.y)
            if ahead > 0:
                return ahead - _root(reach * reach - aside * aside)
        return 2 * _TILE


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
    # With n = 256 h + l, n^2 = 65536 h^2 + l (2 n - l).
    high = (a >> 8) ** 2 + (b >> 8) ** 2 - (c >> 8) ** 2 - (d >> 8) ** 2
    low = _low_square(a) - _low_square(c) + (_low_square(b) - _low_square(d))
    return (high + (low >> 16) << 16) + (low & 65535)


def _low_square(size: int) -> int:
    return (size & 255) * (2 * size - (size & 255))


def _near(start: int, end: int, reach: int, low_ends: int, high_ends: int) -> int:
    """The wall ends within reach, on one axis, of a leg from `start` to `end` in a tile."""
    ends = low_ends if start < reach or end < reach else 0
    return ends | high_ends if start > _TILE - reach or end > _TILE - reach else ends
