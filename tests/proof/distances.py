"""A plain search of a maze, to hold Carom's own against."""

from carom.walls import DOWN, LEFT, RIGHT, UP


def distances(maze, start, blocked=()):
    """The textbook search, which remembers every tile."""
    found = {start: 0}
    queue = [start]
    for tile in queue:
        walls = maze.walls_at(tile % maze.width, tile // maze.width)
        for side, move in ((LEFT, -1), (RIGHT, 1), (UP, -maze.width), (DOWN, maze.width)):
            if not walls & side and tile + move not in found and tile + move not in blocked:
                found[tile + move] = found[tile] + 1
                queue.append(tile + move)
    return found
