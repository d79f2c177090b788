"""The hot path with no gravity: stepping every ball, with no call for one in free flight.

This loop gives exactly what `Mover.move` would, and leaves to it all that is not simple. It
trades clarity for speed, because on a board a call costs as much as six additions.

Think of a band, one reach wide, on each side of every grid line. Walls lie only in bands, and
wall ends only where two bands cross. A ball's plan says when it next needs looking at.
"""

from micropython import const

from carom._ball import Ball
from carom._mover import Mover

_NEVER = const(0x20000000)
_TILE = const(65536)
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


def coast(balls: "list[Ball]", mover: Mover, now: int) -> None:
    """Step `now` with no gravity.

    A ball enters its next band in step `_due_x` on one axis and `_due_y` on the other, and is
    out of those that it is in by step `_clear`. Entering a single band is simple: the ball
    bounces off a face of its `_cell` or passes through an open edge, and only that axis needs a
    new plan.
    """
    for ball in balls:
        if ball._due > now:
            ball.x += ball.vx
            ball.y += ball.vy
            continue

        due = ball._due_x
        other_due = ball._due_y
        if ball._clear > now or due == other_due:
            if ball._idle_until <= now:
                mover.move(ball)
                _plan_coast(ball, mover, now + 1)
            continue

        x = ball.x
        y = ball.y
        vx = ball.vx
        vy = ball.vy
        reach = ball._reach
        sideways = due < other_due
        if sideways:
            if vx > 0:
                speed = vx
                gap = -reach - x & 65535
                side = _RIGHT
            else:
                speed = -vx
                gap = x - reach & 65535
                side = _LEFT
        else:
            other_due = due
            if vy > 0:
                speed = vy
                gap = -reach - y & 65535
                side = _DOWN
            else:
                speed = -vy
                gap = y - reach & 65535
                side = _UP

        if not ball._cell & side:
            ball.x = x + vx
            ball.y = y + vy
            column = (x >> 16) - (_NORMAL_X[side] >> 15)
            row = (y >> 16) - (_NORMAL_Y[side] >> 15)
            ball._cell = mover._cells[row * mover._width + column]
            ball._clear = now + 1 + (gap + reach + reach - 1) // speed
            due = now + (gap + _TILE) // speed
        else:
            bounces = ball.bounces
            if bounces >= ball._plain_bounces:
                mover.move(ball)
                _plan_coast(ball, mover, now + 1)
                continue
            ball.bounces = bounces + 1
            if sideways:
                ball.x = x + (gap + gap if vx > 0 else -gap - gap) - vx
                ball.y = y + vy
                ball.vx = -vx
            else:
                ball.x = x + vx
                ball.y = y + (gap + gap if vy > 0 else -gap - gap) - vy
                ball.vy = -vy
            due = now + (gap + _TILE - reach - reach) // speed
            count = mover.contact_count
            if count < mover.max_contacts:
                mover.contact_count = count + 1
                contact = mover.contacts[count]
                contact.ball = ball
                contact.x = x + vx * gap // speed if vx > 0 else x - -vx * gap // speed
                contact.y = y + vy * gap // speed if vy > 0 else y - -vy * gap // speed
                contact.normal_x = _NORMAL_X[side]
                contact.normal_y = _NORMAL_Y[side]
                contact.speed = speed

        if sideways:
            ball._due_x = due
        else:
            ball._due_y = due
        if other_due < due:
            due = other_due
        if due >= ball._last:
            due = ball._last
            ball._clear = _NEVER
        ball._due = due


def _plan_coast(ball: Ball, mover: Mover, now: int) -> None:
    if now > ball._last:
        ball._expire()
    ball._due = 0
    ball._clear = _NEVER
    x = ball.x
    y = ball.y
    vx = ball.vx
    vy = ball.vy
    reach = ball._reach
    room = _TILE - reach - reach
    if vx >= 0:
        gap_x = -reach - x & 65535
    else:
        gap_x = x - reach & 65535
        vx = -vx
    if vy >= 0:
        gap_y = -reach - y & 65535
    else:
        gap_y = y - reach & 65535
        vy = -vy
    if ball._drag or not 0 < vx | vy < _ONE or vx > room or vy > room:
        return

    cells = mover._cells
    width = mover._width
    clear = now
    if gap_x > room or gap_y > room:
        near = 0
        if gap_x > room:
            near = _RIGHT if x & 32768 else _LEFT
            clear = now + 1 + (gap_x - room - 1) // vx if vx else _NEVER
        if gap_y > room:
            near |= _DOWN if y & 32768 else _UP
            clear = max(clear, now + 1 + (gap_y - room - 1) // vy if vy else _NEVER)
        if cells[(y >> 16) * width + (x >> 16)] & _IN_THE_WAY[near]:
            return
        # The tile that matters is the one in which the ball will leave those bands.
        x += gap_x if ball.vx >= 0 else -gap_x
        y += gap_y if ball.vy >= 0 else -gap_y
    ball._cell = cells[(y >> 16) * width + (x >> 16)]

    due = ball._due_x = now + gap_x // vx if vx else _NEVER
    other_due = ball._due_y = now + gap_y // vy if vy else _NEVER
    if other_due < due:
        due = other_due
    if due < ball._last:
        ball._due = due
        ball._clear = clear
    else:
        ball._due = ball._last
