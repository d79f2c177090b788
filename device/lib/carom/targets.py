"""Hit tests along a ball's whole path, so that however fast it is, it cannot skip a target."""

from micropython import const

from carom._ball import Ball
from carom._check import check
from carom._heading import Heading
from carom.fixed import TILE, _dot
from carom.lookahead import LookAhead
from carom.world import World

MAX_RADIUS = 8 * TILE

_SLACK = const(64)  # More than rounding can add to a step, in units.


class HitTest:
    """Tells whether a ball will touch a target during the world's next step, bounces included.

    Ask just before `world.step()`. Walls turn the ball but do not shield a target that reaches
    through them. Only making a HitTest allocates.
    """

    def __init__(self, world: World) -> None:
        self._ahead = LookAhead(world, max_contacts=0)
        self._ahead._mover.on_leg = self._try_leg
        self._world = world
        self._heading = Heading()
        # The target is a square, perhaps of no size, and all that is within `_range` of it.
        self._left = 0
        self._top = 0
        self._side = 0
        self._range = 0
        self._touched = False

    def circle(self, ball: Ball, x: int, y: int, radius: int) -> bool:
        """Whether `ball` will overlap the circle about (`x`, `y`)."""
        maze = self._world.maze
        check("x", x, 0, maze.width * TILE)
        check("y", y, 0, maze.height * TILE)
        return self._test(ball, x, y, 0, check("radius", radius, 0, MAX_RADIUS))

    def tile(self, ball: Ball, column: int, row: int) -> bool:
        """Whether `ball` will overlap a tile."""
        self._world.maze._index(column, row)
        return self._test(ball, column * TILE, row * TILE, TILE, 0)

    def _test(self, ball: Ball, left: int, top: int, side: int, radius: int) -> bool:
        world = self._world
        world._check_own(ball)
        radius += ball.radius
        far = radius + abs(ball.vx) + abs(ball.vy) + _SLACK
        far += 4 * (abs(world.gravity_x) + abs(world.gravity_y))
        if world._revision != world.maze._revision:
            far += TILE  # A new wall may be about to shove the ball.
        if not (
            ball.alive and -far < ball.x - left < side + far and -far < ball.y - top < side + far
        ):
            return False

        self._left = left
        self._top = top
        self._side = side
        self._range = radius
        self._touched = False
        ahead = self._ahead
        ahead.follow(ball)
        ahead.step()
        # A ball that stands still has no legs.
        self._try_leg(ahead.ball.x, ahead.ball.y, ahead.ball.x, ahead.ball.y)
        return self._touched

    def _try_leg(self, x1: int, y1: int, x2: int, y2: int) -> None:
        # A leg stays in one tile, so it is nearest to the target at an end of its own or of a side.
        if self._touched:
            return
        x1 -= self._left
        y1 -= self._top
        x2 -= self._left
        y2 -= self._top
        side = self._side
        touched = self._point_touches(x1, y1) or self._point_touches(x2, y2)
        if not touched and (x1 != x2 or y1 != y2):
            for corner in range(4 if side else 1):
                to_x = (corner & 1) * side - x1
                to_y = (corner >> 1) * side - y1
                touched = touched or self._passes(to_x, to_y, x2 - x1, y2 - y1)
        self._touched = touched

    def _point_touches(self, x: int, y: int) -> bool:
        x = max(-x, x - self._side, 0)
        y = max(-y, y - self._side, 0)
        if not (x or y):
            return True
        if x >= self._range or y >= self._range:
            return False
        heading = self._heading
        heading.aim(x, y)
        return _dot(x, y, heading.x, heading.y) < self._range

    def _passes(self, x: int, y: int, leg_x: int, leg_y: int) -> bool:
        """Whether the middle of a leg passes in range of the point (`x`, `y`) from its start."""
        far = self._range + TILE
        if not (-far < x < far and -far < y < far):
            return False
        heading = self._heading
        heading.aim(leg_x, leg_y)
        return abs(_dot(x, y, heading.y, -heading.x)) < self._range and (
            0 <= _dot(x, y, heading.x, heading.y) <= _dot(leg_x, leg_y, heading.x, heading.y)
        )
