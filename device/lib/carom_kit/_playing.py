"""The scene in which a game is played. It stands between a `Game` and the runner."""

from __future__ import annotations

import supervisor

from carom import Maze, Rng
from carom._check import check
from carom.level import Level
from carom_draw import mistake
from carom_draw.screen import Screen
from carom_draw.text import wrap
from carom_kit._dialog import COLUMNS, DEAF_TICKS, ROWS, Dialog
from carom_kit._levels import Levels
from carom_kit._saves import Saves
from carom_kit._scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from carom_draw.picture import Picture
    from carom_kit._game import Game
    from carom_kit._runner import Runner


class Playing(Scene):
    """Makes a game and calls its methods. Its files are in `folder`, and its saves under `owner`.

    `own_level` is where to begin among the levels that the player flashed, or None for the game's.

    The campaign and the dialogs are imported where they are used, so that their code is out of
    memory in play. The level is cleared first where it can be, which leaves room to load them.
    """

    star: Picture = None  # type: ignore[assignment]  # For the campaign's card.

    def __init__(
        self,
        runner: Runner,
        game_class: type[Game],
        folder: str,
        owner: str,
        own_level: int | None,
        direct: bool,
    ) -> None:
        self.runner = runner
        self.folder = folder
        self.owner = owner
        self.title = game_class.title or game_class.__name__
        self.level: Level | None = None  # None while no level is on the screen.
        # What to call if the player backs out of choosing a level. None outside the campaign.
        self.back: Callable[[], None] | None = None
        self.own_key = b""  # What the record of a flashed level is known by.
        # What will go by in the top line once play begins. None until the first level starts.
        self._tips: list[str] | None = None
        self._is_ticking = self._has_ended = False
        supervisor.runtime.autoreload = False  # Until the game is left: see _reloading.py.
        runner.use_painter(game_class.painter)
        self._screen = Screen(runner.stage, folder, runner.loan.trim)
        game = self.game = object.__new__(game_class)
        game._playing = self
        game.screen = self._screen
        game.buttons = runner.buttons
        game.tilt = runner.handheld.tilt
        game.sound = runner.handheld.sound
        game.saves = Saves(runner, owner)
        game.rng = Rng(runner.seed())
        game.levels = self.levels = Levels(runner, folder, owner, own_level)
        game.direct = self.direct = direct
        game.__init__()  # type: ignore[misc]
        runner.later(game.open)

    def tick(self) -> None:
        if self.level is None:
            raise mistake("open", self.title)
        if self.runner.buttons._menu.pressed:
            self.runner.handheld.sound.silence()
            self.runner.later(self.pause)
            return
        self._is_ticking = True
        self._has_ended = False
        self._screen._tick()
        self.game.tick()
        self._is_ticking = False

    def draw(self) -> None:
        if self.level is not None:
            self.game.draw()
        self._screen._draw()

    def resume(self) -> None:
        if self._tips:
            self.runner.banner.show_tips(self._tips)
            self._tips = []
        if self.level is not None:
            self.game.resume()

    def clear(self) -> None:
        if self.level is not None:
            self.level = None
            self.game.unload()
        self.runner.banner.drop_tips()
        self._screen._clear()

    def pause(self) -> None:
        self.game.suspend()
        from carom_kit._pause import Pause

        self.runner.push(Pause(self))

    def play(self, level: Level) -> None:
        if not isinstance(level, Level):
            raise mistake("play", level)
        self.back = None
        self.runner.later(self.start, level)

    def play_campaign(self, back: Callable[[], None] | None, first: int | None) -> None:
        if len(self.levels):
            self.runner.later(self._open_campaign, back, first)
        else:
            self.play(Level("", Maze(10, 8)))

    def replay(self) -> None:
        if self.back:
            self.runner.later(self.play_level, self.levels.index, False)
        elif self.level:
            self.runner.later(self.start, self.level)

    def start(self, level: Level, with_hint: bool = False) -> None:
        self.clear()
        if self._tips is None:
            # Its code is loaded now, while the level has not yet taken its share of the heap.
            self._tips = self._control_tips()
        if with_hint:
            self._tips = wrap(level.settings["hint"], self.runner.stage.columns, ROWS) + self._tips
        self.runner.loan.trim(True)
        self.game.level = self.level = level
        self.game.start(level)

    def choose_level(self) -> None:
        self.clear()
        from carom_kit._campaign import choose_level

        choose_level(self)

    def play_level(self, index: int, may_hint: bool) -> None:
        self.clear()
        from carom_kit._campaign import play_level

        play_level(self, index, may_hint)

    def show_controls(self, then: Callable[[int | None], None] | None) -> None:
        try:
            from carom_kit._controls_card import show_controls

            show_controls(self, then)
        except MemoryError:
            self.runner.refuse(then)

    def show_win(
        self, stars: int, lines: list[str], is_all_clear: bool, is_next_open: bool
    ) -> None:
        from carom_kit._win_card import show_win

        show_win(self, stars, lines, is_all_clear, is_next_open)

    def show_ending(self, then: Callable[[], None]) -> None:
        self.clear()
        from carom_kit._finale import Finale

        self.runner.push(Finale(self, then))

    def end_level(self, result: int | None, stars: int | None, words: str) -> None:
        """It is lost if there is no `result`. Only a tick's first end counts."""
        if not self._has_ended:
            self._has_ended = True
            self.runner.later(self._show_end, result, stars, words)

    def ask(
        self,
        title: str,
        options: Sequence[str],
        then: Callable[[int | None], None] | None,
        words: str,
        lit: int,
    ) -> None:
        if isinstance(options, str) or not options or not all(isinstance(o, str) for o in options):
            raise mistake("options", options)
        if not (then is None or callable(then)):
            raise mistake("then", then)
        check("lit", lit, 0, len(options) - 1)
        lines = wrap(words, COLUMNS, ROWS - min(len(options), 4))
        self.runner.later(self._show_dialog, (title, options, then, lines, lit), self._is_ticking)

    def _show_dialog(self, arguments: tuple[Any, ...], is_in_play: bool) -> None:
        if self.level is None:
            from carom_kit._posters import title_card

            dialog = title_card(self, arguments)
        else:
            dialog = Dialog(self.runner, *arguments)
        dialog.deaf_ticks = DEAF_TICKS * is_in_play
        self.runner.push(dialog)

    def _open_campaign(self, back: Callable[[], None] | None, first: int | None) -> None:
        self.back = back or self.runner.go_home
        self.clear()
        from carom_kit._campaign import open_campaign

        open_campaign(self, first)

    def _control_tips(self) -> list[str]:
        from carom_kit._briefing import control_rows

        return [keys + " " + action for keys, action in control_rows(self)]

    def _show_end(self, result: int | None, stars: int | None, words: str) -> None:
        if self.back and result is not None:
            from carom_kit._scoring import score_win

            score_win(self, result, stars)
        else:
            from carom_kit._endings import show_end

            show_end(self, result, words)
