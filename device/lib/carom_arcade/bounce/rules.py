"""What happens in Bounce, apart from any drawing."""

from carom import TILE, Maze, Rng, World
from carom.fixed import TURN, cos, sin, times
from carom_handheld import DOWN, LEFT, RIGHT, UP

# The d-pad steps through these. Speeds are in sixteenths of a ball's radius a tick, so that
# they look alike in large and small tiles.
BALL_COUNTS = (1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100)
SPEEDS = (3, 6, 10, 15, 22, 32, 48, 72, 108)
_FIRST_COUNT = 25
_FIRST_SPEED = 10


class Bounce:
    """Balls in a `world`. Their number and speed carry over from one maze to the next."""

    def __init__(self, rng: Rng) -> None:
        self.ball_count = _FIRST_COUNT
        self.speed = _FIRST_SPEED
        self._rng = rng

    def enter(self, maze: Maze, radius: int, thickness: int) -> None:
        """Start afresh in `maze`. Call this before the first tick."""
        self.world = World(maze, thickness=thickness)
        self._maze = maze
        self._radius = radius
        self._match_count()

    def tick(self, pressed: int) -> None:
        """Obey a mask of newly pressed buttons, and move the balls."""
        if pressed & (UP | DOWN):
            self.ball_count = _neighbour(BALL_COUNTS, self.ball_count, pressed & UP)
            self._match_count()
        if pressed & (LEFT | RIGHT):
            self._set_speed(_neighbour(SPEEDS, self.speed, pressed & RIGHT))
        self.world.step()

    def _match_count(self) -> None:
        world = self.world
        while len(world.balls) > self.ball_count:
            world.remove_ball(world.balls[-1])
        while len(world.balls) < self.ball_count:
            x = self._rng.below(self._maze.width) * TILE + TILE // 2
            y = self._rng.below(self._maze.height) * TILE + TILE // 2
            angle = self._rng.below(TURN)
            speed = self._radius * self.speed // 16
            vx = times(speed, cos(angle))
            vy = times(speed, sin(angle))
            world.add_ball(x, y, vx, vy, radius=self._radius)

    def _set_speed(self, speed: int) -> None:
        old = self.speed
        self.speed = speed
        for ball in self.world.balls:
            vx = (ball.vx * speed + old // 2) // old
            vy = (ball.vy * speed + old // 2) // old
            self.world.launch(ball, vx, vy)


def _neighbour(values: tuple[int, ...], value: int, upward: int) -> int:
    """The next or the previous of `values`, stopping at either end."""
    index = values.index(value) + (1 if upward else -1)
    return values[index] if 0 <= index < len(values) else value
