"""What a game is given: the handheld, the stage, a steady loop that can be paused, and dialogs."""

from __future__ import annotations

import gc

from micropython import const

from carom_arcade import Leave
from carom_arcade.briefing import Briefing
from carom_arcade.dialog import COLUMNS, Dialog
from carom_arcade.stage import Stage
from carom_handheld import FULL, MENU, A, B
from carom_handheld.text import GLYPH_HEIGHT, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from carom import Rng
    from carom.pack import Pack
    from carom_handheld.handheld import Handheld
    from carom_handheld.meter import Meter

_D_PAD = const(15)
_REPEAT_DELAY = const(20)
_REPEAT_TICKS = const(6)
_CLICK_TICKS = const(4)
_MOVE_PITCH = const(79)
_YES_PITCH = const(84)
_NO_PITCH = const(72)


class Arcade:
    """A game's loop is `for _ in range(arcade.frame()): if arcade.tick(): ...`, and then it draws.

    `direct` is whether the start file went straight into this game, which should then ask nothing
    before play. `pack` has the player's own levels, if those were chosen; begin at `first`.
    """

    rng: Rng

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.stage = Stage(handheld.display.width, handheld.display.height)
        self.game = self.last_game = ""
        self.direct = False
        self.first = -1
        self.meter: Meter | None = None
        self._held_ticks = 0
        self._is_new = self._is_drawn = False
        if handheld.saves.get("steering"):
            handheld.tilt.use_sensor = False
        self.reset()

    def reset(self) -> None:
        """Let go of all that belongs to a game."""
        self.handheld.sound.silence()
        self.handheld.tilt.unlevel()
        self.stage.clear()
        self.pack: Pack | None = None
        self.briefing: Briefing | None = None
        # For the pause: the level's name and hint, and whether there are others to choose from.
        self.title = self.hint = ""
        self.hint_is_due = self.has_levels = self.wants_levels = False

    def introduce(self, aim: str, controls: Sequence[tuple[int, str]]) -> None:
        """Say what the game is about, and what each mask of buttons does, before the first play."""
        self.briefing = Briefing(self, aim, controls)

    def brief(self) -> None:
        """Show the controls' card now, if it is due, for a game that will have no heap for it."""
        if self.briefing and not self.direct:
            self.show()
            self.briefing.begin()

    def show(self) -> None:
        """Draw the whole stage afresh."""
        self._is_new = True
        self.resume()

    def begin(self) -> None:
        """As `show`, for play: first come the controls and the hint, if they are due."""
        self._is_new = True
        if self.briefing:
            self.briefing.begin()
        if self.hint_is_due:
            self.hint_is_due = False
            self._show_hint()
        self.resume()

    def resume(self) -> None:
        """Draw what slow work has changed. The game is not owed the time that it took."""
        handheld = self.handheld
        handheld.sound.hush()
        # Play allocates nothing, so a collection now is the only one until the next stop.
        gc.collect()
        if self._is_new:
            handheld.show(self.stage.scene)
        else:
            handheld.display.refresh()
            handheld.clock.restart()
        self._is_new = False
        self._is_drawn = True

    def frame(self) -> int:
        """Send what has changed to the screen, wait, and return how many ticks are due."""
        handheld = self.handheld
        if not self._is_drawn:
            handheld.display.refresh()
        self._is_drawn = False
        ticks = handheld.clock.wait()
        if self.meter:
            self.meter.count_frame(handheld.clock)
        return ticks

    def tick(self) -> bool:
        """Poll the buttons, and pause on MENU. Returns whether the player has given up this try.

        Raises Leave if the player asks for the menu.
        """
        self.handheld.tick()
        pressed = self.handheld.buttons.pressed
        briefing = self.briefing
        if briefing and briefing.ticks_left:
            briefing.tick(pressed)
        return bool(pressed & MENU) and self._pause()

    def press(self) -> int:
        """One frame of a menu. Returns the buttons just pressed; a held direction repeats."""
        self.frame()
        self.handheld.tick()
        buttons = self.handheld.buttons
        self._held_ticks = 0 if buttons.pressed or not buttons.held else self._held_ticks + 1
        if self._held_ticks < _REPEAT_DELAY:
            return buttons.pressed
        self._held_ticks -= _REPEAT_TICKS
        return buttons.held & _D_PAD

    def click(self, pressed: int) -> None:
        """Answer a button in a menu. Slow work follows A, B and MENU, so those are heard out."""
        if not pressed & (A | B | MENU):
            self.handheld.sound.blip(_MOVE_PITCH, FULL // 2)
            return
        self.handheld.sound.silence()
        self.handheld.sound.blip(_YES_PITCH if pressed & A else _NO_PITCH)
        for _ in range(_CLICK_TICKS):
            self.frame()
            self.handheld.sound.tick()
        self.handheld.sound.silence()
        self.handheld.buttons.pressed = 0

    def ask(
        self, title: str, options: Sequence[str], lines: Sequence[str] = (), index: int = 0
    ) -> int:
        """Show a dialog, and return the index of the option chosen, or -1 for B or MENU."""
        return self.run(Dialog(self.stage, title, options, lines, index))

    def run(self, dialog: Dialog, deaf_ticks: int = 0, tune: bytes = b"") -> int:
        """As `ask`, for a dialog made by hand. `deaf_ticks` keeps it safe from a busy thumb."""
        hud = self.stage.hud
        was_hidden = hud.hidden
        # Better no hud than the top half of one.
        hud.hidden = was_hidden or dialog.group.y < GLYPH_HEIGHT
        self.stage.boxes.append(dialog.group)
        self.resume()
        if tune:
            self.handheld.sound.play(tune)
        for _ in range(deaf_ticks):
            self.press()
        while True:
            pressed = self.press()
            if pressed & (A | B | MENU):
                self.click(pressed)
                self.stage.boxes.remove(dialog.group)
                hud.hidden = was_hidden
                return dialog.index if pressed & A else -1
            if dialog.move(pressed):
                self.click(pressed)

    def _pause(self) -> bool:
        self.handheld.sound.silence()
        options = ["Resume", "Restart", "Levels", "Hint", "Controls", "Settings", "Leave"]
        if not self.has_levels:
            options.remove("Levels")
        if not self.hint:
            options.remove("Hint")
        index = 0
        while True:
            index = max(self.ask(self.title or "Paused", options, (), index), 0)
            choice = options[index]
            if choice == "Leave":
                raise Leave
            if choice == "Hint":
                self._show_hint()
            elif choice == "Controls" and self.briefing:
                self.briefing.show_card()
            elif choice == "Settings":
                from carom_arcade.settings import edit_settings

                edit_settings(self)
            else:
                self.wants_levels = choice == "Levels"
                # The player's grip will have changed.
                if self.handheld.tilt.is_levelled:
                    self.handheld.tilt.level()
                self.resume()
                return choice != "Resume"

    def _show_hint(self) -> None:
        self.ask(self.title, ("OK",), wrap(self.hint, COLUMNS, 6))
