"""Letting colliding balls rest, and waking them when what they lay on has gone.

Balls that press on each other never come to exactly no velocity, since each step's gravity is
passed down through them only roughly. So a ball also rests once it has kept near one place, its
anchor, for a while, and has met a ball and something firm there. It is then firm itself, and so a
pile comes to rest from the bottom up.
"""

from micropython import const

from carom._body import Body
from carom._grid import Grid

_CALM_STEPS = const(16)  # In free flight, no ball stays within the leash for more than 15.
_MOST_SLACK = const(128)  # Units: what the slop of two meetings may shift a ball.


def leash(gravity: int) -> int:
    """How far a calm ball may stray on an axis, if gravity is at most this strong on each."""
    return 2 * gravity + min(16 * gravity, _MOST_SLACK)


def settle(ball: Body, grid: Grid, leash: int) -> None:
    """Judge a ball that has ended a step under gravity, or with no velocity."""
    # It may jitter as far as the leash, but must end near its anchor or it is sliding away.
    is_judged = ball._calm + 1 >= _CALM_STEPS
    allowed = leash >> 2 if is_judged else leash
    if abs(ball.x - ball._anchor_x) > allowed or abs(ball.y - ball._anchor_y) > allowed:
        leave_anchor(ball, grid, leash)
        is_judged = False
    elif not is_judged:
        ball._calm += 1
    if ball._fixed:
        _wake_near(ball, grid, ball.x, ball.y, ball.radius)  # It may have been put on a ball.

    is_still = ball._was_still and not (ball.vx or ball.vy or ball._eased)
    had_no_move = not (ball._changes or ball._dx or ball._dy)
    is_held = not leash or had_no_move or (ball._touched and ball._supported)
    if is_still or (is_judged and is_held):
        ball._rest()
        ball._stand()
        grid.file(ball)


def leave_anchor(ball: Body, grid: Grid, leash: int) -> None:
    """Wake all that may have lain against the ball, and anchor it where it is now."""
    if ball._touched and leash:
        _wake_near(ball, grid, ball._anchor_x, ball._anchor_y, ball.radius + leash + _MOST_SLACK)
    ball._anchor_x = ball.x
    ball._anchor_y = ball.y
    ball._calm = 0
    ball._touched = ball._supported = False


def _wake_near(ball: Body, grid: Grid, x: int, y: int, near: int) -> None:
    for index in range(grid.gather(ball, x - near, y - near, x + near, y + near)):
        other = grid.found[index]
        if not other._fixed:
            other._wake()
