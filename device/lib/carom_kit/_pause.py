"""The dialog that MENU brings up in play."""

from __future__ import annotations

from carom_kit._dialog import Dialog
from carom_kit._game import Game
from carom_kit._loan import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._playing import Playing


class Pause(Dialog):
    """It stays under the hint, the controls and the settings, and is there again after them."""

    def __init__(self, playing: Playing) -> None:
        level = playing.game.level
        has_own_menu = type(playing.game).open is not Game.open
        options = ["Resume", "Restart"]
        options += ["Levels"] * bool(playing.campaign and len(playing.levels) > 1)
        options += ["Hint"] * bool(level.settings.get("hint"))
        options += ["Controls", "Settings"]
        options += ["Leave"] * (playing.runner.host.has_menu or has_own_menu)
        super().__init__(playing.runner, level.name or "Paused", options)
        self._playing = playing

    def choose(self, index: int | None) -> None:
        playing = self._playing
        runner = self.runner
        choice = self.options[index or 0]
        if choice == "Hint":
            playing.show_hint()
        elif choice == "Controls":
            with Loan():
                from carom_kit._briefing import show_controls

                show_controls(playing)
        elif choice == "Settings":
            with Loan():
                from carom_kit._settings import Settings

                runner.push(Settings(runner))
        elif choice == "Leave":
            runner.go_home()
        else:
            runner.pop()
            # The player's grip will have changed.
            if runner.handheld.tilt.is_levelled:
                runner.handheld.tilt.level()
            if choice == "Restart":
                runner.later(playing.game.restart)
            elif choice == "Levels" and playing.campaign:
                runner.later(playing.campaign.choose)
