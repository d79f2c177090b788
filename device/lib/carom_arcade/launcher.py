"""The outer loop: the menu, a game, and the menu again. Only one of them is in memory at a time."""

import gc
import random
import sys

from carom_arcade import Leave, Start, StartError
from carom_arcade.arcade import Arcade
from carom_arcade.unloading import unload

# What goes when a game or the menu is left, unless it was there at power-on. The core of the
# engine stays, as all need it and it takes a second to compile.
# One string takes less heap than many.
_VISITORS = (
    "carom_arcade. carom.pack carom.level carom.targets carom.lookahead carom_handheld.ball_view "
    "carom_handheld.notice carom_handheld.opening carom_handheld.own_board carom_handheld.profile "
    "carom_handheld.save_reader carom_handheld.sparks adafruit_display_text"
)


def main() -> None:
    """Play until the power goes."""
    unload("carom_handheld.icon_sheet")
    residents = tuple(sys.modules)
    opened = _power_on()
    if opened is None:
        return
    arcade, start = opened
    arcade.direct = start.game is not None
    arcade.game = start.game or ""
    # Where to begin among the player's own levels, or -1 to do without them.
    arcade.first = 0 if start.levels else -1
    while True:
        _clear_away(arcade, residents)
        following = ""
        try:
            if arcade.game:
                _play(arcade, start)
            else:
                _show_title(arcade, start)
                continue
        except Leave as leave:
            following = str(leave)
        except Exception as error:
            if start.stop_on_error and not isinstance(error, StartError):
                raise
            # It may be a MemoryError, so make room for the message first.
            _clear_away(arcade, residents)
            _report(arcade, start, error)
        arcade.last_game = arcade.game
        arcade.game = following
        arcade.direct = False


# Each of these imports within itself, so that nothing holds on to the module once it returns.


def _power_on() -> "tuple[Arcade, Start] | None":
    from carom_arcade.power_on import power_on

    return power_on()


def _show_title(arcade: Arcade, start: Start) -> None:
    from carom_arcade.title import choose_game

    choose_game(arcade, start.levels, _seed(start))


def _report(arcade: Arcade, start: Start, error: Exception) -> None:
    from carom_arcade.faults import report

    report(arcade, start, error)


def _play(arcade: Arcade, start: Start) -> None:
    from carom import Rng

    arcade.rng = Rng(_seed(start))
    game = __import__(f"carom_arcade.{arcade.game}.game", None, None, ("play",))
    if start.levels is None or arcade.first < 0:
        game.play(arcade)
        return

    from carom_arcade.pack_file import PackFile

    with PackFile(start.levels) as arcade.pack:
        game.play(arcade)


def _seed(start: Start) -> int:
    return random.getrandbits(30) if start.seed is None else start.seed


def _clear_away(arcade: Arcade, residents: tuple[str, ...]) -> None:
    arcade.reset()
    unload(_VISITORS, residents)
    gc.collect()
