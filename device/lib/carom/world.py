"""Balls in a maze, a step at a time."""

from micropython import const

from carom._ball import NEVER, Ball
from carom._check import check
from carom._flight import coast
from carom._mover import TOP_SPEED
from carom._placing import move_to_free_point
from carom._sweep import Sweep
from carom.fixed import ONE, TILE
from carom.maze import Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Stepper = Callable[[Any, Any, int], None]  # Takes the balls, the sweep and the step's number.

MIN_REACH = TILE // 256
MAX_REACH = TILE // 2 - 1
MAX_SPEED = TOP_SPEED
MAX_GRAVITY = TILE // 4
MAX_MASS = 1_000_000

_MAX_COUNT = const(100_000_000)  # The longest lifetime and the highest bounce limit.
_SLACK = const(64)  # More than rounding can add to a step, in units.
_LAST_STEP = const(0x0FFFFFFF)  # The clock starts again after this, long before it is a long int.


class World:
    """A maze with walls of some thickness, the balls in it, and gravity.

    Lengths are in units of 1/TILE of a tile, speeds in units a step, and y grows downward.
    After `step`, the first `contact_count` of `contacts` are that step's bounces.
    A world that will never have `gravity` can say so, and then takes less of a board's heap.
    With `collide`, balls bounce off each other, up to `max_collisions` times in a step.
    """

    def __init__(
        self,
        maze: Maze,
        *,
        thickness: int = TILE // 8,
        max_contacts: int = 16,
        gravity: bool = True,
        collide: bool = False,
        max_collisions: "int | None" = None,
    ) -> None:
        if not isinstance(maze, Maze):
            raise ValueError(f"maze must be a Maze, not {maze!r}")
        self.maze = maze
        self.thickness = check("thickness", thickness, 0, 2 * MAX_REACH)
        self.gravity_x = 0
        self.gravity_y = 0
        self.balls: list[Ball] = []
        self._now = 0  # The number of the next step.
        self._next_expiry = _LAST_STEP  # No lifetime ends before this step does.
        self._revision = maze._revision
        self._sweep = Sweep(maze, check("max_contacts", max_contacts, 0, 1024))
        self.contacts = self._sweep.contacts
        self.contact_count = 0
        self._stray = _SLACK  # More than gravity and rounding can add to a ball's step.
        self._stepper: Stepper = coast  # The loop that `step` calls.
        self._without_gravity: Stepper = coast

        # Each kind of world imports only the code that it needs.
        self._ball_type = Ball
        self._fall: Stepper | None = None
        self._set_pull: Any = None
        self._crowd: Any = None  # A Crowd, if balls collide.
        if gravity:
            from carom._boxes import FallingBall, fall
            from carom._falling import set_pull

            self._fall = fall
            self._set_pull = set_pull
            self._ball_type = FallingBall
        if collide:
            from carom._crowd import Crowd

            self._crowd = Crowd(self._sweep, max_collisions)
            self._stepper = self._crowd.step
        elif max_collisions is not None:
            raise ValueError("max_collisions needs collide=True")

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
        rolling: int = 0,
        max_bounces: "int | None" = None,
        lifetime: "int | None" = None,
        mass: int = 1,
        fixed: bool = False,
        ball_restitution: "int | None" = None,
    ) -> Ball:
        """Add a ball. This allocates, so in play reuse an expired ball with `place`.

        `restitution` is the fraction of ONE that a bounce keeps of the speed into the wall.
        `friction` is the fraction of its weight that brakes a ball rolling along a wall. In every
        step it loses the fraction `drag` of its speed, and then `rolling` units of it. It expires
        at bounce number `max_bounces`, or after `lifetime` steps.

        Where balls collide, a `fixed` one is a post that nothing moves, and `ball_restitution`
        takes the place of `restitution` against other balls.
        """
        half_thickness = self.thickness // 2
        check("radius", radius, max(MIN_REACH - half_thickness, 0), MAX_REACH - half_thickness)
        check("mass", mass, 1, MAX_MASS)
        check("ball_restitution", ball_restitution or 0, 0, ONE)
        ball: Ball
        if self._crowd is not None:
            ball = self._crowd.new_ball(self, radius, mass, fixed, ball_restitution)
        elif fixed:
            raise ValueError("a fixed ball needs collide=True")
        else:
            ball = self._ball_type(self, radius)
        if max_bounces is not None:
            ball._max_bounces = check("max_bounces", max_bounces, 1, _MAX_COUNT)
        if lifetime is not None:
            ball._lifetime = check("lifetime", lifetime, 1, _MAX_COUNT)
        self.set_material(ball, restitution, friction)
        self.set_drag(ball, drag)
        self.set_rolling(ball, rolling)
        self.place(ball, x, y, vx, vy)
        self.balls.append(ball)
        sweep = self._sweep
        if self._crowd is not None:
            self._crowd.add(self.balls)
        elif (rolling and not sweep.rolling) or (drag and not sweep.drag):
            from carom._slowing import roll, slide

            self._choose_stepper(roll if rolling else slide, True, bool(rolling))
        return ball

    def remove_ball(self, ball: Ball) -> None:
        """Take a ball out of the world for good."""
        self.expire(ball)
        if self._crowd is not None:
            self._crowd.remove(ball)
        self.balls.remove(ball)
        ball._world = None

    def place(self, ball: Ball, x: int, y: int, vx: int = 0, vy: int = 0) -> None:
        """Start a ball's life afresh at (`x`, `y`), or at the nearest point clear of walls."""
        check("x", x, 0, self.maze.width * TILE)
        check("y", y, 0, self.maze.height * TILE)
        self.launch(ball, vx, vy)
        ball.vx = vx
        ball.vy = vy
        ball.bounces = ball._pace = 0
        ball.alive = True
        if ball._lifetime != NEVER:
            ball._last_step = self._now + ball._lifetime - 1
            self._next_expiry = min(self._next_expiry, ball._last_step)
        self._put(ball, x, y)

    def move(self, ball: Ball, x: int, y: int) -> None:
        """Put a ball somewhere else, with its velocity, bounces and lifetime as they are."""
        self._check_own(ball)
        check("x", x, 0, self.maze.width * TILE)
        self._put(ball, x, check("y", y, 0, self.maze.height * TILE))

    def launch(self, ball: Ball, vx: int, vy: int) -> None:
        """Set a live ball's velocity. Call it at every step to drive the ball."""
        self._check_own(ball)
        check("vx", vx, -MAX_SPEED, MAX_SPEED)
        check("vy", vy, -MAX_SPEED, MAX_SPEED)
        if vx != ball.vx or vy != ball.vy:
            if self._crowd is not None and ball._fixed:
                raise ValueError("a fixed ball has no velocity")
            if ball.alive:
                ball.vx = vx
                ball.vy = vy
                ball._pace = 0
                ball._wake()

    def push(self, ball: Ball, vx: int, vy: int) -> None:
        """Add to a live ball's velocity, up to the top speed."""
        self._check_own(ball)
        vx = ball.vx + check("vx", vx, -MAX_SPEED, MAX_SPEED)
        vy = ball.vy + check("vy", vy, -MAX_SPEED, MAX_SPEED)
        self.launch(ball, max(-MAX_SPEED, min(vx, MAX_SPEED)), max(-MAX_SPEED, min(vy, MAX_SPEED)))

    def set_material(self, ball: Ball, restitution: int, friction: int = 0) -> None:
        """Change how a ball bounces off walls and rolls along them."""
        self._check_own(ball)
        check("restitution", restitution, 0, ONE)
        ball._friction = check("friction", friction, 0, ONE)
        ball._restitution = restitution
        ball._wake()

    def set_drag(self, ball: Ball, drag: int) -> None:
        """Change the fraction of its speed that a ball loses in every step."""
        self._check_own(ball)
        kept = ONE - check("drag", drag, 0, ONE)
        if kept != ball._kept:
            ball._kept = kept
            ball._wake()

    def set_rolling(self, ball: Ball, rolling: int) -> None:
        """Change the units of speed that a ball loses in every step."""
        self._check_own(ball)
        if check("rolling", rolling, 0, MAX_GRAVITY) != ball._rolling:
            ball._rolling = rolling
            ball._pace = 0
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
        if not self._fall:
            raise ValueError("this world was made with gravity=False")
        self.gravity_x = x
        self.gravity_y = y
        self._stray = _SLACK + 4 * (abs(x) + abs(y))
        stale = self._set_pull(self._sweep, x, y)
        self._choose_stepper(self._without_gravity, self._sweep.drag, self._sweep.rolling)
        planned = self._crowd is None
        for ball in self.balls:
            if ball.resting or (planned and (stale or ball._roll_to)):  # type: ignore[attr-defined]
                ball._wake()

    def step(self) -> None:
        """Move every ball by one step. This allocates nothing."""
        if self._revision != self.maze._revision:
            self._catch_up()
        now = self._now
        sweep = self._sweep
        sweep.contact_count = 0
        self._stepper(self.balls, sweep, now)
        self.contact_count = sweep.contact_count
        self._now = now + 1
        if now >= self._next_expiry:
            self._end_lifetimes(now)

    def _choose_stepper(self, without_gravity: "Stepper", drag: bool, rolling: bool) -> None:
        """Choose the loop for no gravity, which can slow balls in the ways given."""
        self._without_gravity = without_gravity
        self._sweep.drag = drag
        self._sweep.rolling = rolling
        if self._crowd is None:
            falling = self.gravity_x or self.gravity_y
            self._stepper = self._fall if self._fall and falling else without_gravity

    def _end_lifetimes(self, now: int) -> None:
        soonest = _LAST_STEP
        for ball in self.balls:
            if ball._last_step <= now:
                ball._expire()
            elif ball._last_step < soonest:
                soonest = ball._last_step
        self._next_expiry = soonest
        if now >= _LAST_STEP:
            self._revision = -1  # No maze has that revision, so the next step catches up.

    def _catch_up(self) -> None:
        """Take account of changed walls, and set the clock back to zero."""
        for ball in self.balls:
            if ball.alive:
                self._put(ball, ball.x, ball.y)
                if ball._last_step != NEVER:
                    ball._last_step -= self._now
        self._now = self._next_expiry = 0
        self._revision = self.maze._revision

    def _put(self, ball: Ball, x: int, y: int) -> None:
        ball.x = x
        ball.y = y
        move_to_free_point(ball, self.maze)
        ball._wake()

    def _check_own(self, ball: Ball) -> None:
        if not (isinstance(ball, Ball) and ball._world is self):
            raise ValueError(f"ball must be one of this world's balls, not {ball!r}")


def _even(value: int) -> int:
    return value & ~1 if value >= 0 else -(-value & ~1)
