"""From power-on to a game, or to a notice that says why not."""

import errno
import random
import time

import board

from carom import Rng
from carom_arcade.start import Start, StartError, read_start
from carom_handheld import A
from carom_handheld.handheld import Handheld
from carom_handheld.profiles import PROFILES


def main() -> None:
    """Play what the start file asks for. If that fails, say why and offer the default game."""
    profile = PROFILES.get(board.board_id)
    display = getattr(board, "DISPLAY", None)
    if profile is None or display is None:
        _refuse_board()
        return
    handheld = Handheld(profile, display)
    try:
        _launch(handheld, read_start())
    except StartError as error:
        _tell(error.args[0], error.args[1], "A: play anyway")
        handheld.wait_for(A)
    _launch(handheld, Start())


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


def _refuse_board() -> None:
    known = ", ".join(sorted(PROFILES))
    if _tell("Unknown board", f"Carom has no profile for {board.board_id}. It runs on: {known}."):
        # If code.py ended, the console would take the screen back.
        while True:
            time.sleep(1)


def _tell(title: str, message: str, prompt: str = "") -> bool:
    """Put a message on the console, and on the screen. Returns whether there is a screen."""
    print(f"{title}: {message}")
    display = getattr(board, "DISPLAY", None)
    if display is None:
        return False

    from carom_handheld.notice import notice

    display.auto_refresh = False
    display.root_group = notice(display.width, display.height, title, message, prompt)
    display.refresh()
    return True
