"""The endless mode's mazes, which grow and can always be finished."""

from micropython import const

from carom import Maze, Rng
from carom.level import Level
from carom.routes import flood
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_arcade.games.marble.course import BUMPER, FLAG, HOLE, KEYS, Course

# Columns of the first maze and of the largest, which is all that the smallest screen can show.
_FIRST_WIDTH = const(5)
_LAST_WIDTH = const(12)
_BRANCHING = const(6)  # One passage in this many starts afresh from an old tile.
_DEAD_ENDS = (7, 11, 13, 14)  # The IDs with three walls.

# The first maze, counting from 0, that may have each.
_HOLES_FROM = const(2)
_BUMPERS_FROM = const(4)
_KEYS_FROM = const(6)
_TWO_KEYS_FROM = const(10)

# A maze adds this many ticks for each move of its route. Each later maze adds fewer.
_FIRST_PACE = const(44)
_LAST_PACE = const(12)
_FIRST_CLOCK = const(15 * 60)
_MAX_CLOCK = const(99 * 60)


def generate(number: int, features: int, rng: Rng) -> tuple[Course, int]:
    """Maze `number` of a run, from 0, and the moves in its route.

    It has only those of HOLE, BUMPER and KEYS that are in `features`.
    """
    width = min(_FIRST_WIDTH + (number + 1) // 2, _LAST_WIDTH)
    height = (width * 4 + 3) // 5
    walls = _carve(width, height, rng)
    rooms = number // _BUMPERS_FROM if features & BUMPER else 0
    bumpers = [_clear_square(walls, width, height, rng) for _ in range(min(rooms, 2))]
    course = Course(Level("", Maze(width, height, walls)))
    for tile in bumpers:
        course.add(tile, BUMPER)
    rings = list(flood(course.maze, course.start))
    course.add(next(t for ring in rings[::-1] for t in ring if t not in bumpers), FLAG)
    stops = [course.start]
    if features & KEYS:
        stops += _lock(course, rings, (number >= _KEYS_FROM) + (number >= _TWO_KEYS_FROM))
    stops.append(course.goal)
    if features & HOLE and number >= _HOLES_FROM:
        _dig(course, min(number, width), rng)
    moves = sum(_distance(course.maze, stops[i], stops[i + 1]) for i in range(len(stops) - 1))
    course.unlock(0)
    return course, moves


def top_up(clock: int, number: int, moves: int) -> int:
    """The ticks on the clock as maze `number` starts, with `clock` left from the one before."""
    pace = max(_FIRST_PACE - number * 3 // 2, _LAST_PACE)
    return min((clock if number else _FIRST_CLOCK) + moves * pace, _MAX_CLOCK)


def _carve(width: int, height: int, rng: Rng) -> bytearray:
    """Right and down walls that leave exactly one way between any two tiles."""
    walls = bytearray([RIGHT | DOWN] * (width * height))
    seen = bytearray(width * height)
    trail = [rng.below(len(seen))]
    seen[trail[0]] = 1
    while trail:
        tile = trail[-1]
        fresh = [
            other
            for other in (tile - 1, tile + 1, tile - width, tile + width)
            if 0 <= other < len(seen) and not seen[other] and abs(other % width - tile % width) <= 1
        ]
        if not fresh:
            trail.pop()
            continue
        # Random numbers are slow, so one serves for both choices. 12 divides by 1, 2, 3 and 4.
        draw = rng.below(12 * _BRANCHING)
        other = fresh[draw % len(fresh)]
        walls[min(tile, other)] &= DOWN if abs(other - tile) == 1 else RIGHT
        seen[other] = 1
        trail.append(other)
        if draw < 12:
            trail.append(trail.pop(rng.below(len(trail))))
    return walls


def _clear_square(walls: bytearray, width: int, height: int, rng: Rng) -> int:
    """Open a room of 3x3 tiles, so that a bumper blocks no way, and return its middle."""
    middle = (1 + rng.below(height - 2)) * width + 2 + rng.below(width - 3)
    for line in (-1, 0, 1):
        for step in (-1, 0):
            walls[middle + line * width + step] &= DOWN
            walls[middle + step * width + line] &= RIGHT
    return middle


def _lock(course: Course, rings: list[list[int]], count: int) -> list[int]:
    """Add up to `count` keys in dead ends, with their doors still open. Return the keys' tiles."""
    maze = course.maze
    walls = maze.wall_ids()
    keys: list[int] = []
    first = 1
    for part in range(count):
        # Of a stretch of rings, the smallest needs the fewest doors.
        share = len(rings) // (count + 2)
        stretch = range(share * (2 * part + 3) // 2, share * (2 * part + 5) // 2)
        last = min((len(rings[at]) + len(rings[at + 1]), at) for at in stretch)[1]
        ends = [t for ring in rings[first:last] for t in ring if walls[t] in _DEAD_ENDS]
        if not ends:
            continue
        key = 1 << len(keys)
        keys.append(ends[-1])
        course.add(ends[-1], key)
        # Doors on every way from one ring to the next leave no way round, and none shuts off
        # a tile that is nearer to the start.
        for tile in rings[last] + rings[last + 1]:
            others = rings[last + (tile in rings[last])]
            for side, other in ((RIGHT, tile + 1), (DOWN, tile + maze.width)):
                if other in others and not walls[tile] & side:
                    course.add_door(key, tile, side)
        first = last + 1
    return keys


def _dig(course: Course, count: int, rng: Rng) -> None:
    """Add up to `count` holes, apart, each in a dead end or by a wall long enough to lean on."""
    width = course.maze.width
    walls = course.maze.wall_ids()
    # A door's plate would hide a part of a hole beside it.
    doorways: set[int] = set()
    for _, column, row, side in course.doors.all:
        tile = row * width + column
        doorways.update((tile, tile + (1 if side == RIGHT else width)))
    spots = []
    for tile in range(len(walls)):
        own = walls[tile]
        if tile not in doorways and (
            own in _DEAD_ENDS
            or (own == UP | DOWN and own & walls[tile - 1] & walls[tile + 1])
            or (own == LEFT | RIGHT and own & walls[tile - width] & walls[tile + width])
        ):
            spots.append(tile)
    while count and spots:
        tile = spots.pop(rng.below(len(spots)))
        around = (tile, tile - 1, tile + 1, tile - width, tile + width)
        if not any(other in course.things or other == course.start for other in around):
            course.add(tile, HOLE)
            count -= 1


def _distance(maze: Maze, start: int, end: int) -> int:
    return next(moves for moves, ring in enumerate(flood(maze, start)) if end in ring)
