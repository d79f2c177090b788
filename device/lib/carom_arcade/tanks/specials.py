"""The special weapons on the screen. Only one is about at a time, so they share their sprites."""

from __future__ import annotations

from displayio import Group, TileGrid
from micropython import const

from carom.lookahead import LookAhead
from carom_arcade.tanks.headings import bearing
from carom_arcade.tanks.rules import BEAM_SPEED, BEAM_TICKS, BURST, LASER, SPECIAL, launch
from carom_handheld import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from carom import Ball
    from carom_arcade.tanks.rules import Duel, Tank
    from carom_handheld.layout import Layout

_DASHES_A_TICK = const(2)
_AWAY = const(-99)  # Where a sprite waits, off the screen.
_SHELL = const(4)  # The picture after the dashes.


class Specials:
    """A dash stands for each shard, or for each step of the laser's beam or preview."""

    def __init__(self, duel: Duel, layout: Layout, sheet: Bitmap) -> None:
        self._inks = art.inks(art.VIOLET)
        self.group = Group()
        self.group.hidden = True
        for _ in range(BEAM_TICKS):
            self.group.append(TileGrid(sheet, pixel_shader=self._inks, tile_width=sheet.height))
        self._duel = duel
        self._ahead = LookAhead(duel.world, max_contacts=0)
        self._tile = layout.tile
        self._left = layout.offset_x(sheet.height)
        self._top = layout.offset_y(sheet.height)
        self._next = self._pose = self._showing = 0

    def tick(self) -> None:
        duel = self._duel
        player, rival = duel.tanks
        holder = player if player.weapon == LASER else rival
        showing = -1 if holder.weapon == LASER else duel.special
        if showing != self._showing:
            self._showing = showing
            self._next = self._pose = 0
            self._inks[1] = art.VIOLET if showing < 0 else art.ACCENT
            self.group.hidden = not showing
            for index in range(BEAM_TICKS):
                self.group[index].y = _AWAY
        if showing < 0:
            self._preview(holder)
        elif showing == LASER:
            self._put(duel.now - duel.fired_at[SPECIAL], duel.shots[SPECIAL])
        elif showing:
            for index in range(1 if showing == BURST else len(duel.shots) - SPECIAL):
                self._put(index, duel.shots[SPECIAL + index])

    def _preview(self, tank: Tank) -> None:
        """Renew a few dashes. After the last, start again if the tank has moved or turned."""
        ahead = self._ahead
        if not self._next:
            pose = (tank.ball.x + 7 * tank.ball.y << 6) + tank.heading
            if pose == self._pose:
                return
            self._pose = pose
            ahead.follow(tank.shells[0])
            launch(ahead, ahead.ball, tank.ball, tank.heading, 0, BEAM_SPEED)
        for _ in range(_DASHES_A_TICK):
            ahead.step()
            self._put(self._next, ahead.ball)
            self._next = (self._next + 1) % BEAM_TICKS

    def _put(self, index: int, ball: Ball) -> None:
        sprite: TileGrid = self.group[index]  # type: ignore[assignment]
        sprite.x = ball.x * self._tile + self._left >> 16
        sprite.y = ball.y * self._tile + self._top >> 16 if ball.alive else _AWAY
        picture = _SHELL if self._showing == BURST else bearing(ball.vx, ball.vy) + 16 >> 5 & 3
        if sprite[0] != picture:
            sprite[0] = picture
