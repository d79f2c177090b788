"""Finds goals that are walled off from the start."""

from carom.level import GOAL, START, Level
from carom.walls import DOWN, LEFT, RIGHT, UP


def unreachable_goals(level: Level) -> list[tuple[int, int]]:
    """As (column, row). A level with no marked start has none."""
    width = level.maze.width
    goals = [(column, row) for kind, column, row in level.markers if kind == GOAL]
    reached = {row * width + column for kind, column, row in level.markers if kind == START}
    if not (goals and reached):
        return []
    wall_ids = level.maze.wall_ids()
    steps = ((LEFT, -1), (UP, -width), (RIGHT, 1), (DOWN, width))
    frontier = list(reached)
    while frontier:
        tile = frontier.pop()
        for side, step in steps:
            if not wall_ids[tile] & side and tile + step not in reached:
                reached.add(tile + step)
                frontier.append(tile + step)
    return [(column, row) for column, row in goals if row * width + column not in reached]
