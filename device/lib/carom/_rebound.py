"""A bounce in one dimension under gravity, along a wall's normal. Positive is into the wall.

A step is worked out from its end. With no wall, the ball would finish the step `depth` past the
wall at `speed`, under gravity's `pull`. Energy then gives the speed at which it really met the
wall, and from that where and how fast it finishes instead. All rounding loses energy.
"""

from micropython import const

from carom._ball import Ball
from carom._sweep import Sweep
from carom.fixed import ONE, TILE, _ratio, _root, times

_SMALL = const(16384)  # Below this, speed^2 + 2 * pull * depth is a small int.
_MAX_LIFT = const(48)  # Units, well inside the promised accuracy of 128.


def rebound(sweep: Sweep, depth: int, speed: int, pull: int, restitution: int, reach: int) -> int:
    """As `_sweep._reflect`, for a `pull` that is not 0."""
    impact = speed_before(depth, speed, pull)
    if pull < 0 and impact < speed:
        impact = speed  # Gravity has been slowing the ball, whatever rounding says.
    away = impact if restitution == ONE else times(impact, restitution)
    gained = speed - impact  # From gravity, between the impact and the end of the step.
    if pull > 0 and (2 * away <= pull or 2 * away <= gained):
        # A hop shorter than a step is where bouncing turns into rolling.
        sweep.depth = sweep.speed = 0
        return impact

    # The height at the end is the mean speed since the impact times the time since then.
    twice_mean = 2 * away - gained
    if speed > 0:
        height = _ratio(depth, twice_mean, speed + impact)
    else:
        height = _ratio(-gained, twice_mean, -2 * pull)
    sweep.speed = gained - away
    if pull < 0:
        height += 1
    elif restitution == ONE and height < TILE - 2 * reach:
        # What rounding took from the speed is paid back in height, or the ball would tire.
        # Only the step's last bounce is, so that the lifts cannot add up to a wrong path.
        full_height = _ratio(speed + sweep.speed, speed - sweep.speed, 2 * pull) - depth
        if full_height > height:
            height = min(full_height, height + _MAX_LIFT)
    sweep.depth = -height
    return impact


def cut_short(sweep: Sweep, ball: Ball, dx: int, dy: int) -> None:
    """The ball loses the move (`dx`, `dy`), and so the speed that falling it would add."""
    ball.vx = _short_of(dx, ball.vx, sweep.gravity_x)
    ball.vy = _short_of(dy, ball.vy, sweep.gravity_y)


def _short_of(distance: int, speed: int, pull: int) -> int:
    """`speed` without what it would gain in falling the last `distance`."""
    if not (speed and distance and pull and (distance < 0) == (pull < 0)):
        return speed
    return speed_before(distance, speed, pull) * (1 if speed > 0 else -1)


def speed_before(depth: int, speed: int, pull: int) -> int:
    """The speed `depth` earlier: the root of `speed`^2 - 2 * `pull` * `depth`, never too large."""
    if -_SMALL < depth < _SMALL and -_SMALL < speed < _SMALL and -_SMALL < pull < _SMALL:
        return _root(speed * speed - 2 * pull * depth)
    # Newton's method from above, on a square too large to write down.
    sign = 1 if (pull < 0) == (depth < 0) else -1
    depth = abs(depth)
    speed = abs(speed)
    pull = abs(pull)
    root = speed if sign > 0 else speed + pull + depth
    while root >= 512:
        better = (root + _ratio(speed, speed, root) - sign * _ratio(depth, 2 * pull, root)) >> 1
        if better >= root:
            return root - 2
        root = better
    return 0
