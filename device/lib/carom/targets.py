"""Hit tests along a ball's whole path, so that however fast it is, it cannot skip a target."""

from micropython import const

from carom._ball import Ball
from carom._check import check
from carom._heading import Heading
from carom.fixed import TILE, _dot, _half_chord, _part, _ratio
from carom.lookahead import LookAhead
from carom.world import World

MAX_RADIUS = 8 * TILE

_ONE = const(32768)
_SLACK = const(64)  # More than rounding can add to a step, in units.
_MISSED = const(2 * 32768)  # A share of a leg that is beyond its end.


class HitTest:
    """Tells whether a ball will touch a target during the world's next step, bounces included.

    Ask just before `world.step()`. Walls turn the ball but do not shield a target that reaches
    through them, and other balls are not foreseen. After a hit, `time` is the fraction of the step
    at which the two first touch, and (`x`, `y`) is the ball's centre then. Only making a HitTest
    allocates.
    """

    def __init__(self, world: World) -> None:
        self._ahead = LookAhead(world, max_contacts=0, others=False)
        self._ahead._mover.on_leg = self._follow_leg
        self._world = world
        self._width = world.maze.width * TILE
        self._height = world.maze.height * TILE
        self._course = Heading()
        self.time = 0
        self.x = 0
        self.y = 0
        # The target is a square, perhaps of no size, and all that is within `_range` of it.
        self._left = 0
        self._top = 0
        self._side = 0
        self._range = 0
        self._touched = False
        self._elapsed = 0  # The fraction of the step that the legs so far have taken.

    def circle(self, ball: Ball, x: int, y: int, radius: int) -> bool:
        """Whether `ball` will overlap the circle about (`x`, `y`)."""
        # Three calls of `check` would cost more than passing over a far target does.
        try:
            valid = x | y | radius >= 0 and x <= self._width and y <= self._height
        except TypeError:
            valid = False
        if not valid or radius > MAX_RADIUS:
            check("x", x, 0, self._width)
            check("y", y, 0, self._height)
            check("radius", radius, 0, MAX_RADIUS)
        return self._test(ball, x, y, 0, radius)

    def tile(self, ball: Ball, column: int, row: int) -> bool:
        """Whether `ball` will overlap a tile."""
        self._world.maze._index(column, row)
        return self._test(ball, column * TILE, row * TILE, TILE, 0)

    def _test(self, ball: Ball, left: int, top: int, side: int, radius: int) -> bool:
        world = self._world
        if not (isinstance(ball, Ball) and ball._world is world):
            world._check_own(ball)
        radius += ball.radius
        vx = ball.vx
        vy = ball.vy
        far = radius + (vx if vx > 0 else -vx) + (vy if vy > 0 else -vy) + _SLACK
        if world.gravity_x or world.gravity_y:
            far += 4 * (abs(world.gravity_x) + abs(world.gravity_y))
        same_walls = world._revision == world.maze._revision
        if not same_walls:
            far += TILE  # A new wall may be about to shove the ball.
        if not (-far < ball.x - left < side + far and -far < ball.y - top < side + far):
            return False
        if not ball.alive:
            return False

        self._left = left
        self._top = top
        self._side = side
        self._range = radius
        self._elapsed = 0
        if same_walls and (ball._free_until > world._now or ball.resting):
            return self._try(ball, vx, vy, _ONE)

        self._touched = False
        ahead = self._ahead
        ahead.follow(ball)
        ahead.step()
        if self._touched:
            return True
        # A ball that stands still has no legs.
        return not self._elapsed and self._try(ahead.ball, 0, 0, 0)

    def _follow_leg(self, ball: Ball, dx: int, dy: int) -> None:
        """Try the leg that the stand-in is about to run, of the move (`dx`, `dy`) that it has left."""
        if self._touched:
            return
        mover = self._ahead._mover
        duration = _ONE - self._elapsed
        if mover.leg_x != dx or mover.leg_y != dy:
            run = abs(mover.leg_x) + abs(mover.leg_y)
            duration = _ratio(duration, run, max(abs(dx) + abs(dy), run, 1))
        self._touched = self._try(ball, mover.leg_x, mover.leg_y, duration)
        self._elapsed += duration

    def _try(self, ball: Ball, leg_x: int, leg_y: int, duration: int) -> bool:
        """Whether a leg from where `ball` is touches the target; if so, note when and where."""
        x = ball.x - self._left
        y = ball.y - self._top
        share = self._enter_square(x, y, leg_x, leg_y) if self._side else _MISSED
        for corner in range(4 if self._side else 1):
            if share:
                to_x = (corner & 1) * self._side - x
                to_y = (corner >> 1) * self._side - y
                share = min(share, self._enter_circle(to_x, to_y, leg_x, leg_y))
        if share > _ONE:
            return False
        self.time = self._elapsed + ((share >> 1) * duration >> 14)
        self.x = ball.x + _part(leg_x, share, _ONE)
        self.y = ball.y + _part(leg_y, share, _ONE)
        return True

    def _enter_circle(self, x: int, y: int, leg_x: int, leg_y: int) -> int:
        """The share of a leg that is run before it comes in range of (`x`, `y`) from its start."""
        radius = self._range
        # The point must be in range of the box round the leg.
        if x - radius >= max(leg_x, 0) or x + radius <= min(leg_x, 0):
            return _MISSED
        if y - radius >= max(leg_y, 0) or y + radius <= min(leg_y, 0):
            return _MISSED
        course = self._course
        if leg_x or leg_y:
            course.aim(leg_x, leg_y)
        else:
            course.aim(x or not y, y)
        aside = abs(_dot(x, y, course.y, -course.x))
        if aside >= radius:
            return _MISSED
        ahead = _dot(x, y, course.x, course.y)
        half_chord = _half_chord(radius, aside)
        if ahead < half_chord:
            return 0 if ahead > -half_chord else _MISSED
        run = _dot(leg_x, leg_y, course.x, course.y)
        return _ratio(ahead - half_chord, _ONE, run) if ahead - half_chord < run else _MISSED

    def _enter_square(self, x: int, y: int, leg_x: int, leg_y: int) -> int:
        """The share of a leg from (`x`, `y`) that is run before it is in range of a tile's side."""
        reach = self._range
        return min(
            _enter_strip(x, y, leg_x, leg_y, reach),
            _enter_strip(y, x, leg_y, leg_x, reach),
        )


def _enter_strip(along: int, across: int, leg_along: int, leg_across: int, reach: int) -> int:
    """The share of a leg before it enters a tile that is lengthened by `reach` on one axis."""
    if leg_along < 0:
        along = TILE - along
        leg_along = -leg_along
    gap = -reach - along
    if gap < 0 or not (gap or reach):
        inside = along < TILE + (reach or 1) and 0 <= across <= TILE
        return 0 if inside else _MISSED
    if gap + (reach > 0) > leg_along or not 0 <= across + _part(leg_across, gap, leg_along) <= TILE:
        return _MISSED
    return _ratio(gap, _ONE, leg_along)
