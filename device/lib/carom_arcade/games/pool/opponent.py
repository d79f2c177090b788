"""The computer's choice of shot. It weighs one in each tick, and then cues a little off."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.fixed import cos, sin, times
from carom.vectors import angle
from carom_arcade.games.pool.table import MOST_POWER, ROLLING, speed_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from carom import Ball, Rng
    from carom_arcade.games.pool.sight import Sight
    from carom_arcade.games.pool.table import Table

# By strength: the most that its cue is off, in 4096ths of a turn; the most by which it misjudges
# a shot's cost; and the ticks for which it goes on looking if it has found no pot.
_SKILLS = ((200, 150, 20), (64, 40, 60), (6, 1, 136))
_CAREFUL = const(2)  # From this strength on, it sees doubles, and minds where the cue ball goes.

# A shot's cost is its difficulty. An easy pot costs about 20, and a long thin one 300.
_OFF_CUSHION = const(300)
_HIT = const(10_000)  # It pots nothing, but is no foul.
_FOUL = const(20_000)

_HIT_POWER = const(8)
# How much of the cue ball's speed a cut passes on, in 64ths.
_THINNEST = const(12)
_NEARLY_FULL = const(61)
_TURN = const(4096)
_WIDEST_CUT = const(800)


class Opponent:
    """Call `next(thoughts)` once a tick until it is true. The shot is then `angle` and `power`.

    If it had the ball in hand, it has by then put it down.
    """

    def __init__(self, table: Table, sight: Sight, rng: Rng, strength: int) -> None:
        self.angle = self.power = self._x = self._y = self._cost = 0
        self.thoughts = self._think(rng, strength)
        self._table = table
        self._sight = sight
        self._is_careful = strength >= _CAREFUL

    def _think(self, rng: Rng, strength: int) -> Iterator[bool]:
        """One generator serves for all turns, as making one allocates."""
        table = self._table
        cue = table.cue
        shake, doubt, patience = _SKILLS[strength]
        while True:
            self._cost = _FOUL + 1
            self._offer(_FOUL, cue.x, cue.y, rng.below(_TURN), _HIT_POWER)
            ticks = 0
            for ball in table.balls:
                if ball.alive and table.is_wanted(ball):
                    for x, y in table.pockets:
                        ticks += 1
                        yield False
                        self._try_pot(ball, angle(x - ball.x, y - ball.y), rng.below(doubt))
            while ticks < patience and self._cost >= _HIT:
                for ball in table.balls:
                    if ticks < patience and ball.alive and table.is_wanted(ball):
                        ticks += 2
                        yield False
                        cut = rng.below(2 * _WIDEST_CUT) - _WIDEST_CUT
                        self._try_pot(ball, angle(ball.x - cue.x, ball.y - cue.y) + cut, 0)
                        yield False
                        self._try_line(cue.x, cue.y, rng.below(_TURN), 0)
            if table.rules.in_hand:
                table.world.move(cue, self._x, self._y)
            # Small slips are commoner than large ones, and a hard shot is less sure.
            slip = rng.below(shake) - rng.below(shake)
            self.angle += slip * (self.power + MOST_POWER) // (2 * MOST_POWER)
            yield True

    def _try_pot(self, ball: Ball, way: int, cost: int) -> None:
        """Weigh the shot that should send a ball that way."""
        apart = 2 * ball.radius
        across = cos(way)
        down = sin(way)
        x = self._table.cue.x
        y = self._table.cue.y
        if self._table.rules.in_hand:
            # Line up straight behind the ball, if there is room.
            self._sight.look(ball.x, ball.y, way + _TURN // 2)
            back = min(self._sight.distance - TILE // 16, apart + TILE)
            if back > apart:
                x = ball.x - times(back, across)
                y = ball.y - times(back, down)
        heading = angle(ball.x - times(apart, across) - x, ball.y - times(apart, down) - y)
        self._try_line(x, y, heading, cost)

    def _try_line(self, x: int, y: int, heading: int, cost: int) -> None:
        """Weigh a shot by following the cue ball, and then the ball that it hits."""
        sight = self._sight
        sight.look(x, y, heading)
        approach = sight.distance
        arrival = heading
        if not (sight.ball or self._is_down()):
            arrival = sight.way
            sight.look(sight.x, sight.y, arrival)
            approach = 2 * approach + sight.distance
            cost += _OFF_CUSHION
        ball = sight.ball
        if not (ball and self._table.is_wanted(ball)):
            return
        way = sight.way
        share = max(cos(way - arrival) >> 9, 1)
        if self._is_careful and share < _NEARLY_FULL:
            # After a cut, the cue ball leaves at a right angle to the other.
            sight.look(sight.x, sight.y, way + _TURN // (4 if sin(arrival - way) > 0 else -4))
            cost += _HIT * self._is_down()
        sight.look(ball.x, ball.y, way)
        run = sight.distance + TILE
        if self._is_careful and not (sight.ball or self._is_down()):
            sight.look(sight.x, sight.y, sight.way)
            run += 2 * sight.distance
            cost += _OFF_CUSHION
        power = _HIT_POWER
        if share >= _THINNEST and self._is_down():
            # The distance that a ball rolls goes by the square of its speed.
            roll = approach + (run + TILE) * 64 // share * 64 // share
            power = 1
            while power < MOST_POWER and speed_of(power) * speed_of(power) // (2 * ROLLING) < roll:
                power += 1
        else:
            cost += _HIT
            run = TILE
        cost += (approach + TILE >> 13) * (run >> 13) * 4 // share
        self._offer(min(cost, _FOUL - 1), x, y, heading, power)

    def _is_down(self) -> bool:
        """Whether the last look ended in a pocket."""
        sight = self._sight
        return not sight.ball and self._table.pocket_at(sight.x, sight.y) >= 0

    def _offer(self, cost: int, x: int, y: int, heading: int, power: int) -> None:
        """Keep a shot from `x`, `y` if it is the easiest so far."""
        if cost < self._cost:
            self._cost = cost
            self._x = x
            self._y = y
            self.angle = heading
            self.power = power
