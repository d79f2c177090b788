"""Watches every stretch of every ball's path for a wall crossed or entered."""

from carom import TILE
from carom.walls import LEFT, UP

from .reference import distance

MAY_SINK = TILE // 512


class Warden:
    """Steps a world, and fails if a ball's path comes nearer to a wall than its reach allows.

    A step's path is its start, the corners that the sweep says it turned at, and its end. Those
    are joined up and measured against the walls, so a false or missing corner cannot hide a leak.
    """

    def __init__(self, world):
        self.world = world
        self.deepest = 0.0
        self._width, self._height = world.maze.width, world.maze.height
        self._ids = world.maze.wall_ids()
        self._corners = {}
        world._sweep.on_leg = self._note_leg

    def _note_leg(self, ball, dx, dy):
        sweep = self.world._sweep
        ends = [(ball.x, ball.y), (ball.x + sweep.leg_x, ball.y + sweep.leg_y)]
        self._corners.setdefault(ball, []).extend(ends)

    def walls_changed(self):
        self._ids = self.world.maze.wall_ids()
        self.world._catch_up()

    def step(self):
        """Step once; return how many balls were alive for it."""
        starts = [(ball, (ball.x, ball.y)) for ball in self.world.balls if ball.alive]
        self._corners.clear()
        self.world.step()
        for ball, point in starts:
            reach = ball.radius + self.world.thickness // 2
            for corner in [*self._corners.get(ball, ()), (ball.x, ball.y)]:
                if corner != point:
                    self._check(point, corner, reach)
                point = corner
            self._check(point, point, reach)
        return len(starts)

    def _check(self, start, end, reach):
        (x1, y1), (x2, y2) = start, end
        assert 0 < x2 < self._width * TILE, f"left the maze at {end}"
        assert 0 < y2 < self._height * TILE, f"left the maze at {end}"
        left, right = min(x1, x2) - reach, max(x1, x2) + reach
        top, bottom = min(y1, y2) - reach, max(y1, y2) + reach
        # Only a grid line that runs through the inside of that box can be too near.
        for column in range(left // TILE + 1, (right - 1) // TILE + 1):
            for row in range(top // TILE, (bottom - 1) // TILE + 1):
                if column in (0, self._width) or self._id(column, row) & LEFT:
                    self._measure(start, end, reach, (column, row, column, row + 1))
        for row in range(top // TILE + 1, (bottom - 1) // TILE + 1):
            for column in range(left // TILE, (right - 1) // TILE + 1):
                if row in (0, self._height) or self._id(column, row) & UP:
                    self._measure(start, end, reach, (column, row, column + 1, row))

    def _id(self, column, row):
        inside = 0 <= column < self._width and 0 <= row < self._height
        return self._ids[row * self._width + column] if inside else 0

    def _measure(self, start, end, reach, wall):
        depth = reach - _apart(start, end, wall)
        self.deepest = max(self.deepest, depth)
        assert depth <= MAY_SINK, f"{start} to {end} is {depth} inside {wall}"


def _apart(a, b, wall):
    """The least distance between the segment from `a` to `b` and a wall's centre line."""
    c, d = (wall[0] * TILE, wall[1] * TILE), (wall[2] * TILE, wall[3] * TILE)
    if _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0:
        return 0.0
    return min(distance(a, c, d), distance(b, c, d), distance(c, a, b), distance(d, a, b))


def _side(a, b, point):
    return float((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]))
