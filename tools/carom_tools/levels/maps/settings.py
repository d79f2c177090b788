"""Checks a level's settings, whether they were typed as lines or given as a map's properties."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

from carom_arcade.catalogue import game_names
from carom_tools.levels.maps.source import Source

VERSION_KEY = "carom"
VERSION = "1"
GAMES = game_names()
# Any other name was free for a user's own game in the first release, with markers of its own.
_FIRST_GAMES = ("bounce", "cannon", "marble", "tanks")

_NUMBER = r"-?([0-9]{1,4}(\.[0-9]+)?|\.[0-9]+)([eE]-[0-9]{1,2})?"
_COUNT = (re.compile("[1-9][0-9]{0,3}"), "a whole number from 1 to 9999")
_PULL = "a number with up to four digits before its point, or two for x and y, as in 0.5 -1"
_FORMS = {
    "par": _COUNT,
    "bounces": _COUNT,
    "gravity": (re.compile(f"{_NUMBER}( +{_NUMBER})?"), _PULL),
}
SETTING_KEYS = (VERSION_KEY, "name", "game", "author", "hint", *_FORMS)
_MAX_SETTINGS = 256
_MAX_CHARACTERS = 4096


class Setting(NamedTuple):
    key: str
    value: str
    line: int | None


def check_version(source: Source, settings: Iterable[Setting]) -> None:
    """To be called first, as a later version may draw and say things that this one cannot read."""
    for key, value, line in settings:
        if key == VERSION_KEY and value != VERSION:
            cause = f"this Carom reads levels of version {VERSION}, not {value[:40]!r}"
            raise source.error(cause + "; try a newer Carom" * value.isdigit(), line)


def check_settings(source: Source, given: list[Setting]) -> tuple[str, dict[str, str]]:
    """The level's name, and the settings to store. Keys are given in lower case."""
    if len(given) > _MAX_SETTINGS:
        raise source.error(f"more settings than the limit of {_MAX_SETTINGS}", given[-1].line)
    games = [value for key, value, _ in given if key == "game"]
    own_game = source.own_game or any(map(is_own_game, games))
    settings: dict[str, str] = {}
    for key, value, line in given:
        if max(len(key), len(value)) > _MAX_CHARACTERS:
            raise source.error(f"a setting holds up to {_MAX_CHARACTERS} characters", line)
        if key in settings and key in SETTING_KEYS:
            raise source.error(f"{key!r} is set twice", line)
        if key in settings:
            source.warn(f"{key!r} is set twice; kept the first", line)
        elif value:
            _check(source, Setting(key, value, line), own_game)
            settings[key] = value.lower() if key == "game" else value
    settings.pop(VERSION_KEY, None)
    return settings.pop("name", source.name), settings


def meant(word: str, choices: Iterable[str]) -> str | None:
    """The one of `choices` that `word` is, or looks like a slip for."""
    close = get_close_matches(word[:40].lower(), list(choices), n=1, cutoff=0.66)
    return close[0] if close else None


def is_own_game(name: str) -> bool:
    """Whether a level for this game may have any markers and settings, with no warning."""
    return bool(name) and name.lower() not in _FIRST_GAMES


def _check(source: Source, setting: Setting, own_game: bool) -> None:
    key, value, line = setting
    if key == "game" and value.lower() not in GAMES and (game := meant(value, GAMES)):
        source.warn(f"Carom has no game {value[:40]!r}; did you mean {game!r}?", line)
    elif key in _FORMS and not _FORMS[key][0].fullmatch(value):
        raise source.error(f"{key} must be {_FORMS[key][1]}, not {value[:40]!r}", line)
    elif key not in SETTING_KEYS and (known := meant(key, SETTING_KEYS)):
        source.warn(f"{key[:40]!r} is not a setting; did you mean {known!r}?", line)
    elif key not in SETTING_KEYS and not own_game:
        source.warn(f"kept {key[:40]!r}, which is not a setting of Carom's games", line)
