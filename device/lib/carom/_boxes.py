"""The hot path under gravity. Like `_flight`, it gives exactly what `_mover.move` would.

Gravity may change at any step, so a ball's plan is a place and not a time. A ball in the air has a
box that is known to be empty. A ball that rolls on a face has a stretch of that face.
"""

from micropython import const

from carom._ball import Ball
from carom._falling import braked
from carom._mover import move
from carom._sweep import Sweep, hit_face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.world import World

_TILE = const(65536)
_IN_TILE = const(65535)
_ONE = const(32768)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)
_SHORT = const(16384)  # A quarter of a tile. The product of two shorter moves is a small int.


class FallingBall(Ball):
    """A ball with room for a plan under gravity. With no plan, its box and stretch are empty."""

    def __init__(self, world: "World", radius: int) -> None:
        super().__init__(world, radius)
        self._left = self._top = self._right = self._bottom = 0
        self._roll_from = self._roll_to = 0

    def _wake(self) -> None:
        self.resting = False
        self._free_until = self._due_x = self._right = self._roll_to = 0


def fall(balls: "list[FallingBall]", sweep: Sweep, now: int) -> None:
    """Take a step under gravity."""
    gravity_x = sweep.gravity_x
    gravity_y = sweep.gravity_y
    half_x = gravity_x >> 1
    half_y = gravity_y >> 1
    for ball in balls:
        vx = ball.vx
        vy = ball.vy
        x = ball.x + vx + half_x
        y = ball.y + vy + half_y
        if x < ball._right and x > ball._left and y < ball._bottom and y > ball._top:
            ball.x = x
            ball.y = y
            ball.vy = vy + gravity_y
            if gravity_x:
                ball.vx = vx + gravity_x
        elif ball.alive and not ball.resting and not (ball._roll_to and _roll(ball, sweep)):
            if not (ball._right and _leave_box(ball, sweep, vx + half_x, vy + half_y)):
                move(sweep, ball)
            x = ball.x
            y = ball.y
            if not (x < ball._right and x > ball._left and y < ball._bottom and y > ball._top):
                _plan(ball, sweep)


def _leave_box(ball: FallingBall, sweep: Sweep, dx: int, dy: int) -> bool:
    """Make the move (`dx`, `dy`) if it is short and straight, and enters at most one band."""
    reach = ball._reach
    far = _TILE - reach
    x = ball.x & _IN_TILE
    y = ball.y & _IN_TILE
    span_x = dx if dx > 0 else -dx
    span_y = dy if dy > 0 else -dy
    if x < reach or x > far or y < reach or y > far or span_x | span_y | reach >= _SHORT:
        return False
    vx = ball.vx + sweep.gravity_x
    vy = ball.vy + sweep.gravity_y
    if vx * ball.vx <= 0 or vy * ball.vy <= 0 or sweep.bend > reach:
        return False

    gap_x = far - x if dx > 0 else x - reach
    gap_y = far - y if dy > 0 else y - reach
    if span_x <= gap_x:
        side = (_DOWN if dy > 0 else _UP) if span_y > gap_y else 0
        gap_x = span_x * gap_y // span_y
    elif span_y < gap_y:
        side = _RIGHT if dx > 0 else _LEFT
        gap_y = span_y * gap_x // span_x
    else:
        return False
    ball.vx = vx
    ball.vy = vy
    if sweep.cells[(ball.y >> 16) * sweep.width + (ball.x >> 16)] & side:
        if dx < 0:
            gap_x = -gap_x
        if dy < 0:
            gap_y = -gap_y
        ball.x += gap_x
        ball.y += gap_y
        sweep.dx = dx - gap_x
        sweep.dy = dy - gap_y
        hit_face(sweep, ball, side)
        if not ball.alive:
            return True
        # The rest of so short a move cannot reach the bands on the other side of the tile.
        dx = sweep.dx
        dy = sweep.dy
    ball.x += dx
    ball.y += dy
    return True


def _roll(ball: FallingBall, sweep: Sweep) -> bool:
    """Take a step along the face that bears the ball, if that ends on the move and in its plan."""
    if ball.vx:
        speed = braked(ball.vx + sweep.gravity_x, sweep.gravity_y, ball._friction)
        x = ball.x + ((ball.vx + speed + (speed < 0)) >> 1)
        if speed * (1 if ball.vx > 0 else -1) <= 0 or not ball._roll_from < x < ball._roll_to:
            return False
        ball.x = x
        ball.vx = speed
    else:
        speed = braked(ball.vy + sweep.gravity_y, sweep.gravity_x, ball._friction)
        y = ball.y + ((ball.vy + speed + (speed < 0)) >> 1)
        if speed * (1 if ball.vy > 0 else -1) <= 0 or not ball._roll_from < y < ball._roll_to:
            return False
        ball.y = y
        ball.vy = speed
    return True


def _plan(ball: FallingBall, sweep: Sweep) -> None:
    ball._right = ball._roll_to = 0
    if ball.resting or ball._rolling or ball._kept != _ONE or not ball.alive:
        return
    x = ball.x
    y = ball.y
    vx = ball.vx
    vy = ball.vy
    cell = sweep.cells[(y >> 16) * sweep.width + (x >> 16)]
    inset = ball._reach + sweep.bulge
    left = (x & ~_IN_TILE) + inset
    top = (y & ~_IN_TILE) + inset
    right = left + _TILE - inset - inset
    bottom = top + _TILE - inset - inset

    if not (vx and vy) and _is_rolling(ball, sweep, cell):
        # The face is known to go on only as far as the edges of this tile.
        if vx:
            ball._roll_from = left if cell & _LEFT else left - inset
            ball._roll_to = right if cell & _RIGHT else right + inset
        else:
            ball._roll_from = top if cell & _UP else top - inset
            ball._roll_to = bottom if cell & _DOWN else bottom + inset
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


def _is_rolling(ball: Ball, sweep: Sweep, cell: int) -> bool:
    """Whether a ball that moves along an axis is pressed to a face of its tile by gravity."""
    if ball.vx:
        pull = sweep.gravity_y
        offset = ball.y & _IN_TILE
        face = cell & (_DOWN if pull > 0 else _UP)
    else:
        pull = sweep.gravity_x
        offset = ball.x & _IN_TILE
        face = cell & (_RIGHT if pull > 0 else _LEFT)
    return bool(pull and face) and offset == (_TILE - ball._reach if pull > 0 else ball._reach)
