"""Letting colliding balls rest, and waking them when what they lay on has gone.

Balls that press on each other never come to exactly no velocity, since each step's gravity is
passed down through them only roughly. So a ball also rests once it has kept near one place, its
anchor, for a while, and has met something firm there. It is then firm itself, and so a pile comes
to rest from the bottom up.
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
    if abs(ball.x - ball._anchor_x) > leash or abs(ball.y - ball._anchor_y) > leash:
        leave_anchor(ball, grid, leash)
    elif ball._calm < _CALM_STEPS:
        ball._calm += 1
    if not (ball._turns or ball._dx or ball._dy):
        ball._supported = True  # Whatever its velocity, the step gave it no move.
    if ball._fixed:
        _wake_near(ball, grid, ball.x, ball.y, ball.radius)  # It may have been put on a ball.
    still = not (ball.vx or ball.vy)
    if (still and ball._was_still and not ball._eased) or (
        ball._calm == _CALM_STEPS and (ball._supported or not leash)
    ):
        ball._rest()
        ball._stand()
        grid.file(ball)


def leave_anchor(ball: Body, grid: Grid, leash: int) -> None:
    """Wake all that may have lain against the ball, and anchor it where it is now."""
    if ball._leaned_on and leash:
        _wake_near(ball, grid, ball._anchor_x, ball._anchor_y, ball.radius + leash + _MOST_SLACK)
    ball._anchor_x = ball.x
    ball._anchor_y = ball.y
    ball._calm = 0
    ball._leaned_on = ball._supported = False


def _wake_near(ball: Body, grid: Grid, x: int, y: int, near: int) -> None:
    for index in range(grid.gather(ball, x - near, y - near, x + near, y + near)):
        other = grid.found[index]
        if not other._fixed:
            other._wake()
