"""The games whose levels can be checked."""

from importlib import import_module

from carom_tools.checking.findings import Checker

# Each game's name, which is also that of its module here, and what its par counts.
PAR_UNITS = {
    "cannon": "shots",
    "marble": "seconds",
    "tanks": "",
}


def checker_of(game: str) -> Checker:
    """It is imported only now, as it loads the game."""
    return import_module(f"carom_tools.checking.{game}")
