"""Finding the games that there are."""

import os

from carom_arcade import GAMES_FOLDER, package_of

_LAST_PLACE = 99


def game_names() -> "tuple[str, ...]":
    """The names of the games' folders, in the order of the menu."""
    places = []
    for name in os.listdir(GAMES_FOLDER):
        if "." not in name and not name.startswith("_"):
            places.append((getattr(package_of(name), "PLACE", _LAST_PLACE), name))
    return tuple(name for _, name in sorted(places))
