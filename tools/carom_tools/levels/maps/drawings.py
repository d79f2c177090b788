"""Reads a drawn maze in any style. The largest figure in the file is the maze."""

from collections.abc import Callable
from typing import NamedTuple

from carom.level import Level
from carom_tools.levels.maps import blocks, boxes, posts, underscores
from carom_tools.levels.maps.figures import Figure, uncommented, unwrapped, without_banners
from carom_tools.levels.maps.mending import check_length
from carom_tools.levels.maps.source import Line, Source


class _Style(NamedTuple):
    formats: tuple[str, ...]
    find: Callable[[Source, list[Line]], Figure]
    read: Callable[[Source, Figure], Level]


_POSTS = _Style(("posts",), posts.find, posts.read_figure)
_UNDERSCORES = _Style(("underscore",), underscores.find, underscores.read_figure)
_BLOCKS = _Style(("blocks", "blocks-wide", "solid"), blocks.find, blocks.read_figure)
_BOXES = _Style(("box", "box-compact", "box-passages"), boxes.find, boxes.read_figure)
_STYLES = (_POSTS, _BOXES, _BLOCKS, _UNDERSCORES)

FORMATS = tuple(name for style in _STYLES for name in style.formats)


def read(source: Source) -> list[Level] | None:
    check_length(source)
    lines = without_banners(unwrapped(source.lines))
    bare = without_banners(uncommented(lines))
    found = [
        (style, style.find(source, lines if style is _BLOCKS else bare))
        for style in _STYLES
        if source.format in (None, *style.formats)
    ]
    style, figure = max(found, key=lambda each: _size(each[1]), default=(_POSTS, []))
    return [style.read(source, figure)] if figure else None


def _size(figure: Figure) -> int:
    return sum(len(line.text.lstrip()) for line in figure)
