"""The order in which Bounce visits mazes, and the parts of a large one."""

from __future__ import annotations

from carom import Maze, Rng, random_maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.pack import Pack
    from carom_handheld.layout import Layout


class Tour:
    """Each level of the pack, if there is one, from `first`, then a random maze, and round again.

    `lap` counts from 0 the rounds that were complete before the latest maze.
    """

    def __init__(self, pack: Pack | None, first: int, rng: Rng, columns: int, rows: int) -> None:
        self.lap = 0
        self._pack = pack
        self._rng = rng
        self._columns = columns
        self._rows = rows
        self._visits = max(first, 0)

    def advance(self) -> tuple[str, Maze]:
        """The next maze, after its name. A random maze's name is empty."""
        levels = 0 if self._pack is None else len(self._pack)
        self.lap, index = divmod(self._visits, levels + 1)
        self._visits += 1
        if self._pack is None or index == levels:
            return "", random_maze(self._columns, self._rows, self._rng)
        level = self._pack.level(index)
        return level.name, level.maze


def cut_out(layout: Layout, part: int) -> Maze:
    """Put one part in view, and return it as a closed maze. Parts count from 0, in reading order.

    The last part of a row or column overlaps the one before, so that it too fills the view.
    """
    maze = layout.maze
    if layout.parts == 1:
        return maze
    down, across = divmod(part, -(-maze.width // layout.columns))
    layout.left = min(across * layout.columns, maze.width - layout.columns)
    layout.top = min(down * layout.rows, maze.height - layout.rows)
    walls = bytearray(
        maze.walls_at(column, row)
        for row in range(layout.top, layout.top + layout.rows)
        for column in range(layout.left, layout.left + layout.columns)
    )
    return Maze(layout.columns, layout.rows, walls)
