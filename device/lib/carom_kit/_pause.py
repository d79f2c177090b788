"""The dialog that MENU brings up in play."""

from __future__ import annotations

from carom_kit._dialog import Dialog
from carom_kit._game import Game
from carom_kit._loan import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._playing import Playing


class Pause(Dialog):
    """It gives up its heap to the controls and the settings, and is put up again after them."""

    def __init__(self, playing: Playing, index: int = 0) -> None:
        level = playing.game.level
        has_own_menu = type(playing.game).open is not Game.open
        options = ["Resume", "Restart"]
        options += ["Levels"] * bool(playing.campaign and len(playing.levels) > 1)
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
            playing.show_hint(playing.game.level)
            return
        runner.pop()
        # The player's grip will have changed.
        if runner.handheld.tilt.is_levelled:
            runner.handheld.tilt.level()
        if choice in ("Controls", "Settings"):
            runner.later(_open, playing, choice, index)
        elif choice == "Leave":
            runner.go_home()
        elif choice == "Restart":
            runner.later(playing.game.restart)
        elif choice == "Levels" and playing.campaign:
            runner.later(playing.campaign.choose)


def _open(playing: Playing, choice: str, index: int) -> None:
    runner = playing.runner

    def come_back(_: object) -> None:
        runner.push(Pause(playing, index))

    try:
        with Loan():
            if choice == "Controls":
                from carom_kit._briefing import show_controls

                show_controls(playing, come_back)
            else:
                from carom_kit._settings import Settings

                runner.push(Settings(runner, come_back))
    except MemoryError:
        # A level can fill the heap. That is no reason to lose it.
        runner.banner.announce("No room for that now")
        runner.later(come_back, None)
