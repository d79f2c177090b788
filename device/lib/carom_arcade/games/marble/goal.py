"""Gives any maze a goal that can be reached, and a par. Only the player's own levels need this."""

from __future__ import annotations

from micropython import const

from carom.level import GOAL, START, Level
from carom.routes import flood
from carom_arcade.games.marble.course import FLAG, Course

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The par of a level that has none: tenths of a second for each move of its route, and to spare.
_TENTHS_A_MOVE = const(6)
_SPARE_TENTHS = const(30)


def improvise(level: Level, notify: Callable[[str], None]) -> Course:
    """Change `level` until it can be played, and `notify` the player of each change."""
    starts = level.find_all(START)
    goals = level.find_all(GOAL)
    count = len(level.markers)
    course = Course(level)
    if len(level.markers) < count:
        notify("Start tile cleared")
    count = len(level.markers)
    moves = find_goal(course)
    if not goals:
        notify("Flag was added" if starts else "Start and flag added")
    elif not starts:
        notify("Start added")
    if goals and len(level.markers) > count:
        # The last marker is the new flag. No other can be reached, so they would only mislead.
        level.markers = [mark for mark in level.markers if mark[0] != GOAL] + level.markers[-1:]
        course = Course(level)
        notify("No way: flag moved")
    if not level.settings.get("par", "").isdigit():
        level.settings["par"] = str((moves * _TENTHS_A_MOVE + _SPARE_TENTHS) // 10)
    return course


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
