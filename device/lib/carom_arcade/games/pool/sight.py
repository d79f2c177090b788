"""Where a rolling ball first meets something. The aim and the opponent both look with this."""

from __future__ import annotations

from micropython import const

from carom.fixed import cos, isqrt, sin
from carom.vectors import angle
from carom_arcade.games.pool.table import CUSHION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Ball
    from carom_arcade.games.pool.table import Table

    # Whether it is level, the line that it lies on, and where along that it starts and ends.
    Wall = tuple[bool, int, int, int]

# Lengths lose this many bits here, so that one times a fraction of ONE is still a small int.
COARSE = const(5)
_ONE_BITS = const(15)
_QUARTER_TURN = const(1024)
_FAR = const(30_000)  # Longer than the table.


class Sight:
    """After a `look`, the ball has gone `distance` to `x`, `y`, and touches `ball` or else a wall.

    `way` is the angle at which the struck ball then leaves, or at which this one rebounds.
    `walls` include the cushions. They and their `ends` are in coarse units.
    """

    def __init__(self, table: Table, walls: list[Wall], ends: list[tuple[int, int]]) -> None:
        self.ball: Ball | None = None
        self.x = self.y = self.distance = self.way = 0
        # Where a look starts, its direction, and how far it has been found to go.
        self._x = self._y = self._cos = self._sin = self._nearest = 0
        # From the ball to the middle of what it touches, along its line and across it.
        self._depth = self._aside = 0
        self._table = table
        self._walls = walls
        self._ends = ends

    def look(self, x: int, y: int, heading: int) -> None:
        """Follow a ball from there. The cue ball is never in the way."""
        table = self._table
        cue = table.cue
        reach = cue.radius + table.world.thickness // 2 >> COARSE
        self._x = x >> COARSE
        self._y = y >> COARSE
        self._cos = cos(heading)
        self._sin = sin(heading)
        self._nearest = _FAR
        self.ball = None
        normal = self._meet_walls(reach)
        is_round = False
        for end_x, end_y in self._ends:
            if self._meets(end_x, end_y, reach):
                is_round = True
        apart = 2 * cue.radius >> COARSE
        for ball in table.balls:
            is_there = ball.alive and ball is not cue
            if is_there and self._meets(ball.x >> COARSE, ball.y >> COARSE, apart):
                self.ball = ball
        self.distance = self._nearest << COARSE
        self.x = x + (self._nearest * self._cos >> _ONE_BITS - COARSE)
        self.y = y + (self._nearest * self._sin >> _ONE_BITS - COARSE)
        if is_round or self.ball:
            normal = heading + angle(self._depth, self._aside)
        if not self.ball:
            slant = heading - normal
            normal += angle(-cos(slant) * CUSHION >> _ONE_BITS, sin(slant))
        self.way = normal

    def _meet_walls(self, reach: int) -> int:
        """Find the nearest face of a wall, and return the angle that points straight into it."""
        normal = 0
        for is_level, line, start, end in self._walls:
            gap = line - (self._y if is_level else self._x)
            closing = self._sin if is_level else self._cos
            # A ball that lies against the wall may seem a unit too near, by rounding.
            if gap * closing > 0 and abs(gap) >= reach - 1:
                distance = (max(abs(gap) - reach, 0) << _ONE_BITS) // abs(closing)
                if distance < self._nearest:
                    along = distance * (self._cos if is_level else self._sin) >> _ONE_BITS
                    if start <= along + (self._x if is_level else self._y) <= end:
                        self._nearest = distance
                        normal = (is_level + 2 * (gap < 0)) * _QUARTER_TURN
        return normal

    def _meets(self, x: int, y: int, apart: int) -> bool:
        """Whether the ball comes within `apart` of a point before it meets anything else so far."""
        x -= self._x
        y -= self._y
        aside = y * self._cos - x * self._sin >> _ONE_BITS
        if not -apart < aside < apart:
            return False
        ahead = x * self._cos + y * self._sin >> _ONE_BITS
        depth = isqrt(apart * apart - aside * aside)
        if ahead <= 0 or ahead - depth >= self._nearest:
            return False
        self._nearest = max(ahead - depth, 0)
        self._depth = depth
        self._aside = aside
        return True
