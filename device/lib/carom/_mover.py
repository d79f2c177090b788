"""A whole step of one ball: drag, gravity and friction give the move, and the sweep makes it."""

from micropython import const

from carom._ball import Ball
from carom._sweep import Sweep
from carom.fixed import _root, times
from carom.maze import Maze

TOP_SPEED = const(8 * 65536)

_TILE = const(65536)
_ONE = const(32768)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)
_FLATNESS = const(20)  # Over one chord, gravity is to be under this share of the reach.
_MAX_CHORDS = const(24)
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
            self._fall(ball)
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
            end_vx = braked(end_vx, self.gravity_y, ball._friction)
        if not vx and pull_x and self._gap(ball, _RIGHT if pull_x > 0 else _LEFT) == 0:
            end_vx = pull_x = 0
            end_vy = braked(end_vy, self.gravity_x, ball._friction)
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


def _first_chord(distance: int, pull: int, left: int, chords: int) -> int:
    """The first of `left` chords that cover `distance`, each taking 1/`chords` of a step."""
    scale = 2 * chords * chords
    length = distance * scale - pull * left * (left - 1)
    return length // (scale * left) if length >= 0 else -(-length // (scale * left))


def braked(speed: int, weight: int, friction: int) -> int:
    """`speed` along a wall after a step of rolling on it. Any friction takes at least a unit."""
    if not friction:
        return speed
    loss = times(abs(weight), friction) or 1
    return max(speed - loss, 0) if speed > 0 else min(speed + loss, 0)
