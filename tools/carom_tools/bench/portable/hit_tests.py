"""A ball about to make one step, and targets beside its path."""

from carom import TILE, Ball, Maze, World
from carom.walls import RIGHT

from .scenes import RADIUS, REACH

TARGET_RADIUS = TILE // 8

_SPEED = 5000
_END = 2 * TILE  # The only inner wall runs up from (_END, _END).
# Where the step starts, and the velocity. A bounce comes a quarter of the way through the step.
_STARTS = {
    "free": (_END - TILE // 2, _END - TILE // 2, 3000, 4000),
    "face": (_END - REACH - 750, _END - TILE // 2, 3000, 4000),
    "wall_end": (_END + REACH * 3 // 5, _END + REACH * 4 // 5 + 1250, 0, -_SPEED),
}
# The least gap in the step between the ball's edge and the target's.
_GAPS = {"far": TILE, "near_miss": TILE // 1024, "hit": -TILE // 1024}

STEPS = ("free", "face", "wall_end")
TARGETS = ("far", "near_miss", "hit")


def before_step(step: str) -> "tuple[World, Ball, Ball]":
    """A world with two equal balls in flight. Asking about each in turn defeats any cache."""
    x, y, vx, vy = _STARTS[step]
    maze = Maze(4, 4)
    maze.add_wall(1, 1, RIGHT)
    world = World(maze, thickness=2 * RADIUS)
    first = world.add_ball(x - vx, y - vy, vx, vy, radius=RADIUS)
    second = world.add_ball(x - vx, y - vy, vx, vy, radius=RADIUS)
    world.step()
    return world, first, second


def target_centre(step: str, target: str) -> "tuple[int, int]":
    """A point abeam of the ball, three quarters of the way through the step.

    It is on the outside of the turn that a bounce makes, so the ball comes nearest just there.
    """
    world, ball, _ = before_step(step)
    world.step()
    distance = RADIUS + TARGET_RADIUS + _GAPS[target]
    return (
        ball.x - ball.vx // 4 + ball.vy * distance // _SPEED,
        ball.y - ball.vy // 4 - ball.vx * distance // _SPEED,
    )
