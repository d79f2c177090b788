"""Setting the screen up for a level. None of this is needed in play."""

from __future__ import annotations

from bitmaptools import fill_region
from micropython import const

from carom import TILE, Maze
from carom._check import check
from carom.level import Level
from carom_draw import mistake
from carom_draw.colours import ART
from carom_draw.layout import fit
from carom_draw.making import blank, read_picture
from carom_draw.maze_view import DOTTED, GROUNDS, SOLID, MazeView
from carom_draw.painter import add_grid, add_layer
from carom_draw.sparks import Sparks
from carom_draw.text import GLYPH_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from displayio import Bitmap

    from carom_draw.layout import Layout
    from carom_draw.painter import Layer
    from carom_draw.screen import Screen
    from carom_draw.text import Line

    Part = TypeVar("Part", bound=Line)

_LARGEST_TILE = const(48)
_TOP_LINE_COLUMNS = const(20)  # What the smallest screen has room for.
_LARGE_TILE = const(12)  # From this size on, a spark is 5 pixels across and not 3.
_WALL = const(3)  # The ink that follows those of the grounds.


def show(
    screen: Screen,
    level: Level | Maze,
    theme: tuple[int, int, int],
    thickness: int,
    smallest: int,
    largest: int,
) -> None:
    """The work of `Screen.show`."""
    if isinstance(level, Maze):
        level = Level("", level)
    if not isinstance(level, Level):
        raise mistake("show", level)
    if not (isinstance(theme, (tuple, list)) and len(theme) == 3):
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
    screen._level = level
    screen._theme = theme
    screen._floor_layer = add_layer(stage.maze)
    screen._maze_view = _maze_view(stage.maze, layout, theme)
    if level.markers:
        _add_doors(screen, level, layout)
    screen.tile = layout.tile
    screen.wall = layout.wall
    screen.columns = layout.columns
    screen.rows = layout.rows


def add_to_top_line(screen: Screen, text: Part) -> Part:
    """Spread the line's parts evenly, from the left edge to the right."""
    screen._texts.append(text)
    columns = sum(part._grid.width for part in screen._texts)
    if columns > _TOP_LINE_COLUMNS:
        raise mistake("text", columns, _TOP_LINE_COLUMNS)
    room = screen._stage.text_width - columns * GLYPH_WIDTH
    margin = min(room // 2, 2)
    gaps = max(len(screen._texts) - 1, 1)
    used = margin
    for index, part in enumerate(screen._texts):
        part._grid.x = used + (room - 2 * margin) * index // gaps
        used += part._grid.width * GLYPH_WIDTH
    return text


def make_sparks(layer: Layer, layout: Layout, count: int) -> Sparks:
    picture = read_picture(ART + "spark", 2, 5 if layout.tile >= _LARGE_TILE else 3)
    return Sparks(layer, layout, picture, count)


def _add_doors(screen: Screen, level: Level, layout: Layout) -> None:
    from carom.doors import Doors

    doors = Doors(level).all
    if doors:
        from carom_draw.door_view import DoorView

        doorways = screen._maze_view.doorways
        screen._door_view = DoorView(screen._stage.sprites, layout, doors, doorways)


def _maze_view(layer: Layer, layout: Layout, theme: tuple[int, int, int]) -> MazeView:
    """Draws the pictures of the tiles, which `MazeView` describes."""
    edges = DOTTED + 1 if layout.pages else SOLID + 1
    size = layout.tile // layout.zoom
    frames = (edges * edges + 1) * GROUNDS
    sheet = blank(size, size, (None,) + tuple(theme), frames)
    for frame in range(frames):
        shape, ground = divmod(frame, GROUNDS)
        x = frame * size
        fill_region(sheet._bitmap, x, 0, x + size, size, ground)
        if shape:
            wall = layout.wall // layout.zoom
            _draw_walls(sheet._bitmap, x, wall, shape % edges, shape // edges % edges)
    zoomed = add_layer(layer, layout.zoom, layout.x, layout.y)
    return MazeView(add_grid(zoomed, sheet, layout.columns + 1, layout.rows + 1), layout, edges)


def _draw_walls(sheet: Bitmap, x: int, wall: int, left: int, top: int) -> None:
    size = sheet.height
    fill_region(sheet, x, 0, x + (size if top == SOLID else wall), wall, _WALL)
    fill_region(sheet, x, 0, x + wall, size if left == SOLID else wall, _WALL)
    for start in (size // 3, 2 * size // 3):
        end = min(start + wall, size)
        if left == DOTTED:
            fill_region(sheet, x, start, x + wall, end, _WALL)
        if top == DOTTED:
            fill_region(sheet, x + start, 0, x + end, wall, _WALL)
