"""The games whose levels can be checked."""

from importlib import import_module

from carom.cropping import crop
from carom.level import Level
from carom_tools.checking.findings import Checker

# Each game's name, which is also that of its module here, and what its par counts.
PAR_UNITS = {
    "cannon": "shots",
    "golf": "strokes",
    "marble": "seconds",
    "tanks": "",
}


def checker_of(game: str) -> Checker:
    """It is imported only now, as it loads the game."""
    return import_module(f"carom_tools.checking.{game}")


def game_of(level: Level) -> str:
    """The game that it names, or nothing."""
    return level.settings.get("game", "").lower()


def copy_of(level: Level) -> Level:
    """For a checker, since games open doors and add markers in the level that they are given."""
    return crop(level, 0, 0, level.maze.width, level.maze.height)
