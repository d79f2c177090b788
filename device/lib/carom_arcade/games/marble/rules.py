"""A marble on a tilting course, and its clock."""

from micropython import const

from carom import ONE, TILE, World
from carom.fixed import isqrt, times
from carom.targets import HitTest
from carom_arcade.games.marble.course import BUMPER, FLAG, HOLE, KEYS, Course

SECOND = const(60)
TENTH = const(SECOND // 10)
FULL_TILT = const(256)

RADIUS = TILE * 11 // 64
THICKNESS = TILE * 3 // 32
PULL = TILE // 512  # At full tilt: 7 tiles a second per second.
DRAG = ONE // 56  # So the top speed is 6.5 tiles a second.
RESTITUTION = ONE * 3 // 8
_KICK = TILE // 11  # A bumper sends the marble off at 5.5 tiles a second.
_WAKING_TILT = FULL_TILT // 4  # More than a hand's tremor.

# Of keys, goals and bumpers: too large to slip past in a corridor, and small enough that the
# marble touches one only from inside its tile.
THING_RADIUS = TILE // 4
# The marble falls once its middle is well over the rim, so one that hugs a wall gets past.
PIT_RADIUS = TILE // 22

PENALTY = const(2 * SECOND)
SINKING = const(16)  # Ticks from the rim to out of sight.
RETURNING = const(20)  # Ticks that it then waits on firm ground, for the player to find it.
MAX_TICKS = const(6553 * SECOND)  # The longest that can be saved, in tenths of a second.

# Bits of `events`.
KNOCKED = const(1)
BUMPED = const(2)
FELL = const(4)
UNLOCKED = const(8)
WON = const(16)


class Rules:
    """One marble's runs of a course.

    `ticks` is the clock, which starts with the first tilt. `keys` has the bits of those taken.
    `falling` counts down through SINKING and RETURNING. `events` is what the last tick brought,
    `tile` where the last thing was touched, and `impact` the speed of the last knock on a wall.
    """

    def __init__(self, course: Course) -> None:
        self.course = course
        self.world = World(course.maze, thickness=THICKNESS, max_contacts=1)
        self.ball = self.world.add_ball(0, 0, radius=RADIUS, restitution=RESTITUTION, drag=DRAG)
        self._hits = HitTest(self.world)
        self._width = course.maze.width
        self.restart()

    def restart(self) -> None:
        self.ticks = self.keys = self.falling = self.events = self.impact = 0
        self._fell_x = self._fell_y = 0
        self.won = False
        self.tile = self._firm_ground = self.course.start
        self.course.unlock(0)
        self._put(self.tile)

    def tick(self, tilt_x: int, tilt_y: int) -> None:
        """Play one tick with the course tilted rightward and downward. FULL_TILT is the most."""
        self.events = 0
        if self.won or (not self.ticks and abs(tilt_x) + abs(tilt_y) < _WAKING_TILT):
            return
        self.ticks = min(self.ticks + 1, MAX_TICKS)
        if self.falling:
            self._fall(tilt_x, tilt_y)
            return
        self._fell_x = tilt_x
        self._fell_y = tilt_y
        world = self.world
        # A tilt that is longer than a full one is cut down, so a diagonal is no quicker.
        square = tilt_x * tilt_x + tilt_y * tilt_y
        pull = ONE * PULL // (isqrt(square) if square > FULL_TILT**2 else FULL_TILT)
        world.set_gravity(times(tilt_x, pull), times(tilt_y, pull))
        self._touch()
        if not (self.falling or self.won):
            world.step()
            if world.contact_count:
                self.impact = world.contacts[0].speed
                self.events |= KNOCKED

    def _fall(self, tilt_x: int, tilt_y: int) -> None:
        """The marble then waits for the tilt that led to the hole to change, or it would loop."""
        if abs(tilt_x - self._fell_x) + abs(tilt_y - self._fell_y) >= _WAKING_TILT:
            self._fell_x = self._fell_y = 0
        if self.falling > 1 or abs(self._fell_x) + abs(self._fell_y) < _WAKING_TILT:
            self.falling -= 1
        if self.falling == RETURNING:
            self._put(self._firm_ground)

    def _touch(self) -> None:
        """Meet whatever is in the tile where this step will end."""
        ball = self.ball
        tile = (ball.y + ball.vy) // TILE * self._width + (ball.x + ball.vx) // TILE
        things = self.course.things.get(tile, 0) & ~self.keys
        if not things:
            self._firm_ground = tile
            return
        x = tile % self._width * TILE + TILE // 2
        y = tile // self._width * TILE + TILE // 2
        radius = PIT_RADIUS if things == HOLE else THING_RADIUS
        if not self._hits.circle(ball, x, y, radius):
            return
        self.tile = tile
        if things & KEYS:
            self.keys |= things & KEYS
            self.course.unlock(self.keys)
            self.events |= UNLOCKED
        if things & FLAG:
            self.won = True
            self.events |= WON
        elif things & BUMPER:
            self._kick(ball.x - x, ball.y - y)
        elif things == HOLE:
            self.falling = SINKING + RETURNING
            self.ticks = min(self.ticks + PENALTY, MAX_TICKS)
            self.events |= FELL

    def _kick(self, x: int, y: int) -> None:
        """Send the marble off toward (`x`, `y`), keeping its speed across that line."""
        x //= 64
        y //= 64
        length = isqrt(x * x + y * y) or 1
        leaving = (self.ball.vx * x + self.ball.vy * y) // length
        if leaving < _KICK // 2:
            gain = _KICK - leaving
            self.world.push(self.ball, gain * x // length, gain * y // length)
            self.events |= BUMPED

    def _put(self, tile: int) -> None:
        x = tile % self._width * TILE + TILE // 2
        self.world.place(self.ball, x, tile // self._width * TILE + TILE // 2)
