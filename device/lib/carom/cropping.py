"""Cutting a part out of a level that is too large for a game."""

from carom._check import check
from carom.doors import Doors, _is_door, door_marker
from carom.level import Level
from carom.maze import Maze


def crop(level: Level, left: int, top: int, width: int, height: int) -> Level:
    """A new level of `width` by `height` tiles, from column `left` and row `top`.

    Its border is closed. It keeps the markers that are inside, but no door in the new border.
    """
    whole = level.maze
    check("left", left, 0, whole.width - check("width", width, 1, whole.width))
    check("top", top, 0, whole.height - check("height", height, 1, whole.height))
    walls = bytes(whole.walls_at(left + x, top + y) for y in range(height) for x in range(width))
    part = Level(level.name, Maze(width, height, walls), None, dict(level.settings))
    part.markers = [
        (kind, column - left, row - top)
        for kind, column, row in level.markers
        if 0 <= column - left < width and 0 <= row - top < height
    ]
    doors = {door_marker(*door) for door in Doors(part).all}
    part.markers = [mark for mark in part.markers if mark in doors or not _is_door(mark[0])]
    return part
