"""Carom's own games, and the menu round them. All of this package is private.

A game is a folder in `games/`. Its `game.py` has a subclass of `carom_kit.Game` that is named as
the folder is, such as `Tanks` in `tanks/`. Its `__init__.py` may give its `PLACE` in the menu.
"""

import os

_LAST_PLACE = 99

GAMES_FOLDER = __file__.rpartition("__init__")[0] + "games"


def game_names() -> "tuple[str, ...]":
    """The names of the games' folders, in the order of the menu."""
    places = []
    for name in os.listdir(GAMES_FOLDER):
        if "." not in name and not name.startswith("_"):
            package = __import__("carom_arcade.games." + name, None, None, ("__name__",))
            places.append((getattr(package, "PLACE", _LAST_PLACE), name))
    return tuple(name for _, name in sorted(places))


def title_of(name: str) -> str:
    """A game's name in the menu, which is also that of its class."""
    return name[0].upper() + name[1:]
