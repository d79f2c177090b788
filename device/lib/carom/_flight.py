"""The hot path with no gravity: stepping every ball, with no call for one in free flight.

It gives exactly what `_mover.move` would, and leaves to that all that is not simple. It trades
clarity for speed, because on a board a call costs as much as six additions.

Think of a band, one reach wide, on each side of every grid line. Walls lie only in bands, and wall
ends only where two bands cross. So a ball needs looking at only when it enters a band.

Its plan holds the first step in which it can do so on each axis, `_due_x` and `_due_y`, and the
earlier of them, `_free_until`. With no plan, `_due_x` is 0. A ball that slows down comes later
than planned, and is then planned again. A ball with a plan is slower than ONE, so its products are
small ints, and it is too slow to enter two bands of one axis in a step.

Going right, the next band starts one reach before a grid line, so the gap to it is
`(-reach - x) & _IN_TILE`. Going left it is `(x - reach) & _IN_TILE`. Between two bands there are
`room` units, and so a gap above `room` means that the ball is in a band now.
"""

from micropython import const

from carom._ball import Ball
from carom._mover import move
from carom._sweep import Sweep, count_bounce, travel

_NEVER = const(0x20000000)
_TILE = const(65536)
_IN_TILE = const(65535)
_HALF_TILE = const(32768)
_ONE = const(32768)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)

# By side.
_NORMAL_X = const((0, _ONE, 0, 0, -_ONE, 0, 0, 0, 0))
_NORMAL_Y = const((0, 0, _ONE, 0, 0, 0, 0, 0, -_ONE))

# For the sides of its tile that a ball is near, the bits of the cell that would be in its way.
_IN_THE_WAY = b"\x00\x01\x02\x13\x04\x00\x26\x00\x08\x49\x00\x00\x8c"


