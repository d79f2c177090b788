"""The title screen: the menu of games, over a live maze."""

from __future__ import annotations

from carom_arcade import title_of
from carom_draw.making import read_picture
from carom_draw.panel import Panel
from carom_draw.stage import DIALOGS
from carom_kit._dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.backdrop import Backdrop
    from carom_arcade.launcher import Launcher

_OWN_LEVELS = "Your levels"
_SETTINGS = "Settings"
_TITLE_TUNE = (72, 6, 79, 6, 76, 6, 84, 9, 0, 3, 81, 6, 84, 18)


class Menu(Dialog):
    """It is drawn before the engine is loaded, and the maze behind it follows."""

    def __init__(self, launcher: Launcher) -> None:
        runner = launcher.runner
        runner.use_painter()
        options = [_OWN_LEVELS] * bool(runner.start.levels)
        options += [title_of(name) for name in launcher.games] + [_SETTINGS]
        is_back = launcher.game and launcher.own_level is None
        index = options.index(title_of(launcher.game)) if is_back else 0
        super().__init__(runner, "", options, None, (), index, drop=True)
        self._launcher = launcher
        self._backdrop: Backdrop | None = None
        self._is_drawn = False
        stage = runner.stage
        logo = read_picture(__file__.rpartition("/")[0] + "/art/logo", zoom=stage.scale)
        self._logo = Panel(stage, DIALOGS, stage.scale)
        self._logo.picture(logo, (stage.width - logo.width) // stage.scale // 2, 3)

    def tick(self) -> None:
        buttons = self.runner.buttons
        if self._backdrop:
            self._backdrop.tick()
        elif self._is_drawn:
            self.runner.later(self._open_backdrop)
        # The tick that follows the first picture comes at once, so the backdrop waits for the next.
        self._is_drawn = True
        if buttons.a.pressed:
            self.runner.answer(self.choose, self.index)
        else:
            self.move()

    def draw(self) -> None:
        if self._backdrop:
            self._backdrop.screen._draw()

    def choose(self, index: int | None) -> None:
        runner = self.runner
        choice = self.options[self.index]
        if choice == _SETTINGS:
            runner.show_settings(None)
        elif choice == _OWN_LEVELS:
            from carom_arcade.own_levels import OwnLevels

            runner.pop()
            runner.stage.clear(with_dialogs=True)
            # A level may be large, and this painter leaves the most heap for reading it.
            runner.use_painter(runner.start.painter or "displayio")
            OwnLevels(self._launcher).choose()
        else:
            self._launcher.launch(choice.lower(), None)

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self._logo.hide(is_covered)

    def _open_backdrop(self) -> None:
        runner = self.runner
        self._launcher.load_engine()
        if runner.start.levels:
            from carom_kit._pack_file import PackFile

            # Opening the pack tells at once if it did not survive flashing.
            PackFile(runner.start.levels)
        from carom_arcade.backdrop import Backdrop

        self._backdrop = Backdrop(runner.stage, runner.seed())
        if not self._launcher.game:
            runner.handheld.sound.play(_TITLE_TUNE)
