"""The special weapons on the screen. Only one is about at a time, so they share their sprites."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.lookahead import LookAhead
from carom_arcade.games.tanks.headings import bearing
from carom_arcade.games.tanks.rules import BEAM_SPEED, BEAM_TICKS, BURST, LASER, SPECIAL, launch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Ball
    from carom_arcade.games.tanks.rules import Duel, Tank
    from carom_kit import Screen

_DASHES = const(8)
_PREVIEW = const(-1)  # What is shown while a tank holds the laser.

# The frames of art/dashes.png: four slants in the colour of a shot, four in that of a preview,
# and the bursting shell. The slants go clockwise from level, an eighth of a turn apart.
_SLANTS = const(4)
_SHELL = const(8)


class Specials:
    """A dash stands for each shard, or for every second step of the laser or of its preview."""

    def __init__(self, screen: Screen, duel: Duel) -> None:
        picture = screen.picture("dashes", TILE // 4, _SHELL + 1)
        self._dashes = [screen.sprite(picture) for _ in range(_DASHES)]
        self._duel = duel
        self._ahead = LookAhead(duel.world, max_contacts=0)
        self._show(0)

    def tick(self) -> None:
        duel = self._duel
        player, rival = duel.tanks
        holder = player if player.weapon == LASER else rival
        showing = _PREVIEW if holder.weapon == LASER else duel.special
        if showing != self._showing:
            self._show(showing)
        if showing == _PREVIEW:
            self._preview(holder)
        elif showing == LASER:
            self._put((duel.now - duel.fired_at[SPECIAL]) // 2, duel.shots[SPECIAL])
        elif showing:
            for index in range(1 if showing == BURST else len(duel.shots) - SPECIAL):
                self._put(index, duel.shots[SPECIAL + index])

    def _show(self, showing: int) -> None:
        self._showing = showing
        self._next = self._pose = 0
        for dash in self._dashes:
            dash.visible = False

    def _preview(self, tank: Tank) -> None:
        """Renew one dash. After the last, start again if the tank has moved or turned."""
        ahead = self._ahead
        if not self._next:
            # One number that changes with the tank's place and heading.
            pose = (tank.ball.x + 7 * tank.ball.y) * 64 + tank.heading
            if pose == self._pose:
                return
            self._pose = pose
            ahead.follow(tank.shells[0])
            launch(ahead, ahead.ball, tank.ball, tank.heading, 0, BEAM_SPEED)
        ahead.step()
        ahead.step()
        self._put(self._next, ahead.ball)
        self._next = (self._next + 1) % (BEAM_TICKS // 2)

    def _put(self, index: int, ball: Ball) -> None:
        dash = self._dashes[index]
        dash.move(ball.x, ball.y)
        dash.visible = ball.alive
        if self._showing == BURST:
            dash.frame = _SHELL
        else:
            slant = (bearing(ball.vx, ball.vy) + 16) // 32 % _SLANTS
            dash.frame = slant + _SLANTS * (self._showing == _PREVIEW)
