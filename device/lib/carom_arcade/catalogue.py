"""Finding the games that there are."""

import os

from carom_arcade import GAMES_FOLDER

_LAST_PLACE = 99


def game_names() -> "tuple[str, ...]":
    """The names of the games' folders, in the order of the menu."""
    places = []
    for name in os.listdir(GAMES_FOLDER):
        if "." not in name and not name.startswith("_"):
            package = __import__("carom_arcade.games." + name, None, None, ("__name__",))
            places.append((getattr(package, "PLACE", _LAST_PLACE), name))
    return tuple(name for _, name in sorted(places))
