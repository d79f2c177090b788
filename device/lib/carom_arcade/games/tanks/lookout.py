"""The opponent's eye for shells: where they will go, and which way of driving keeps clear."""

from __future__ import annotations

from micropython import const

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_arcade.games.tanks.headings import SINES, passing, turn_between
from carom_arcade.games.tanks.rules import BACKWARD, BURST, FORWARD, SPECIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from carom_arcade.games.tanks.opponent import Opponent

_WATCHED_STEPS = const(3)  # Shells are followed from this many tiles' drive away.
_FORECAST_TICKS = const(110)
_HORIZON_TICKS = const(54)
# Distances as `passing` gives them: what is worth weighing, and what is safe.
_THREAT = const(220 * 220)
_CLEAR = const(90 * 90)
_PER_TICK = const(30)  # A meeting counts as this much farther off for each tick until it comes.
_REACH = const(17000)  # About how near to a wall the tank's centre can come.

# A forecast is a list of straight legs, and then the tick in which the last ends.
_LEG = const(5)  # A leg is its first tick, x, y, vx and vy.
_LEGS = const(4)
_MOST_THREATS = const(10)

# A drive is judged in stretches: how long each is, and how far the tank can have turned halfway
# through it. The tank stands still in the last.
_STRETCHES = const(((12, 5), (12, 38), (12, 74), (18, 0)))
# The ways out: a turn, and with it 1 to drive forward or -1 to drive back.
_TURNS = const((0, 0, 0, 32, -32, 40, -40, 72, -72, 72, -72))
_GEARS = const((0, 1, -1, 1, 1, -1, -1, 1, 1, -1, -1))


