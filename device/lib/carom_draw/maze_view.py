"""A maze's walls and chequered ground, as a grid of tile pictures that lies under the sprites."""

from __future__ import annotations

from bitmaptools import fill_region
from displayio import Bitmap
from micropython import const

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_draw.layout import Layout
from carom_draw.painter import Layer, add_grid, add_layer, set_frame
from carom_draw.picture import blank

# The inks. The first three are the grounds: clear, and the two colours of the chequer.
_CLEAR = const(0)
_CHEQUER = const(1)
_GROUNDS = const(3)
_WALL = const(3)

# What a picture may have along its left edge, and along its top.
_OPEN = const(0)
_SOLID = const(1)
_DOTTED = const(2)  # The edge of a page, beyond which the maze goes on.


class MazeView:
    """Draws the layout's page of its maze, in the three colours of a theme.

    A tile's picture has its left and upper walls, so the grid has a column and a row more than
    the maze. There is one picture for each ground under each pair of edges, and under a lone wall
    end. Together they take a third of the heap that a picture of the whole maze would.

    The ground is clear in the cells that `floored` marks, row by row, so that a floor shows
    through. `doorways` has, by tile, the sides whose walls are left for doors' sprites to show.
    """

    def __init__(self, layer: Layer, layout: Layout, theme: tuple[int, int, int]) -> None:
        self.floored = bytearray(layout.columns * layout.rows)
        self.doorways: dict[int, int] = {}
        self._layout = layout
        self._edges = edges = _DOTTED + 1 if layout.pages else _SOLID + 1
        size = layout.tile // layout.zoom
        frames = (edges * edges + 1) * _GROUNDS
        sheet = blank(size, size, (None,) + tuple(theme), frames)
        for frame in range(frames):
            shape, ground = divmod(frame, _GROUNDS)
            x = frame * size
            fill_region(sheet._bitmap, x, 0, x + size, size, ground)
            if shape:
                wall = layout.wall // layout.zoom
                _draw_walls(sheet._bitmap, x, wall, shape % edges, shape // edges % edges)
        zoomed = add_layer(layer, layout.zoom, layout.x, layout.y)
        self._grid = add_grid(zoomed, sheet, layout.columns + 1, layout.rows + 1)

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
            rim = _OPEN if x and inside_x else _DOTTED
            left = _SOLID if walls & (LEFT if inside_x else RIGHT) else rim
        if inside_x:
            rim = _OPEN if y and inside_y else _DOTTED
            top = _SOLID if walls & (UP if inside_y else DOWN) else rim
        shape = left + top * edges
        grid = self._grid
        cell = y * (layout.columns + 1) + x
        if not shape:
            wall_from_left = grid[cell - 1] // _GROUNDS // edges % edges
            wall_from_above = grid[cell - layout.columns - 1] // _GROUNDS % edges
            if wall_from_left or wall_from_above:
                shape = edges * edges  # Only that wall's end is in this cell.
        ground = _CLEAR
        if inside_x and inside_y and not self.floored[y * layout.columns + x]:
            ground = _CHEQUER + (column + row) % 2
        set_frame(grid, cell, shape * _GROUNDS + ground)


def _draw_walls(sheet: Bitmap, x: int, wall: int, left: int, top: int) -> None:
    size = sheet.height
    fill_region(sheet, x, 0, x + (size if top == _SOLID else wall), wall, _WALL)
    fill_region(sheet, x, 0, x + wall, size if left == _SOLID else wall, _WALL)
    for start in (size // 3, 2 * size // 3):
        end = min(start + wall, size)
        if left == _DOTTED:
            fill_region(sheet, x, start, x + wall, end, _WALL)
        if top == _DOTTED:
            fill_region(sheet, x + start, 0, x + end, wall, _WALL)
