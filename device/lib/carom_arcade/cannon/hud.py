"""The line above the maze: angle and power, a pip for each bounce left, and shots against par."""

from __future__ import annotations

from displayio import Group, TileGrid

from carom_arcade.cannon.rules import GRAVITY
from carom_handheld import art, icons
from carom_handheld.text import GLYPH_HEIGHT, GLYPH_WIDTH, line, write_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.cannon.rules import Rules
    from carom_arcade.stage import Stage


class Hud:
    """`draw` touches only what has changed. With over 8 bounces, the pips show the last 8."""

    def __init__(self, stage: Stage, rules: Rules, room: range) -> None:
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
        if (rules.world.gravity_x, rules.world.gravity_y) != (0, GRAVITY):
            stage.sprites.insert(0, _gravity_sign(stage, rules, room))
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


def _gravity_sign(stage: Stage, rules: Rules, room: range) -> Group:
    """An arrow and a multiple for each way that gravity pulls, at the end of `room` that is up."""
    y = room[-1] - GLYPH_HEIGHT * stage.scale if rules.world.gravity_y < 0 else room[0]
    sign = Group(scale=stage.scale, y=y)
    pulls = ((rules.world.gravity_x, icons.LEFT), (rules.world.gravity_y, icons.UP))
    x = 0
    for pull, arrow in [one for one in pulls if one[0]] or [(0, icons.BLANK)]:
        text = f"{abs(pull) / GRAVITY:.2g}g"
        sign.append(icons.row((arrow + (pull > 0),), art.QUIET_TEXT, x, 0))
        label = line(text, art.QUIET_TEXT, x + icons.SIZE, 0)
        label.pixel_shader = art.inks(art.QUIET_TEXT)
        sign.append(label)
        x += icons.SIZE + len(text) * GLYPH_WIDTH + 2
    sign.x = (stage.width - x * stage.scale) // 2
    return sign
