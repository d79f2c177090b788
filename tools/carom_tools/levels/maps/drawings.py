"""Reads a drawn maze in any style. The largest figure in the file is the maze."""

import re
from collections.abc import Callable
from typing import NamedTuple

from carom.level import Level
from carom_tools.errors import InputError
from carom_tools.levels.maps import blocks, boxes, posts, underscores
from carom_tools.levels.maps.figures import Figure, Likeness, unwrapped
from carom_tools.levels.maps.mending import FEWEST_SURE_TILES, check_length
from carom_tools.levels.maps.source import Line, Source


class _Style(NamedTuple):
    formats: tuple[str, ...]
    find: Callable[[Source, list[Line]], Figure]
    read: Callable[[Source, Figure], Level]


_BLOCKS = _Style(("blocks", "blocks-wide", "solid"), blocks.find, blocks.read_figure)
_STYLES = (
    _Style(("posts",), posts.find, posts.read_figure),
    _Style(("box", "box-compact", "box-passages"), boxes.find, boxes.read_figure),
    _BLOCKS,
    _Style(("underscore",), underscores.find, underscores.read_figure),
)
FORMATS = tuple(name for style in _STYLES for name in style.formats)

_LONE_MARKS = re.compile("(?i)[ v^↑↓]*+[sg][ sgv^↑↓]*+")


def read(source: Source) -> list[Level] | None:
    check_length(source)
    lines = {has_blocks: unwrapped(source.lines, not has_blocks) for has_blocks in (False, True)}
    found = [
        (style, style.find(source, lines[style is _BLOCKS]))
        for style in _STYLES
        if source.format in (None, *style.formats)
    ]
    found.sort(key=lambda each: -sum(len(line.text.lstrip()) for line in each[1]))
    if not (found and found[0][1]):
        return None
    (style, figure), *others = found
    level = _read_alone(source, style, figure)
    first, last = figure[0].number, figure[-1].number
    for style, other in others:
        if other and not (other[0].number <= last and first <= other[-1].number):
            walls = _walls(source, style, other)
            if len(walls) >= FEWEST_SURE_TILES and walls != level.maze.wall_ids():
                raise _several(source, sorted([figure, other]))
    is_open = source.format == "solid" or any("in the border" in each for each in source.warnings)
    for number, text in source.lines:
        if number in (first - 1, last + 1):
            if _LONE_MARKS.fullmatch(text):
                source.warn("passed over this line; a mark goes in a tile or in a gap", number)
            elif is_open and set(text) & set(figure[0].text) & set("#*%@X_█▓▒■"):
                source.warn("took this line for a note, not a row of tiles", number)
    return [level]


def _read_alone(source: Source, style: _Style, figure: Figure) -> Level:
    """Refuses a figure that is several drawings, one under the other."""
    is_solid = source.format == "solid"
    parts = Likeness(figure, is_solid).paragraphs(figure)
    if len(parts) > 1 and all(is_solid or _walls(source, style, part) for part in parts[:2]):
        raise _several(source, parts)
    try:
        return style.read(source, figure)
    except InputError:
        if len(parts) > 2 and all(len(part) > 2 for part in parts):
            raise _several(source, parts) from None
        raise


def _walls(source: Source, style: _Style, lines: list[Line]) -> bytes:
    """Nothing unless the lines are a sound maze on their own."""

    def read_part(trial: Source) -> list[Level] | None:
        figure = style.find(trial, [line for line in lines if line.text])
        return [style.read(trial, figure)] if figure else None

    return source.attempt(read_part).walls


def _several(source: Source, parts: list[Figure]) -> InputError:
    cause = f"a second drawing starts here, after a gap or a note, of {len(parts)} in all"
    advice = ". Delete a blank line in a map, or fill it with dots" * (source.format == "solid")
    second = parts[1][0]
    return source.error(f"{cause}; a file holds one map{advice}", *second.at(second.indent))
