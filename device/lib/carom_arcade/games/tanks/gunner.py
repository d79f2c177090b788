"""The opponent's search for a shot, direct or banked, that will not come back on itself."""

from __future__ import annotations

from micropython import const

from carom_arcade.games.tanks.headings import bearing, passing, turn_between
from carom_arcade.games.tanks.rules import LASER, MUZZLE, SHELL_SPEED, launch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from carom_arcade.games.tanks.opponent import Opponent

_RANGE_STEPS = const(6)  # It looks for no shot at a tank that is more tiles' drive away.
_FLIGHT_TICKS = const(120)
_TILE_TICKS = const(30)  # The time in which a tank crosses a tile.
_SAFE_TICKS = const(50)  # A shot must keep off its own tank for this long, in case it misses.
_POINT_BLANK = const(65536)  # A direct shot from so near, across plus down, will not miss.
_SPREAD = const(40)  # How far a guess may be from the way to the other tank.
# Distances as `passing` gives them.
_ON_TARGET = const(48 * 48)
_ON_THE_WAY = const(80 * 80)
_TOO_CLOSE = const(80 * 80)


class Gunner:
    """`aim` is the heading of a good shot, or -1. It is `sure` once tried from the tank's place."""

    def __init__(self, mind: Opponent) -> None:
        self.aim = -1
        self.sure = False
        self._mind = mind
        # Where the other tank is expected, every _TILE_TICKS from now.
        self._xs = [0] * (_RANGE_STEPS + 2)
        self._ys = [0] * (_RANGE_STEPS + 2)
        self._tries = 0

    def search(self) -> Iterator[int]:
        """A job: try one shot. Once the tank has turned to a good one, try that again."""
        mind = self._mind
        arena = mind.duel.arena
        ahead = mind.ahead
        ghost = ahead.ball
        tank = mind.tank
        steps = mind.to_foe.steps
        xs = self._xs
        ys = self._ys
        while True:
            yield 0
            if not mind.may_fire() or steps[mind.to_self.order[0]] > _RANGE_STEPS:
                self.aim = -1
                self.sure = False
                continue
            if self.sure or 0 <= self.aim != tank.heading:
                continue
            lead = self._expect()
            heading = self.aim if self.aim >= 0 else self._guess()
            turn = abs(turn_between(tank.heading, heading))
            time = start = turn // 3 + 8 if turn else 0
            ahead.follow(tank.shells[0])
            launch(ahead, ghost, tank.ball, heading, MUZZLE, SHELL_SPEED)
            yield 30
            good = False
            while time < start + (_SAFE_TICKS if good else _FLIGHT_TICKS):
                x = ghost.x
                y = ghost.y
                vx = ghost.vx
                vy = ghost.vy
                bounces = ghost.bounces
                reach = (start + _FLIGHT_TICKS - time) // _TILE_TICKS + 1 + lead
                if not good and (bounces > mind.banks or steps[arena.tile_at(x, y)] > reach):
                    break
                stretch = time // _TILE_TICKS
                since = time % _TILE_TICKS
                ticks = ahead.advance(_TILE_TICKS - since)
                time += ticks
                yield 12 + ticks // 3
                own = tank.ball
                if bounces and passing(x - own.x, y - own.y, vx, vy, ticks) < _TOO_CLOSE:
                    good = False
                    break
                foe_vx = (xs[stretch + 1] - xs[stretch]) // _TILE_TICKS
                foe_vy = (ys[stretch + 1] - ys[stretch]) // _TILE_TICKS
                x -= xs[stretch] + foe_vx * since
                y -= ys[stretch] + foe_vy * since
                miss = passing(x, y, vx - foe_vx, vy - foe_vy, ticks)
                good = good or miss < (_ON_THE_WAY if lead else _ON_TARGET)
                if good and time - ticks == start and abs(x) + abs(y) < _POINT_BLANK:
                    break
            self.sure = good and heading == tank.heading and (heading == self.aim or not mind.gear)
            self.aim = heading if good else -1
            if self.sure:
                self.aim = heading + mind.duel.rng.below(2 * mind.shake + 1) - mind.shake & 255

    def _expect(self) -> int:
        """A tank on the move is taken to be coming. Returns how many tiles it is given."""
        mind = self._mind
        foe = mind.foe.ball
        tile = mind.duel.arena.tile_at(foe.x, foe.y)
        lead = 0
        if (foe.vx or foe.vy) and mind.leads and mind.tank.weapon != LASER:
            lead = max(min(mind.to_self.steps[tile], _RANGE_STEPS) - 2, 0)
        x = foe.x
        y = foe.y
        for step in range(_RANGE_STEPS + 2):
            self._xs[step] = x
            self._ys[step] = y
            if step < lead:
                tile = mind.to_self.toward[tile]
                x = mind.duel.arena.middle_x(tile)
                y = mind.duel.arena.middle_y(tile)
        return lead

    def _guess(self) -> int:
        """In turn: at the other tank, down the way to it, at where it will be, down the way."""
        mind = self._mind
        ball = mind.tank.ball
        tile = mind.to_self.order[0]
        self._tries = self._tries + 1 & 3
        if not self._tries & 1:
            x = self._xs[self._tries] - ball.x
            y = self._ys[self._tries] - ball.y
            # With a wall between them, the drive is longer than across plus down.
            if mind.to_foe.steps[tile] <= (abs(x) + abs(y) >> 16) + 2:
                return bearing(x, y)
        way = mind.bearing_of(mind.to_foe.toward[tile])
        return way + mind.duel.rng.below(2 * _SPREAD + 1) - _SPREAD & 255
