"""A step under gravity. A world that is made without gravity is spared this code."""

from micropython import const

from carom._ball import Ball
from carom._rebound import cut_short, rebound
from carom._sweep import Sweep, hit_face, travel
from carom.fixed import _root, times

_FLATNESS = const(20)  # Gravity over one chord must be under 1/20 of the reach.

_TILE = const(65536)
_IN_TILE = const(65535)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)
_MAX_CHORDS = const(24)


def set_pull(sweep: Sweep, x: int, y: int) -> bool:
    """Give the sweep this gravity. Returns whether boxes planned before are now too large."""
    sweep.gravity_x = x
    sweep.gravity_y = y
    sweep.carry = _carry
    sweep.accelerate = accelerate
    sweep.rebound = rebound
    sweep.cut_short = cut_short
    sweep.bend = _FLATNESS * (abs(x) + abs(y))
    # A box made for one strength of gravity holds for any weaker one, short of none.
    strength = max(abs(x), abs(y))
    if 0 < strength <= 8 * sweep.bulge:
        return False
    sweep.bulge = (strength + 3) // 4
    return True


def _carry(sweep: Sweep, ball: Ball) -> None:
    """Move along the parabola, or near enough to it."""
    vx = ball.vx
    vy = ball.vy
    accelerate(sweep, ball)
    pull_x = sweep.pull_x
    pull_y = sweep.pull_y
    end_vx = ball.vx
    end_vy = ball.vy
    if vx > 0 > end_vx or vx < 0 < end_vx:
        _touch_at_apex(sweep, ball, _RIGHT if vx > 0 else _LEFT, vx, pull_x)
    if (vy > 0 > end_vy or vy < 0 < end_vy) and ball.alive:
        _touch_at_apex(sweep, ball, _DOWN if vy > 0 else _UP, vy, pull_y)

    # A small wall end magnifies the gap between an arc and its chord.
    bend = _FLATNESS * (abs(pull_x) + abs(pull_y))
    if bend > ball._reach and ball.vx == end_vx and ball.vy == end_vy:
        _follow_arc(sweep, ball, pull_x, pull_y, min(_root(bend // ball._reach) + 1, _MAX_CHORDS))
    else:
        travel(sweep, ball, 0, 0)


def accelerate(sweep: Sweep, ball: Ball) -> None:
    """Set the step's move and last velocity from gravity, less what walls and floor bear."""
    vx = ball.vx
    vy = ball.vy
    pull_x = sweep.gravity_x
    pull_y = sweep.gravity_y
    if ball._rolling:
        ball._pace = 0
        if not (vx or vy) and ball._rolling**2 >= pull_x * pull_x + pull_y * pull_y:
            pull_x = pull_y = 0  # The floor holds a still ball on a gentle slope.
    end_vx = vx + pull_x
    end_vy = vy + pull_y
    if not vy and pull_y and _gap(sweep, ball, _DOWN if pull_y > 0 else _UP) == 0:
        end_vy = pull_y = 0
        end_vx = braked(end_vx, sweep.gravity_y, ball._friction)
    if not vx and pull_x and _gap(sweep, ball, _RIGHT if pull_x > 0 else _LEFT) == 0:
        end_vx = pull_x = 0
        end_vy = braked(end_vy, sweep.gravity_x, ball._friction)
    ball.vx = end_vx
    ball.vy = end_vy
    sweep.pull_x = pull_x
    sweep.pull_y = pull_y
    # The mean of the two velocities is the exact parabola, since gravity is even. Adding one
    # to a negative sum makes the shift round toward zero.
    sweep.dx = (vx + end_vx + (vx + end_vx < 0)) >> 1
    sweep.dy = (vy + end_vy + (vy + end_vy < 0)) >> 1


def _follow_arc(sweep: Sweep, ball: Ball, pull_x: int, pull_y: int, chords: int) -> None:
    """Carry out the move in chords of equal time, as far as its first contact."""
    later_x = sweep.dx
    later_y = sweep.dy
    for left in range(chords, 0, -1):
        sweep.dx = _first_chord(later_x, pull_x, left, chords)
        sweep.dy = _first_chord(later_y, pull_y, left, chords)
        later_x -= sweep.dx
        later_y -= sweep.dy
        if travel(sweep, ball, later_x, later_y):
            return


def _touch_at_apex(sweep: Sweep, ball: Ball, side: int, speed: int, pull: int) -> None:
    """A ball that turns round within the step may meet a face that a straight move misses."""
    if 0 <= _gap(sweep, ball, side) < speed * speed // (2 * abs(pull)):
        hit_face(sweep, ball, side)


def _gap(sweep: Sweep, ball: Ball, side: int) -> int:
    """The distance to the face on one side of the ball's tile; a tile if it has none."""
    x = ball.x
    y = ball.y
    # A ball that is exactly on a grid line is in the tiles on both sides of it.
    cells = sweep.cells
    width = sweep.width
    if side & (_UP | _DOWN):
        first = (y >> 16) * width
        walls = cells[first + (x >> 16)] | cells[first + ((x - 1) >> 16)]
        offset = y & _IN_TILE
    else:
        walls = cells[(y >> 16) * width + (x >> 16)] | cells[((y - 1) >> 16) * width + (x >> 16)]
        offset = x & _IN_TILE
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
