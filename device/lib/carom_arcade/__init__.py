"""Carom's own games, and the menu round them. All of this package is private.

A game is a folder in `games/`. Its `game.py` has a subclass of `carom_kit.Game` that is named as
the folder is, such as `Tanks` in `tanks/`. Its `__init__.py` may give its `PLACE` in the menu,
and a function to `describe` a result in the list of the player's own levels.
"""

GAMES_FOLDER = __file__.rpartition("__init__")[0] + "games"


def package_of(name: str) -> object:
    """A game's `__init__.py`, which is light enough to load without the game."""
    return __import__("carom_arcade.games." + name, None, None, ("__name__",))


def title_of(name: str) -> str:
    """A game's name in the menu, which is also that of its class."""
    return name[0].upper() + name[1:]
