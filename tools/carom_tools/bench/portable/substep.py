"""Integer sub-stepping, a baseline: moves cut into pieces, and a test for overlap after each.

It is tuned as the engine is, by timing it on firmware. It allocates nothing, and makes no call for
a ball in free flight or at a face. The three loops that move balls are hot paths. Each repeats the
same overlap test, because on a board a call would cost more than the test does.

Think of a band on each grid line, which extends one reach to either side. A ball that overlaps a
face is in a band, and one that overlaps a wall end is where two bands cross. Adding the reach to a
coordinate moves each band to the start of a tile, so that one comparison tests for it. A ball that
is some depth into a face is moved out by that depth times `rebound`, which is 1 + restitution.
"""

from micropython import const

from carom import Maze
from carom.walls import DOWN, LEFT, RIGHT, UP

_ONE = const(32768)
_IN_TILE = const(65535)  # The hot paths copy it to `mask`, as a local is quicker to read.
_ROUND_UP = const(32767)  # Added to a negative product, so that `>> 15` rounds it toward zero.

# The walls that start at a grid point.
_GOES_DOWN = const(1)
_GOES_RIGHT = const(2)
_GOES_UP = const(4)
_GOES_LEFT = const(8)


class SubstepBall:
    """A ball that moves by (`dx`, `dy`), `pieces` times a step."""

    def __init__(self, x: int, y: int) -> None:
        self.x = x
        self.y = y
        self.dx = 0
        self.dy = 0
        self.pieces = 1
        self.bounces = 0
        self.pull = 0  # What gravity adds to `dy` in a step.
        self.too_short = 0  # Below this squared length of a piece, one piece fewer would do.


