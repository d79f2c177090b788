"""Reads Carom's own levels: a post drawing with markers, and `key: value` lines.

docs/levels.md specifies the format.
"""

import re
from dataclasses import replace
from itertools import pairwise

from carom.doors import door_marker
from carom.level import GOAL, START, Level
from carom.walls import DOWN, RIGHT
from carom_tools.errors import InputError
from carom_tools.levels.maps import drawings, markers, posts
from carom_tools.levels.maps.figures import commonest, with_open_row
from carom_tools.levels.maps.settings import (
    GAMES,
    SETTING_KEYS,
    VERSION_KEY,
    Setting,
    check_settings,
    check_version,
    is_own_game,
    meant,
)
from carom_tools.levels.maps.source import Line, Source

_SETTING = re.compile(r" *+([A-Za-z][\w.-]{0,39}+) *+:(?!//) *+(.*)")
_NO_COLON = re.compile(rf" *+({'|'.join(SETTING_KEYS)})( *+[=;]| ++\S++$)", re.IGNORECASE)
_POST_ROW = re.compile(r" *+[+oO](--|[ \d]*+-[- \d]*+[+oO]|[ .\d]++[+oO][-+oO .\d]*+$)")
_DRAWN = re.compile(rf"{_POST_ROW.pattern}| *+\|")
_POST = re.compile("[+oO]")
_OWN_MARKER = re.compile(r"[^-+|. oOSG]")
_NUMBERS = re.compile(r"[-\d. ]+")


def read(source: Source) -> list[Level] | None:
    settings = [setting for line in source.lines if (setting := _setting(line))]
    if source.format == "level" or any(map(_is_ours, settings)):
        return _read_level(source, settings)
    if source.own_game and (lines := _drawing_lines(source)):
        try:
            return _read_level(source, settings)
        except InputError:
            # The other readers take looser drawings, but they would drop the author's markers.
            if any(_OWN_MARKER.search(line.text) for line in lines):
                raise
            source.warnings.clear()
    return _read_named_drawing(source, settings)


def _read_level(source: Source, settings: list[Setting]) -> list[Level] | None:
    check_version(source, settings)
    lines = _drawing_lines(source)
    if not lines:
        cause = "a level needs a drawing with posts (+---+) to go with its settings"
        if source.format or any(setting.key == VERSION_KEY for setting in settings):
            raise source.error(cause, settings[0].line if settings else None)
        source.warn(f"passed over the settings: {cause}", settings[0].line)
        return None
    for line in source.lines:
        if not _setting(line) and (slip := _NO_COLON.match(line.text)):
            source.warn(
                f"passed over this line; a setting is written '{slip[1]}: ...'", line.number
            )
    name, stored = check_settings(source, settings)
    game = stored.get("game", "")
    own_game = source.own_game or is_own_game(game)
    known = None if own_game else {*markers.KNOWN, *markers.EXTRAS.get(game, ())}
    level = _Drawing(source, lines, known).level()
    level.name, level.settings = name, stored
    markers.warn_of_keyless_doors(source, level)
    return [level]


def _setting(line: Line) -> Setting | None:
    found = _SETTING.match(line.text)
    if not found:
        return None
    setting = Setting(found[1].lower(), found[2], line.number)
    is_title = setting.key == VERSION_KEY and not setting.value[:1].isdigit()
    return None if is_title else setting


def _is_ours(setting: Setting) -> bool:
    """Whether no one would write this as a mere note on some other maze."""
    key, value, _ = setting
    if value.lower() in GAMES:
        return key == "game" or meant(key, SETTING_KEYS) == "game"
    return key in (VERSION_KEY, "par", "gravity", "bounces") and bool(_NUMBERS.fullmatch(value))


def _read_named_drawing(source: Source, settings: list[Setting]) -> list[Level] | None:
    """A name alone does not make stray letters into markers."""
    name = next((setting for setting in settings if setting.key == "name" and setting.value), None)
    levels = drawings.read(replace(source, format="posts")) if name else None
    if name and levels:
        levels[0].name, _ = check_settings(source, [name])
        signs = {char for line in _drawing_lines(source) for char in line.text.upper()}
        keys = {meant(key, SETTING_KEYS) for key, _, _ in settings[:100]}
        if signs & set(markers.KNOWN) - {START, GOAL} or keys & {
            "game",
            "par",
            "gravity",
            "bounces",
        }:
            cause = "read only the name, S and G; for other settings and markers add 'carom: 1'"
            source.warn(cause, name.line)
    return levels


def _drawing_lines(source: Source) -> list[Line]:
    lines = source.lines
    if not any(_POST_ROW.match(line.text) for line in lines):
        return []
    drawn = [at for at, (_, text) in enumerate(lines) if _DRAWN.match(text)]
    return lines[drawn[0] : drawn[-1] + 1]


class _Drawing(posts.Drawing):
    """Every character in a tile is a marker, and a digit in an edge is a door."""

    def __init__(self, source: Source, lines: list[Line], known: set[str] | None) -> None:
        """A marker that is not among the `known` is warned of, unless that is None."""
        places = [post.start() for post in _POST.finditer(lines[0].text)]
        widths = [b - a - 1 for a, b in pairwise(places) if b - a > 1]
        for line in (lines[0], lines[-1]):
            if not (widths and _POST_ROW.match(line.text)):
                cause = "a level needs a post at each corner of a tile, and its whole border"
                raise source.error(cause, *line.at(line.indent))
        super().__init__(source, with_open_row(lines), commonest(widths))
        self._known = known
        self._has_start = False

    def read_edge(self, x: int, y: int, text: str, line: Line, at: int) -> None:
        key = text.strip("- ")
        if not key.isdigit():
            super().read_edge(x, y, text, line, at)
            return
        place = line.at(at + text.index(key))
        if key not in markers.KEYS:
            raise self.source.error(f"a door is one digit from 1 to 9, not {key[:9]}", *place)
        if self.sheet.is_border(x, y):
            raise self.source.error("a door cannot be in the border, which never opens", *place)
        self.sheet.draw(x, y, True, place)
        side = RIGHT if y % 2 else DOWN
        self.sheet.markers.append(door_marker(key, (x - 1) // 2, (y - 1) // 2, side))

    def read_tile(self, x: int, y: int, text: str, line: Line, at: int) -> None:
        for found in re.finditer("[^ .]", text):
            char, place = found[0], line.at(at + found.start())
            kind = markers.kind_of(char)
            if char == "|":
                raise self.source.error("this wall is not in line with the posts", *place)
            if not kind:
                raise self.source.error(f"{char!r} cannot be a marker", *place)
            if kind == START and self._has_start:
                raise self.source.error("a second start; a maze has one S", *place)
            if len(self.sheet.markers) >= markers.MAX_MARKERS:
                cause = f"more markers than the limit of {markers.MAX_MARKERS}"
                raise self.source.error(cause, *place)
            if self._known is not None and kind not in self._known:
                self._known.add(kind)
                cause = f"kept {char!r}, which is none of Carom's markers: S, G, T, H, B and 1 to 9"
                self.source.warn(cause, *place)
            self._has_start |= kind == START
            self.sheet.markers.append((kind, x // 2, y // 2))
