"""Integer sub-stepping, a baseline: moves cut into pieces, and a test for overlap after each.

It is written for speed as the engine is: it reads the same byte a tile, allocates nothing, and
makes no call for a ball in free flight or one that meets a face.
"""

from micropython import const

from carom import Maze

_TILE = const(65536)
_LEFT = const(1)
_UP = const(2)
_RIGHT = const(4)
_DOWN = const(8)
_END_UP_LEFT = const(16)
_END_UP_RIGHT = const(32)
_END_DOWN_LEFT = const(64)
_END_DOWN_RIGHT = const(128)


class SubstepBall:
    """A ball that moves by (`dx`, `dy`), `pieces` times a step."""

    def __init__(self, x: int, y: int, vx: int, vy: int) -> None:
        self.x = x
        self.y = y
        self.dx = vx
        self.dy = vy
        self.pieces = 1
        self.bounces = 0


class SubstepWorld:
    """Balls in a maze, with gravity downward. A reach up to a tenth of a tile fits small ints."""

    def __init__(self, maze: Maze, reach: int, gravity: int = 0) -> None:
        self.balls: list[SubstepBall] = []
        self._cells = maze._cells
        self._width = maze.width
        self._reach = reach
        self._gravity = gravity

    def add_ball(self, x: int, y: int, vx: int, vy: int) -> None:
        ball = SubstepBall(x, y, vx, vy)
        self._cut(ball)
        self.balls.append(ball)

    def step(self) -> None:
        """A hot path."""
        cells = self._cells
        width = self._width
        reach = self._reach
        far = _TILE - reach
        reach_squared = reach * reach
        if self._gravity:
            self._pull()
        for ball in self.balls:
            x = ball.x
            y = ball.y
            pieces = ball.pieces
            while pieces:
                pieces -= 1
                x += ball.dx
                y += ball.dy
                u = x & 65535
                v = y & 65535
                if reach <= u <= far and reach <= v <= far:
                    continue

                cell = cells[(y >> 16) * width + (x >> 16)]
                if u < reach:
                    ends = cell & (_END_UP_LEFT | _END_DOWN_LEFT)
                    if cell & _LEFT:
                        x += 2 * (reach - u)
                        if ball.dx < 0:
                            ball.dx = -ball.dx
                            ball.bounces += 1
                elif u > far:
                    ends = cell & (_END_UP_RIGHT | _END_DOWN_RIGHT)
                    if cell & _RIGHT:
                        x += 2 * (far - u)
                        if ball.dx > 0:
                            ball.dx = -ball.dx
                            ball.bounces += 1
                    u -= _TILE
                else:
                    ends = 0
                if v < reach:
                    ends &= _END_UP_LEFT | _END_UP_RIGHT
                    if cell & _UP:
                        y += 2 * (reach - v)
                        if ball.dy < 0:
                            ball.dy = -ball.dy
                            ball.bounces += 1
                elif v > far:
                    ends &= _END_DOWN_LEFT | _END_DOWN_RIGHT
                    if cell & _DOWN:
                        y += 2 * (far - v)
                        if ball.dy > 0:
                            ball.dy = -ball.dy
                            ball.bounces += 1
                    v -= _TILE
                else:
                    continue
                if ends and u * u + v * v < reach_squared:
                    x -= ball.dx
                    y -= ball.dy
                    _bounce_off_end(ball, u - ball.dx, v - ball.dy)
            ball.x = x
            ball.y = y

    def _pull(self) -> None:
        """Add gravity, and cut a move afresh if its pieces are too long or could be fewer."""
        gravity = self._gravity
        limit = self._reach * self._reach
        for ball in self.balls:
            pieces = ball.pieces
            dx = ball.dx
            dy = ball.dy = ball.dy + gravity // pieces
            squared = dx * dx + dy * dy
            fewer = pieces - 1
            if squared > limit or (fewer and squared // fewer * pieces < limit // pieces * fewer):
                self._cut(ball)

    def _cut(self, ball: SubstepBall) -> None:
        """Cut the ball's move into the fewest pieces that are no longer than the reach."""
        reach = self._reach
        vx = ball.dx * ball.pieces
        vy = ball.dy * ball.pieces
        pieces = max(abs(vx), abs(vy), reach) // reach
        while True:
            dx = _divide(vx, pieces)
            dy = _divide(vy, pieces)
            if dx * dx + dy * dy <= reach * reach:
                break
            pieces += 1
        ball.dx = dx
        ball.dy = dy
        ball.pieces = pieces


def _bounce_off_end(ball: SubstepBall, x: int, y: int) -> None:
    """Reflect a ball at (`x`, `y`) from a wall end, which its next piece would overlap."""
    # The normal, coarse enough for the products below to stay small ints.
    x >>= 6
    y >>= 6
    twice_along = 2 * (ball.dx * x + ball.dy * y)
    squared = x * x + y * y
    ball.dx = _divide(ball.dx * squared - twice_along * x, squared)
    ball.dy = _divide(ball.dy * squared - twice_along * y, squared)
    ball.bounces += 1


def _divide(value: int, by: int) -> int:
    """Rounds toward zero, so that a piece never grows."""
    return value // by if value >= 0 else -(-value // by)
