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

    def __init__(
        self, maze: Maze, width: int, height: int, thickness: int, smallest: int, largest: int
    ) -> None:
        self.maze = maze
        self.pages: Any = None
        self._thickness = thickness
        self._set_tile(min(width // maze.width, height // maze.height, largest))
        while self.tile and self.wall > min(
            width - maze.width * self.tile, height - maze.height * self.tile
        ):
            self._set_tile(self.tile - 1)
        if self.tile < smallest:
            self._set_tile(min(max(height // _PAGE_ROWS, _SMALLEST_PAGE_TILE, smallest), largest))
        self.columns = min(maze.width, (width - self.wall) // self.tile)
        self.rows = min(maze.height, (height - self.wall) // self.tile)
        self.x = (width - self.wall - self.columns * self.tile) // 2
        self.y = (height - self.wall - self.rows * self.tile) // 2
        self.left = self.top = 0
        # The maze's (0, 0) is in the middle of the border. Half a pixel more makes it round.
        middle = (self.wall + 1) * TILE // 2
        self.origin_x = self.x * TILE + middle
        self.origin_y = self.y * TILE + middle

    def pixels(self, units: int) -> int:
        """A length in the engine's units, to the nearest pixel."""
        return (units * self.tile + TILE // 2) // TILE

    def _set_tile(self, tile: int) -> None:
        self.zoom = 1 + (tile > _LARGEST_PLAIN_TILE)
        plain = tile // self.zoom
        if self._thickness:
            wall = max((plain * self._thickness + TILE // 2) // TILE, 1)
        else:
            wall = 2 if self.zoom == 1 and tile >= _THICK_HAIRLINE_TILE else 1
        self.tile = plain * self.zoom
        self.wall = wall * self.zoom
