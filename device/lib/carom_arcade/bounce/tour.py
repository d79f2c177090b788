"""The order in which Bounce visits mazes."""

from __future__ import annotations

from carom import Maze, Rng, random_maze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.pack import Pack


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
