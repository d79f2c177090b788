"""How a maze fits into a rectangle of pixels."""

from micropython import const

from carom import TILE, Maze

# (smallest tile, wall's thickness, ball's diameter) in pixels, largest first. In each pair, a
# ball that is clear of a wall end is still clear of it once both are rounded to pixels. Balls
# stay small because every moving pixel costs frame time.
SIZES = ((12, 2, 4), (9, 1, 3), (0, 1, 2))

# A maze that cannot be shown whole is shown in parts, with about this many rows.
_PART_ROWS = const(16)
_SMALLEST_PART_TILE = const(8)


class Layout:
    """The largest square tiles at which a maze fits `width` by `height` pixels, centred.

    `tile`, `wall` and `ball` are sizes in pixels, and `x`, `y` is the outer corner of the border.
    Walls are `thickness` units thick, or without that as SIZES has them.

    If tiles would be under `smallest` pixels, `parts` is above 1: `columns` by `rows` tiles are
    in view, from column `left` and row `top`, which may be set. Tiles of over `plain` pixels are
    magnified by `zoom`, as their pictures would take too much heap.
    """

    def __init__(
        self,
        maze: Maze,
        width: int,
        height: int,
        thickness: int = 0,
        smallest: int = 6,
        plain: int = 31,
    ) -> None:
        self.maze = maze
        self._thickness = thickness
        tile = min(width // maze.width, height // maze.height)
        self.zoom = zoom = tile // (plain + 1) + 1
        self._set_tile(tile - tile % zoom)
        while self.wall > min(width - maze.width * self.tile, height - maze.height * self.tile):
            self._set_tile(self.tile - zoom)
        if self.tile < smallest:
            self._set_tile(max(height // _PART_ROWS, _SMALLEST_PART_TILE, smallest))
        self.columns = min(maze.width, (width - self.wall) // self.tile)
        self.rows = min(maze.height, (height - self.wall) // self.tile)
        self.x = (width - self.wall - self.columns * self.tile) // 2
        self.y = (height - self.wall - self.rows * self.tile) // 2
        self.left = self.top = 0
        self.parts = -(-maze.width // self.columns) * -(-maze.height // self.rows)

    def _set_tile(self, tile: int) -> None:
        plain = max(tile // self.zoom, 0)
        _, wall, self.ball = next(sizes for sizes in SIZES if plain >= sizes[0])
        if self._thickness:
            wall = max((plain * self._thickness + TILE // 2) // TILE, 1)
        self.tile = tile
        self.wall = wall * self.zoom

    def units(self, pixels: int) -> int:
        """A length on the screen, in the engine's units."""
        return pixels * TILE // self.tile

    def pixels(self, units: int) -> int:
        """A length in the engine's units, to the nearest pixel."""
        return (units * self.tile + TILE // 2) // TILE

    def offset_x(self, size: int) -> int:
        """A sprite `size` wide is centred on `x` if its edge is at (x * tile + this) // TILE."""
        return (self.x - self.left * self.tile) * TILE + (self.wall - size + 1) * TILE // 2

    def offset_y(self, size: int) -> int:
        return (self.y - self.top * self.tile) * TILE + (self.wall - size + 1) * TILE // 2


def columns_to_fill(rows: int, width: int, height: int) -> int:
    """How wide a maze of `rows` rows must be to fill `width` by `height` pixels."""
    layout = Layout(Maze(1, rows), width, height)
    return (width - layout.wall) // layout.tile