class Lookout:
    """While `wary`, the tank may drive only by `heading` and `gear`, which were found safest.

    It is `dodging` if that is not what the opponent wished to do.
    """

    def __init__(self, mind: Opponent) -> None:
        self.wary = self.dodging = False
        self.heading = self.gear = 0
        self._mind = mind
        self._forecasts = [[0] * (_LEGS * _LEG + 1) for _ in range(SPECIAL + 1)]
        # Each is a shot's index times 32, plus the place of a leg in its forecast.
        self._threats = [0] * _MOST_THREATS
        self._count = 0

    def watch(self) -> Iterator[int]:
        """A job: follow the shells that are near, and find a way out if one is coming."""
        mind = self._mind
        duel = mind.duel
        ghost = mind.ahead.ball
        tank = mind.tank
        while True:
            self._count = 0
            for index in range(SPECIAL + (duel.special == BURST)):
                shot = duel.shots[index]
                legs = self._forecasts[index]
                if not shot.alive:
                    legs[-1] = 0
                    continue
                if (
                    mind.to_self.steps[duel.arena.tile_at(shot.x, shot.y)] > _WATCHED_STEPS
                    or duel.now < duel.fired_at[index] + mind.reaction
                ):
                    continue
                if legs[0] < duel.fired_at[index] or legs[-1] < duel.now + _HORIZON_TICKS:
                    mind.ahead.follow(shot)
                    time = duel.now
                    end = time + _FORECAST_TICKS
                    for leg in range(0, _LEGS * _LEG, _LEG):
                        legs[leg] = time
                        legs[leg + 1] = ghost.x
                        legs[leg + 2] = ghost.y
                        legs[leg + 3] = ghost.vx
                        legs[leg + 4] = ghost.vy
                        if time < end:
                            ticks = mind.ahead.advance(end - time)
                            time += ticks
                            yield 13 + ticks // 3
                    legs[-1] = time
                yield 5 + 3 * self._note_threats(index, shot in tank.shells and not shot.bounces)

            heading = mind.heading
            gear = mind.gear
            self.dodging = self._count > 0 and self._clearance(heading, gear, _CLEAR - 1) < _CLEAR
            if self.dodging:
                heading = self.heading
                gear = self.gear
                best = self._clearance(heading, gear, 0) if self.wary else -1
                for way in range(len(_TURNS)):
                    yield 6 + 3 * self._count
                    if best >= _CLEAR:
                        break
                    room = self._clearance(tank.heading + _TURNS[way], _GEARS[way], best)
                    if room > best:
                        best = room
                        heading = tank.heading + _TURNS[way]
                        gear = _GEARS[way]
            self.heading = heading
            self.gear = gear
            self.wary = self._count > 0
            yield 6 + 5 * self._count
            yield 0

    def _note_threats(self, index: int, harmless: bool) -> int:
        """List the legs of a shot that the tank could meet, and return how many were weighed."""
        legs = self._forecasts[index]
        now = self._mind.duel.now
        ball = self._mind.tank.ball
        weighed = 0
        for leg in range(_LEG * harmless, _LEGS * _LEG, _LEG):
            first = legs[leg] if legs[leg] > now else now
            ticks = min(legs[leg + _LEG], now + _HORIZON_TICKS) - first
            if ticks > 0 and self._count < _MOST_THREATS:
                weighed += 1
                x = legs[leg + 1] + legs[leg + 3] * (first - legs[leg]) - ball.x
                y = legs[leg + 2] + legs[leg + 4] * (first - legs[leg]) - ball.y
                if passing(x, y, legs[leg + 3], legs[leg + 4], ticks) < _THREAT:
                    self._threats[self._count] = index << 5 | leg
                    self._count += 1
        return weighed

    def _clearance(self, heading: int, gear: int, beaten: int) -> int:
        """How near the shells come to a tank that drives so. It gives up at `beaten` or less.

        A hot path, so the stretch's move and its meetings are worked out in place.
        """
        duel = self._mind.duel
        tank = self._mind.tank
        turn = turn_between(tank.heading, heading)
        x = tank.ball.x
        y = tank.ball.y
        time = duel.now
        least = _CLEAR
        for ticks, most in _STRETCHES:
            vx = vy = 0
            if most and gear:
                heading = tank.heading + max(-most, min(turn, most)) & 255
                length = ticks * (FORWARD if gear > 0 else BACKWARD)
                vx = SINES[heading + 64] * length >> 12
                vy = SINES[heading] * length >> 12
                # A guess at the walls, with an end at every corner. The engine's answer would
                # take ten times as long.
                walls = duel.arena.walls[duel.arena.tile_at(x, y)]
                over_x = _overrun(x, vx)
                over_y = _overrun(y, vy)
                shut_x = walls & (RIGHT if over_x > 0 else LEFT)
                shut_y = walls & (DOWN if over_y > 0 else UP)
                if over_x and over_y and not (shut_x or shut_y):
                    shut_x = abs(over_x) < abs(over_y)
                    shut_y = not shut_x
                vx = (vx - over_x if shut_x else vx) // ticks
                vy = (vy - over_y if shut_y else vy) // ticks
            for threat in range(self._count):
                legs = self._forecasts[self._threats[threat] >> 5]
                leg = self._threats[threat] & 31
                first = legs[leg] if legs[leg] > time else time
                last = legs[leg + _LEG] if legs[leg + _LEG] < time + ticks else time + ticks
                if first < last:
                    flown = first - legs[leg]
                    room = _PER_TICK * (first - duel.now) + passing(
                        legs[leg + 1] + legs[leg + 3] * flown - x - vx * (first - time),
                        legs[leg + 2] + legs[leg + 4] * flown - y - vy * (first - time),
                        legs[leg + 3] - vx,
                        legs[leg + 4] - vy,
                        last - first,
                    )
                    if room <= beaten:
                        return room
                    if room < least:
                        least = room
            x += vx * ticks
            y += vy * ticks
            time += ticks
        return least


def _overrun(place: int, move: int) -> int:
    """How far a move along one axis takes the tank's edge out of its tile."""
    place = (place & 65535) + move
    if place < _REACH:
        return place - _REACH
    return place - (65536 - _REACH) if place > 65536 - _REACH else 0
