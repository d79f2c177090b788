"""Levels to start from: an empty room, or a maze grown from a seed."""

from carom.level import GOAL, START, Level
from carom.maze import Maze
from carom.rng import Rng
from carom.walls import DOWN, LEFT, RIGHT, UP

_STEPS = ((-1, 0, LEFT, RIGHT), (0, -1, UP, DOWN), (1, 0, RIGHT, LEFT), (0, 1, DOWN, UP))


def blank_level(name: str, width: int, height: int) -> Level:
    return Level(name, Maze(width, height), [(GOAL, width - 1, 0), (START, 0, height - 1)])


def generated_level(name: str, width: int, height: int, seed: int) -> Level:
    """One way between any two tiles. The start is bottom-left, and the goal farthest from it."""
    rng = Rng(seed)
    start = (0, height - 1)
    walls = [LEFT | UP | RIGHT | DOWN] * (width * height)
    distances = {start: 0}
    path = [start]
    while path:
        column, row = path[-1]
        ways = [
            ((column + dx, row + dy), side, opposite)
            for dx, dy, side, opposite in _STEPS
            if 0 <= column + dx < width
            and 0 <= row + dy < height
            and (column + dx, row + dy) not in distances
        ]
        if not ways:
            path.pop()
            continue
        tile, side, opposite = ways[rng.below(len(ways))]
        walls[row * width + column] ^= side
        walls[tile[1] * width + tile[0]] ^= opposite
        distances[tile] = len(path)
        path.append(tile)
    goal = max(distances, key=distances.__getitem__)
    return Level(name, Maze(width, height, walls), [(GOAL, *goal), (START, *start)])
