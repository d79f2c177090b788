"""A maze, drawn once into a bitmap that then lies still under the sprites."""

from bitmaptools import fill_region
from displayio import Bitmap, TileGrid
from micropython import const

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_handheld import art
from carom_handheld.layout import Layout

_BACKDROP = const(0)
_FLOOR = const(1)
_FLOOR_CHECK = const(2)
_WALL = const(3)


class MazeView:
    """`grid` is one opaque layer of `width` by `height` pixels.

    displayio stops at the first layer that covers a changed area, so whatever is listed before
    this one, such as text beside the maze, costs nothing while sprites move. The bitmap is made
    once and reused: a board's heap may have no gap so large later on.
    """

    def __init__(self, width: int, height: int) -> None:
        self._bitmap = Bitmap(width, height, 4)
        colours = art.palette(art.BACKDROP, art.FLOOR, art.FLOOR_CHECK, art.WALL)
        self.grid = TileGrid(self._bitmap, pixel_shader=colours)

    def draw(self, layout: Layout, wall_ids: bytearray) -> None:
        """Draw the tiles in view. Where the maze goes on beyond the view, the edge is dotted."""
        self._bitmap.fill(_BACKDROP)
        self._draw_floor(layout)
        tile = layout.tile
        for row in range(layout.rows):
            y = layout.y + row * tile
            for column in range(layout.columns):
                x = layout.x + column * tile
                walls = wall_ids[row * layout.columns + column]
                if walls & LEFT or column == 0:
                    self._draw_edge(layout, x, y, 0, tile, walls & LEFT)
                if walls & UP or row == 0:
                    self._draw_edge(layout, x, y, tile, 0, walls & UP)
                if column == layout.columns - 1:
                    self._draw_edge(layout, x + tile, y, 0, tile, walls & RIGHT)
                if row == layout.rows - 1:
                    self._draw_edge(layout, x, y + tile, tile, 0, walls & DOWN)

    def _draw_floor(self, layout: Layout) -> None:
        tile = layout.tile
        left = layout.x + layout.wall // 2
        top = layout.y + layout.wall // 2
        right = left + layout.columns * tile
        fill_region(self._bitmap, left, top, right, top + layout.rows * tile, _FLOOR)
        for row in range(layout.rows):
            y = top + row * tile
            for x in range(left + row % 2 * tile, right, 2 * tile):
                fill_region(self._bitmap, x, y, x + tile, y + tile, _FLOOR_CHECK)

    def _draw_edge(self, layout: Layout, x: int, y: int, dx: int, dy: int, solid: int) -> None:
        """Draw from the tile corner at `x`, `y` to the one that is `dx`, `dy` further on."""
        bitmap = self._bitmap
        wall = layout.wall
        right = x + dx + wall
        bottom = y + dy + wall
        if not solid:
            for third in range(3):
                dot_x = x + dx * third // 3
                dot_y = y + dy * third // 3
                fill_region(bitmap, dot_x, dot_y, dot_x + wall, dot_y + wall, _WALL)
        elif wall < 3:
            fill_region(bitmap, x, y, right, bottom, _WALL)
        else:
            # Thick enough for round ends to show.
            fill_region(bitmap, x + 1, y, right - 1, bottom, _WALL)
            fill_region(bitmap, x, y + 1, right, bottom - 1, _WALL)
