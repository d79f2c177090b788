"""Finds goals that are walled off from the start."""

from carom.cropping import crop
from carom.doors import Doors
from carom.level import GOAL, KEYS, START, Level
from carom.routes import flood


def unreachable_goals(level: Level) -> list[tuple[int, int]]:
    """As (column, row). A level with no marked start has none. A key opens its doors."""
    width = level.maze.width
    goals = [(column, row) for kind, column, row in level.markers if kind == GOAL]
    starts = [row * width + column for kind, column, row in level.markers if kind == START]
    if not (goals and starts):
        return []
    if Doors(level).all:
        level = crop(level, 0, 0, width, level.maze.height)  # A copy, whose doors may be opened.
    keys = [(kind, row * width + column) for kind, column, row in level.markers if kind in KEYS]
    held: set[str] = set()
    while True:
        reached = {tile for start in starts for ring in flood(level.maze, start) for tile in ring}
        found = {key for key, tile in keys if tile in reached}
        if found == held:
            return [(column, row) for column, row in goals if row * width + column not in reached]
        held = found
        Doors(level).open("".join(held))
