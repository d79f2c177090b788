"""The hot path with no gravity: stepping every ball, with no call for all but a few.

This loop gives exactly what `Mover.move` would, and leaves to the mover all that is not simple.
It trades clarity for speed, because on a board a call costs as much as six additions.

Think of a band, one reach wide, on each side of every grid line. Walls lie only in bands, and wall
ends only where two bands cross. So a ball needs looking at only when it enters a band.

Its plan holds the first step in which it can do so on each axis: `_due_x` and `_due_y`. A ball that
slows down comes later than planned, and is then planned again. `_due_x` is 0 if there is no plan.
A ball that keeps its speed also has `_free_until`, the earlier of the two.

Going right, the next band starts one reach before a grid line, so the gap to it is
`(-reach - x) & _IN_TILE`. Going left it is `(x - reach) & _IN_TILE`. Between two bands there are
`room` units, and so a gap above `room` means that the ball is in a band now.
"""

from micropython import const

from carom._ball import Ball
from carom._mover import Mover

_NEVER = const(0x20000000)
_TILE = const(65536)
_IN_TILE = const(65535)
_HALF_TILE = const(32768)
_ONE = const(32768)
_HALF = const(16384)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)

# For the sides of its tile that a ball is near, the bits of the cell that would be in its way.
_IN_THE_WAY = b"\x00\x01\x02\x13\x04\x00\x26\x00\x08\x49\x00\x00\x8c"


def coast(balls: "list[Ball]", mover: Mover, now: int) -> None:
    """Take step `now` with no gravity."""
    for ball in balls:
        if ball._free_until > now:
            ball.x += ball.vx
            ball.y += ball.vy
            continue
        due_x = ball._due_x
        if not due_x:
            if ball.alive and not ball.resting:
                mover.move(ball)
                _plan(ball, mover, now + 1)
            continue

        # A ball with a plan is slower than ONE, so every product below is a small int.
        vx = ball.vx
        vy = ball.vy
        due_y = ball._due_y
        slows = ball._drag | ball._rolling
        if slows:
            kept = _ONE - ball._drag
            if ball._rolling:
                pace = (ball._pace * kept >> 15) - ball._rolling
                if pace <= 0:  # It stops now, or a bounce has cleared its pace.
                    mover.move(ball)
                    _plan(ball, mover, now + 1)
                    continue
                ball._pace = pace
                size = (pace * ball._way_x + _HALF) >> 15
                ball.vx = vx = size if vx > 0 else -size
                size = (pace * ball._way_y + _HALF) >> 15
                ball.vy = vy = size if vy > 0 else -size
            else:
                ball.vx = vx = vx * kept >> 15 if vx > 0 else -(-vx * kept >> 15)
                ball.vy = vy = vy * kept >> 15 if vy > 0 else -(-vy * kept >> 15)
                if not (vx or vy):
                    ball._due_x = 0
                    continue
            if due_x > now and due_y > now:
                ball.x += vx
                ball.y += vy
                continue

        # Settle the axes that are due, one at a time; (dx, dy) is what is left of the move. The
        # ball passes into an open band if it stays clear of the other axis's bands, or if no wall
        # touches its tile. It bounces off a face if it is clear of them at that moment, which also
        # takes two faces in their true order. Anything else leaves an axis due, for the mover.
        x = ball.x
        y = ball.y
        dx = vx
        dy = vy
        reach = ball._reach
        far = _TILE - reach
        cell = mover.cells[(y >> 16) * mover.width + (x >> 16)]
        while True:
            impact = 0
            if due_x <= now:
                if vx > 0:
                    speed = vx
                    span = dx
                    gap = (far - x) & _IN_TILE
                    side = _RIGHT
                else:
                    speed = -vx
                    span = -dx
                    gap = (x - reach) & _IN_TILE
                    side = _LEFT
                if gap >= span:
                    due_x = now + 1 + (gap - span) // speed if speed else _NEVER
                elif cell & side:
                    slide = dy * gap // span if dy > 0 else -(-dy * gap // span)
                    place = (y & _IN_TILE) + slide
                    if place > reach and place < far and ball.bounces + 1 < ball._max_bounces:
                        impact = speed
                        y += slide
                        dy -= slide
                        restitution = ball._restitution
                        span = (span - gap) * restitution >> 15
                        speed = speed * restitution >> 15
                        due_x = now + 1 + (far - reach - span) // speed if speed else _NEVER
                        normal_y = 0
                        if vx > 0:
                            x += gap
                            dx = -span
                            ball.vx = -speed
                            normal_x = -_ONE
                        else:
                            x -= gap
                            dx = span
                            ball.vx = speed
                            normal_x = _ONE
                elif not cell or (due_y > now and reach <= y & _IN_TILE <= far):
                    due_x = now + 1 + (gap + _TILE - span) // speed

            if not impact:
                if due_y > now:
                    break
                if vy > 0:
                    speed = vy
                    span = dy
                    gap = (far - y) & _IN_TILE
                    side = _DOWN
                else:
                    speed = -vy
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
                slide = dx * gap // span if dx > 0 else -(-dx * gap // span)
                place = (x & _IN_TILE) + slide
                if place <= reach or place >= far or ball.bounces + 1 >= ball._max_bounces:
                    break
                impact = speed
                x += slide
                dx -= slide
                restitution = ball._restitution
                span = (span - gap) * restitution >> 15
                speed = speed * restitution >> 15
                due_y = now + 1 + (far - reach - span) // speed if speed else _NEVER
                normal_x = 0
                if vy > 0:
                    y += gap
                    dy = -span
                    ball.vy = -speed
                    normal_y = -_ONE
                else:
                    y -= gap
                    dy = span
                    ball.vy = speed
                    normal_y = _ONE

            ball.bounces += 1
            if speed != impact:
                ball._pace = 0
                slows = slows or not (ball.vx or ball.vy)
            count = mover.contact_count
            if count < mover.max_contacts:
                mover.contact_count = count + 1
                contact = mover.contacts[count]
                contact.ball = ball
                contact.x = x
                contact.y = y
                contact.side = side
                contact.normal_x = normal_x
                contact.normal_y = normal_y
                contact.speed = impact
            if due_x > now and due_y > now:
                break

        due = due_x if due_x < due_y else due_y
        if due <= now:
            ball.x = x
            ball.y = y
            mover.dx = dx
            mover.dy = dy
            mover.travel(ball, 0, 0)
            _plan(ball, mover, now + 1)
        else:
            ball.x = x + dx
            ball.y = y + dy
            ball._due_x = due_x
            ball._due_y = due_y
            if not slows:
                ball._free_until = due
            elif not (ball.vx or ball.vy):
                ball._due_x = 0  # The mover lets it rest.


def _plan(ball: Ball, mover: Mover, now: int) -> None:
    """Plan from step `now`, unless the ball is still, very fast or among walls."""
    ball._due_x = 0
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
    if ball._rolling and not 0 < ball._pace < _ONE:
        return

    if gap_x > room or gap_y > room:
        near = 0
        if gap_x > room:
            near = _RIGHT if x & _HALF_TILE else _LEFT
        if gap_y > room:
            near |= _DOWN if y & _HALF_TILE else _UP
        if mover.cells[(y >> 16) * mover.width + (x >> 16)] & _IN_THE_WAY[near]:
            return

    ball._due_x = due_x = now + gap_x // vx if vx else _NEVER
    ball._due_y = due_y = now + gap_y // vy if vy else _NEVER
    if not (ball._drag or ball._rolling):
        ball._free_until = due_x if due_x < due_y else due_y
