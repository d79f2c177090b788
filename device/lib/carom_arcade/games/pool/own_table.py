"""A table from one of the player's own levels. It is imported only if there are any."""

from __future__ import annotations

from micropython import const

from carom import Maze
from carom.level import Level
from carom.routes import flood
from carom.walls import LEFT, UP
from carom_arcade.games.pool.table import COLUMNS, ROWS

# Each wall slows the aim, and takes heap.
MOST_WALLS = const(12)
_RACK_COLUMN = const(6)  # The rack lies to the right of this column's left edge.


def own_table(level: Level) -> tuple[Level, list[str]]:
    """The level's inner walls about the middle of a table, and words for all that has changed."""
    source = level.maze
    left = (source.width - COLUMNS) // 2
    top = (source.height - ROWS) // 2
    walls = [
        (column, row, side)
        for row in range(max(-top, 0), min(source.height - top, ROWS))
        for column in range(max(-left, 0), min(source.width - left, COLUMNS))
        for side, inward in ((LEFT, min(column, column + left)), (UP, min(row, row + top)))
        if inward and source.walls_at(column + left, row + top) & side
    ]
    allowed = [wall for wall in walls if not _is_in_the_way(*wall)]
    count = min(len(allowed), MOST_WALLS)
    maze = Maze(COLUMNS, ROWS)
    kept = 0
    for index in range(count):
        wall = allowed[index * len(allowed) // count]  # Those that are kept are evenly spread.
        maze.add_wall(*wall)
        if sum(len(tiles) for tiles in flood(maze, 0)) == COLUMNS * ROWS:
            kept += 1
        else:
            maze.remove_wall(*wall)

    changes = []
    if source.width > COLUMNS or source.height > ROWS:
        changes.append("Cut to 10x6")
    elif source.width < COLUMNS or source.height < ROWS:
        changes.append("Widened to 10x6")
    if kept < len(walls):
        changes.append(f"{kept} of {len(walls)} walls")
    if level.markers:
        changes.append("Markers left out")
    return Level(level.name, maze), changes


def _is_in_the_way(column: int, row: int, side: int) -> bool:
    """Whether a wall would be in the rack, or on an edge of a tile that has a pocket."""
    other = (column - 1, row) if side == LEFT else (column, row - 1)
    for x, y in ((column, row), other):
        if y in (0, ROWS - 1) and x in (0, COLUMNS // 2 - 1, COLUMNS // 2, COLUMNS - 1):
            return True
    return other[0] >= _RACK_COLUMN and other[1] >= 1 and row < ROWS - 1
