"""Finds goals that are walled off from the start."""

from carom.level import GOAL, START, Level
from carom_tools.checking.reach import Place, places, reach


def unreachable_goals(level: Level) -> list[Place]:
    """A level with no marked start has none. A key opens its doors."""
    goals, starts = places(level, GOAL), places(level, START)
    if not (goals and starts):
        return []
    reached = {place for start in starts for place in reach(level, start)}
    return [goal for goal in goals if goal not in reached]
