"""How a maze fits into a rectangle of pixels."""

from carom import TILE, Maze

# (smallest tile, wall's thickness, ball's diameter) in pixels, largest first. In each pair, a
# ball that is clear of a wall end is still clear of it once both are rounded to pixels. Balls
# stay small because every moving pixel costs frame time.
SIZES = ((32, 3, 5), (12, 2, 4), (9, 1, 3), (6, 1, 2))

# A maze that cannot be shown whole is shown in parts, with about this many rows.
_PART_ROWS = 16
_SMALLEST_PART_TILE = 8


class Layout:
    """The largest square tiles at which a maze fits `width` by `height` pixels, centred.

    `tile`, `wall` and `ball` are sizes in pixels, and `x`, `y` is the outer corner of the border.
    `columns` by `rows` tiles are in view. If that is not the whole maze, `parts` is above 1.
    """

    def __init__(self, maze: Maze, width: int, height: int) -> None:
        self.tile, self.wall, self.ball = _sizes(maze, width, height)
        self.columns = min(maze.width, (width - self.wall) // self.tile)
        self.rows = min(maze.height, (height - self.wall) // self.tile)
        self.x = (width - self.wall - self.columns * self.tile) // 2
        self.y = (height - self.wall - self.rows * self.tile) // 2
        self._maze = maze
        self._parts_across = -(-maze.width // self.columns)
        self.parts = self._parts_across * -(-maze.height // self.rows)

    def units(self, pixels: int) -> int:
        """A length on the screen, in the engine's units."""
        return pixels * TILE // self.tile

    def wall_ids(self, part: int) -> bytearray:
        """The wall IDs of the tiles in view, row by row. Parts count from 0, in reading order.

        The last part of a row or column overlaps the one before, so that it too fills the view.
        """
        maze = self._maze
        left = min(part % self._parts_across * self.columns, maze.width - self.columns)
        top = min(part // self._parts_across * self.rows, maze.height - self.rows)
        return bytearray(
            maze.walls_at(column, row)
            for row in range(top, top + self.rows)
            for column in range(left, left + self.columns)
        )


def columns_to_fill(rows: int, width: int, height: int) -> int:
    """How wide a maze of `rows` rows must be to fill `width` by `height` pixels."""
    tile, wall, _ = _sizes(Maze(1, rows), width, height)
    return (width - wall) // tile


def _sizes(maze: Maze, width: int, height: int) -> tuple[int, int, int]:
    for smallest, wall, ball in SIZES:
        tile = min((width - wall) // maze.width, (height - wall) // maze.height)
        if tile >= smallest:
            return tile, wall, ball
    tile = max(height // _PART_ROWS, _SMALLEST_PART_TILE)
    return next((tile, wall, ball) for smallest, wall, ball in SIZES if tile >= smallest)
