"""A tank on the screen: a box for the player, a dart for the opponent."""

from __future__ import annotations

from displayio import Bitmap, TileGrid
from micropython import const

from carom_arcade.tanks.headings import SINES
from carom_arcade.tanks.rules import READY_TICKS
from carom_handheld import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.tanks.rules import Tank
    from carom_handheld.layout import Layout

_HULL = const(1)
_GUN = const(2)
_RING = const(3)  # The shield is in every picture, and clear until it is needed.

# The pictures are five headings, from right to right-and-down, which flips make into 32.
_BLAST = const(5)
_WRECK = const(6)
_BLAST_TICKS = const(14)
_WARNING_TICKS = const(120)  # A shield blinks for its last ticks.


class TankSprite:
    def __init__(self, tank: Tank, layout: Layout, colour: int, is_player: bool) -> None:
        size = max(layout.tile // 2 | 1, 7)
        sheet = Bitmap(size, size * (_WRECK + 1), 4)
        for index in range(size * size):
            # In 32nds of the picture's radius, from its centre.
            x = (index % size * 2 + 1 - size) * 32 // size
            y = (index // size * 2 + 1 - size) * 32 // size
            if x * x + y * y < 33 * 33:
                ring = _RING if x * x + y * y > (33 - 66 // size) ** 2 else 0
                for picture in range(_BLAST):
                    cos = SINES[8 * picture + 64]
                    sin = SINES[8 * picture]
                    ink = _ink(x * cos + y * sin >> 12, abs(y * cos - x * sin) >> 12, is_player)
                    sheet[picture * size * size + index] = ink or ring
                star = min(abs(x), abs(y), abs(abs(x) - abs(y))) * 3 + abs(x) + abs(y)
                sheet[_BLAST * size * size + index] = (star < 44) + (star < 26)
                sheet[_WRECK * size * size + index] = sheet[index] == _HULL and index % 3 > 0
        self._inks = art.inks(colour, art.TEXT, art.ACCENT)
        self.grid = TileGrid(sheet, pixel_shader=self._inks, tile_width=size, tile_height=size)
        self._tank = tank
        self._is_player = is_player
        self._tile = layout.tile
        self._left = layout.offset_x(size)
        self._top = layout.offset_y(size)
        self._look = self._ringed = -1
        self._alive_at = 0

    def draw(self, now: int) -> None:
        tank = self._tank
        grid = self.grid
        grid.x = tank.ball.x * self._tile + self._left >> 16
        grid.y = tank.ball.y * self._tile + self._top >> 16
        if tank.ball.alive:
            self._alive_at = now
            look = tank.heading + 4 >> 3 & 31
        else:
            look = 32 + (now > self._alive_at + _BLAST_TICKS)
        if look != self._look:
            self._look = look
            self._turn(look)
        # Before a round, the ring shows the player which tank is theirs.
        blinks = tank.shield or (self._is_player and now < READY_TICKS)
        ringed = tank.shield > _WARNING_TICKS or bool(blinks and now & 8)
        if ringed != self._ringed:
            self._ringed = ringed
            if ringed:
                self._inks.make_opaque(_RING)
            else:
                self._inks.make_transparent(_RING)

    def _turn(self, look: int) -> None:
        grid = self.grid
        # Fold the heading into the first quarter turn, and then into its first half.
        picture = abs((look + 8) % 16 - 8)
        steep = picture > 4
        leftward = 8 < look < 24
        upward = look > 16
        grid.transpose_xy = steep
        grid.flip_x = upward if steep else leftward
        grid.flip_y = leftward if steep else upward
        grid[0] = look - 32 + _BLAST if look > 31 else 8 - picture if steep else picture


def _ink(along: int, aside: int, is_player: bool) -> int:
    if (aside < 5 and along > 0) or along * along + aside * aside < 70:
        return _GUN
    if is_player:
        return aside < 24 and -24 < along < (24 if aside > 10 else 14)
    return 2 * aside < 36 - along and along > -16 - aside // 2
