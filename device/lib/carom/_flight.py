"""The hot paths: stepping every ball, with no call at all for one that is in free flight.

These loops give exactly what `Sweep.move` would, and leave to it all that is not simple. They
trade clarity for speed, because on a board a call costs as much as six additions.

Think of a band, one reach wide, on each side of every grid line. Walls lie only in bands, and
wall ends only where two bands cross. A ball's plan says when it next needs looking at.
"""

from micropython import const

from carom._ball import Ball
from carom._sweep import Sweep

_NEVER = const(0x20000000)
_TILE = const(65536)
_ONE = const(32768)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)

# For the sides of its tile that a ball is near, the bits of the cell that would be in its way.
_IN_THE_WAY = b"\x00\x01\x02\x13\x04\x00\x26\x00\x08\x49\x00\x00\x8c"


def coast(balls: "list[Ball]", sweep: Sweep, now: int) -> None:
    """Step `now` with no gravity.

    A ball enters its next band in step `_due_x` on one axis and `_due_y` on the other, and is
    out of those that it is in by step `_clear`. Entering a single band is simple: the ball
    bounces off a face or passes through an open edge, and only that axis needs a new plan.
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
                _move(ball, sweep, now)
                _plan_coast(ball, sweep, now + 1)
            continue

        x = ball.x
        y = ball.y
        vx = ball.vx
        vy = ball.vy
        reach = ball._reach
        wall = sweep._cells[(y >> 16) * sweep._width + (x >> 16)]
        sideways = due < other_due
        if sideways:
            if vx > 0:
                speed = vx
                gap = -reach - x & 65535
                wall &= _RIGHT
            else:
                speed = -vx
                gap = x - reach & 65535
                wall &= _LEFT
        else:
            other_due = due
            if vy > 0:
                speed = vy
                gap = -reach - y & 65535
                wall &= _DOWN
            else:
                speed = -vy
                gap = y - reach & 65535
                wall &= _UP

        if not wall:
            ball.x = x + vx
            ball.y = y + vy
            ball._clear = now + 1 + (gap + reach + reach - 1) // speed
            due = now + (gap + _TILE) // speed
        elif ball.bounces < ball._plain_bounces:
            ball.bounces += 1
            count = sweep.contact_count
            contact = sweep.contacts[count]
            if count < sweep.max_contacts:
                sweep.contact_count = count + 1
            contact.ball = ball
            contact.speed = speed
            if sideways:
                x = x + gap if vx > 0 else x - gap
                contact.x = x
                contact.y = y + vy * gap // speed if vy > 0 else y - -vy * gap // speed
                contact.normal_x = -_ONE if vx > 0 else _ONE
                contact.normal_y = 0
                ball.x = x + x - ball.x - vx
                ball.y = y + vy
                ball.vx = -vx
            else:
                y = y + gap if vy > 0 else y - gap
                contact.x = x + vx * gap // speed if vx > 0 else x - -vx * gap // speed
                contact.y = y
                contact.normal_x = 0
                contact.normal_y = -_ONE if vy > 0 else _ONE
                ball.x = x + vx
                ball.y = y + y - ball.y - vy
                ball.vy = -vy
            due = now + (gap + _TILE - reach - reach) // speed
        else:
            _move(ball, sweep, now)
            _plan_coast(ball, sweep, now + 1)
            continue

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


def fall(balls: "list[Ball]", sweep: Sweep, now: int) -> None:
    """Step `now` under gravity.

    Gravity may change at any step, so the plan is a place and not a time: a box that is known
    to be empty, and that holds good until step `_due`.
    """
    gravity_x = sweep.gravity_x
    gravity_y = sweep.gravity_y
    half_x = gravity_x >> 1
    half_y = gravity_y >> 1
    for ball in balls:
        if ball._due > now:
            x = ball.x + ball.vx + half_x
            y = ball.y + ball.vy + half_y
            if ball._left < x < ball._right and ball._top < y < ball._bottom:
                ball.x = x
                ball.y = y
                ball.vx += gravity_x
                ball.vy += gravity_y
                continue
        if ball._idle_until <= now:
            _move(ball, sweep, now)
            _plan_fall(ball, sweep)


def _move(ball: Ball, sweep: Sweep, now: int) -> None:
    sweep.move(ball)
    if now >= ball._last:
        ball._expire()


def _plan_coast(ball: Ball, sweep: Sweep, now: int) -> None:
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

    clear = now
    near = 0
    if gap_x > room:
        near = _RIGHT if x & 32768 else _LEFT
        clear = now + 1 + (gap_x - room - 1) // vx if vx else _NEVER
    if gap_y > room:
        near |= _DOWN if y & 32768 else _UP
        clear = max(clear, now + 1 + (gap_y - room - 1) // vy if vy else _NEVER)
    if near and sweep._cells[(y >> 16) * sweep._width + (x >> 16)] & _IN_THE_WAY[near]:
        return

    due = ball._due_x = now + gap_x // vx if vx else _NEVER
    other_due = ball._due_y = now + gap_y // vy if vy else _NEVER
    if other_due < due:
        due = other_due
    if due < ball._last:
        ball._due = due
        ball._clear = clear
    else:
        ball._due = ball._last


def _plan_fall(ball: Ball, sweep: Sweep) -> None:
    """Find an empty box: the lane between two bands, across the tile and its open neighbours."""
    ball._due = 0
    if ball._idle_until or ball._drag:
        return
    x = ball.x
    y = ball.y
    inset = ball._reach + sweep.bulge
    left = (x & ~65535) + inset
    top = (y & ~65535) + inset
    right = left + _TILE - inset - inset
    bottom = top + _TILE - inset - inset
    cell = sweep._cells[(y >> 16) * sweep._width + (x >> 16)]
    if left < x < right and (not top < y < bottom or abs(ball.vy) > abs(ball.vx)):
        if not cell & _UP:
            top -= _TILE
        if not cell & _DOWN:
            bottom += _TILE
    else:
        if not cell & _LEFT:
            left -= _TILE
        if not cell & _RIGHT:
            right += _TILE
    if left < x < right and top < y < bottom:
        ball._left = left
        ball._top = top
        ball._right = right
        ball._bottom = bottom
        ball._due = ball._last
