"""Setting the screen up for a level. None of this is needed in play."""

from __future__ import annotations

from displayio import Group
from micropython import const

from carom import TILE, Maze
from carom._check import check
from carom.level import Level
from carom_draw import mistake
from carom_draw.colours import ART, BLACK
from carom_draw.ground import Ground
from carom_draw.layout import fit
from carom_draw.looks import DOTTED, EDGES, POST, SHADE, SHAPES, SOLID, WALL
from carom_draw.making import read_picture
from carom_draw.picture import check_colour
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

_LARGEST_TILE = const(48)
_TOP_LINE_COLUMNS = const(20)  # What the smallest screen has room for.
_LARGE_TILE = const(12)  # From this size on, a spark is 5 pixels across and not 3.


def show(
    screen: Screen,
    level: Level | Maze,
    theme: tuple[int, ...],
    thickness: int,
    smallest: int,
    largest: int,
) -> None:
    """The work of `Screen.show`."""
    if isinstance(level, Maze):
        level = Level("", level)
    if not isinstance(level, Level):
        raise mistake("show", level)
    if not (isinstance(theme, (tuple, list)) and len(theme) in (3, 4)):
        raise mistake("theme", theme)
    check("thickness", thickness, 0, TILE - 1)
    check("smallest", smallest, 4, check("largest", largest, 4, _LARGEST_TILE))
    screen._clear_maze()
    stage = screen._stage
    layout = fit(level.maze, screen.width, screen.height, thickness, smallest, largest)
    if layout.columns < level.maze.width or layout.rows < level.maze.height:
        from carom_draw.pages import Pages

        layout.pages = Pages(layout)
    screen._layout = layout
    layout.y += stage.height - screen.height
    layout.origin_y += (stage.height - screen.height) * TILE
    # Without a fourth colour, the walls' shade is their own.
    colours = [BLACK] + [check_colour(colour) for colour in (tuple(theme) + (theme[2],))[:4]]
    walls = [_walls(layout, shape, colours[SHADE] != colours[WALL]) for shape in range(SHAPES)]
    screen._ground = Ground(level, layout, colours, walls)
    stage.painter.set_ground(screen._ground)
    if level.markers:
        _add_doors(screen, level, layout)
    screen.tile = layout.tile
    screen.wall = layout.wall
    screen.columns = layout.columns
    screen.rows = layout.rows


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


def _add_doors(screen: Screen, level: Level, layout: Layout) -> None:
    from carom.doors import Doors

    doors = Doors(level).all
    if doors:
        from carom_draw.door_view import DoorView

        doorways = screen._ground.doorways
        screen._door_view = DoorView(screen._stage, layout, doors, doorways)


def _walls(layout: Layout, shape: int, is_shaded: bool) -> tuple[tuple[int, ...], ...]:
    """The rectangles of one shape of cell, as `Ground` describes them."""
    zoom = layout.zoom
    size = layout.tile
    wall = layout.wall
    top, left = divmod(shape % POST, EDGES)
    if not shape or (DOTTED in (left, top) and not layout.pages):
        return ()
    parts = [(0, 0, size, wall)] * (top == SOLID) + [(0, 0, wall, size)] * (left == SOLID)
    parts = parts or [(0, 0, wall, wall)]
    for third in (1, 2):
        start = third * size // zoom // 3 * zoom
        end = min(start + wall, size)
        parts += [(0, start, wall, end)] * (left == DOTTED) + [(start, 0, end, wall)] * (
            top == DOTTED
        )
    if not is_shaded or wall == zoom:
        return tuple(part + (WALL,) for part in parts)
    # The shade is what is left along the right and the bottom, unless the wall goes on there.
    lit = [
        (x1, y1, x2 - zoom * (x2 < size), y2 - zoom * (y2 < size), WALL) for x1, y1, x2, y2 in parts
    ]
    return tuple([part + (SHADE,) for part in parts] + lit)
