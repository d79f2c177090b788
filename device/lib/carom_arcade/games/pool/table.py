"""The balls on the cloth, and the pockets that take them."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.fixed import cos, sin, times
from carom.vectors import length
from carom_arcade.games.pool.rules import CUE, EIGHT, SOLIDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Ball, Contact, World
    from carom_arcade.games.pool.rules import Rules

COLUMNS = const(10)
ROWS = const(6)
MOST_POWER = const(12)
ROLLING = const(76)  # The speed that a ball loses in each step, in units a step.
CUSHION = const(26000)  # What a cushion keeps of the speed into it, as a fraction of ONE.
# The columns of the spots on which the cue ball starts, and to which the black goes back.
HEAD_SPOT = const(2)
_FOOT_SPOT = const(7)
_SCATTER = const(360)  # The lower this is, the further a break spreads the rack.


def speed_of(power: int) -> int:
    """In units a step. The gentlest shot rolls under a tile, and the hardest 55."""
    return 1800 + power * (900 + 75 * power)


class Table:
    """The world's balls are the cue ball, the black, and then one of each set in turn.

    `pockets` has the middle of each mouth, as the place of a ball that touches the cushion there.
    After a `step`, `impact` is its hardest contact, and `potted` is a ball that fell, or None.
    """

    rules: Rules  # Each rack has new ones.

    def __init__(self, world: World, pockets: list[tuple[int, int]], mouth: int) -> None:
        self.world = world
        self.balls = world.balls
        self.cue = world.balls[CUE]
        self.pockets = pockets
        self.impact: Contact | None = None
        self.potted: Ball | None = None
        self.pocket = 0  # The last that took a ball.
        self.struck = self.cue  # The ball that the shot hit first, or else the cue ball.
        self._mouth = mouth

    def kind(self, ball: Ball) -> int:
        index = self.balls.index(ball)
        return min(index, SOLIDS + index % 2)

    def is_wanted(self, ball: Ball) -> bool:
        """Whether it is one for the player whose turn it is."""
        return ball is not self.cue and self.rules.wants(self.kind(ball))

    def shoot(self, angle: int, power: int) -> None:
        speed = speed_of(power)
        self.struck = self.cue
        self.world.launch(self.cue, times(speed, cos(angle)), times(speed, sin(angle)))

    def step(self) -> bool:
        """Roll the balls on, and return whether any still moves. If none does, judge the shot."""
        world = self.world
        world.step()
        self.impact = self.potted = None
        for index in range(world.contact_count):
            self._meet(world.contacts[index])
        for ball in self.balls:
            if ball.alive and not ball.resting:
                return True
        self.rules.judge()
        return False

    def pocket_at(self, x: int, y: int) -> int:
        """The pocket that takes a ball which meets a cushion there, or -1."""
        for index in range(len(self.pockets)):
            pocket_x, pocket_y = self.pockets[index]
            if abs(x - pocket_x) < self._mouth and abs(y - pocket_y) < self._mouth:
                return index
        return -1

    def is_clear(self, ball: Ball) -> bool:
        """Whether it overlaps no other ball."""
        apart = 2 * ball.radius
        for other in self.balls:
            x = other.x - ball.x
            y = other.y - ball.y
            is_near = abs(x) < apart and abs(y) < apart and other.alive and other is not ball
            if is_near and length(x, y) < apart:
                return False
        return True

    def bring_back(self) -> None:
        """Return the cue ball and the black, if they have been potted."""
        for kind in range(EIGHT + 1):
            if not self.balls[kind].alive:
                self._spot(self.balls[kind], _FOOT_SPOT if kind else HEAD_SPOT)

    def _spot(self, ball: Ball, column: int) -> None:
        """Put a ball on its spot, or on the first tile after it that is clear."""
        tile = ROWS // 2 * COLUMNS + column
        while not (ball.alive and self.is_clear(ball)):
            self.world.place(ball, tile % COLUMNS * TILE + TILE // 2, tile // COLUMNS % ROWS * TILE)
            tile += 1

    def _scatter(self, speed: int) -> None:
        """Push the rack outward from the black, as hard as it has been broken.

        Real balls all press on each other at once. The engine's meet two at a time, which would
        send off the corners of the rack and leave the rest standing.
        """
        middle = self.balls[EIGHT]
        share = speed // _SCATTER
        for index in range(SOLIDS, len(self.balls)):
            ball = self.balls[index]
            x = (ball.x - middle.x) * share >> 10
            self.world.push(ball, x, (ball.y - middle.y) * share >> 10)

    def _meet(self, contact: Contact) -> None:
        ball = contact.ball
        other = contact.other
        if other:
            if self.struck is self.cue and (ball is self.cue or other is self.cue):
                self.struck = other if ball is self.cue else ball
                self.rules.touch(self.kind(self.struck))
                if not self.rules.shots:
                    self._scatter(contact.speed)
        elif contact.side and ball.alive:
            pocket = self.pocket_at(contact.x, contact.y)
            if pocket >= 0:
                self.world.expire(ball)
                self.rules.pot(self.kind(ball))
                self.potted = ball
                self.pocket = pocket
        if not self.impact or contact.speed > self.impact.speed:
            self.impact = contact
