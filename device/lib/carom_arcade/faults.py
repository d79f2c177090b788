"""What the player and the console are told when a game or the menu fails."""

import traceback

from carom_arcade import Start, StartError
from carom_arcade.arcade import Arcade
from carom_arcade.dialog import COLUMNS
from carom_arcade.power_on import tell_start_error
from carom_handheld.text import wrap


def report(arcade: Arcade, start: Start, error: Exception) -> None:
    """Return when the player has seen it."""
    if isinstance(error, StartError):
        tell_start_error(arcade.handheld, error)
        start.levels = None
        return
    traceback.print_exception(error)
    cause = wrap(f"{type(error).__name__}: {error}", COLUMNS, 4)
    arcade.show()
    arcade.ask("Something broke", ("Back to the menu",), cause + ["", "See the console."])
