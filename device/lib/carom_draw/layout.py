"""How a maze fits into a rectangle of pixels."""

from __future__ import annotations

from micropython import const

from carom import TILE, Maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A larger tile is drawn at half its size and magnified, as its pictures would take too much heap.
_LARGEST_PLAIN_TILE = const(25)
# Hairline walls are 1 pixel thick, or 2 in a tile of this size and more.
_THICK_HAIRLINE_TILE = const(12)

# A maze that cannot be shown whole is shown in pages, with about this many rows.
_PAGE_ROWS = const(16)
_SMALLEST_PAGE_TILE = const(8)


class Layout:
    """The largest square tiles at which a maze fits `width` by `height` pixels, centred.

    `tile` and `wall` are sizes in pixels, both multiples of `zoom`, and `x`, `y` is the outer
    corner of the border. Walls are `thickness` units thick, or a hairline if that is 0.

    If tiles would be under `smallest` pixels, only `columns` by `rows` tiles are in view,
    from column `left` and row `top`. The screen then sets `pages`, which turns them.

    A sprite that is `size` pixels wide is centred on the maze's `x` if its left edge is at the
    pixel `(x * tile + origin_x - size * TILE // 2) // TILE`, and likewise downward.
    """

    # It has no methods, so that it does not keep this module's code in memory.
    maze: Maze
    pages: Any
    tile: int
    wall: int
    zoom: int
    x: int
    y: int
    columns: int
    rows: int
    left: int
    top: int
    origin_x: int
    origin_y: int


def fit(maze: Maze, width: int, height: int, thickness: int, smallest: int, largest: int) -> Layout:
    layout = Layout()
    layout.maze = maze
    layout.pages = None
    _set_tile(layout, thickness, min(width // maze.width, height // maze.height, largest))
    while layout.tile and layout.wall > min(
        width - maze.width * layout.tile, height - maze.height * layout.tile
    ):
        _set_tile(layout, thickness, layout.tile - 1)
    if layout.tile < smallest:
        _set_tile(
            layout,
            thickness,
            min(max(height // _PAGE_ROWS, _SMALLEST_PAGE_TILE, smallest), largest),
        )
    layout.columns = min(maze.width, (width - layout.wall) // layout.tile)
    layout.rows = min(maze.height, (height - layout.wall) // layout.tile)
    layout.x = (width - layout.wall - layout.columns * layout.tile) // 2
    layout.y = (height - layout.wall - layout.rows * layout.tile) // 2
    layout.left = layout.top = 0
    # The maze's (0, 0) is in the middle of the border. Half a pixel more makes it round.
    middle = (layout.wall + 1) * TILE // 2
    layout.origin_x = layout.x * TILE + middle
    layout.origin_y = layout.y * TILE + middle
    return layout


def _set_tile(layout: Layout, thickness: int, tile: int) -> None:
    layout.zoom = 1 + (tile > _LARGEST_PLAIN_TILE)
    plain = tile // layout.zoom
    if thickness:
        wall = max((plain * thickness + TILE // 2) // TILE, 1)
    else:
        wall = 2 if layout.zoom == 1 and tile >= _THICK_HAIRLINE_TILE else 1
    layout.tile = plain * layout.zoom
    layout.wall = wall * layout.zoom
