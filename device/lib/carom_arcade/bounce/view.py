"""Bounce on the screen: balls and sparks in the maze, and their number and speed above it."""

from __future__ import annotations

from carom_arcade.bounce.rules import SPEEDS, Bounce
from carom_handheld import art, icons
from carom_handheld.ball_view import BallView
from carom_handheld.sparks import Sparks
from carom_handheld.text import GLYPH_WIDTH, line, write_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.stage import Stage
    from carom_handheld.layout import Layout

_SPARKS = 6


class View:
    """Fills a cleared stage."""

    def __init__(self, stage: Stage, layout: Layout, rules: Bounce) -> None:
        self._rules = rules
        stage.lay_maze(layout, art.NIGHT)
        self._sparks = Sparks(layout, _SPARKS)
        self._balls = BallView(layout)
        stage.sprites.append(self._sparks.group)
        stage.sprites.append(self._balls.group)
        self._count = line("   balls", art.TEXT, 2, 0)
        self._speed = line("speed  ", art.TEXT, stage.text_width - 2 - 7 * GLYPH_WIDTH, 0)
        # It is lit while gravity is on.
        self._gravity = icons.row((icons.DOWN,), art.ACCENT, stage.text_width // 2 - 1, 1)
        for layer in (self._count, self._speed, self._gravity):
            stage.hud.append(layer)
        self._show_settings()
        self.draw()

    def tick(self, pressed: int) -> None:
        """Call after each step, as the next one overwrites its contacts."""
        world = self._rules.world
        sparks = self._sparks
        sparks.tick()
        for index in range(min(world.contact_count, _SPARKS)):
            sparks.strike_wall(world.contacts[index])
        if pressed:
            self._show_settings()

    def draw(self) -> None:
        """Call before each refresh."""
        self._balls.draw(self._rules.world.balls)

    def _show_settings(self) -> None:
        rules = self._rules
        write_number(self._count, 0, 2, rules.ball_count)
        write_number(self._speed, 6, 1, SPEEDS.index(rules.speed) + 1)
        self._gravity.hidden = not rules.gravity
