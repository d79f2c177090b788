"""The hot paths for a floor that slows balls, with no gravity.

Each has a part of `_mover.slow_down` written out, for balls with a plan (see `_flight`), whose
products are small ints. A ball that is not in free flight goes on to `coast`. A world loads
this when a ball is added with drag or rolling. Until then, a ball that slows is given no plan.
"""

from micropython import const

from carom._ball import Ball
from carom._flight import coast
from carom._mover import slow_down
from carom._sweep import Sweep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_HALF = const(16384)

# This hands one ball to `coast`. It is emptied afterwards, or it would keep a world in memory.
_one_ball: "list[Any]" = [None]


def slide(balls: "list[Ball]", sweep: Sweep, now: int) -> None:
    """Take step `now`, where balls may have drag but none has rolling."""
    for ball in balls:
        free_until = ball._free_until
        if free_until:
            vx = ball.vx
            vy = ball.vy
            kept = ball._kept
            ball.vx = vx = vx * kept >> 15 if vx > 0 else -(-vx * kept >> 15)
            ball.vy = vy = vy * kept >> 15 if vy > 0 else -(-vy * kept >> 15)
            if not (vx or vy):
                ball._wake()
                continue
            if free_until > now:
                ball.x += vx
                ball.y += vy
                continue
        elif ball.resting or not ball.alive:
            continue
        _one_ball[0] = ball
        coast(_one_ball, sweep, now)
    _one_ball[0] = None


def roll(balls: "list[Ball]", sweep: Sweep, now: int) -> None:
    """Take step `now`, where balls may have drag and rolling."""
    for ball in balls:
        if ball._free_until:
            pace = (ball._pace * ball._kept >> 15) - ball._rolling
            if not ball._rolling:
                slow_down(ball)
                if not (ball.vx or ball.vy):
                    ball._wake()
                    continue
            elif pace <= 0:
                ball._wake()  # It stops now, or a bounce has cleared its pace.
            else:
                ball._pace = pace
                size = (pace * ball._way_x + _HALF) >> 15
                ball.vx = vx = size if ball.vx > 0 else -size
                size = (pace * ball._way_y + _HALF) >> 15
                ball.vy = vy = size if ball.vy > 0 else -size
                if ball._free_until > now:
                    ball.x += vx
                    ball.y += vy
                    continue
        elif ball.resting or not ball.alive:
            continue
        _one_ball[0] = ball
        coast(_one_ball, sweep, now)
    _one_ball[0] = None
