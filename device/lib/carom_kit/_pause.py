"""The dialog that MENU brings up in play."""

from __future__ import annotations

from carom_kit._dialog import Dialog
from carom_kit._game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit._playing import Playing


class Pause(Dialog):
    """It gives up its heap to the controls and the settings, and is put up again after them."""

    def __init__(self, playing: Playing, index: int = 0) -> None:
        level = playing.game.level
        has_own_menu = type(playing.game).open is not Game.open
        options = ["Resume", "Restart"]
        options += ["Levels"] * bool(playing.back and len(playing.levels) > 1)
        options += ["Hint"] * bool(level.settings.get("hint"))
        options += ["Controls", "Settings"]
        options += ["Leave"] * (playing.runner.host.has_menu or has_own_menu)
        super().__init__(playing.runner, level.name or "Paused", options, None, (), index)
        self._playing = playing

    def choose(self, index: int | None) -> None:
        playing = self._playing
        runner = self.runner
        choice = self.options[index or 0]
        if choice == "Hint":
            level = playing.game.level
            playing.ask(level.name, ("OK",), None, level.settings["hint"], 0)
            return
        runner.pop()
        # The player's grip will have changed.
        if runner.handheld.tilt.is_levelled:
            runner.handheld.tilt.level()
        if choice == "Controls":
            runner.later(playing.show_controls, _come_back(playing, index or 0))
        elif choice == "Settings":
            runner.later(runner.show_settings, _come_back(playing, index or 0))
        elif choice == "Leave":
            runner.go_home()
        elif choice == "Restart":
            runner.later(playing.game.restart)
        elif choice == "Levels":
            runner.later(playing.choose_level)


def _come_back(playing: Playing, index: int) -> Callable[[int | None], None]:
    return lambda _: playing.runner.push(Pause(playing, index))
