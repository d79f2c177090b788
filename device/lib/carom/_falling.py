"""Balls under gravity. A world that is made without gravity is spared this code.

`fall` is a hot path, like `_flight.coast`: it gives exactly what `Mover.move` would, and leaves to
it all that is not simple.
"""

from micropython import const

from carom._ball import Ball
from carom._mover import Mover
from carom.fixed import _root, times

_TILE = const(65536)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)
_FLATNESS = const(20)  # Over one chord, gravity is to be under this share of the reach.
_MAX_CHORDS = const(24)


class FallingMover(Mover):
    """A mover that can also step balls under gravity."""

    def fall(self, balls: "list[Ball]", now: int) -> None:
        """Step `now` under gravity.

        Gravity may change at any step, so the plan is a place and not a time: a box that is known
        to be empty. It holds good until step `_due` for a ball in the air. For one that
        rolls on a face, `_due` is that step's number negated.
        """
        gravity_x = self.gravity_x
        gravity_y = self.gravity_y
        half_x = gravity_x >> 1
        half_y = gravity_y >> 1
        for ball in balls:
            if ball._due > now:
                x = ball.x + ball.vx + half_x
                y = ball.y + ball.vy + half_y
                if ball._left < x < ball._right and ball._top < y < ball._bottom:
                    ball.x = x
                    ball.y = y
                    ball.vx += gravity_x
                    ball.vy += gravity_y
                    continue
            if ball._idle_until <= now and not (-ball._due > now and _roll(ball, self)):
                self.move(ball)
                in_box = ball._left < ball.x < ball._right and ball._top < ball.y < ball._bottom
                if not (in_box and ball._due > now):
                    _plan_fall(ball, self, now + 1)

    def _fall(self, ball: Ball) -> None:
        """Move under gravity, less what a wall bears, and rolling friction."""
        vx = ball.vx
        vy = ball.vy
        pull_x = self.gravity_x
        pull_y = self.gravity_y
        end_vx = vx + pull_x
        end_vy = vy + pull_y
        if not vy and pull_y and self._gap(ball, _DOWN if pull_y > 0 else _UP) == 0:
            end_vy = pull_y = 0
            end_vx = _braked(end_vx, self.gravity_y, ball._friction)
        if not vx and pull_x and self._gap(ball, _RIGHT if pull_x > 0 else _LEFT) == 0:
            end_vx = pull_x = 0
            end_vy = _braked(end_vy, self.gravity_x, ball._friction)
        ball.vx = end_vx
        ball.vy = end_vy
        # The mean of the two velocities is the exact parabola, since gravity is even.
        self._dx = (vx + end_vx + (vx + end_vx < 0)) >> 1
        self._dy = (vy + end_vy + (vy + end_vy < 0)) >> 1
        if vx > 0 > end_vx or vx < 0 < end_vx:
            self._touch_at_apex(ball, _RIGHT if vx > 0 else _LEFT, vx, pull_x)
        if (vy > 0 > end_vy or vy < 0 < end_vy) and ball.alive:
            self._touch_at_apex(ball, _DOWN if vy > 0 else _UP, vy, pull_y)

        # A small wall end magnifies the gap between an arc and its chord.
        bend = _FLATNESS * (abs(pull_x) + abs(pull_y))
        if bend > ball._reach and ball.vx == end_vx and ball.vy == end_vy:
            self._follow_arc(ball, pull_x, pull_y, min(_root(bend // ball._reach) + 1, _MAX_CHORDS))
        else:
            self._travel(ball, 0, 0)

    def _follow_arc(self, ball: Ball, pull_x: int, pull_y: int, chords: int) -> None:
        """Carry out the move in chords of equal time, as far as its first contact."""
        later_x = self._dx
        later_y = self._dy
        for left in range(chords, 0, -1):
            self._dx = _first_chord(later_x, pull_x, left, chords)
            self._dy = _first_chord(later_y, pull_y, left, chords)
            later_x -= self._dx
            later_y -= self._dy
            if self._travel(ball, later_x, later_y):
                return

    def _touch_at_apex(self, ball: Ball, side: int, speed: int, pull: int) -> None:
        """A ball that turns round within the step may meet a face that a straight move misses."""
        gap = self._gap(ball, side)
        if 0 <= gap < speed * speed // (2 * abs(pull)):
            self._hit_face(ball, side, gap)

    def _gap(self, ball: Ball, side: int) -> int:
        """The distance to the face on one side of the ball's tile; a tile if it has none."""
        x = ball.x
        y = ball.y
        # A ball that is exactly on a grid line is in the tiles on both sides of it.
        cells = self._cells
        width = self._width
        if side & (_UP | _DOWN):
            first = (y >> 16) * width
            walls = cells[first + (x >> 16)] | cells[first + (x - 1 >> 16)]
            offset = y & 65535
        else:
            walls = cells[(y >> 16) * width + (x >> 16)] | cells[(y - 1 >> 16) * width + (x >> 16)]
            offset = x & 65535
        if not walls & side:
            return _TILE
        return (_TILE - offset if side & (_RIGHT | _DOWN) else offset) - ball._reach


def _roll(ball: Ball, mover: Mover) -> bool:
    """Take a step along the face that bears the ball, if that ends on the move and in its box."""
    if ball.vx:
        speed = _braked(ball.vx + mover.gravity_x, mover.gravity_y, ball._friction)
        x = ball.x + ((ball.vx + speed + (speed < 0)) >> 1)
        if speed * (1 if ball.vx > 0 else -1) <= 0 or not ball._left < x < ball._right:
            return False
        ball.x = x
        ball.vx = speed
    else:
        speed = _braked(ball.vy + mover.gravity_y, mover.gravity_x, ball._friction)
        y = ball.y + ((ball.vy + speed + (speed < 0)) >> 1)
        if speed * (1 if ball.vy > 0 else -1) <= 0 or not ball._top < y < ball._bottom:
            return False
        ball.y = y
        ball.vy = speed
    return True


def _plan_fall(ball: Ball, mover: Mover, now: int) -> None:
    if now > ball._last:
        ball._expire()
    ball._due = 0
    if ball._idle_until or ball._drag:
        return
    x = ball.x
    y = ball.y
    vx = ball.vx
    vy = ball.vy
    cell = mover._cells[(y >> 16) * mover._width + (x >> 16)]
    inset = ball._reach + mover.bulge
    left = (x & ~65535) + inset
    top = (y & ~65535) + inset
    right = left + _TILE - inset - inset
    bottom = top + _TILE - inset - inset

    if not (vx and vy) and _is_rolling(ball, mover, cell):
        # The face is known to go on only as far as the edges of this tile.
        ball._left = left if cell & _LEFT else left - inset
        ball._top = top if cell & _UP else top - inset
        ball._right = right if cell & _RIGHT else right + inset
        ball._bottom = bottom if cell & _DOWN else bottom + inset
        ball._due = -ball._last
        return

    # A lane between two bands is empty, across this tile and into an open neighbour.
    if left < x < right and (not top < y < bottom or abs(vy) > abs(vx)):
        if not cell & _UP:
            top -= _TILE
        if not cell & _DOWN:
            bottom += _TILE
    else:
        if not cell & _LEFT:
            left -= _TILE
        if not cell & _RIGHT:
            right += _TILE
    if left < x < right and top < y < bottom:
        ball._left = left
        ball._top = top
        ball._right = right
        ball._bottom = bottom
        ball._due = ball._last


def _is_rolling(ball: Ball, mover: Mover, cell: int) -> bool:
    """Whether a ball that moves along an axis is pressed to a face of its tile by gravity."""
    if ball.vx:
        pull = mover.gravity_y
        offset = ball.y & 65535
        face = cell & (_DOWN if pull > 0 else _UP)
    else:
        pull = mover.gravity_x
        offset = ball.x & 65535
        face = cell & (_RIGHT if pull > 0 else _LEFT)
    return bool(pull and face) and offset == (_TILE - ball._reach if pull > 0 else ball._reach)


def _first_chord(distance: int, pull: int, left: int, chords: int) -> int:
    """The first of `left` chords that cover `distance`, each taking 1/`chords` of a step."""
    scale = 2 * chords * chords
    length = distance * scale - pull * left * (left - 1)
    return length // (scale * left) if length >= 0 else -(-length // (scale * left))


def _braked(speed: int, weight: int, friction: int) -> int:
    """`speed` along a wall after a step of rolling on it. Any friction takes at least a unit."""
    if not friction:
        return speed
    loss = times(abs(weight), friction) or 1
    return max(speed - loss, 0) if speed > 0 else min(speed + loss, 0)
