"""Hit tests along a ball's whole path, so that however fast it is, it cannot skip a target."""

from micropython import const

from carom._ball import Ball
from carom._check import check
from carom._entry import LEAVES, MISSES, entry
from carom._mover import move
from carom._placing import move_to_free_point
from carom.fixed import TILE, _ratio
from carom.world import World

_MAX_RADIUS = const(8 * 65536)
MAX_RADIUS = _MAX_RADIUS

_ONE = const(32768)
_WHOLE = const(16383)  # All of a leg. Its length times this is a small int.


class HitTest:
    """Tells whether a ball will touch a target during the world's next step, bounces included.

    Ask just before `world.step()`. Walls turn the ball but do not shield a target that reaches
    through them, and other balls are not foreseen. After a hit, `time` is the fraction of the step
    at which the two first touch, and (`x`, `y`) is the ball's centre then. Only making a HitTest
    allocates.
    """

    def __init__(self, world: World) -> None:
        if not isinstance(world, World):
            raise ValueError(f"world must be a World, not {world!r}")
        self._world = world
        self._stand_in = Ball(world, 0)
        self._on_leg = self._follow_leg  # A board allocates each time that it binds a method.
        self._width = world.maze.width * TILE
        self._height = world.maze.height * TILE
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
        """Whether `ball` will overlap the circle about (`x`, `y`). Hot path for a far target."""
        world = self._world
        # Calls of `check` would cost more than the rest, so they only put a fault into words.
        try:
            valid = (
                ball._world is world
                and x | y | radius >= 0
                and x <= self._width
                and y <= self._height
                and radius <= _MAX_RADIUS
            )
        except (AttributeError, TypeError):
            valid = False
        if not valid:
            check("x", x, 0, self._width)
            check("y", y, 0, self._height)
            check("radius", radius, 0, _MAX_RADIUS)
            world._check_own(ball)
        radius += ball.radius
        vx = ball.vx
        vy = ball.vy
        far = radius + (vx if vx > 0 else -vx) + (vy if vy > 0 else -vy) + world._stray
        if world._revision != world.maze._revision:
            far += TILE  # A new wall may be about to shove the ball.
        if -far < ball.x - x < far and -far < ball.y - y < far:
            return self._test(ball, x, y, 0, radius)
        return False

    def tile(self, ball: Ball, column: int, row: int) -> bool:
        """Whether `ball` will overlap a tile."""
        world = self._world
        world.maze._index(column, row)
        world._check_own(ball)
        far = ball.radius + abs(ball.vx) + abs(ball.vy) + world._stray
        if world._revision != world.maze._revision:
            far += TILE
        left = column * TILE
        top = row * TILE
        if -far < ball.x - left < TILE + far and -far < ball.y - top < TILE + far:
            return self._test(ball, left, top, TILE, ball.radius)
        return False

    def _test(self, ball: Ball, left: int, top: int, side: int, radius: int) -> bool:
        if not ball.alive:
            return False
        self._left = left
        self._top = top
        self._side = side
        self._range = radius
        self._elapsed = 0
        world = self._world
        same_walls = world._revision == world.maze._revision
        if same_walls and (ball._free_until > world._now or ball.resting):
            # The step is known to be straight. A ball that slows down goes only part of this way.
            touched = self._try(ball, ball.vx, ball.vy, _ONE)
            if not (touched and (ball._rolling or ball._kept != _ONE)):
                return touched

        stand_in = self._stand_in
        stand_in._imitate(ball)
        if not same_walls:
            move_to_free_point(stand_in, world.maze)
        self._touched = False
        if world._crowd is None or not ball._fixed:
            # The stand-in borrows the world's sweep, which must not report its contacts.
            sweep = world._sweep
            on_leg = sweep.on_leg
            sweep.on_leg = self._on_leg
            sweep.max_contacts = 0
            move(sweep, stand_in)
            sweep.max_contacts = len(sweep.contacts)
            sweep.on_leg = on_leg
        # A ball that stands still has no legs.
        return self._touched or (not self._elapsed and self._try(stand_in, 0, 0, 0))

    def _follow_leg(self, ball: Ball, dx: int, dy: int) -> None:
        """Try the leg that the stand-in is about to run. It has the move (`dx`, `dy`) left."""
        if self._touched:
            return
        leg_x = self._world._sweep.leg_x
        leg_y = self._world._sweep.leg_y
        duration = _ONE - self._elapsed
        if leg_x != dx or leg_y != dy:
            run = abs(leg_x) + abs(leg_y)
            duration = _ratio(duration, run, max(abs(dx) + abs(dy), run, 1))
        self._touched = self._try(ball, leg_x, leg_y, duration)
        self._elapsed += duration

    def _try(self, ball: Ball, leg_x: int, leg_y: int, duration: int) -> bool:
        """Whether a leg from where `ball` is touches the target; if so, note when and where."""
        x = self._left - ball.x
        y = self._top - ball.y
        if self._side:
            share = _enter_tile(x, y, leg_x, leg_y, self._range)
        else:
            share = entry(x, y, leg_x, leg_y, self._range, 0, _WHOLE)
        if share == MISSES:
            return False
        if share == LEAVES:
            share = 0
        self.time = self._elapsed + share * duration // _WHOLE
        self.x = ball.x + (leg_x * share // _WHOLE if leg_x > 0 else -(-leg_x * share // _WHOLE))
        self.y = ball.y + (leg_y * share // _WHOLE if leg_y > 0 else -(-leg_y * share // _WHOLE))
        return True


def _enter_tile(x: int, y: int, leg_x: int, leg_y: int, radius: int) -> int:
    """As `entry`, for all within `radius` of the tile whose corner is at (`x`, `y`).

    That shape is two strips, which are the tile lengthened on each axis, and four circles.
    """
    share = min(
        _enter_strip(-x, -y, leg_x, leg_y, radius), _enter_strip(-y, -x, leg_y, leg_x, radius)
    )
    for corner in range(4):
        if share:
            to_x = x + (corner & 1) * TILE
            to_y = y + (corner >> 1) * TILE
            if abs(to_x) < radius + abs(leg_x) and abs(to_y) < radius + abs(leg_y):
                found = entry(to_x, to_y, leg_x, leg_y, radius, 0, _WHOLE)
                share = 0 if found == LEAVES else min(share, found)
    return share


def _enter_strip(along: int, across: int, leg_along: int, leg_across: int, radius: int) -> int:
    """The share of a leg before it enters a tile that is `radius` longer at each end of an axis."""
    if leg_along < 0:
        along = TILE - along
        leg_along = -leg_along
    # A ball of no size overlaps a tile that it only touches, and any other must go a unit further.
    gap = -radius - along + (radius > 0)
    if gap <= 0:
        return 0 if along < TILE + (radius or 1) and 0 <= across <= TILE else MISSES
    if gap > leg_along:
        return MISSES
    drift = _ratio(abs(leg_across), gap, leg_along)
    inside = 0 <= across + (drift if leg_across > 0 else -drift) <= TILE
    return _ratio(gap, _WHOLE, leg_along) if inside else MISSES
