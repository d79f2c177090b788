"""The endless mode: maze after maze on one clock, which each maze tops up."""

from __future__ import annotations

from carom_arcade.games.marble.course import BUMPER, HOLE, KEYS
from carom_arcade.games.marble.mazes import generate, top_up
from carom_kit import tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit import Game

# The index of the level that brings in each feature.
FIRST_LEVELS = ((HOLE, 4), (BUMPER, 9), (KEYS, 13))

_HINT = "Each maze adds time. Don't run out."


class Endless:
    """Has `game` play its mazes, and calls `back` when the player has had enough.

    `cleared` counts the run's mazes, `clock` is the ticks in hand as the present one began, and
    `best` is the record as the run began.
    """

    def __init__(self, game: Game, back: Callable[[], None]) -> None:
        self.cleared = self.clock = self.best = 0
        self._game = game
        self._back = back
        self._features = 0
        for feature, first in FIRST_LEVELS:
            if any(game.levels.stars(index) for index in range(first, len(game.levels))):
                self._features |= feature

    def start_run(self) -> None:
        self.cleared = 0
        self.best = self._game.saves.get("endless", 0)
        self._play_maze()
        if not self.best:
            self._game.notify("Each maze adds time")

    def finish_maze(self, is_cleared: bool, ticks: int) -> None:
        game = self._game
        if is_cleared:
            self.cleared += 1
            self.clock -= ticks
            # It is saved at once, so that it also counts for a player who leaves in mid-run.
            if self.cleared > self.best:
                game.saves.put("endless", self.cleared)
            self._play_maze()
            return
        is_record = self.cleared > self.best
        game.sound.play(tunes.RECORD if is_record else tunes.LOSE)
        record = "New best!" if is_record else f"Best: {self.best}"
        words = f"Mazes cleared: {self.cleared}\n{record}"
        game.ask("Time's up", ("Again", "Back"), self._go_on, words)

    def _go_on(self, choice: int | None) -> None:
        if choice == 0:
            self.start_run()
        else:
            self._back()

    def _play_maze(self) -> None:
        course, moves = generate(self.cleared, self._features, self._game.rng)
        self.clock = top_up(self.clock, self.cleared, moves)
        course.level.name = "Endless"
        course.level.settings["hint"] = _HINT
        self._game.play(course.level)
