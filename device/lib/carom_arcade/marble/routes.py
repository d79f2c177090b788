"""Flood fills, for mazes that were not made for Marble and for making new ones."""

from carom import Maze
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_arcade.marble.course import FLAG, Course

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def find_goal(course: Course) -> int:
    """Make the course's `goal` one that can be reached: a marked one, or else the farthest tile.

    Returns the moves to it, allowing a trip to the far end and back for each round of keys.
    """
    locks = keys = route = 0
    for door in course.doors:
        locks |= door[0]
    while True:
        course.unlock(keys)
        tile, moves, found = _explore(course)
        if found & FLAG or found & locks == keys:
            break
        keys = found & locks
        route += 2 * moves
    course.unlock(0)
    course.add(tile, FLAG)
    return route + moves


def _explore(course: Course) -> tuple[int, int, int]:
    """The nearest goal or else the farthest tile, its distance, and the bits found so far."""
    things = course.things
    found = 0
    for moves, ring in enumerate(flood(course.maze, course.start)):
        for tile in ring:
            if tile in things:
                found |= things[tile]
                if found & FLAG:
                    return tile, moves, found
    return tile, moves, found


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
