"""The games, and the menus round them.

Private for now: any name in this package may change between releases.
"""

# Each is a package here, with a module `game` whose `play(arcade)` runs it.
# Saves depend on their order.
GAMES = ("bounce", "tanks", "cannon", "marble")

# In place of a level's stars, while it may not be played yet.
LOCKED = 4


class Start:
    """What the start file asks for. Without a `game`, that is the menu."""

    def __init__(self) -> None:
        self.game: str | None = None
        self.seed: int | None = None
        self.levels: str | None = None
        self.stop_on_error = False


class StartError(ValueError):
    """Something on the drive keeps a game from starting. Its arguments are a title and a cause."""


class Leave(Exception):  # noqa: N818
    """The player has asked for the menu, or with an argument for that game."""
