"""A step of balls that bounce off each other. A world whose balls do not is spared this code.

Every moving ball runs one leg at a time, as `_sweep` defines it, so a ball is still kept in by the
walls of its own tile alone. Each ball has one next event: a meeting with another ball, or else the
end of its leg. The events are taken in order of time. Whenever a ball starts a leg, it looks among
the balls near it for a meeting, so of any two balls the one that turned last has seen the other.
"""

from micropython import const

from carom._ball import NEVER
from carom._body import NOWHERE, TICKS, Body, covered
from carom._check import check
from carom._events import Events
from carom._grid import Grid
from carom._impact import collide, weight
from carom._legs import start_leg
from carom._meeting import meeting
from carom._mover import hold_to_top_speed, slow_down
from carom._piles import leash, leave_anchor, settle
from carom._sweep import MAX_LEGS, Sweep, bounce

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom.world import World

_ONE = const(32768)
_MOST_COLLISIONS = const(100_000)
# Unless a world sets its own bound, a step has this many collisions and some more for each ball.
_COLLISIONS = const(64)
_COLLISIONS_A_BALL = const(8)


class Crowd:
    """Steps the balls of one world, all of which are of the class `Body`."""

    def __init__(self, sweep: Sweep, max_collisions: "int | None") -> None:
        if max_collisions is not None:
            check("max_collisions", max_collisions, 1, _MOST_COLLISIONS)
        self.max_collisions = max_collisions
        self._bound = 0  # The most collisions in a step.
        # If set, this is called with a ball and the two ends of each stretch that it travels.
        self.on_leg: Callable[[Body, int, int, int, int], None] | None = None
        self._sweep = sweep
        self._grid = Grid()
        self._events = Events()
        self._largest_radius = 0
        self._leash = 0
        self._jammed = False  # This step has reached the bound on collisions.

    def new_ball(
        self, world: "World", radius: int, mass: int, fixed: bool, restitution: "int | None"
    ) -> Body:
        """A new ball, which is to be placed and then added."""
        ball = Body(world, radius)
        ball._mass = mass
        ball._fixed = bool(fixed)
        ball._ball_restitution = restitution
        return ball

    def add(self, balls: "list[Body]") -> None:
        """Make room for the last of `balls`, which is new."""
        ball = balls[-1]
        ball._index = balls[-2]._index + 1 if len(balls) > 1 else 0
        self._grid.make_room(balls)
        self._bound = self.max_collisions or _COLLISIONS + _COLLISIONS_A_BALL * len(balls)
        self._largest_radius = max(self._largest_radius, ball.radius)

    def remove(self, ball: Body) -> None:
        """Forget a ball that has expired."""
        leave_anchor(ball, self._grid, self._leash)
        self._grid.remove(ball)

    def follow(self, twins: "list[Body]", balls: "list[Body]", real: "Crowd") -> None:
        """Make `twins` the same as the `balls` of a `real` crowd. Any that are left over expire."""
        self._bound = real._bound
        for index in range(len(twins)):
            twin = twins[index]
            self._grid.remove(twin)
            if index >= len(balls):
                twin._expire()
                twin._real = None
                continue
            twin._imitate_body(balls[index])
            if balls[index]._filed_x != NOWHERE:
                self._grid.file(twin)
            self._grid.margin = self._largest_radius = max(self._largest_radius, twin.radius)

    def step(self, balls: "list[Body]", sweep: Sweep, _: int) -> None:
        """Move every ball by one step. Hot path."""
        falling = sweep.gravity_x or sweep.gravity_y
        self._leash = leash(max(abs(sweep.gravity_x), abs(sweep.gravity_y))) if falling else 0
        self._jammed = False
        grid = self._grid
        grid.margin = self._largest_radius
        for ball in balls:
            if not ball.resting and ball.alive:
                ball._was_still = not (ball.vx or ball.vy)
                if ball._rolling or ball._kept != _ONE:
                    slow_down(ball)
                if falling and not ball._fixed:
                    sweep.accelerate(sweep, ball)
                    start_leg(ball, sweep, grid, 0, sweep.dx, sweep.dy)
                else:
                    start_leg(ball, sweep, grid, 0, ball.vx, ball.vy)
        for ball in balls:
            if not ball.resting:
                self._look(ball, 0, ball._index)
        if self._events.first is not None:
            self._take_events(balls)

        for ball in balls:
            if ball.resting:
                continue
            if ball.alive:
                self._run(ball, ball._leg_x, ball._leg_y)
                if falling or not (ball.vx or ball.vy):
                    hold_to_top_speed(ball)
                    settle(ball, grid, self._leash)
            elif ball._filed_x != NOWHERE:
                self.remove(ball)
            if ball._changes:
                ball._changes = ball._legs = ball._end_left = 0
                ball._struck = ball._eased = False

    def _look(self, ball: Body, now: int, last_index: int) -> None:
        """Queue a ball's next event. Hot path.

        Moving balls whose index is above `last_index` are passed over, as they will look for
        themselves. A post never looks.
        """
        if ball._fixed or not ball.alive:
            return
        soonest = ball._leg_end
        partner = None
        grid = self._grid
        count = grid.gather(ball, ball._left, ball._top, ball._right, ball._bottom)
        if count:
            if self._jammed:
                self._halt(ball, now)
                return
            ball._crowded = True
            for index in range(count):
                other = grid.found[index]
                other._crowded = True
                if other._index > last_index and not (other.resting or other._fixed):
                    continue
                tick = meeting(ball, other, now)
                if tick < soonest or (
                    tick == soonest and partner is not None and other._index < partner._index
                ):
                    soonest = tick
                    partner = other
        if soonest < TICKS:
            ball._partner = partner
            ball._partner_changes = 0 if partner is None else partner._changes
            self._events.add(ball, soonest)

    def _take_events(self, balls: "list[Body]") -> None:
        events = self._events
        spare = self._bound
        while events.first is not None:
            ball = events.first
            now = ball._tick
            other = ball._partner
            events.remove(ball)
            if other is None:
                self._end_leg(ball, now)
            elif other._changes != ball._partner_changes:
                self._look(ball, now, NEVER)
            elif spare:
                spare -= 1
                self._collide(ball, other, now)
            else:
                # Stop every ball that might meet another. The rest go on.
                self._jammed = True
                for ball in balls:
                    if ball._crowded and ball.alive and not ball.resting:
                        self._halt(ball, now)

    def _end_leg(self, ball: Body, now: int) -> None:
        sweep = self._sweep
        self._run(ball, ball._leg_x, ball._leg_y)
        sweep.dx = ball._dx - ball._leg_x
        sweep.dy = ball._dy - ball._leg_y
        if ball._stop:
            # A ball that others lean on presses on the wall, which is not a bounce.
            sweep.gentle = weight(sweep) if ball._struck else 0
            ball._end_left = bounce(sweep, ball, ball._stop)
            sweep.gentle = 0
            ball._supported = True
            hold_to_top_speed(ball)
        ball._legs += 1
        if ball._legs >= MAX_LEGS:
            if self._leash:
                sweep.cut_short(sweep, ball, sweep.dx, sweep.dy)
            sweep.dx = sweep.dy = 0
            ball._was_still = False
        self._set_off(ball, now, sweep.dx, sweep.dy)
        self._look(ball, now, NEVER)

    def _collide(self, ball: Body, other: Body, now: int) -> None:
        self._bring_to(ball, now)
        self._bring_to(other, now)
        both_move = collide(ball, other, now, self._sweep)
        self._strike(ball, now)
        if both_move or not other.alive:
            self._strike(other, now)
            self._look(other, now, NEVER)
        self._look(ball, now, NEVER)

    def _strike(self, ball: Body, now: int) -> None:
        """Start a ball on the move that a collision has left it."""
        if ball.resting:
            ball._wake()
        ball._struck = True
        ball._legs = ball._end_left = 0
        self._events.remove(ball)
        self._set_off(ball, now, ball._dx, ball._dy)

    def _set_off(self, ball: Body, now: int, dx: int, dy: int) -> None:
        ball._changes += 1
        if ball.alive:
            start_leg(ball, self._sweep, self._grid, now, dx, dy)

    def _halt(self, ball: Body, now: int) -> None:
        """Stop a ball for the rest of the step. It loses that time, but keeps its velocity."""
        self._events.remove(ball)
        self._bring_to(ball, now)
        if self._leash:
            self._sweep.cut_short(self._sweep, ball, ball._dx, ball._dy)
        ball._leg_x = ball._leg_y = 0
        ball._was_still = False

    def _bring_to(self, ball: Body, now: int) -> None:
        """Move a ball along its leg to where it is at `now`. It then needs a new leg."""
        if ball._leg_start != now:
            x = covered(ball._leg_x, ball, now)
            y = covered(ball._leg_y, ball, now)
            self._run(ball, x, y)
            ball._dx -= x
            ball._dy -= y

    def _run(self, ball: Body, x: int, y: int) -> None:
        if self.on_leg is not None:
            self.on_leg(ball, ball.x, ball.y, ball.x + x, ball.y + y)
        ball.x += x
        ball.y += y
