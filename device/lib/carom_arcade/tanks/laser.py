"""The laser on the screen: its preview while a tank has it, and then its beam."""

from __future__ import annotations

from displayio import Group, TileGrid
from micropython import const

from carom.lookahead import LookAhead
from carom_arcade.tanks.headings import bearing
from carom_arcade.tanks.rules import BEAM_SPEED, BEAM_TICKS, LASER, SPECIAL, launch
from carom_handheld import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Ball
    from carom_arcade.tanks.rules import Duel, Tank
    from carom_handheld.layout import Layout

_DASHES_A_TICK = const(2)
# A dash at each eighth of a turn, clockwise from level.
_SMALL = ("...#...#...#", "###.#..#..#.", ".....#.#.#..")
_LARGE = (
    ".....#......#......#",
    "......#.....#.....#.",
    "#####..#....#....#..",
    "........#...#...#...",
    ".........#..#..#....",
)


class Laser:
    """A dash stands at each step of the beam. The preview is renewed a few dashes at a time."""

    def __init__(self, duel: Duel, layout: Layout) -> None:
        sheet = art.picture(*(_LARGE if layout.tile > 28 else _SMALL))
        size = sheet.height
        self._inks = art.inks(art.VIOLET)
        self.group = Group()
        self.group.hidden = True
        for _ in range(BEAM_TICKS):
            self.group.append(
                TileGrid(sheet, pixel_shader=self._inks, tile_width=size, tile_height=size, y=-99)
            )
        self._duel = duel
        self._ahead = LookAhead(duel.world, max_contacts=0)
        self._tile = layout.tile
        self._left = layout.offset_x(size)
        self._top = layout.offset_y(size)
        self._next = 0
        self._pose = -1

    def tick(self) -> None:
        duel = self._duel
        player, rival = duel.tanks
        holder = player if player.weapon == LASER else rival
        if duel.special == LASER:
            self._inks[1] = art.TEXT
            self._put(duel.now - duel.fired_at[SPECIAL], duel.shots[SPECIAL])
        elif holder.weapon == LASER:
            self._inks[1] = art.VIOLET
            self._preview(holder)
        elif not self.group.hidden:
            self.group.hidden = True
            self._next = 0
            self._pose = -1
            for index in range(BEAM_TICKS):
                self.group[index].y = -99

    def _preview(self, tank: Tank) -> None:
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
        if self.group.hidden:
            self.group.hidden = False
        dash = self.group[index]
        dash.x = ball.x * self._tile + self._left >> 16
        dash.y = ball.y * self._tile + self._top >> 16
        slant = bearing(ball.vx, ball.vy) + 16 >> 5 & 3
        if dash[0] != slant:
            dash[0] = slant