class SubstepWorld:
    """Equal balls in a maze, with gravity downward. A reach up to a tenth of a tile is safe."""

    def __init__(self, maze: Maze, reach: int, gravity: int, restitution: int, drag: int) -> None:
        self.balls: list[SubstepBall] = []
        self._points = _grid_points(maze)
        self._reach = reach
        self._gravity = gravity
        self._restitution = restitution
        self._drag = drag
        self._extra_pieces = 0  # The pieces in a step, beyond one for each ball.

    def add_ball(self, x: int, y: int, vx: int, vy: int) -> None:
        ball = SubstepBall(x, y)
        self._cut(ball, vx, vy)
        self.balls.append(ball)

    def step(self) -> None:
        """The loop here is for moves of one piece, with a speed that changes only at a wall."""
        if self._extra_pieces or self._gravity:
            self._step_in_pieces()
            return
        if self._drag:
            self._step_with_drag()
            return
        points = self._points
        reach = self._reach
        band = reach + reach
        mask = _IN_TILE
        restitution = self._restitution
        rebound = _ONE + restitution
        for ball in self.balls:
            ball.x = x = ball.x + ball.dx
            ball.y = y = ball.y + ball.dy
            if (x + reach) & mask < band:
                if (y + reach) & mask < band:
                    walls = points[(y + reach) >> 16][(x + reach) >> 16]
                    if walls:
                        _meet_corner(ball, walls, reach, restitution)
                elif points[y >> 16][(x + reach) >> 16] & _GOES_DOWN:
                    if x & mask > reach:
                        ball.x = x - (((x + reach) & mask) * rebound >> 15) - 1
                        ball.dx = -(ball.dx * restitution >> 15)
                    else:
                        ball.x = x + ((reach - (x & mask)) * rebound >> 15)
                        ball.dx = -ball.dx * restitution >> 15
                    ball.bounces += 1
            elif (y + reach) & mask < band and points[(y + reach) >> 16][x >> 16] & _GOES_RIGHT:
                if y & mask > reach:
                    ball.y = y - (((y + reach) & mask) * rebound >> 15) - 1
                    ball.dy = -(ball.dy * restitution >> 15)
                else:
                    ball.y = y + ((reach - (y & mask)) * rebound >> 15)
                    ball.dy = -ball.dy * restitution >> 15
                ball.bounces += 1

    def _step_with_drag(self) -> None:
        """As the loop in `step`, but each ball first loses a share of its speed."""
        points = self._points
        reach = self._reach
        band = reach + reach
        mask = _IN_TILE
        restitution = self._restitution
        rebound = _ONE + restitution
        kept = _ONE - self._drag
        round_up = _ROUND_UP
        for ball in self.balls:
            dx = ball.dx
            dy = ball.dy
            ball.dx = dx = (dx * kept + round_up if dx < 0 else dx * kept) >> 15
            ball.dy = dy = (dy * kept + round_up if dy < 0 else dy * kept) >> 15
            ball.x = x = ball.x + dx
            ball.y = y = ball.y + dy
            if (x + reach) & mask < band:
                if (y + reach) & mask < band:
                    walls = points[(y + reach) >> 16][(x + reach) >> 16]
                    if walls:
                        _meet_corner(ball, walls, reach, restitution)
                elif points[y >> 16][(x + reach) >> 16] & _GOES_DOWN:
                    if x & mask > reach:
                        ball.x = x - (((x + reach) & mask) * rebound >> 15) - 1
                        ball.dx = -(dx * restitution >> 15)
                    else:
                        ball.x = x + ((reach - (x & mask)) * rebound >> 15)
                        ball.dx = -dx * restitution >> 15
                    ball.bounces += 1
            elif (y + reach) & mask < band and points[(y + reach) >> 16][x >> 16] & _GOES_RIGHT:
                if y & mask > reach:
                    ball.y = y - (((y + reach) & mask) * rebound >> 15) - 1
                    ball.dy = -(dy * restitution >> 15)
                else:
                    ball.y = y + ((reach - (y & mask)) * rebound >> 15)
                    ball.dy = -dy * restitution >> 15
                ball.bounces += 1

    def _step_in_pieces(self) -> None:
        """Step balls at any speed, under any forces. Here `x` and `y` have the reach added."""
        reach = self._reach
        band = reach + reach
        mask = _IN_TILE
        points = self._points
        restitution = self._restitution
        too_long = reach * reach
        drag = self._drag
        speed_changes = bool(self._gravity or drag or restitution < _ONE)
        if drag:
            for ball in self.balls:
                ball.dx = _divide(ball.dx * (_ONE - drag), _ONE)
                ball.dy = _divide(ball.dy * (_ONE - drag), _ONE)
        for ball in self.balls:
            dx = ball.dx
            if speed_changes:
                ball.dy = dy = ball.dy + ball.pull
                squared = dx * dx + dy * dy
                if squared >= too_long or squared < ball.too_short:
                    self._cut(ball, dx * ball.pieces, dy * ball.pieces)
                    dx = ball.dx
                    dy = ball.dy
            else:
                dy = ball.dy
            x = ball.x + reach
            y = ball.y + reach
            pieces = ball.pieces
            while pieces:
                pieces -= 1
                x += dx
                y += dy
                if x & mask < band:
                    if y & mask < band:
                        walls = points[y >> 16][x >> 16]
                        if walls:
                            ball.x = x - reach
                            ball.y = y - reach
                            _meet_corner(ball, walls, reach, restitution)
                            x = ball.x + reach
                            y = ball.y + reach
                            dx = ball.dx
                            dy = ball.dy
                    elif points[y >> 16][x >> 16] & _GOES_DOWN:
                        if x & mask < reach:
                            x -= ((x & mask) * (_ONE + restitution) >> 15) + 1
                            ball.dx = dx = -(dx * restitution >> 15)
                        else:
                            x += (band - (x & mask)) * (_ONE + restitution) >> 15
                            ball.dx = dx = -dx * restitution >> 15
                        ball.bounces += 1
                elif y & mask < band and points[y >> 16][x >> 16] & _GOES_RIGHT:
                    if y & mask < reach:
                        y -= ((y & mask) * (_ONE + restitution) >> 15) + 1
                        ball.dy = dy = -(dy * restitution >> 15)
                    else:
                        y += (band - (y & mask)) * (_ONE + restitution) >> 15
                        ball.dy = dy = -dy * restitution >> 15
                    ball.bounces += 1
            ball.x = x - reach
            ball.y = y - reach

    def _cut(self, ball: SubstepBall, vx: int, vy: int) -> None:
        """Cut a step's move into the fewest pieces that are shorter than the reach."""
        reach = self._reach
        size_x = vx if vx > 0 else -vx
        size_y = vy if vy > 0 else -vy
        pieces = (size_x if size_x > size_y else size_y) // reach
        while True:
            pieces += 1
            dx = size_x // pieces
            dy = size_y // pieces
            if dx * dx + dy * dy < reach * reach:
                break
        self._extra_pieces += pieces - ball.pieces
        ball.pieces = pieces
        ball.dx = dx if vx > 0 else -dx
        ball.dy = dy if vy > 0 else -dy
        ball.pull = self._gravity // pieces
        shortest = reach * (pieces - 1) // pieces
        ball.too_short = shortest * shortest


