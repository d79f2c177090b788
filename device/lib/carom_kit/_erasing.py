"""The question that comes before progress is erased."""

from __future__ import annotations

from carom_kit._dialog import Dialog
from carom_kit._setting_rows import ERASE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit._runner import Runner


def offer_to_erase(runner: Runner, then: Callable[[int | None], None] | None) -> None:
    """The settings come back after it, and call `then` when they close."""

    def go_on(choice: int | None) -> None:
        if choice:
            progress = runner.host.progress
            names = [
                name
                for name in runner.handheld.saves.names()
                if name in progress or name.rpartition("/")[0] in progress
            ]
            runner.later(runner.save, dict.fromkeys(names, b""))
        runner.later(runner.show_settings, then, ERASE)

    warning = ("All stars and", "records will go.")
    runner.push(Dialog(runner, "Erase progress?", ("Keep it", "Erase"), go_on, warning))
