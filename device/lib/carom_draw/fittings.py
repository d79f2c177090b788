"""What a game adds to the screen beside its maze and sprites. None of this is needed in play."""

from __future__ import annotations

from displayio import Group
from micropython import const

from carom_draw import mistake
from carom_draw.colours import ART
from carom_draw.making import read_picture
from carom_draw.sparks import Sparks
from carom_draw.text import GLYPH_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from carom_draw.layout import Layout
    from carom_draw.screen import Screen
    from carom_draw.stage import Stage
    from carom_draw.text import Line

    Part = TypeVar("Part", bound=Line)

_TOP_LINE_COLUMNS = const(20)  # What the smallest screen has room for.
_LARGE_TILE = const(12)  # From this size on, a spark is 5 pixels across and not 3.


def add_to_top_line(screen: Screen, text: Part) -> Part:
    """Spread the line's parts evenly, from the left edge to the right."""
    items = screen._texts + [text._item]
    columns = sum(len(item.glyphs) for item in items)
    if columns > _TOP_LINE_COLUMNS:
        raise mistake("text", columns, _TOP_LINE_COLUMNS)
    room = screen._stage.text_width - columns * GLYPH_WIDTH
    margin = min(room // 2, 2)
    screen._texts = items
    top_line = screen._stage.top_line
    top_line.add(text._item, 0, 0)
    gaps = max(len(items) - 1, 1)
    used = margin
    for index, item in enumerate(items):
        top_line.move(item, used + (room - 2 * margin) * index // gaps, 0)
        used += len(item.glyphs) * GLYPH_WIDTH
    return text


def add_layer(stage: Stage) -> Group:
    if stage.painter.name != "displayio":
        raise mistake("layer")
    layer = Group()
    stage.painter.sprites.append(layer)  # type: ignore[attr-defined]
    return layer


def make_sparks(stage: Stage, layout: Layout, count: int) -> Sparks:
    picture = read_picture(ART + "spark", 2, 5 if layout.tile >= _LARGE_TILE else 3)
    return Sparks(stage, layout, picture, count)
