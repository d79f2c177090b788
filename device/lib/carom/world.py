"""Balls in a maze, a step at a time."""

from micropython import const

from carom._ball import NEVER, Ball
from carom._check import check
from carom._flight import coast
from carom._mover import TOP_SPEED, Mover
from carom._placing import move_to_free_point
from carom.fixed import ONE, TILE
from carom.maze import Maze

MIN_REACH = TILE // 256
MAX_REACH = TILE // 2 - 1
MAX_SPEED = TOP_SPEED
MAX_GRAVITY = TILE // 4

_MAX_COUNT = const(100_000_000)  # The longest lifetime and the highest bounce limit.
_CLOCK_LIMIT = const(0x10000000)  # The clock starts again here, long before it is a long int.


class World:
    """A maze with walls of some thickness, the balls in it, and gravity.

    Lengths are in units of 1/TILE of a tile, speeds in units a step, and y grows downward.
    After `step`, the first `contact_count` of `contacts` are that step's bounces.
    A world that will never have `gravity` can say so, and then takes less of a board's heap.
    """

    def __init__(
        self,
        maze: Maze,
        *,
        thickness: int = TILE // 8,
        max_contacts: int = 16,
        gravity: bool = True,
    ) -> None:
        if not isinstance(maze, Maze):
            raise ValueError(f"maze must be a Maze, not {maze!r}")
        self.maze = maze
        self.thickness = check("thickness", thickness, 0, 2 * MAX_REACH)
        self.gravity_x = 0
        self.gravity_y = 0
        self.balls: list[Ball] = []
        self._may_fall = gravity
        kind = Mover
        if gravity:
            from carom._falling import FallingMover

            kind = FallingMover
        self._mover = kind(maze, check("max_contacts", max_contacts, 0, 1024))
        self.contacts = self._mover.contacts
        self.contact_count = 0
        self._now = 0  # The number of the next step.
        self._revision = maze._revision

    def add_ball(
        self,
        x: int,
        y: int,
        vx: int = 0,
        vy: int = 0,
        *,
        radius: int = TILE // 8,
        restitution: int = ONE,
        friction: int = 0,
        drag: int = 0,
        max_bounces: "int | None" = None,
        lifetime: "int | None" = None,
    ) -> Ball:
        """Add a ball. This allocates, so in play reuse an expired ball with `place`.

        `restitution` is the fraction of ONE that a bounce keeps of the speed into the wall.
        `friction` is the fraction of its weight that brakes a ball rolling along a wall, and
        `drag` the fraction of its speed that it loses in every step. It expires at bounce number
        `max_bounces`, or after `lifetime` steps.
        """
        half_thickness = self.thickness // 2
        check("radius", radius, max(MIN_REACH - half_thickness, 0), MAX_REACH - half_thickness)
        ball = Ball(radius, radius + half_thickness, self._may_fall)
        ball._drag = check("drag", drag, 0, ONE)
        if max_bounces is not None:
            ball._max_bounces = check("max_bounces", max_bounces, 1, _MAX_COUNT)
        if lifetime is not None:
            ball._lifetime = check("lifetime", lifetime, 1, _MAX_COUNT)
        ball._world = self
        self.set_material(ball, restitution, friction)
        self.place(ball, x, y, vx, vy)
        self.balls.append(ball)
        return ball

    def remove_ball(self, ball: Ball) -> None:
        """Take a ball out of the world for good."""
        self.expire(ball)
        self.balls.remove(ball)
        ball._world = None

    def place(self, ball: Ball, x: int, y: int, vx: int = 0, vy: int = 0) -> None:
        """Start a ball's life afresh at (`x`, `y`), or at the nearest point clear of walls."""
        check("x", x, 0, self.maze.width * TILE)
        check("y", y, 0, self.maze.height * TILE)
        self.launch(ball, vx, vy)
        ball.x = x
        ball.y = y
        ball.vx = vx
        ball.vy = vy
        ball.bounces = 0
        ball.alive = True
        ball._last = NEVER if ball._lifetime == NEVER else self._now + ball._lifetime - 1
        move_to_free_point(ball, self.maze)
        ball._wake()

    def launch(self, ball: Ball, vx: int, vy: int) -> None:
        """Set a live ball's velocity. Call it at every step to drive the ball."""
        self._check_own(ball)
        check("vx", vx, -MAX_SPEED, MAX_SPEED)
        check("vy", vy, -MAX_SPEED, MAX_SPEED)
        if ball.alive and (vx != ball.vx or vy != ball.vy):
            ball.vx = vx
            ball.vy = vy
            ball._wake()

    def push(self, ball: Ball, vx: int, vy: int) -> None:
        """Add to a live ball's velocity, up to the top speed."""
        self._check_own(ball)
        vx = ball.vx + check("vx", vx, -MAX_SPEED, MAX_SPEED)
        vy = ball.vy + check("vy", vy, -MAX_SPEED, MAX_SPEED)
        self.launch(ball, max(-MAX_SPEED, min(vx, MAX_SPEED)), max(-MAX_SPEED, min(vy, MAX_SPEED)))

    def set_material(self, ball: Ball, restitution: int, friction: int = 0) -> None:
        """Change how a ball bounces and rolls."""
        self._check_own(ball)
        check("restitution", restitution, 0, ONE)
        ball._friction = check("friction", friction, 0, ONE)
        ball._restitution = restitution
        ball._plain_bounces = ball._max_bounces - 1 if restitution == ONE else 0
        ball._wake()

    def expire(self, ball: Ball) -> None:
        """Stop a ball where it is, until `place` brings it back."""
        self._check_own(ball)
        ball._expire()

    def set_gravity(self, x: int, y: int) -> None:
        """Set gravity, in units a step per step. Odd values lose a unit, so that half is exact."""
        x = _even(check("gravity x", x, -MAX_GRAVITY, MAX_GRAVITY))
        y = _even(check("gravity y", y, -MAX_GRAVITY, MAX_GRAVITY))
        if x == self.gravity_x and y == self.gravity_y:
            return
        if not self._may_fall:
            raise ValueError("this world was made with gravity=False")
        mover = self._mover
        self.gravity_x = mover.gravity_x = x
        self.gravity_y = mover.gravity_y = y
        # A plan made for one strength of gravity holds for any weaker one, short of none.
        strength = max(abs(x), abs(y))
        stale = not 0 < strength <= 8 * mover.bulge
        if stale:
            mover.bulge = (strength + 3) // 4
        for ball in self.balls:
            if stale or ball.resting or ball._due < 0:  # It rolls, if that is negative.
                ball._wake()

    def step(self) -> None:
        """Move every ball by one step. This allocates nothing."""
        now = self._now
        if self._revision != self.maze._revision or now >= _CLOCK_LIMIT:
            self._catch_up()
            now = 0
        mover = self._mover
        mover.contact_count = 0
        if mover.bulge:
            mover.fall(self.balls, now)  # type: ignore[attr-defined]
        else:
            coast(self.balls, mover, now)
        self.contact_count = mover.contact_count
        self._now = now + 1

    def _catch_up(self) -> None:
        """Take account of changed walls, and set the clock back to zero."""
        for ball in self.balls:
            if ball.alive:
                move_to_free_point(ball, self.maze)
                if ball._last != NEVER:
                    ball._last -= self._now
                ball._wake()
        self._now = 0
        self._revision = self.maze._revision

    def _check_own(self, ball: Ball) -> None:
        if not (isinstance(ball, Ball) and ball._world is self):
            raise ValueError(f"ball must be one of this world's balls, not {ball!r}")


def _even(value: int) -> int:
    return value & ~1 if value >= 0 else -(-value & ~1)
