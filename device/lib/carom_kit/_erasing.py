"""The question that comes before progress is erased."""

from __future__ import annotations

from carom_kit._dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._runner import Runner


def offer_to_erase(runner: Runner) -> None:
    def go_on(choice: int | None) -> None:
        if choice:
            progress = runner.host.progress
            names = [
                name
                for name in runner.handheld.saves.names()
                if name in progress or name.rpartition("/")[0] in progress
            ]
            runner.later(runner.save, dict.fromkeys(names, b""))

    warning = ("All stars and", "records will go.")
    runner.push(Dialog(runner, "Erase progress?", ("Keep it", "Erase"), go_on, warning))
