"""Which tiles can be reached from one, and in how many moves. Tiles count row by row."""

from carom import Maze
from carom.walls import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def flood(maze: Maze, start: int) -> "Iterator[list[int]]":
    """The tiles 0, 1, 2 and more moves from `start`, a ring at a time.

    It keeps only three rings, and nothing for the maze as a whole: a move always changes the
    distance by one, since a grid is coloured like a chessboard. So a tile's neighbour is new
    unless it is in the ring before.
    """
    width = maze.width
    moves = ((LEFT, -1), (UP, -width), (RIGHT, 1), (DOWN, width))
    before: set[int] = set()
    ring = {start}
    while ring:
        # A set's order differs between a board and a PC.
        yield sorted(ring)
        after = set()
        for tile in ring:
            walls = maze.walls_at(tile % width, tile // width)
            for side, move in moves:
                if not walls & side and tile + move not in before:
                    after.add(tile + move)
        before, ring = ring, after
