"""The computer's tank. It sees what the player sees, and gives the same orders.

It thinks in three jobs that take turns: finding the way, watching shells and trying shots. Each
is an endless generator, which resumes without allocating. A job yields about what its last slice
cost an RP2040, in tenths of a millisecond, or 0 to let the next job have its turn.
"""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.lookahead import LookAhead
from carom.routes import UNREACHED, Routes
from carom_arcade.games.tanks.gunner import Gunner
from carom_arcade.games.tanks.headings import bearing, turn_between
from carom_arcade.games.tanks.lookout import Lookout
from carom_arcade.games.tanks.rules import (
    AHEAD,
    BACK,
    BURST,
    FIRE,
    READY_TICKS,
    SPECIAL,
    TURN_LEFT,
    TURN_RIGHT,
    TURNS,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from carom import Ball
    from carom_arcade.games.tanks.rules import Duel

# For each strength: thought a tick; ticks until it notices a shell; ticks between shots; most
# bounces in a shot; whether it aims ahead of a tank; error of aim; ticks in 128 that it dawdles.
_STRENGTHS = const(
    (
        (14, 50, 150, 1, 0, 9, 56),
        (24, 24, 70, 2, 0, 3, 20),
        (35, 0, 20, 3, 1, 0, 0),
    )
)
_ALARM = const(3)  # It thinks this many times as much while it dodges.
# It lies in wait this many tiles' drive from a tank that stands, or from one that moves.
_KEEP_OFF_STEPS = const(2)
_AMBUSH_STEPS = const(4)
_PATIENCE_TICKS = const(90)
_RESTLESS_TICKS = const(130)  # After so long in one tile with no shot, it tries another.
_ON_COURSE = const(32)  # It drives only when it heads this near to the way.
_IDLE_TICKS = const(120)  # Against a tank that has done nothing for so long, it plays its best.
_SLACK = const(4)  # While it drives, it ignores an error of heading below this.


class Opponent:
    """Plays the tank `side` of a duel. `heading` and `gear` (1, 0 or -1) are what it would like."""

    def __init__(self, duel: Duel, side: int, strength: int) -> None:
        self.duel = duel
        self.tank = duel.tanks[side]
        self.foe = duel.tanks[1 - side]
        self._strength = strength
        self._take_skills(strength)
        self.ahead = LookAhead(duel.world, max_contacts=0)
        self.to_self = Routes(duel.arena.maze)
        self.to_foe = Routes(duel.arena.maze)
        self._searches = ((self.to_foe, self.foe.ball), (self.to_self, self.tank.ball))
        self.heading = self.gear = 0
        self._lookout = Lookout(self)
        self._gunner = Gunner(self)
        self._jobs = (self._navigate(), self._lookout.watch(), self._gunner.search())
        self._job = self._thought = self._goal = self._fired_at = self._arrived_at = 0
        self._patience = self._idle_ticks = 0
        self._lurking = False

    def orders(self) -> int:
        """Think for one tick, and return the orders that it gives its tank."""
        duel = self.duel
        tank = self.tank
        gunner = self._gunner
        lookout = self._lookout
        if not tank.ball.alive:
            return 0
        if duel.now < READY_TICKS:
            self._fired_at = self._arrived_at = 0
            self._patience = _PATIENCE_TICKS
        was_idle = self._idle_ticks == _IDLE_TICKS
        is_idle = not self.foe.held and duel.now >= READY_TICKS
        self._idle_ticks = min(self._idle_ticks + 1, _IDLE_TICKS) if is_idle else 0
        if was_idle != (self._idle_ticks == _IDLE_TICKS):
            self._take_skills(self._strength if was_idle else -1)
        self._think()

        fire = 0
        if duel.special == BURST and duel.gunner is tank:
            shell = duel.shots[SPECIAL]
            fire = (
                FIRE if _apart(shell, self.foe.ball) < TILE < _apart(shell, tank.ball) // 2 else 0
            )
        elif gunner.sure and tank.heading == gunner.aim:
            fire = FIRE
            self._fired_at = self._arrived_at = duel.now
            self._patience = _PATIENCE_TICKS
        if fire or lookout.dodging:
            gunner.sure = False
            gunner.aim = -1
        self._choose_course()

        heading = lookout.heading if lookout.wary else self.heading
        gear = lookout.gear if lookout.wary else self.gear
        turn = turn_between(tank.heading, heading)
        side = TURN_RIGHT if turn > 0 else TURN_LEFT
        # It lets go rather than overshoot, which also makes its next press a fine one.
        least = TURNS[tank.turning] if tank.held & side else _SLACK if gear else 0
        if fire or not turn or abs(turn) < least:
            side = 0
        return fire | side | (AHEAD if gear > 0 else BACK if gear else 0)

    def may_fire(self) -> bool:
        duel = self.duel
        return (
            duel.now >= max(self._fired_at + self._reload, READY_TICKS)
            and self.foe.ball.alive
            and not self._lookout.dodging
            and not (duel.special == BURST and duel.gunner is self.tank)
            and self.tank.weapon + self.tank.ammo() > 0
        )

    def bearing_of(self, tile: int) -> int:
        arena = self.duel.arena
        ball = self.tank.ball
        return bearing(arena.middle_x(tile) - ball.x, arena.middle_y(tile) - ball.y)

    def _take_skills(self, strength: int) -> None:
        self._pace, self.reaction, self._reload, self.banks, self.leads, self.shake, self._rest = (
            _STRENGTHS[strength]
        )

    def _think(self) -> None:
        """Run jobs for this tick's share of time. An overrun is taken out of the next ticks."""
        thought = self._thought + self._pace * (_ALARM if self._lookout.dodging else 1)
        turns = len(self._jobs)
        while thought > 0 and turns:
            cost = next(self._jobs[self._job])
            thought -= cost
            if not cost:
                self._job = (self._job + 1) % len(self._jobs)
                turns -= 1
        self._thought = thought if thought < 0 else 0

    def _choose_course(self) -> None:
        self.gear = 0
        if self._gunner.aim >= 0:
            self.heading = self._gunner.aim
        elif self.foe.ball.alive:
            self.heading = self.bearing_of(self._goal)
            if self._lurking and self._patience:
                self._patience -= 1
                # It backs off with its gun on the way in, which leaves it time to dodge.
                self.gear = -(_apart(self.tank.ball, self.foe.ball) < 3 * TILE)
            elif self.duel.now & 127 >= self._rest:
                self.gear = int(abs(turn_between(self.tank.heading, self.heading)) < _ON_COURSE)

    def _navigate(self) -> Iterator[int]:
        """A job: choose the next tile, toward a crate that it can reach first or the other tank."""
        duel = self.duel
        to_self = self.to_self
        to_foe = self.to_foe
        foe = self.foe.ball
        clock = 1 << 29
        while True:
            is_new_round = duel.now < clock
            clock = duel.now
            for routes, ball in self._searches:
                tile = duel.arena.tile_at(ball.x, ball.y)
                if is_new_round or tile != routes.order[0]:
                    if routes is to_self:
                        self._arrived_at = duel.now
                    routes.start(tile)
                    while routes.spread(8):
                        yield 18
            steps = to_foe.steps[tile]
            self._lurking = steps <= (_AMBUSH_STEPS if foe.vx or foe.vy else _KEEP_OFF_STEPS)
            goal = to_foe.toward[tile]
            crate = duel.arena.tile_at(duel.crate_x, duel.crate_y)
            idle = duel.now - self._arrived_at
            if idle > _RESTLESS_TICKS:
                # The nearest tiles in turn, as the other tank may block the way to one.
                self._lurking = False
                goal = to_self.order[1 + (idle >> 6) % min(to_self.reached - 1, 4)]
            elif duel.crate and to_self.steps[crate] < min(steps, to_foe.steps[crate] + 1):
                self._lurking = False
                goal = crate
            # A new round may have changed the walls in the middle of the search.
            while 1 < to_self.steps[goal] < UNREACHED:
                goal = to_self.toward[goal]
            self._goal = goal
            yield 6
            yield 0


def _apart(one: Ball, other: Ball) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)
