"""What happens in Bounce, apart from any drawing."""

from carom import ONE, TILE, Ball, Maze, Rng, World
from carom.fixed import TURN, cos, sin, times
from carom.world import MAX_SPEED

# The d-pad steps through these. Speeds are in sixteenths of a ball's radius a tick, so that
# they look alike in large and small tiles.
BALL_COUNTS = (1, 2, 5, 10, 15, 20, 25, 30, 40, 50, 60, 80, 100)
SPEEDS = (3, 6, 10, 15, 22, 32, 48, 72, 108)
_FIRST_COUNT = 25
_FIRST_SPEED = 10

# At 1 g, a ball gains its radius a tick in this many ticks.
_FALL_TICKS = 24
# Under gravity a ball loses speed, so that it comes to rest.
_RESTITUTION = ONE * 4 // 5
_FRICTION = ONE // 10
# A board tilted less than this is lying flat, and gravity stays as it was.
_FLAT = ONE // 8

# Impacts, in sixteenths of a radius a tick: the last patter of a settling ball, and the loudest.
_SILENT_IMPACT = 2
_LOUDEST_IMPACT = 32
# A ball climbs this pentatonic scale, a note at each bounce.
_PITCHES = (72, 74, 76, 79, 81, 84)


class Rules:
    """Balls in a `world`. Their number, speed and gravity carry over from one maze to the next.

    After a tick, `pitch` and `loudness` are the sound of its hardest bounce. Silence is 0.
    """

    def __init__(self, rng: Rng) -> None:
        self.ball_count = _FIRST_COUNT
        self.speed = _FIRST_SPEED
        self.gravity = False
        self.pitch = 0
        self.loudness = 0
        self._rng = rng
        self._down_x = 0
        self._down_y = ONE

    def enter(self, maze: Maze, radius: int, thickness: int) -> None:
        """Start afresh in `maze`. Call this before the first tick."""
        self.world = World(maze, thickness=thickness)
        self._radius = radius
        self._match_count()
        self._apply_gravity()

    def next_count(self) -> int:
        """How many balls there would be after asking for more."""
        return _neighbour(BALL_COUNTS, self.ball_count, 1)

    def change_count(self, step: int) -> None:
        """Have more balls if `step` is 1, or fewer if -1. Unlike a tick, this allocates."""
        self.ball_count = _neighbour(BALL_COUNTS, self.ball_count, step)
        self._match_count()

    def change_speed(self, step: int) -> None:
        """Go faster if `step` is 1, or slower if -1."""
        old = self.speed
        speed = self.speed = _neighbour(SPEEDS, old, step)
        for ball in self.world.balls:
            vx = (ball.vx * speed + old // 2) // old
            vy = (ball.vy * speed + old // 2) // old
            # A long fall can be far quicker than the speed that was set.
            if max(abs(vx), abs(vy)) <= MAX_SPEED:
                self.world.launch(ball, vx, vy)

    def switch_gravity(self) -> None:
        self.gravity = not self.gravity
        self._down_x = 0
        self._down_y = ONE
        self._apply_gravity()
        for ball in self.world.balls:
            self._set_material(ball)
            if not self.gravity:
                self._throw(ball)

    def scatter(self) -> None:
        """Start every ball afresh in the same maze."""
        for ball in self.world.balls:
            self.world.place(ball, self._any_x(), self._any_y())
            self._throw(ball)

    def lean(self, x: int, y: int) -> None:
        """Let gravity follow a tilt, in fractions of ONE."""
        if abs(x) + abs(y) >= _FLAT:
            self._down_x = x
            self._down_y = y
            self._apply_gravity()

    def tick(self) -> None:
        self.world.step()
        self._listen()

    def _listen(self) -> None:
        world = self.world
        hardest = 0
        for index in range(world.contact_count):
            contact = world.contacts[index]
            if contact.speed > hardest:
                hardest = contact.speed
                self.pitch = _PITCHES[contact.ball.bounces % len(_PITCHES)]
        impact = 16 * hardest // self._radius
        self.loudness = (
            min(impact, _LOUDEST_IMPACT) * ONE // _LOUDEST_IMPACT if impact > _SILENT_IMPACT else 0
        )

    def _apply_gravity(self) -> None:
        pull = self._radius // _FALL_TICKS if self.gravity else 0
        self.world.set_gravity(times(pull, self._down_x), times(pull, self._down_y))

    def _match_count(self) -> None:
        world = self.world
        while len(world.balls) > self.ball_count:
            world.remove_ball(world.balls[-1])
        while len(world.balls) < self.ball_count:
            ball = world.add_ball(self._any_x(), self._any_y(), radius=self._radius)
            self._set_material(ball)
            self._throw(ball)

    def _any_x(self) -> int:
        return self._rng.below(self.world.maze.width) * TILE + TILE // 2

    def _any_y(self) -> int:
        return self._rng.below(self.world.maze.height) * TILE + TILE // 2

    def _set_material(self, ball: Ball) -> None:
        if self.gravity:
            self.world.set_material(ball, _RESTITUTION, _FRICTION)
        else:
            self.world.set_material(ball, ONE)

    def _throw(self, ball: Ball) -> None:
        angle = self._rng.below(TURN)
        speed = self._radius * self.speed // 16
        self.world.launch(ball, times(speed, cos(angle)), times(speed, sin(angle)))


def _neighbour(values: tuple[int, ...], value: int, step: int) -> int:
    """The next or the previous of `values`, stopping at either end."""
    index = values.index(value) + step
    return values[index] if 0 <= index < len(values) else value