def coast(balls: "list[Ball]", sweep: Sweep, now: int) -> None:
    """Take step `now`. A ball that has a plan has been slowed already, if it slows at all."""
    for ball in balls:
        if ball._free_until > now:
            ball.x += ball.vx
            ball.y += ball.vy
            continue
        due_x = ball._due_x
        if not due_x:
            if ball.alive and not ball.resting:
                move(sweep, ball)
                _plan(ball, sweep, now + 1)
            continue

        # Settle the axes that are due, one at a time. The ball passes into an open band if it stays
        # clear of the other axis's bands, or if no wall touches its tile. It bounces off a face if
        # it is clear of them at that moment, which also takes two faces in their true order.
        # Anything else leaves an axis due, and the rest of the move to the sweep.
        x = ball.x
        y = ball.y
        dx = ball.vx  # What is left of the move.
        dy = ball.vy
        reach = ball._reach
        far = _TILE - reach
        due_y = ball._due_y
        cell = sweep.cells[(y >> 16) * sweep.width + (x >> 16)]
        while True:
            impact = 0
            if due_x <= now:
                speed = ball.vx
                if speed > 0:
                    span = dx
                    gap = (far - x) & _IN_TILE
                    side = _RIGHT
                else:
                    speed = -speed
                    span = -dx
                    gap = (x - reach) & _IN_TILE
                    side = _LEFT
                if gap >= span:
                    due_x = now + 1 + (gap - span) // speed if speed else _NEVER
                elif cell & side:
                    drift = dy * gap // span if dy > 0 else -(-dy * gap // span)
                    place = (y & _IN_TILE) + drift
                    restitution = ball._restitution
                    away = speed * restitution >> 15
                    if place > reach and place < far and away:
                        impact = speed
                        y += drift
                        dy -= drift
                        span = (span - gap) * restitution >> 15
                        due_x = now + 1 + (far - reach - span) // away
                        if dx > 0:
                            x += gap
                            dx = -span
                            ball.vx = -away
                        else:
                            x -= gap
                            dx = span
                            ball.vx = away
                elif not cell or (due_y > now and reach <= y & _IN_TILE <= far):
                    due_x = now + 1 + (gap + _TILE - span) // speed

            if not impact:
                if due_y > now:
                    break
                speed = ball.vy
                if speed > 0:
                    span = dy
                    gap = (far - y) & _IN_TILE
                    side = _DOWN
                else:
                    speed = -speed
                    span = -dy
                    gap = (y - reach) & _IN_TILE
                    side = _UP
                if gap >= span:
                    due_y = now + 1 + (gap - span) // speed if speed else _NEVER
                    continue
                if not cell & side:
                    if not cell or (due_x > now and reach <= x & _IN_TILE <= far):
                        due_y = now + 1 + (gap + _TILE - span) // speed
                    break
                drift = dx * gap // span if dx > 0 else -(-dx * gap // span)
                place = (x & _IN_TILE) + drift
                restitution = ball._restitution
                away = speed * restitution >> 15
                if place <= reach or place >= far or not away:
                    break
                impact = speed
                x += drift
                dx -= drift
                span = (span - gap) * restitution >> 15
                due_y = now + 1 + (far - reach - span) // away
                if dy > 0:
                    y += gap
                    dy = -span
                    ball.vy = -away
                else:
                    y -= gap
                    dy = span
                    ball.vy = away

            # This is `report`, written out.
            count = sweep.contact_count
            if count < sweep.max_contacts:
                sweep.contact_count = count + 1
                contact = sweep.contacts[count]
                contact.ball = ball
                contact.x = x
                contact.y = y
                contact.side = side
                contact.normal_x = _NORMAL_X[side]
                contact.normal_y = _NORMAL_Y[side]
                contact.speed = impact
            if away != impact:
                ball._pace = 0
            count = ball.bounces + 1
            if count < ball._max_bounces:
                ball.bounces = count
            else:
                count_bounce(ball)
                if not ball.alive:
                    dx = dy = due_x = 0
                    break
            if due_x > now and due_y > now:
                break

        due = due_x if due_x < due_y else due_y
        if due > now:
            ball.x = x + dx
            ball.y = y + dy
            ball._due_x = due_x
            ball._due_y = due_y
            ball._free_until = due
        else:
            ball.x = x
            ball.y = y
            sweep.dx = dx
            sweep.dy = dy
            travel(sweep, ball, 0, 0)
            _plan(ball, sweep, now + 1)


def _plan(ball: Ball, sweep: Sweep, now: int) -> None:
    """Plan from step `now`, unless the ball is still, very fast or among walls."""
    ball._free_until = ball._due_x = 0
    x = ball.x
    y = ball.y
    vx = ball.vx
    vy = ball.vy
    reach = ball._reach
    room = _TILE - reach - reach
    if vx >= 0:
        gap_x = (-reach - x) & _IN_TILE
    else:
        gap_x = (x - reach) & _IN_TILE
        vx = -vx
    if vy >= 0:
        gap_y = (-reach - y) & _IN_TILE
    else:
        gap_y = (y - reach) & _IN_TILE
        vy = -vy
    if not 0 < vx | vy < _ONE or vx > room or vy > room:
        return
    if ball._rolling and not (sweep.rolling and 0 < ball._pace < _ONE):
        return
    if ball._kept != _ONE and not sweep.drag:
        return

    if gap_x > room or gap_y > room:
        near = 0
        if gap_x > room:
            near = _RIGHT if x & _HALF_TILE else _LEFT
        if gap_y > room:
            near |= _DOWN if y & _HALF_TILE else _UP
        if sweep.cells[(y >> 16) * sweep.width + (x >> 16)] & _IN_THE_WAY[near]:
            return

    ball._due_x = due_x = now + gap_x // vx if vx else _NEVER
    ball._due_y = due_y = now + gap_y // vy if vy else _NEVER
    ball._free_until = due_x if due_x < due_y else due_y
