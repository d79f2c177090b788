"""The screen that a player earns by finishing a game."""

from __future__ import annotations

from micropython import const

from carom_draw.colours import ART, WHITE, YELLOW
from carom_draw.items import OUT_OF_SIGHT
from carom_draw.making import read_picture
from carom_draw.panel import Panel
from carom_draw.stage import DIALOGS
from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH, wrap
from carom_kit._posters import read_poster
from carom_kit._records import all_stars
from carom_kit._scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit._playing import Playing

_COLUMNS = const(20)
_MOST_LINES = const(4)
_GAP = const(6)  # Under the picture.
_SPARKS = const(3)
_SPARK_SIZE = const(5)
_SPARK_TICKS = const(12)  # To each of its two frames.
_DEAF_TICKS = const(45)
_FANFARE = (67, 6, 72, 6, 76, 6, 79, 15, 76, 6, 79, 21, 0, 3, 81, 9, 83, 9, 84, 36)


class Finale(Scene):
    """The game's picture under sparks, its `ending` and its stars. A button leads to `then`."""

    def __init__(self, playing: Playing, then: Callable[[], None]) -> None:
        self._runner = playing.runner
        self._rng = playing.game.rng
        self._then = then
        self._ticks = self._phase = 0
        stage = playing.runner.stage
        scale = stage.scale
        picture = read_poster(playing, "ending")
        self._width = picture.width // scale if picture else 0
        self._height = picture.height // scale if picture else 0
        lines = [(line, WHITE) for line in wrap(playing.game.ending, _COLUMNS, _MOST_LINES)]
        stars = all_stars(playing)
        if stars:
            won = sum(stars)
            tally = "Every star!" if won == 3 * len(stars) else f"{won} of {3 * len(stars)}"
            lines.append(("★ " + tally, YELLOW))

        left = (stage.text_width - self._width) // 2
        top = (stage.text_height - self._height - _GAP - len(lines) * GLYPH_HEIGHT) // 2
        panel = self._panel = Panel(stage, DIALOGS, scale, left, top)
        for row, (words, colour) in enumerate(lines):
            x = (self._width - len(words) * GLYPH_WIDTH) // 2
            panel.text(words, colour, x, self._height + _GAP + row * GLYPH_HEIGHT)
        self._sparks = []
        if picture:
            panel.picture(picture, 0, 0)
            spark = read_picture(ART + "spark", 2, _SPARK_SIZE, scale)
            self._sparks = [panel.picture(spark, 0, 2 * OUT_OF_SIGHT) for _ in range(_SPARKS)]

    def tick(self) -> None:
        runner = self._runner
        buttons = runner.buttons
        if not self._ticks:
            runner.handheld.sound.play(_FANFARE)
        if self._ticks < _DEAF_TICKS:
            self._ticks += 1
        elif buttons.a.pressed or buttons.b.pressed or buttons._menu.pressed:
            runner.answer(self._finish, 0)
        self._twinkle()

    def close(self) -> None:
        self._panel.remove()
        self._runner.stage.is_new = True

    def _twinkle(self) -> None:
        """In turn, each spark flares somewhere in the upper half of the picture, and fades."""
        life = 2 * _SPARK_TICKS
        self._phase = (self._phase + 1) % life
        for index in range(len(self._sparks)):
            spark = self._sparks[index]
            age = (self._phase + index * life // _SPARKS) % life
            if not age:
                x = self._rng.below(max(self._width - _SPARK_SIZE, 1))
                self._panel.move(spark, x, self._rng.below(self._height // 2 + 1))
            if not age % _SPARK_TICKS:
                spark[0] = age // _SPARK_TICKS

    def _finish(self, _: int | None) -> None:
        self._runner.pop()
        self._runner.later(self._then)
