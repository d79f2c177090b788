"""Setting a maze up on the screen. None of this is needed in play."""

from __future__ import annotations

from micropython import const

from carom import TILE, Maze
from carom._check import check
from carom.level import Level
from carom_draw import mistake
from carom_draw.colours import BLACK
from carom_draw.ground import Ground
from carom_draw.layout import fit
from carom_draw.looks import DOTTED, EDGES, POST, SHADE, SHAPES, SOLID, WALL
from carom_draw.picture import check_colour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.layout import Layout
    from carom_draw.screen import Screen

_LARGEST_TILE = const(48)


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
