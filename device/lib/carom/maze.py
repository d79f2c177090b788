"""A grid of tiles with walls on their edges."""

from micropython import const

from carom._check import check
from carom._sides import DOWN, LEFT, RIGHT, UP, check_side
from carom.rng import Rng

MAX_SIDE = 128

# The high bits of a cell. Each marks a corner with a wall end that can be hit from inside the
# tile: some wall touches that corner, and neither of the tile's own two walls there exists.
_END_UP_LEFT = const(16)
_END_UP_RIGHT = const(32)
_END_DOWN_LEFT = const(64)
_END_DOWN_RIGHT = const(128)


class Maze:
    """`width` by `height` tiles, always clean: a wall has two sides and the border is closed.

    `walls` holds a wall ID for each tile, row by row from the top. A wall that one tile has,
    its neighbour gets too. Without `walls` the maze is an empty room.
    """

    def __init__(
        self, width: int, height: int, walls: "bytes | bytearray | list[int] | None" = None
    ) -> None:
        # On a short heap, the kit forgets this code once a level has been made.
        from carom._cleaning import copy_walls

        check("width", width, 1, MAX_SIDE)
        self._adopt(width, copy_walls(width * check("height", height, 1, MAX_SIDE), walls))

    def _adopt(self, width: int, cells: bytearray) -> None:
        """Take over `cells`, which hold wall IDs. A large maze may leave no room for a copy."""
        from carom._cleaning import clean_cells

        clean_cells(cells, width)
        self.width = width
        self.height = len(cells) // width
        # A byte a tile, which is all that a ball in that tile needs to know.
        self._cells = cells
        # Counts changes, so that a world can tell when its plans are stale.
        self._revision = 0
        self._mark_ends(0, 0, width - 1, self.height - 1)

    def walls_at(self, column: int, row: int) -> int:
        """The wall ID of a tile."""
        return self._cells[self._index(column, row)] & 15

    def wall_ids(self) -> bytes:
        """The wall IDs of all tiles, row by row from the top."""
        return bytes(cell & 15 for cell in self._cells)

    def add_wall(self, column: int, row: int, side: int) -> None:
        """Put a wall on one side of a tile. A ball in its way moves to the nearest free point."""
        if not self.walls_at(column, row) & check_side(side):
            self._toggle(column, row, side)

    def remove_wall(self, column: int, row: int, side: int) -> None:
        """Take away the wall on one side of a tile. The border cannot be opened."""
        if self.walls_at(column, row) & check_side(side):
            self._toggle(column, row, side)

    def _index(self, column: int, row: int) -> int:
        check("column", column, 0, self.width - 1)
        return check("row", row, 0, self.height - 1) * self.width + column

    def _toggle(self, column: int, row: int, side: int) -> None:
        next_column = column + (side == RIGHT) - (side == LEFT)
        next_row = row + (side == DOWN) - (side == UP)
        if not (0 <= next_column < self.width and 0 <= next_row < self.height):
            raise ValueError(f"side {side} of tile ({column}, {row}) is the border, which stays")
        self._cells[row * self.width + column] ^= side
        self._cells[next_row * self.width + next_column] ^= (side << 2 | side >> 2) & 15
        self._mark_ends(
            max(column - 1, 0),
            max(row - 1, 0),
            min(column + 1, self.width - 1),
            min(row + 1, self.height - 1),
        )
        self._revision = (self._revision + 1) & 0xFFFFFFF

    def _mark_ends(self, left: int, top: int, right: int, bottom: int) -> None:
        """Work out the wall-end bits of a block of tiles, its last column and row included."""
        cells = self._cells
        width = self.width
        for row in range(top, bottom + 1):
            for index in range(row * width + left, row * width + right + 1):
                cell = cells[index] & 15
                # The tile across a corner has the other two walls that can touch that corner.
                # It exists whenever both own walls are missing, as the border is closed.
                if not cell & (UP | LEFT) and cells[index - width - 1] & (DOWN | RIGHT):
                    cell |= _END_UP_LEFT
                if not cell & (UP | RIGHT) and cells[index - width + 1] & (DOWN | LEFT):
                    cell |= _END_UP_RIGHT
                if not cell & (DOWN | LEFT) and cells[index + width - 1] & (UP | RIGHT):
                    cell |= _END_DOWN_LEFT
                if not cell & (DOWN | RIGHT) and cells[index + width + 1] & (UP | LEFT):
                    cell |= _END_DOWN_RIGHT
                cells[index] = cell


def random_maze(width: int, height: int, rng: Rng) -> Maze:
    """A maze whose inner tiles have random wall IDs, ringed by tiles with only the border."""
    from carom._cleaning import random_walls

    check("width", width, 1, MAX_SIDE)
    return Maze(width, height, random_walls(width, check("height", height, 1, MAX_SIDE), rng))
