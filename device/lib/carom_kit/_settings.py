"""The settings dialog, which the menu and the pause both open."""

from __future__ import annotations

from carom_kit._dialog import Dialog
from carom_kit._erasing import offer_to_erase
from carom_kit._setting_rows import DONE, ERASE, change, label_of, to_save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit._runner import Runner


class Settings(Dialog):
    """Changes take effect at once, and are saved together when the dialog is closed."""

    def __init__(self, runner: Runner, then: Callable[[int | None], None] | None, lit: str) -> None:
        names = self._names = ["Volume", "Steer", "Meter", ERASE, DONE]
        if not runner.handheld.tilt.sensor:
            names.remove("Steer")
        labels = [label_of(runner, name) for name in names]
        lines = runner.meter.lines() if runner.meter else ()
        super().__init__(runner, "Settings", labels, then, lines, names.index(lit))

    def tick(self) -> None:
        runner = self.runner
        buttons = runner.buttons
        name = self._names[self.index]
        step = buttons.right.repeated - buttons.left.repeated
        if name in (ERASE, DONE) or not (step or buttons.a.pressed):
            super().tick()
        elif change(runner, name, step):
            self.options[self.index] = label_of(runner, name)
            self.show_options()
        else:
            # The dialog leaves room for the meter's code, and is then put up again.
            runner.pop()
            runner.later(runner.show_settings, self._then, "Meter")

    def choose(self, index: int | None) -> None:
        runner = self.runner
        if index is not None and self._names[index] == ERASE:
            # This dialog leaves room for the question, and is put up again after it.
            runner.pop()
            runner.later(offer_to_erase, runner, self._then)
            return
        # It is saved later, when this dialog has left room for the code that writes.
        runner.later(runner.save, to_save(runner))
        super().choose(index)
