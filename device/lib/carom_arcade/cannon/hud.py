"""The line above the maze: angle and power, a pip for each bounce left, and shots against par."""

from __future__ import annotations

from displayio import TileGrid

from carom_handheld import art
from carom_handheld.text import GLYPH_WIDTH, line, write_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.cannon.rules import Rules
    from carom_arcade.stage import Stage


class Hud:
    """`draw` touches only what has changed. With over 8 bounces, the pips show the last 8."""

    def __init__(self, stage: Stage, rules: Rules) -> None:
        self._rules = rules
        self._aim = line("    P  ", art.TEXT, 1, 0)
        par = f"  /{min(rules.par, 99)}"
        self._score = line(par, art.ACCENT, stage.text_width - 1 - len(par) * GLYPH_WIDTH, 0)
        # A spent pip, a whole one, and the sign for degrees.
        sheet = art.picture(".....#...#..", "....###.#.#.", ".*..###..#..", ".....#......")
        inks = art.inks(art.TEXT, art.QUIET_TEXT)
        count = min(rules.bounces, 8)
        self._pips = TileGrid(sheet, pixel_shader=inks, width=count, tile_width=4, y=4)
        self._pips.x = stage.text_width // 2 + 9 - 2 * count
        degrees = TileGrid(sheet, pixel_shader=inks, tile_width=4, default_tile=2, x=19, y=2)
        for part in (self._aim, degrees, self._pips, self._score):
            stage.hud.append(part)
        self._angle = self._power = self._left = self._shots = -1

    def draw(self) -> None:
        rules = self._rules
        if self._angle != rules.aim.angle:
            self._angle = rules.aim.angle
            write_number(self._aim, 0, 3, self._angle)
        if self._power != rules.aim.power:
            self._power = rules.aim.power
            write_number(self._aim, 5, 2, self._power, 2)
        if self._shots != rules.shots:
            self._shots = rules.shots
            write_number(self._score, 0, 2, self._shots)
        left = rules.bounces - rules.ball.bounces * rules.ball.alive
        if self._left != left:
            self._left = left
            for pip in range(self._pips.width):
                if self._pips[pip] != (pip < left):
                    self._pips[pip] = int(pip < left)
