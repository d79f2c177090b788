"""A duel on the screen."""

from __future__ import annotations

from micropython import const

from carom_arcade.tanks.headings import SINES
from carom_arcade.tanks.rules import BURST, ROUND_OVER, SHELLS
from carom_arcade.tanks.specials import Specials
from carom_arcade.tanks.tank_sprite import TankSprite
from carom_arcade.unloading import unload
from carom_handheld import art, icons
from carom_handheld.sparks import Sparks
from carom_handheld.text import write_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.stage import Stage
    from carom_arcade.tanks.rules import Duel
    from carom_handheld.layout import Layout

# From the player's tank to the dot that shows its exact aim, in 16ths of a tile.
_SIGHT = const(10)
_AWAY = const(-99)  # Where a sprite waits, off the screen.
# What may stand in place of the pips: a weapon in hand, and then the words named below.
_WORDS = const(b"     LASERBURSTAGAINDODGEWON! LOST DRAW ")
_AGAIN = const(3)  # A second press bursts the shell.
_DODGE = const(4)  # The other tank is dead, but its shells are not.
_WON = const(5)
_LOST = const(6)
_DRAW = const(7)


class View:
    """Tick `sparks` and `specials` with the duel, and `draw` once a frame."""

    def __init__(self, stage: Stage, layout: Layout, duel: Duel, name: str) -> None:
        from carom_arcade.tanks import scenery

        unload("carom_arcade.tanks.scenery")
        self._duel = duel
        self._layout = layout
        self.maze = stage.lay_maze(layout, art.FIELD)
        self._ammo, self._word, self._scores = scenery.lay_hud(stage, name)
        self._crate, self._sight, self._shells = scenery.lay_small_things(stage, layout.tile)
        self._crate.y = _AWAY
        self._left = layout.offset_x(self._shells[0].tile_width)
        self._top = layout.offset_y(self._shells[0].tile_width)
        self._sight_left = layout.offset_x(self._sight.tile_width)
        self._sight_top = layout.offset_y(self._sight.tile_width)
        self.specials = Specials(duel, layout, scenery.draw_dashes())
        stage.sprites.append(self.specials.group)
        box, dart = scenery.draw_tanks(layout.tile)
        player, rival = duel.tanks
        self._tanks = (
            TankSprite(rival, layout, dart, False),
            TankSprite(player, layout, box, True),
        )
        for tank in self._tanks:
            stage.sprites.append(tank.grid)
        self.sparks = Sparks(layout, 2)
        stage.sprites.append(self.sparks.group)
        self._shown = -1

    def show_scores(self) -> None:
        for side in range(2):
            write_number(self._scores[side], 0, 1, self._duel.tanks[side].score)

    def draw(self) -> None:
        duel = self._duel
        tile = self._layout.tile
        # A hot path: all is in locals, and the loop has no call.
        left = self._left
        top = self._top
        shots = duel.shots
        index = 0
        for sprite in self._shells:
            shot = shots[index]
            if shot.alive:
                sprite.x = shot.x * tile + left >> 16
                sprite.y = shot.y * tile + top >> 16
            else:
                sprite.y = _AWAY
            index += 1
        for tank in self._tanks:
            tank.draw(duel.now)

        player = duel.tanks[0]
        x = player.ball.x + SINES[player.heading + 64] * _SIGHT
        y = player.ball.y + SINES[player.heading] * _SIGHT
        self._sight.x = x * tile + self._sight_left >> 16
        self._sight.y = y * tile + self._sight_top >> 16 if player.ball.alive else _AWAY

        ammo = player.ammo()
        word = _AGAIN if duel.special == BURST and duel.gunner is player else player.weapon
        if not duel.tanks[1].ball.alive:
            word = _DRAW if not player.ball.alive else _WON if duel.events & ROUND_OVER else _DODGE
        elif not player.ball.alive:
            word = _LOST
        state = ammo | word << 3 | duel.crate << 6
        if state != self._shown:
            self._shown = state
            self._draw_supplies(ammo, word)

    def _draw_supplies(self, ammo: int, word: int) -> None:
        duel = self._duel
        layout = self._layout
        crate = self._crate
        if not duel.crate:
            crate.y = _AWAY
        elif crate.y == _AWAY:
            crate[0] = duel.crate - 1
            crate.x = duel.crate_x * layout.tile + layout.offset_x(crate.tile_width) >> 16
            crate.y = duel.crate_y * layout.tile + layout.offset_y(crate.tile_width) >> 16
        for index in range(SHELLS):
            glyph = _WORDS[word * SHELLS + index] - _WORDS[0]
            if self._word[index] != glyph:
                self._word[index] = glyph
            icon = icons.BLANK if word else icons.PIP if index < ammo else icons.NO_PIP
            if self._ammo[index] != icon:
                self._ammo[index] = icon
