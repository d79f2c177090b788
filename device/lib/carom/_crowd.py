"""A step of balls that bounce off each other. A world whose balls do not is spared this code.

Every moving ball runs one leg at a time, as `_sweep` defines it, so a ball is still kept in by the
walls of its own tile alone. Each ball has one next event: a meeting with another ball, or else the
end of its leg. The events are taken in order of time. Whenever a ball starts a leg, it looks among
the balls near it for a meeting, so of any two balls the one that turned last has seen the other.
"""

from micropython import const

from carom._body import TICKS, Body, covered
from carom._check import check
from carom._grid import Grid
from carom._impact import collide
from carom._meeting import meeting
from carom._mover import Mover, hold_to_top_speed, slow_down
from carom._piles import leash, leave_anchor, settle
from carom._sweep import MAX_LEGS
from carom.fixed import _ratio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_TILE = const(65536)
_MOST_COLLISIONS = const(100_000)
# Unless a world sets its own bound, a step has this many collisions and some more for each ball.
_COLLISIONS = const(64)
_COLLISIONS_A_BALL = const(8)


class Crowd:
    """Steps the balls of one world."""

    def __init__(self, mover: Mover, max_collisions: "int | None") -> None:
        if max_collisions is not None:
            check("max_collisions", max_collisions, 1, _MOST_COLLISIONS)
        self.max_collisions = max_collisions
        # If set, this is called with a ball and the two ends of each stretch that it travels.
        self.on_leg: Callable[[Body, int, int, int, int], None] | None = None
        self._mover: Any = mover  # A FallingMover, if there is ever gravity.
        self._grid = Grid()
        self._largest_radius = 0
        self._leash = 0
        self._moving: list[Body] = []  # The first `_moving_count` are those of this step.
        self._moving_count = 0
        self._first_event: Body | None = None
        self._jammed = False  # This step has reached the bound on collisions.

    def admit(self, balls: "list[Any]") -> None:
        """Make room for the last of `balls`, which is new."""
        ball = balls[-1]
        ball._index = balls[-2]._index + 1 if len(balls) > 1 else 0
        if len(self._moving) < len(balls):
            self._moving.append(ball)
        self._grid.make_room(balls)
        self._largest_radius = max(self._largest_radius, ball.radius)

    def let_go(self, ball: "Any") -> None:
        """Forget a ball that has expired."""
        leave_anchor(ball, self._grid, self._leash)
        self._grid.remove(ball)

    def imitate(self, twins: "list[Any]", balls: "list[Any]") -> None:
        """Make `twins` the same as another world's `balls`. Any that are left over expire."""
        for index in range(len(twins)):
            twin = twins[index]
            self._grid.remove(twin)
            if index >= len(balls):
                twin._expire()
                continue
            twin._imitate_body(balls[index])
            if balls[index]._bucket >= 0:
                self._grid.file(twin)
            self._grid.margin = self._largest_radius = max(self._largest_radius, twin.radius)

    def step(self, balls: "list[Body]", mover: Mover, _: int) -> None:
        """Move every ball by one step."""
        falling = mover.gravity_x or mover.gravity_y
        self._leash = leash(max(abs(mover.gravity_x), abs(mover.gravity_y))) if falling else 0
        self._grid.margin = self._largest_radius
        self._jammed = False
        moving = self._moving
        count = 0
        for ball in balls:
            if not ball.resting and (ball.alive or ball._bucket >= 0):
                moving[count] = ball
                count += 1
                self._set_off(ball)
        self._moving_count = count
        for index in range(count):
            self._look(moving[index], 0, True)
        if self._first_event is not None:
            self._take_events(self.max_collisions or _COLLISIONS + _COLLISIONS_A_BALL * len(balls))

        for index in range(self._moving_count):
            ball = moving[index]
            ball._moving = False
            self._run(ball, ball._leg_x, ball._leg_y)
            if not ball.alive:
                self.let_go(ball)
            elif falling or not (ball.vx or ball.vy):
                hold_to_top_speed(ball)
                settle(ball, self._grid, self._leash)

    def _set_off(self, ball: Body) -> None:
        """Give a ball its move for the step, and its first leg."""
        ball._moving = True
        ball._struck = ball._eased = False
        ball._turn = ball._legs = ball._spent = 0
        ball._was_still = not (ball.vx or ball.vy)
        if ball._rolling or ball._drag:
            slow_down(ball)
        if self._leash and ball.alive and not ball._fixed:
            mover = self._mover
            mover.accelerate(ball)
            self._start_leg(ball, 0, mover.dx, mover.dy)
        else:
            self._start_leg(ball, 0, ball.vx, ball.vy)

    def _start_leg(self, ball: Body, now: int, dx: int, dy: int) -> None:
        """Begin the move (`dx`, `dy`) from where the ball is at tick `now`. Hot path."""
        x = ball.x
        y = ball.y
        mover = self._mover
        ball._start = now
        ball._end = TICKS
        ball._dx = dx
        ball._dy = dy
        ball._stop = 0
        ball._crowded = False
        span_x = dx if dx > 0 else -dx
        span_y = dy if dy > 0 else -dy
        span = span_x if span_x > span_y else span_y
        # From a tile that no wall touches, a short move is one leg even if it leaves the tile.
        cell = mover.cells[(y >> 16) * mover.width + (x >> 16)]
        if span and (cell or span > _TILE - 2 * ball._reach):
            ball._stop = stop = mover.find_leg(ball, dx, dy, ball._spent)
            if stop or mover.leg_x != dx or mover.leg_y != dy:
                dx = mover.leg_x
                dy = mover.leg_y
                run = max(abs(dx), abs(dy))
                ball._end = min(now + _ratio(run, TICKS - now, span), TICKS - 1)
                span = run
        ball._leg_x = dx
        ball._leg_y = dy

        radius = ball.radius
        if dx > 0:
            ball._left = x - radius
            ball._right = x + dx + radius
        else:
            ball._left = x + dx - radius
            ball._right = x + radius
        if dy > 0:
            ball._top = y - radius
            ball._bottom = y + dy + radius
        else:
            ball._top = y + dy - radius
            ball._bottom = y + radius
        grid = self._grid
        grid.file(ball)
        if radius + span > grid.margin:
            grid.margin = radius + span

    def _look(self, ball: Body, now: int, all_set_off: bool) -> None:
        """Queue a ball's next event. When `all_set_off` at once, each pair is tried only once."""
        soonest = ball._end
        partner = None
        if soonest > now and ball.alive and not ball._fixed:
            grid = self._grid
            for index in range(grid.gather(ball, ball._left, ball._top, ball._right, ball._bottom)):
                other = grid.found[index]
                if self._jammed:
                    self._halt(ball, now)
                    return
                if (
                    all_set_off
                    and other._index > ball._index
                    and other._moving
                    and not other._fixed
                ):
                    continue
                ball._crowded = other._crowded = True
                tick = meeting(ball, other, now)
                if tick < soonest or (
                    tick == soonest and partner is not None and other._index < partner._index
                ):
                    soonest = tick
                    partner = other
        if soonest < TICKS:
            ball._partner = partner
            ball._partner_turn = 0 if partner is None else partner._turn
            self._queue(ball, soonest)

    def _take_events(self, collisions: int) -> None:
        while self._first_event is not None:
            ball = self._first_event
            now = ball._tick
            other = ball._partner
            self._unqueue(ball)
            if other is None:
                self._end_leg(ball, now)
            elif other._turn != ball._partner_turn or not other.alive:
                self._look(ball, now, False)
            elif not collisions:
                self._jam(now)
            else:
                collisions -= 1
                self._collide(ball, other, now)

    def _end_leg(self, ball: Body, now: int) -> None:
        mover = self._mover
        self._run(ball, ball._leg_x, ball._leg_y)
        mover.dx = ball._dx - ball._leg_x
        mover.dy = ball._dy - ball._leg_y
        if ball._stop:
            ball._spent = mover.bounce(ball, ball._stop)
            ball._supported = True
            hold_to_top_speed(ball)
        ball._legs += 1
        if ball._legs >= MAX_LEGS:
            mover.cut_short(ball, mover.dx, mover.dy)
            mover.dx = mover.dy = 0
            ball._was_still = False
        self._turn(ball, now, mover.dx, mover.dy)
        self._look(ball, now, False)

    def _collide(self, ball: Body, other: Body, now: int) -> None:
        self._bring_to(ball, now)
        self._bring_to(other, now)
        both_move = collide(ball, other, now, self._mover)
        ball._struck = True
        ball._legs = ball._spent = 0
        self._turn(ball, now, ball._dx, ball._dy)
        if both_move or not other.alive:
            if not other._moving:
                other._wake()
                other._moving = True
                other._was_still = False
                self._moving[self._moving_count] = other
                self._moving_count += 1
            other._struck = True
            other._legs = other._spent = 0
            self._unqueue(other)
            self._turn(other, now, other._dx, other._dy)
            self._look(other, now, False)
        self._look(ball, now, False)

    def _turn(self, ball: Body, now: int, dx: int, dy: int) -> None:
        ball._turn += 1
        if ball.alive:
            self._start_leg(ball, now, dx, dy)
        else:
            self._start_leg(ball, now, 0, 0)

    def _jam(self, now: int) -> None:
        """The bound is reached. Stop every ball that might meet another; the rest go on."""
        self._jammed = True
        for index in range(self._moving_count):
            if self._moving[index]._crowded:
                self._halt(self._moving[index], now)

    def _halt(self, ball: Body, now: int) -> None:
        """Stop a ball for the rest of the step. It loses that time, but keeps its velocity."""
        self._unqueue(ball)
        self._bring_to(ball, now)
        self._mover.cut_short(ball, ball._dx, ball._dy)
        ball._leg_x = ball._leg_y = 0
        ball._was_still = False

    def _bring_to(self, ball: Body, now: int) -> None:
        """Move a ball along its leg to where it is at `now`. It then needs a new leg."""
        x = covered(ball._leg_x, ball, now)
        y = covered(ball._leg_y, ball, now)
        self._run(ball, x, y)
        ball._dx -= x
        ball._dy -= y

    def _run(self, ball: Body, x: int, y: int) -> None:
        if self.on_leg:
            self.on_leg(ball, ball.x, ball.y, ball.x + x, ball.y + y)
        ball.x += x
        ball.y += y

    def _queue(self, ball: Body, tick: int) -> None:
        """Add a ball's event after all that come no later."""
        ball._tick = tick
        before = None
        after = self._first_event
        while after is not None and after._tick <= tick:
            before = after
            after = after._next_event
        ball._next_event = after
        if before is None:
            self._first_event = ball
        else:
            before._next_event = ball

    def _unqueue(self, ball: Body) -> None:
        if ball._tick == TICKS:
            return
        ball._tick = TICKS
        before = self._first_event
        if before is ball:
            self._first_event = ball._next_event
        while before is not None and before is not ball:
            after = before._next_event
            if after is ball:
                before._next_event = ball._next_event
            before = after
