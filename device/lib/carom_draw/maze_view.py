"""A maze's walls and chequered ground, as a grid of tile pictures that lies under the sprites."""

from __future__ import annotations

from micropython import const

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_draw.painter import Grid, set_frame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.layout import Layout

# The grounds: clear, and the two colours of the chequer.
_CLEAR = const(0)
_CHEQUER = const(1)
GROUNDS = const(3)

# What a picture may have along its left edge, and along its top.
_OPEN = const(0)
SOLID = const(1)
DOTTED = const(2)  # The edge of a page, beyond which the maze goes on.


class MazeView:
    """Draws the layout's page of its maze, with the pictures that `staging` makes.

    A tile's picture has its left and upper walls, so the grid has a column and a row more than
    the maze. There is one picture for each ground under each pair of edges, and under a lone wall
    end. Together they take a third of the heap that a picture of the whole maze would.

    The ground is clear in the cells that `floored` marks, row by row, so that a floor shows
    through. `doorways` has, by tile, the sides whose walls are left for doors' sprites to show.
    """

    def __init__(self, grid: Grid, layout: Layout, edges: int) -> None:
        """`edges` is how many kinds of edge the grid's pictures have."""
        self.floored = bytearray(layout.columns * layout.rows)
        self.doorways: dict[int, int] = {}
        self._grid = grid
        self._layout = layout
        self._edges = edges

    def draw(self) -> None:
        """Bring every cell up to date. It allocates nothing."""
        for row in range(self._layout.rows + 1):
            for column in range(self._layout.columns + 1):
                self._draw_cell(column, row)

    def _draw_cell(self, x: int, y: int) -> None:
        """The cells above and to the left must have been drawn."""
        layout = self._layout
        edges = self._edges
        inside_x = x < layout.columns
        inside_y = y < layout.rows
        # The extra column and row show the right and lower walls of the tiles before them.
        column = layout.left + x - (not inside_x)
        row = layout.top + y - (not inside_y)
        tile = row * layout.maze.width + column
        walls = layout.maze._cells[tile] & ~self.doorways.get(tile, 0)
        left = top = _OPEN
        if inside_y:
            rim = _OPEN if x and inside_x else DOTTED
            left = SOLID if walls & (LEFT if inside_x else RIGHT) else rim
        if inside_x:
            rim = _OPEN if y and inside_y else DOTTED
            top = SOLID if walls & (UP if inside_y else DOWN) else rim
        shape = left + top * edges
        grid = self._grid
        cell = y * (layout.columns + 1) + x
        if not shape:
            wall_from_left = grid[cell - 1] // GROUNDS // edges % edges
            wall_from_above = grid[cell - layout.columns - 1] // GROUNDS % edges
            if wall_from_left or wall_from_above:
                shape = edges * edges  # Only that wall's end is in this cell.
        ground = _CLEAR
        if inside_x and inside_y and not self.floored[y * layout.columns + x]:
            ground = _CHEQUER + (column + row) % 2
        set_frame(grid, cell, shape * GROUNDS + ground)
