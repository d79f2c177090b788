"""Counts balls that cross a wall, from nothing but wall IDs and each step's positions."""

from math import floor

from carom import TILE, Maze
from carom.walls import LEFT, UP
from carom_tools.bench.portable.classic import ClassicWorld
from carom_tools.bench.portable.scenes import Scene

SEEDS = range(1, 21)
STEPS = 1800


def crosses_wall(maze: Maze, x0: float, y0: float, x1: float, y1: float) -> bool:
    """Whether the line between two points, in tiles, crosses the middle of a wall.

    The line stands for the path only while a step is too short to bounce round a wall: shorter
    than the gap between two walls.
    """
    if not (0 <= x1 < maze.width and 0 <= y1 < maze.height):
        return True
    # Only a ball that has left the maze and come back on the other side moves so far.
    if abs(x1 - x0) > 1 or abs(y1 - y0) > 1:
        return True
    if floor(x0) != floor(x1):
        column = floor(max(x0, x1))
        if maze.walls_at(column, floor(y0 + (y1 - y0) * (column - x0) / (x1 - x0))) & LEFT:
            return True
    if floor(y0) != floor(y1):
        row = floor(max(y0, y1))
        if maze.walls_at(floor(x0 + (x1 - x0) * (row - y0) / (y1 - y0)), row) & UP:
            return True
    return False


def count_escapes(scene: Scene, method: str, seed: int, steps: int) -> int:
    """How many balls cross a wall within `steps`. One that does is taken out."""
    maze, world = scene.build(method, seed)
    tile = 1 if isinstance(world, ClassicWorld) else TILE
    balls = world.balls
    served = len(balls)
    before = [(ball.x, ball.y) for ball in balls]
    for _ in range(steps):
        world.step()
        after = [(ball.x, ball.y) for ball in balls]
        escaped = [
            index
            for index, ((x0, y0), (x1, y1)) in enumerate(zip(before, after, strict=True))
            if (x0 // tile != x1 // tile or y0 // tile != y1 // tile)
            and crosses_wall(maze, x0 / tile, y0 / tile, x1 / tile, y1 / tile)
        ]
        for index in reversed(escaped):
            del balls[index], after[index]
        before = after
    return served - len(balls)
