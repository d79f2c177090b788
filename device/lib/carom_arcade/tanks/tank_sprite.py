"""A tank on the screen: a box for the player, a dart for the opponent."""

from __future__ import annotations

from displayio import TileGrid
from micropython import const

from carom_arcade.tanks.rules import READY_TICKS
from carom_handheld import art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from carom_arcade.tanks.rules import Tank
    from carom_handheld.layout import Layout

RING = const(3)  # The shield is in every picture, and clear until it is needed.

# The pictures are five headings, from right to right-and-down, which flips make into 32.
BLAST = const(5)  # The wreck comes after it.
_BLAST_TICKS = const(14)
_WARNING_TICKS = const(120)  # A shield blinks for its last ticks.


class TankSprite:
    def __init__(self, tank: Tank, layout: Layout, sheet: Bitmap, is_player: bool) -> None:
        size = sheet.width
        self._inks = art.inks(art.CYAN if is_player else art.RED, art.TEXT, art.ACCENT)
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
                self._inks.make_opaque(RING)
            else:
                self._inks.make_transparent(RING)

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
        grid[0] = look - 32 + BLAST if look > 31 else 8 - picture if steep else picture
