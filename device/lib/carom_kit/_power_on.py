"""What is settled once, before any game: the board, its saves and the start file."""

from __future__ import annotations

import os
import time

import supervisor

from carom_draw.stage import Stage
from carom_handheld.opening import open_handheld
from carom_handheld.profiles import BoardError
from carom_handheld.save_format import BLANK, DAMAGED, NEWER
from carom_kit._reloading import mark_of
from carom_kit._runner import Runner
from carom_kit._scene import Start, StartError
from carom_kit._start_file import read_start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def power_on(games: tuple[str, ...], painter: str = "") -> Runner | None:
    """A runner with any notices on its stack. None if the board is unusable and has no screen.

    A game that names a `painter` needs it, whatever the start file says.
    """
    try:
        handheld = open_handheld()
    except BoardError as error:
        _give_up(*error.args)
        return None
    if handheld.saves.get("steering"):
        handheld.tilt.has_sensor = False
    start, fault = Start(), None
    try:
        start = read_start(games)
    except StartError as error:
        fault = error
    # Pixels can only be sent over a bus of commands, and to a panel that displayio does not turn.
    can_send = hasattr(handheld.display, "bus") and not handheld.display.rotation
    if not (can_send and (start.painter or handheld.takes_pixels)):
        start.painter = "displayio"
    runner = Runner(handheld, Stage(handheld.display, painter or start.painter or "direct"), start)
    runner.reloads = supervisor.runtime.autoreload
    runner.program = _program_path()
    runner.mark = mark_of(runner.program)
    if fault:
        from carom_kit._notice import tell_start_error

        tell_start_error(runner, fault)
    state = runner.handheld.saves.state
    if state == BLANK:
        # This is a new board, or the power was cut just after an erase. Both look the same.
        print("No save: starting afresh.")
    elif state in (DAMAGED, NEWER):
        _offer_erase(runner, state == NEWER)
    return runner


def _program_path() -> str:
    """The file that the board is running. At the REPL there is none, so take the usual one."""
    name: str = getattr(__import__("__main__"), "__file__", "/code.py")
    return name if name[0] == "/" else os.getcwd().rstrip("/") + "/" + name


def _offer_erase(runner: Runner, is_newer: bool) -> None:
    """What cannot be read may be of value to another program, so the player decides its fate."""
    from carom_kit._notice import Notice

    a, b, _ = runner.handheld.labels
    erase = runner.handheld.saves.erase
    if is_newer:
        cause = "It is from a newer Carom. If you keep it, nothing new is saved."
        notice = Notice(runner, "Newer save", cause, f"{a}: keep  {b}: erase", (None, erase))
    else:
        cause = "It is damaged, or from another program. If you keep it, nothing new is saved."
        notice = Notice(runner, "Unreadable save", cause, f"{a}: erase  {b}: keep", (erase, None))
    runner.push(notice)


def _give_up(title: str, cause: str, display: BusDisplay | None) -> None:
    """With a display this never returns, as the console would take the screen back."""
    print(f"{title}: {cause}")
    if display is None:
        return
    from carom_kit._notice import lay_notice

    stage = Stage(display, "displayio")
    lay_notice(stage, title, cause, "")
    stage.paint()
    while True:
        time.sleep(1)
