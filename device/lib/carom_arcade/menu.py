"""The title screen: the menu of games, over a live maze."""

from __future__ import annotations

from micropython import const

from carom_arcade import GAMES_FOLDER, title_of
from carom_draw.items import OUT_OF_SIGHT
from carom_draw.making import has_picture, read_picture
from carom_draw.panel import Panel
from carom_draw.stage import DIALOGS
from carom_kit._dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.backdrop import Backdrop
    from carom_arcade.launcher import Launcher
    from carom_draw.items import Item
    from carom_handheld.saves import Saves

_OWN_LEVELS = "Your levels"
_SETTINGS = "Settings"
_LAST_GAME = "last"
_ICON = const(10)  # Pixels, on a small screen.
# With fewer bytes free, the direct painter would leave no piece of heap that holds a large maze.
_ROOM_FOR_OWN_LEVELS = const(85_000)
_TITLE_TUNE = (72, 6, 79, 6, 76, 6, 84, 9, 0, 3, 81, 6, 84, 18)


class Menu(Dialog):
    """It is drawn before the engine is loaded, and its icons and the maze behind it follow."""

    def __init__(self, launcher: Launcher) -> None:
        runner = launcher.runner
        is_short = runner.start.levels and not runner.loan.has_free(_ROOM_FOR_OWN_LEVELS)
        runner.use_painter((runner.start.painter or "displayio") if is_short else "")
        saves = runner.handheld.saves
        stage = runner.stage
        self._choices = [_OWN_LEVELS] * bool(runner.start.levels)
        self._choices += list(launcher.games) + [_SETTINGS]
        # Pictures have more detail on a large screen, so their panel is in the screen's pixels.
        self._pictures = Panel(stage, DIALOGS, 1)
        self._icons: dict[int, Item] = {}
        labels = [_label(name, saves) if name in launcher.games else name for name in self._choices]
        super().__init__(runner, "", labels, None, (), self._first_lit(launcher), drop=1)
        self._launcher = launcher
        self._backdrop: Backdrop | None = None
        self._is_drawn = False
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

    def show_options(self) -> None:
        super().show_options()
        scale = self.runner.stage.scale
        for index, icon in self._icons.items():
            row = index - self._first_shown
            if 0 <= row < len(self._rows):
                icon.x = self._rows[row].x + 3 * scale
                icon.y = self._rows[row].y + scale
            else:
                icon.y = OUT_OF_SIGHT

    def choose(self, index: int | None) -> None:
        runner = self.runner
        choice = self._choices[self.index]
        if choice == _SETTINGS:
            runner.show_settings(None)
        elif choice == _OWN_LEVELS:
            from carom_arcade.own_levels import OwnLevels

            runner.pop()
            runner.stage.clear(with_dialogs=True)
            # A level may be large, and this painter leaves the most heap for reading it.
            runner.use_painter(runner.start.painter or "displayio")
            runner.push(OwnLevels(self._launcher))
        else:
            runner.save({_LAST_GAME: choice.encode()})
            self._launcher.launch(choice, None)

    def cover(self, is_covered: bool) -> None:
        super().cover(is_covered)
        self._logo.hide(is_covered)
        self._pictures.hide(is_covered)
        if not is_covered:
            # The settings may have erased the stars.
            saves = self.runner.handheld.saves
            for name in self._launcher.games:
                self.options[self._choices.index(name)] = _label(name, saves)
            self.show_options()

    def _first_lit(self, launcher: Launcher) -> int:
        """The game that was played last, unless the player's own levels were, or are yet to be."""
        runner = launcher.runner
        if runner.start.levels and (not launcher.game or launcher.own_level is not None):
            return 0
        last = launcher.game.encode() or runner.handheld.saves.get(_LAST_GAME)
        names = [name.encode() for name in self._choices]
        return names.index(last) if last in names else 0

    def _add_icons(self) -> None:
        height = _ICON * self.runner.stage.scale
        for name in self._launcher.games:
            path = f"{GAMES_FOLDER}/{name}/art/icon"
            if has_picture(path):
                icon = read_picture(path, height=height)
                self._icons[self._choices.index(name)] = self._pictures.picture(icon, 0, 0)
        self.show_options()

    def _open_backdrop(self) -> None:
        runner = self.runner
        self._add_icons()
        self._launcher.load_engine()
        if runner.start.levels:
            from carom_kit._pack_file import PackFile

            # Opening the pack tells at once if it did not survive flashing.
            PackFile(runner.start.levels)
        from carom_arcade.backdrop import Backdrop

        self._backdrop = Backdrop(runner.stage, runner.seed())
        if not self._launcher.game:
            runner.handheld.sound.play(_TITLE_TUNE)


def _label(game: str, saves: Saves) -> str:
    """A game's row: room for its icon, its title, and its stars.

    Those are the campaign's, one for each bit that it saved as `beaten`, and any saved as `stars`.
    """
    stars = sum(min(byte, 3) for byte in list(saves.get(game))[::3])
    stars += bin(_number(saves.get(game + "/beaten"))).count("1")
    stars += _number(saves.get(game + "/stars"))
    return f"  {title_of(game):6} ★{stars}" if stars else "  " + title_of(game)


def _number(saved: bytes) -> int:
    return int(saved.decode()) if saved.isdigit() else 0
