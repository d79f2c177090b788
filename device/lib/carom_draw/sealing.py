"""Finding the tiles that are walled off from a level's start, to draw them as solid ground."""

from carom import Maze
from carom.doors import Doors
from carom.level import START, Level
from carom.routes import flood
from carom_draw.ground import Ground
from carom_draw.looks import FIRST_FLOOR

# The marker of that floor. A space is bare floor in a level, so no tile has it.
MARKER = " "


def find_sealed(ground: Ground) -> bool:
    """Give the ground's next floor to each sealed tile, and return whether there are any."""
    level = ground.level
    width = level.maze.width
    starts = [row * width + column for kind, column, row in level.markers if kind == START]
    if not starts:
        return False
    maze = Maze(width, level.maze.height, level.maze.wall_ids())
    Doors(Level("", maze, level.markers)).open()
    surface = FIRST_FLOOR + 2 * len(ground.floors)
    # A row has one cell more than it has tiles.
    sealed = bytearray((bytes([surface] * width) + b"\0") * maze.height + bytes(width + 1))
    for ring in flood(maze, starts[0]):
        for tile in ring:
            sealed[tile + tile // width] = 0
    if any(sealed):
        ground.sealed = sealed
    return bool(ground.sealed)
