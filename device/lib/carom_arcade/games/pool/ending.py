"""The ending, for beating the strongest opponent: a cup, with the balls in a lap of honour."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.fixed import TURN, cos, sin, times
from carom_arcade.games.pool.layouts import LAYOUTS
from carom_arcade.games.pool.scenery import show_table
from carom_arcade.games.pool.table import COLUMNS, ROWS
from carom_arcade.games.pool.view import BALL_FRAMES
from carom_kit import YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom.level import Level
    from carom_arcade.games.pool.game import Pool

_TITLE = "Champion!"
_TICKS = const(240)
_KINDS = (2, 3, 0, 2, 3, 1)
_FANFARE = (67, 8, 72, 8, 76, 8, 79, 16, 76, 8, 79, 24, 0, 8, 77, 8, 81, 8, 84, 36)


class Ending:
    """`crowns` is the number of tables on which the player has won so. `then` follows its card."""

    def __init__(self, game: Pool, crowns: int, then: Callable[[int | None], None]) -> None:
        self._game = game
        self._crowns = crowns
        self._then = then
        self._ticks = 0

    def start(self, level: Level) -> None:
        game = self._game
        screen = game.screen
        show_table(screen, level.maze, game.layout)
        # Blank words on either side put the title in the middle of the top line.
        self._text = [screen.text(words, YELLOW) for words in ("", _TITLE, "")][1]
        screen.sprite(screen.picture("cup", 3 * TILE), COLUMNS * TILE // 2, ROWS * TILE // 2)
        picture = screen.picture("balls", TILE * 9 // 16, BALL_FRAMES)
        self._balls = [screen.sprite(picture) for _ in _KINDS]
        for sprite, kind in zip(self._balls, _KINDS):
            sprite.frame = kind
        self._sparks = screen.sparks(3)
        self._go_round()

    def tick(self) -> None:
        game = self._game
        if not self._ticks:
            game.sound.play(_FANFARE)
        self._ticks += 1
        self._go_round()
        if self._ticks % 3 == 0:
            below = game.rng.below
            self._sparks.at((14 + below(13)) * TILE // 4, (5 + below(13)) * TILE // 4)
        if self._ticks == _TICKS:
            self._text.words = ""
            words = "You beat Shark."
            if 0 < self._crowns < len(LAYOUTS):
                words += f"\n{self._crowns} of {len(LAYOUTS)} tables won."
            elif self._crowns:
                words = "You beat Shark on every table. The hall is yours."
            game.ask(_TITLE, ("OK",), self._then, words)

    def _go_round(self) -> None:
        heading = self._ticks * 16
        for sprite in self._balls:
            x = COLUMNS * TILE // 2 + times(TILE * 7 // 2, cos(heading))
            sprite.move(x, ROWS * TILE // 2 + times(TILE * 9 // 4, sin(heading)))
            heading += TURN // len(_KINDS)
