"""Reads Carom's own levels: a post drawing with markers, and `key: value` lines.

The markers and doors are lifted off the drawing, and `posts` reads the walls that remain.
docs/levels.md specifies the format.
"""

import re
from collections import Counter
from itertools import pairwise

from carom.level import GOAL, START, Level
from carom.walls import DOWN, RIGHT
from carom_tools.errors import InputError
from carom_tools.levels.maps import posts
from carom_tools.levels.maps.markers import (
    EXTRAS,
    KEYS,
    KNOWN,
    MAX_MARKERS,
    Door,
    Marker,
    in_reading_order,
    kind_of,
    warn_of_keyless_doors,
)
from carom_tools.levels.maps.mending import check_size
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
    level = _Drawing(source, lines, None if own_game else (*KNOWN, *EXTRAS.get(game, ()))).level()
    level.name, level.settings = name, stored
    warn_of_keyless_doors(source, level)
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
    levels = posts.read(source) if name else None
    if name and levels:
        levels[0].name, _ = check_settings(source, [name])
        signs = {char for line in _drawing_lines(source) for char in line.text.upper()}
        keys = {meant(key, SETTING_KEYS) for key, _, _ in settings[:100]}
        if signs & set(KNOWN) - {START, GOAL} or keys & {"game", "par", "gravity", "bounces"}:
            cause = "read only the name, S and G; for other settings and markers add 'carom: 1'"
            source.warn(cause, name.line)
    return levels


def _drawing_lines(source: Source) -> list[Line]:
    lines = source.lines
    if not any(_POST_ROW.match(line.text) for line in lines):
        return []
    drawn = [
        index
        for index, (_, text) in enumerate(lines)
        if _POST_ROW.match(text) or text.lstrip().startswith("|")
    ]
    return lines[drawn[0] : drawn[-1] + 1]


class _Drawing:
    def __init__(self, source: Source, lines: list[Line], known: tuple[str, ...] | None) -> None:
        """A marker that is not among the `known` is warned of, unless that is None."""
        self._source = source
        self._lines = lines
        self._known = known
        top = next(line for line in lines if _POST_ROW.match(line.text))
        places = [post.start() for post in _POST.finditer(top.text)]
        distances = Counter(b - a for a, b in pairwise(places) if b - a > 1)
        if not distances:
            raise self._error(
                "the top border needs a post at each corner of a tile", top, places[0]
            )
        self._left = places[0]
        self._pitch = distances.most_common(1)[0][0]
        self._width = (places[-1] - self._left) // self._pitch
        self._height = len(lines) // 2
        check_size(source, self._width, self._height, top.number)
        self._markers: list[Marker] = []
        self._warned: set[str] = set()
        self._has_start = False

    def level(self) -> Level:
        text = [""] * self._lines[-1].number
        for index, line in enumerate(self._lines):
            lift = self._lift_from_posts if _POST_ROW.match(line.text) else self._lift_from_tiles
            # A line out of turn is left as it is, for `posts` to report.
            in_turn = bool(_POST_ROW.match(line.text)) != index % 2
            text[line.number - 1] = lift(line, index // 2) if in_turn else line.text
        walls = Source(self._source.path, "\n".join(text).encode(), "posts", self._pitch - 1)
        levels = posts.read(walls)
        self._source.warnings += walls.warnings
        size = (levels[0].maze.width, levels[0].maze.height) if levels else None
        if not levels or size != (self._width, self._height):
            cause = "a level needs a post at each corner of a tile, and its whole border"
            raise self._error(cause, self._lines[0], self._left)
        levels[0].markers = in_reading_order(self._markers + levels[0].markers)
        return levels[0]

    def _lift_from_posts(self, line: Line, row: int) -> str:
        text = list(line.text)
        for column in range(self._width):
            start = self._left + column * self._pitch + 1
            edge = line.text[start : start + self._pitch - 1]
            key = edge.strip("- ")
            if key.isdigit():
                self._add_door(Door(key, column, row - 1, DOWN), line, start + edge.index(key))
                text[start : start + len(edge)] = "-" * len(edge)
        return "".join(text)

    def _lift_from_tiles(self, line: Line, row: int) -> str:
        text = list(line.text)
        for at in range(self._left, min(len(text), self._left + self._width * self._pitch + 1)):
            column, inside = divmod(at - self._left, self._pitch)
            if not inside and text[at].isdigit():
                self._add_door(Door(text[at], column - 1, row, RIGHT), line, at)
                text[at] = "|"
            elif inside and text[at] not in " .":
                self._add_marker(column, row, line, at)
                text[at] = " "
        return "".join(text)

    def _add_door(self, door: Door, line: Line, at: int) -> None:
        if door.key not in KEYS:
            raise self._error(f"a door is one digit from 1 to 9, not {door.key[:9]}", line, at)
        place, count = (
            (door.column, self._width) if door.side == RIGHT else (door.row, self._height)
        )
        if not 0 <= place < count - 1:
            raise self._error("a door cannot be in the border, which never opens", line, at)
        self._markers.append(door.marker())

    def _add_marker(self, column: int, row: int, line: Line, at: int) -> None:
        char = line.text[at]
        kind = kind_of(char)
        if char == "|":
            raise self._error("this wall is not in line with the posts", line, at)
        if not kind:
            raise self._error(f"{char!r} cannot be a marker", line, at)
        if kind == START and self._has_start:
            raise self._error("a second start; a maze has one S", line, at)
        if len(self._markers) >= MAX_MARKERS:
            raise self._error(f"more markers than the limit of {MAX_MARKERS}", line, at)
        self._has_start |= kind == START
        if not (self._known is None or kind in self._known or kind in self._warned):
            self._warned.add(kind)
            cause = f"kept {char!r}, which is none of Carom's markers: S, G, T, H, B and 1 to 9"
            self._source.warn(cause, line.number, at + 1)
        self._markers.append((kind, column, row))

    def _error(self, cause: str, line: Line, at: int) -> InputError:
        return self._source.error(cause, line.number, at + 1)
