"""From power-on to a game, or to a notice that says why not."""

from __future__ import annotations

import errno
import random
import time

from carom import Rng
from carom_arcade.start import Start, StartError, read_start
from carom_handheld import A, B
from carom_handheld.handheld import BoardError, Handheld, open_handheld
from carom_handheld.saves import BLANK, DAMAGED, NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def main() -> None:
    """Play what the start file asks for. If that fails, say why and offer the default game."""
    try:
        handheld = open_handheld()
    except BoardError as error:
        title, cause, display = error.args
        _tell(display, title, cause)
        # If code.py ended, the console would take the screen back.
        while display is not None:
            time.sleep(1)
        return
    _review_saves(handheld)
    try:
        _launch(handheld, read_start())
    except StartError as error:
        prompt = f"{handheld.profile.labels[0]}: play anyway"
        _tell(handheld.display, error.args[0], error.args[1], prompt)
        handheld.wait_for(A)
    _launch(handheld, Start())


def _review_saves(handheld: Handheld) -> None:
    """What cannot be read may be of value to another program, so the player decides its fate."""
    state = handheld.saves.state
    a, b, _ = handheld.profile.labels
    if state == BLANK:
        # A new board, or a power cut just after an erase: nothing tells them apart.
        print("No save: starting afresh.")
    elif state == DAMAGED:
        cause = "It is damaged, or from another program. If you keep it, nothing new is saved."
        _tell(handheld.display, "Unreadable save", cause, f"{a}: erase  {b}: keep")
        if handheld.wait_for(A | B) == A:
            handheld.saves.erase()
    elif state == NEWER:
        cause = "It is from a newer Carom. If you keep it, nothing new is saved."
        _tell(handheld.display, "Newer save", cause, f"{a}: keep  {b}: erase")
        if handheld.wait_for(A | B) == B:
            handheld.saves.erase()


def _launch(handheld: Handheld, start: Start) -> None:
    game = __import__(f"carom_arcade.{start.game}.game", None, None, ("play",))
    rng = Rng(random.getrandbits(30) if start.seed is None else start.seed)
    if start.levels is None:
        game.play(handheld, rng, None)
        return

    # Imported only when needed, like the notice below: compiling is most of a board's start-up.
    from carom.pack import Pack, PackError

    # Levels are read one at a time, so damage may come to light in the middle of the game.
    try:
        with open(start.levels, "rb") as file:
            game.play(handheld, rng, Pack(file))
    except PackError as error:
        raise StartError("Bad level pack", f"{start.levels}: {error}. Flash it again.") from None
    except OSError as error:
        cause = "is missing" if error.errno == errno.ENOENT else "cannot be read"
        raise StartError("No level pack", f"{start.levels} {cause}. Flash it again.") from None


def _tell(display: BusDisplay | None, title: str, message: str, prompt: str = "") -> None:
    """Put a message on the console, and on the screen if there is one."""
    print(f"{title}: {message}")
    if display is None:
        return

    from carom_handheld.notice import notice

    display.auto_refresh = False
    display.root_group = notice(display.width, display.height, title, message, prompt)
    display.refresh()
