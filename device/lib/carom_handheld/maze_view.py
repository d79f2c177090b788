"""A maze, as a grid of tile pictures that lies still under the sprites."""

from bitmaptools import fill_region
from displayio import Bitmap, Group, TileGrid
from micropython import const

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_handheld import art
from carom_handheld.layout import Layout

# Inks. The first three are also what a picture may have for its ground.
_OUTSIDE = const(0)
_FLOOR = const(1)
_GROUNDS = const(3)
_WALL = const(3)

# What a picture may have along its left edge, and along its top.
_OPEN = const(0)
_SOLID = const(1)
_DOTTED = const(2)


class MazeView:
    """`group` holds one opaque layer, in `colours` such as `art.NIGHT`.

    displayio stops at the first layer that covers a changed area, so whatever is listed before
    this one, such as text beside the maze, costs nothing while sprites move.

    A picture has a tile's left and upper walls, so the grid has a column and a row more than the
    maze. The few pictures take a third of the heap that one of the whole maze would.
    """

    def __init__(self, layout: Layout, colours: tuple[int, int, int]) -> None:
        self._layout = layout
        self._edges = edges = _SOLID + 1 if layout.parts == 1 else _DOTTED + 1
        size = layout.tile // layout.zoom
        wall = layout.wall // layout.zoom
        # For each ground: every pair of edges, and last a picture with only a wall's end.
        shapes = edges * edges + 1
        sheet = Bitmap(size, size * shapes * _GROUNDS, 4)
        for index in range(shapes * _GROUNDS):
            shape, ground = divmod(index, _GROUNDS)
            _draw_ground(sheet, index * size, wall, ground)
            if shape:
                _draw_walls(sheet, index * size, wall, shape % edges, shape // edges % edges)
        self._grid = TileGrid(
            sheet,
            pixel_shader=art.palette(art.BACKDROP, *colours),
            width=layout.columns + 1,
            height=layout.rows + 1,
            tile_width=size,
            tile_height=size,
        )
        self.group = Group(scale=layout.zoom, x=layout.x, y=layout.y)
        self.group.append(self._grid)
        self.draw()

    def draw(self) -> None:
        """Draw the layout's part. Where the maze goes on beyond it, the edge is dotted."""
        for row in range(self._layout.rows + 1):
            for column in range(self._layout.columns + 1):
                self._draw_tile(column, row)

    def _draw_tile(self, x: int, y: int) -> None:
        """The tiles above and to the left must have been drawn."""
        layout = self._layout
        edges = self._edges
        inside_x = x < layout.columns
        inside_y = y < layout.rows
        column = layout.left + x
        row = layout.top + y
        walls = layout.maze.walls_at(column - (not inside_x), row - (not inside_y))
        left = top = _OPEN
        if inside_y:
            rim = _OPEN if x and inside_x else _DOTTED
            left = _SOLID if walls & (LEFT if inside_x else RIGHT) else rim
        if inside_x:
            rim = _OPEN if y and inside_y else _DOTTED
            top = _SOLID if walls & (UP if inside_y else DOWN) else rim
        shape = left + top * edges
        grid = self._grid
        index = y * (layout.columns + 1) + x
        if not shape and (
            grid[index - 1] // _GROUNDS // edges % edges
            or grid[index - layout.columns - 1] // _GROUNDS % edges
        ):
            shape = edges * edges
        picture = shape * _GROUNDS + (_FLOOR + (column + row) % 2 if inside_x and inside_y else 0)
        # Setting a tile redraws it even if it is the same.
        if grid[index] != picture:
            grid[index] = picture


def _draw_ground(sheet: Bitmap, y: int, wall: int, ground: int) -> None:
    """A square of the floor starts in the middle of a wall, so a picture has bits of four."""
    if ground != _OUTSIDE:
        size = sheet.width
        half = wall // 2
        fill_region(sheet, 0, y, size, y + size, _GROUNDS - ground)
        fill_region(sheet, 0, y, half, y + half, ground)
        fill_region(sheet, half, y + half, size, y + size, ground)


def _draw_walls(sheet: Bitmap, y: int, wall: int, left: int, top: int) -> None:
    size = sheet.width
    fill_region(sheet, 0, y, size if top == _SOLID else wall, y + wall, _WALL)
    fill_region(sheet, 0, y, wall, y + (size if left == _SOLID else wall), _WALL)
    for at in (size // 3, 2 * size // 3):
        if left == _DOTTED:
            fill_region(sheet, 0, y + at, wall, y + at + wall, _WALL)
        if top == _DOTTED:
            fill_region(sheet, at, y, at + wall, y + wall, _WALL)
