"""What a collision does to two balls that have been brought to the moment of it.

Their velocities and the rest of their moves are changed separately. The velocities obey momentum
and energy. The moves are left parting, whatever rounding or gravity has done, so that the same
meeting cannot be found again.
"""

from micropython import const

from carom._body import TICKS, Body
from carom._heading import Heading
from carom._meeting import is_sunk
from carom._mover import hold_to_top_speed
from carom._sweep import Sweep, count_bounce, deflect, report
from carom._wall_end import restore_speed
from carom.fixed import _dot, _ratio, times

_ONE = const(32768)
_LEAST_PARTING = const(6)  # Units: more than rounding can take from a push.
_LEAST_EASING = const(32)  # Units a step.
_RESTORABLE = const(12 * 65536)  # Above this speed, `restore_speed` would overflow.
_FASTEST = const(33)  # Units a tick: the top speed, and the most that gravity adds to it.

_normal = Heading()


def collide(ball: Body, other: Body, now: int, sweep: Sweep) -> bool:
    """Bounce `ball`, which is not fixed, off `other`. Returns whether that has to move too."""
    x = other.x - ball.x
    y = other.y - ball.y
    touch = ball.radius + other.radius
    _normal.aim(x if x or y else 1, y)
    overlap = touch - _along(x, y) if is_sunk(x, y, touch) else 0
    closing = _along(ball.vx - other.vx, ball.vy - other.vy)

    # A ball at rest bears mere weight as a wall would.
    gentle = weight(sweep)
    is_bounce = closing > gentle
    restitution = min(_restitution(ball), _restitution(other)) if is_bounce else 0
    firm = other._fixed or (other.resting and gentle > 0 and not (is_bounce or overlap))
    if firm:
        sweep.dx = ball._dx
        sweep.dy = ball._dy
        deflect(sweep, ball, _normal, restitution)
        ball._dx = sweep.dx
        ball._dy = sweep.dy
        ball._supported = True
    elif closing > 0:
        if is_bounce and gentle:
            _let_fall(ball, now, sweep)
            _let_fall(other, now, sweep)
            closing = _along(ball.vx - other.vx, ball.vy - other.vy)
        _exchange(ball, other, closing, restitution)

    easing = 0
    if overlap and not now:
        easing = min(overlap, max(touch >> 3, _LEAST_EASING))
        ball._eased = True
        other._eased = not firm
    _part(ball, None if firm else other, now, restitution, easing)
    if overlap:
        # A ball that is trapped cannot give way, however light it is. So neither may go deeper.
        _push(ball, -max(_along(ball._dx, ball._dy), 0), now)
        _push(other, -min(_along(other._dx, other._dy), 0), now)

    ball._touched = other._touched = True
    if is_bounce:
        report(sweep, ball, other, 0, -_normal.x, -_normal.y, closing)
        count_bounce(other)
    return not firm


def weight(sweep: Sweep) -> int:
    """A meeting no faster than this, which is two steps of gravity, is weight and not a bounce."""
    return 2 * (abs(sweep.gravity_x) + abs(sweep.gravity_y))


def _along(x: int, y: int) -> int:
    return _dot(x, y, _normal.x, _normal.y)


def _let_fall(ball: Body, now: int, sweep: Sweep) -> None:
    """Give a supported ball the fall that it would have over the rest of the step.

    Velocities are those at the step's end, so two of them differ truly only if both balls fall.
    The wall then takes this fall back, with no gain or loss of energy.
    """
    left = 2 * (TICKS - now)  # As a fraction of ONE.
    if not (ball.vx or ball._dx):
        ball.vx = times(sweep.gravity_x, left)
        ball._dx = times(ball.vx, left >> 1)
    if not (ball.vy or ball._dy):
        ball.vy = times(sweep.gravity_y, left)
        ball._dy = times(ball.vy, left >> 1)


def _part(ball: Body, other: "Body | None", now: int, restitution: int, least: int) -> None:
    """Change the moves so that they part by at least `least`. With no `other`, that is firm."""
    dx = ball._dx
    dy = ball._dy
    if other is not None:
        dx -= other._dx
        dy -= other._dy
    depth = _along(dx, dy)
    # A long move needs more to be seen to part, since its heading is only so fine.
    seen = _LEAST_PARTING + ((abs(dx) + abs(dy)) >> 12)
    push = max(depth + max(times(depth, restitution), seen, least), 0)
    if other is None:
        _push(ball, -push, now)
    else:
        mass = ball._mass + other._mass
        _push(ball, -_ratio(other._mass, push, mass), now)
        _push(other, _ratio(ball._mass, push, mass), now)


def _restitution(ball: Body) -> int:
    return ball._restitution if ball._ball_restitution is None else ball._ball_restitution


def _exchange(ball: Body, other: Body, closing: int, restitution: int) -> None:
    """Change both velocities, so that momentum holds to a unit and energy cannot rise.

    The velocity of one ball as the other sees it bounces as off a wall end, and never grows. That
    change is then shared by mass, and each result is rounded toward zero.
    """
    x = _normal.x
    y = _normal.y
    vx = ball.vx
    vy = ball.vy
    seen_x = vx - other.vx
    seen_y = vy - other.vy
    away = -times(closing, restitution)
    along = _dot(seen_x, seen_y, -y, x)
    ball.vx = _dot(away, along, x, -y)
    ball.vy = _dot(away, along, y, x)
    if restitution == _ONE and abs(seen_x) + abs(seen_y) < _RESTORABLE:
        restore_speed(ball, seen_x, seen_y)
    change_x = ball.vx - seen_x
    change_y = ball.vy - seen_y
    ball.vx = _shared(vx, change_x, ball._mass, other._mass)
    ball.vy = _shared(vy, change_y, ball._mass, other._mass)
    other.vx = _shared(other.vx, -change_x, other._mass, ball._mass)
    other.vy = _shared(other.vy, -change_y, other._mass, ball._mass)
    ball._pace = other._pace = 0


def _shared(speed: int, change: int, own_mass: int, other_mass: int) -> int:
    """`speed` + `change` * `other_mass` / (both masses), rounded toward zero."""
    if own_mass == other_mass:
        twice = speed + speed + change
        return twice >> 1 if twice >= 0 else -(-twice >> 1)
    sign = 1 if change >= 0 else -1
    mass = own_mass + other_mass
    # The true result lies between these two, which are equal or a unit apart.
    least = speed + sign * _ratio(other_mass, sign * change, mass)
    most = speed + change - sign * _ratio(own_mass, sign * change, mass)
    return least if abs(least) < abs(most) else most


def _push(ball: Body, distance: int, now: int) -> None:
    """Add `distance` along the normal to the rest of a ball's move, within the top speed."""
    longest = _FASTEST * (TICKS - now) + 2 * _LEAST_PARTING
    dx = ball._dx + times(distance, _normal.x)
    dy = ball._dy + times(distance, _normal.y)
    ball._dx = dx if -longest <= dx <= longest else longest if dx > 0 else -longest
    ball._dy = dy if -longest <= dy <= longest else longest if dy > 0 else -longest
    hold_to_top_speed(ball)
