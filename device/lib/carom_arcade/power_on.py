"""What is settled once, before any game: the board, its saves and the start file."""

from __future__ import annotations

import time

from carom_arcade import Start, StartError
from carom_arcade.arcade import Arcade
from carom_arcade.start import read_start
from carom_handheld import A, B
from carom_handheld.handheld import Handheld
from carom_handheld.opening import BoardError, open_handheld
from carom_handheld.saves import BLANK, DAMAGED, NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def power_on() -> tuple[Arcade, Start] | None:
    """None if Carom cannot run on this board and has no screen to say so on."""
    try:
        handheld = open_handheld()
    except BoardError as error:
        title, cause, display = error.args
        tell(display, title, cause)
        # If code.py ended, the console would take the screen back.
        while display is not None:
            time.sleep(1)
        return None
    _review_saves(handheld)
    try:
        start = read_start()
    except StartError as error:
        tell_start_error(handheld, error)
        start = Start()
    return Arcade(handheld), start


def _review_saves(handheld: Handheld) -> None:
    """What cannot be read may be of value to another program, so the player decides its fate."""
    state = handheld.saves.state
    a, b, _ = handheld.labels
    if state == BLANK:
        # A new board, or a power cut just after an erase: nothing tells them apart.
        print("No save: starting afresh.")
    elif state == DAMAGED:
        cause = "It is damaged, or from another program. If you keep it, nothing new is saved."
        tell(handheld.display, "Unreadable save", cause, f"{a}: erase  {b}: keep")
        if _wait_for(handheld, A | B) == A:
            handheld.saves.erase()
    elif state == NEWER:
        cause = "It is from a newer Carom. If you keep it, nothing new is saved."
        tell(handheld.display, "Newer save", cause, f"{a}: keep  {b}: erase")
        if _wait_for(handheld, A | B) == B:
            handheld.saves.erase()


def tell_start_error(handheld: Handheld, error: StartError) -> None:
    prompt = f"{handheld.labels[0]}: go to the menu"
    tell(handheld.display, error.args[0], error.args[1], prompt)
    _wait_for(handheld, A)


def tell(display: BusDisplay | None, title: str, message: str, prompt: str = "") -> None:
    """Put a message on the console, and on the screen if there is one."""
    print(f"{title}: {message}")
    if display is None:
        return

    # Imported only when needed: compiling is most of a board's start-up.
    from carom_handheld.notice import notice

    display.auto_refresh = False
    display.root_group = notice(display.width, display.height, title, message, prompt)
    display.refresh()


def _wait_for(handheld: Handheld, buttons: int) -> int:
    """Wait for a press of any of a mask of buttons, and return which. Earlier ones are lost."""
    handheld.buttons.poll()
    while True:
        handheld.clock.wait()
        handheld.tick()
        if handheld.buttons.pressed & buttons:
            return handheld.buttons.pressed & buttons
