"""Finds goals that are walled off from the start."""

from collections import defaultdict

from carom.level import GOAL, START, Level
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.markers import Door, doors


def unreachable_goals(level: Level) -> list[tuple[int, int]]:
    """As (column, row). A level with no marked start has none. A key opens its doors."""
    width = level.maze.width
    goals = [(column, row) for kind, column, row in level.markers if kind == GOAL]
    reached = {row * width + column for kind, column, row in level.markers if kind == START}
    if not (goals and reached):
        return []
    wall_ids = bytearray(level.maze.wall_ids())
    shut: defaultdict[str, list[Door]] = defaultdict(list)
    for door in doors(level):
        shut[door.key].append(door)
    kinds: defaultdict[int, str] = defaultdict(str)
    for kind, column, row in level.markers:
        kinds[row * width + column] += kind
    steps = ((LEFT, -1), (UP, -width), (RIGHT, 1), (DOWN, width))
    frontier = list(reached)
    while frontier:
        tile = frontier.pop()
        for door in [door for kind in kinds.get(tile, "") for door in shut.pop(kind, ())]:
            near = door.row * width + door.column
            far, far_side = (near + 1, LEFT) if door.side == RIGHT else (near + width, UP)
            wall_ids[near] &= ~door.side
            wall_ids[far] &= ~far_side
            frontier += reached & {near, far}
        for side, step in steps:
            if not wall_ids[tile] & side and tile + step not in reached:
                reached.add(tile + step)
                frontier.append(tile + step)
    return [(column, row) for column, row in goals if row * width + column not in reached]
