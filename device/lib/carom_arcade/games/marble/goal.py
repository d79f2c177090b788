"""Finding the goal of a maze that was not made for Marble."""

from carom.routes import flood
from carom_arcade.games.marble.course import FLAG, Course


def find_goal(course: Course) -> int:
    """Make the course's `goal` one that can be reached: a marked one, or else the farthest tile.

    Returns the moves to it, allowing a trip to the far end and back for each round of keys.
    """
    locks = keys = route = 0
    for key, _, _, _ in course.doors.all:
        locks |= 1 << (int(key) - 1)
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
