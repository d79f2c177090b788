"""The classic method, a baseline: floats, an angle and a speed, and a test of the next position."""

import math

from carom import TILE, Maze
from carom.walls import HAS_DOWN, HAS_LEFT, HAS_RIGHT, HAS_UP

_STUCK_BOUNCES = 5
_GHOST_STEPS = 4
_NEIGHBOURS = ((-1, 0), (0, -1), (1, 0), (0, 1))
# A tile's corners, each with the wall IDs that have a wall touching it.
_CORNERS = (
    (0, 0, HAS_LEFT | HAS_UP),
    (1, 0, HAS_RIGHT | HAS_UP),
    (0, 1, HAS_LEFT | HAS_DOWN),
    (1, 1, HAS_RIGHT | HAS_DOWN),
)


class ClassicBall:
    """A ball, in tiles and radians."""

    def __init__(self, x: float, y: float, angle: float, speed: float) -> None:
        self.x = x
        self.y = y
        self.angle = angle
        self.speed = speed
        self.bounces = 0
        self.bounces_in_a_row = 0
        self.ghost_steps = 0


class ClassicWorld:
    """Balls in a maze. Arguments are in the engine's units. There is no gravity."""

    def __init__(self, maze: Maze, reach: int) -> None:
        self.balls: list[ClassicBall] = []
        self._width = maze.width
        self._height = maze.height
        self._walls = maze.wall_ids()
        self._reach = reach / TILE

    def add_ball(self, x: int, y: int, vx: int, vy: int) -> None:
        speed = math.sqrt((vx / TILE) ** 2 + (vy / TILE) ** 2)
        self.balls.append(ClassicBall(x / TILE, y / TILE, math.atan2(vy, vx), speed))

    def step(self) -> None:
        for ball in self.balls:
            dx = ball.speed * math.cos(ball.angle)
            dy = ball.speed * math.sin(ball.angle)
            if ball.ghost_steps:
                ball.ghost_steps -= 1
            elif self._bounce_off_wall(ball, dx, dy) or self._bounce_off_corner(ball, dx, dy):
                ball.bounces += 1
                ball.bounces_in_a_row += 1
                if ball.bounces_in_a_row == _STUCK_BOUNCES:
                    ball.ghost_steps = _GHOST_STEPS
                continue
            ball.bounces_in_a_row = 0
            # A ball that leaks through the border comes back on the other side.
            ball.x = (ball.x + dx) % self._width
            ball.y = (ball.y + dy) % self._height

    def _bounce_off_wall(self, ball: ClassicBall, dx: float, dy: float) -> bool:
        column = int(ball.x)
        row = int(ball.y)
        wall_id = self._wall_id(column, row)
        x = ball.x + dx - column
        y = ball.y + dy - row
        near = self._reach
        far = 1 - near
        bounced = False
        if (x < near and wall_id in HAS_LEFT) or (x > far and wall_id in HAS_RIGHT):
            ball.angle = math.pi - ball.angle
            bounced = True
        if (y < near and wall_id in HAS_UP) or (y > far and wall_id in HAS_DOWN):
            ball.angle = -ball.angle
            bounced = True
        return bounced

    def _bounce_off_corner(self, ball: ClassicBall, dx: float, dy: float) -> bool:
        for across, down in _NEIGHBOURS:
            column = int(ball.x) + across
            row = int(ball.y) + down
            wall_id = self._wall_id(column, row)
            for right, low, walled in _CORNERS:
                if wall_id in walled:
                    x = column + right - ball.x
                    y = row + low - ball.y
                    if _passes_within(self._reach, x, y, dx, dy):
                        ball.angle = (2 * math.atan2(y, x) + math.pi - ball.angle) % (2 * math.pi)
                        return True
        return False

    def _wall_id(self, column: int, row: int) -> int:
        if 0 <= column < self._width and 0 <= row < self._height:
            return self._walls[row * self._width + column]
        return 0


def _passes_within(reach: float, x: float, y: float, dx: float, dy: float) -> bool:
    """Whether the segment from the origin to (`dx`, `dy`) comes within `reach` of (`x`, `y`)."""
    along = (x * dx + y * dy) / (dx * dx + dy * dy)
    if along < 0:
        along = 0
    elif along > 1:
        along = 1
    x -= along * dx
    y -= along * dy
    return x * x + y * y < reach * reach
