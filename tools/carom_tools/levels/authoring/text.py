"""Writes a level in Carom's own text format."""

from collections import defaultdict

from carom.level import Level
from carom.walls import DOWN, RIGHT
from carom_tools.levels.maps.markers import doors
from carom_tools.levels.maps.settings import VERSION, VERSION_KEY

_LEGEND = (
    "# S start, G goal, T target, H hole, B bumper.",
    "# A digit in a tile is a key; the same digit in a wall is its door.",
)


def level_text(level: Level) -> str:
    settings = {VERSION_KEY: VERSION, "name": level.name, **level.settings}
    header = [f"{key}: {value}" for key, value in settings.items()]
    return "\n".join([*header, "", *drawing(level), "", *_LEGEND, ""])


def drawing(level: Level) -> list[str]:
    """Tiles are three characters wide, or as wide as the fullest needs."""
    maze = level.maze
    keys = {(door.column, door.row, door.side): door.key for door in doors(level)}
    door_markers = {door.marker() for door in doors(level)}
    marks: defaultdict[tuple[int, int], str] = defaultdict(str)
    for kind, column, row in dict.fromkeys(level.markers):
        if (kind, column, row) not in door_markers:
            marks[column, row] += kind
    width = max([3, *map(len, marks.values())])
    lines = ["+" + ("-" * width + "+") * maze.width]
    for row in range(maze.height):
        tiles, floor = "|", "+"
        for column in range(maze.width):
            wall_id = maze.walls_at(column, row)
            tiles += marks[column, row].center(width)
            tiles += keys.get((column, row, RIGHT), "|" if wall_id & RIGHT else " ")
            floor += keys.get((column, row, DOWN), "").center(width, "-" if wall_id & DOWN else " ")
            floor += "+"
        lines += [tiles, floor]
    return lines
