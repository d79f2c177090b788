"""The routes that the model player follows through a course of Marble."""

import heapq
import math
from collections.abc import Callable

from carom.routes import flood
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_arcade.games.marble.course import BUMPER, FLAG, HOLE, KEYS, Course

# The route is planned over points a quarter of a tile apart, as (x, y) in quarters.
Point = tuple[int, int]
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class LostError(Exception):
    """No route was found."""


class Chart:
    """Routes over a course, which keep clear of hazards. Runs of one course may share it.

    The order of the keys is planned on `plan`, if that is given. Once `is_late` returns True, a
    chart raises LostError in place of any slow work.
    """

    def __init__(
        self,
        course: Course,
        plan: Course | None = None,
        is_late: Callable[[], bool] = lambda: False,
    ) -> None:
        self._is_late = is_late
        self.course = course
        width = course.maze.width
        self._middles = {t: (t % width * 4 + 2, t // width * 4 + 2) for t in course.things}
        self.hazards = {
            self._middles[tile]: things & (HOLE | BUMPER)
            for tile, things in course.things.items()
            if things & (HOLE | BUMPER)
        }
        self._fields: dict[int, dict[Point, Point]] = {}
        self._stops = self._shortest_tour(plan or course)
        course.unlock(0)

    def _shortest_tour(self, course: Course) -> list[int]:
        """The tiles of the keys to fetch, in order, and then that of a flag."""
        queue: list[tuple[int, list[int], int]] = [(0, [], 0)]
        seen = set()
        while queue:
            moves, stops, held = heapq.heappop(queue)
            here = stops[-1] if stops else course.start
            if stops and course.things[here] & FLAG:
                return stops
            if (here, held) in seen:
                continue
            seen.add((here, held))
            self._check_time()
            course.unlock(held)
            for more, ring in enumerate(flood(course.maze, here)):
                for tile in ring:
                    if found := course.things.get(tile, 0) & (KEYS & ~held | FLAG):
                        heapq.heappush(queue, (moves + more, [*stops, tile], held | found & KEYS))
        raise LostError

    def _check_time(self) -> None:
        if self._is_late():
            raise LostError

    def on_wall(self, x: int, y: int) -> int:
        """Whether a point is in a wall, with the doors as they are now."""
        maze = self.course.maze
        if not (0 < x < 4 * maze.width and 0 < y < 4 * maze.height):
            return True
        walls = maze.walls_at(x // 4, y // 4)
        if not (x % 4 or y % 4):
            return walls & (LEFT | UP) or maze.walls_at(x // 4 - 1, y // 4 - 1) & (RIGHT | DOWN)
        return (not x % 4 and walls & LEFT) or (not y % 4 and walls & UP)

    def in_sight(self, start: Point, end: Point) -> bool:
        """Whether the marble could roll straight from one point to another, clear of all."""
        for share in (0.2, 0.4, 0.6, 0.8):
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            for near_x in (math.floor(x + 0.2), math.ceil(x - 0.2)):
                for near_y in (math.floor(y + 0.2), math.ceil(y - 0.2)):
                    if self.on_wall(near_x, near_y) or (near_x, near_y) in self.hazards:
                        return False
        return True

    def nearest_hazard(self, x: int, y: int) -> tuple[float, int]:
        """Its distance in quarters, and its bit."""
        near = [
            (math.dist((x, y), middle), self.hazards[middle])
            for column in range(x // 4 - 1, x // 4 + 2)
            for row in range(y // 4 - 1, y // 4 + 2)
            if (middle := (column * 4 + 2, row * 4 + 2)) in self.hazards
        ]
        return min(near, default=(9, 0))

    def _toll(self, x: int, y: int) -> float:
        if self.on_wall(x, y):
            return math.inf
        gap, hazard = self.nearest_hazard(x, y)
        if hazard == BUMPER and gap < 1.7:
            return 500
        gap -= hazard == BUMPER
        toll = 200 if gap <= 0 else 1 + 5 / gap**3
        beside_wall = any(self.on_wall(x + dx, y + dy) for dx, dy in STEPS)
        if hazard == HOLE and gap < 5:
            lane = x % 4 == 2 or y % 4 == 2
            return toll + (lane and not beside_wall)
        return toll + 0.6 * beside_wall

    def field(self, keys: int) -> dict[Point, Point]:
        """For each point, the next on the way to the first stop that `keys` has not seen."""
        if keys not in self._fields:
            things = self.course.things
            stop = next(tile for tile in self._stops if things[tile] & (KEYS & ~keys | FLAG))
            end = self._middles[stop]
            onward: dict[Point, Point] = {}
            tolls: dict[Point, float] = {}
            queue = [(0.0, end, end)]
            while queue:
                cost, point, then = heapq.heappop(queue)
                if point in onward:
                    continue
                self._check_time()
                onward[point] = then
                for dx, dy in STEPS:
                    other = point[0] + dx, point[1] + dy
                    if other not in onward:
                        toll = tolls.get(other) or tolls.setdefault(other, self._toll(*other))
                        if toll < math.inf:
                            heapq.heappush(queue, (cost + toll * math.hypot(dx, dy), other, point))
            self._fields[keys] = onward
        return self._fields[keys]