def _meet_corner(ball: SubstepBall, walls: int, reach: int, restitution: int) -> None:
    """Bounce a ball off whatever it overlaps near a grid point, at which `walls` start."""
    # From the grid point to the ball.
    x = ((ball.x + reach) & _IN_TILE) - reach
    y = ((ball.y + reach) & _IN_TILE) - reach
    upright = walls & (_GOES_UP if y < 0 else _GOES_DOWN)
    # A ball that has grazed past a wall end may overlap a face that it is already leaving.
    if upright:
        dx = ball.dx
        ball.x += (-reach - 1 - x if x < 0 else reach - x) * (_ONE + restitution) >> 15
        if dx > 0 if x < 0 else dx < 0:
            ball.dx = -(dx * restitution >> 15) if x < 0 else -dx * restitution >> 15
            ball.bounces += 1
    if walls & (_GOES_LEFT if x < 0 else _GOES_RIGHT):
        dy = ball.dy
        ball.y += (-reach - 1 - y if y < 0 else reach - y) * (_ONE + restitution) >> 15
        if dy > 0 if y < 0 else dy < 0:
            ball.dy = -(dy * restitution >> 15) if y < 0 else -dy * restitution >> 15
            ball.bounces += 1
    elif not upright and x * x + y * y < reach * reach:
        # It overlaps a wall end. Take the piece back, and bounce from where the ball was.
        dx = ball.dx
        dy = ball.dy
        ball.x -= dx
        ball.y -= dy
        # The normal, coarse enough for the products below to stay small ints.
        x = (x - dx) >> 6
        y = (y - dy) >> 6
        squared = x * x + y * y
        along = dx * x + dy * y
        along += along * (restitution >> 6) >> 9
        ball.dx = _divide(dx * squared - along * x, squared)
        ball.dy = _divide(dy * squared - along * y, squared)
        ball.bounces += 1


def _divide(value: int, by: int) -> int:
    """Rounds toward zero, so that a piece never grows."""
    return value // by if value >= 0 else -(-value // by)


def _grid_points(maze: Maze) -> "list[bytearray]":
    """A byte for each grid point, by row and column, with the walls that start there."""
    points = [bytearray(maze.width + 1) for _ in range(maze.height + 1)]
    for row in range(maze.height):
        for column in range(maze.width):
            walls = maze.walls_at(column, row)
            for side, x in ((LEFT, column), (RIGHT, column + 1)):
                if walls & side:
                    points[row][x] |= _GOES_DOWN
                    points[row + 1][x] |= _GOES_UP
            for side, y in ((UP, row), (DOWN, row + 1)):
                if walls & side:
                    points[y][column] |= _GOES_RIGHT
                    points[y][column + 1] |= _GOES_LEFT
    return points
