"""What the engine keeps about a ball, and what it reports about a contact.

Neither class has a property, because on a board one would slow every store to the object. What is
worked out on demand comes from `__getattr__`, which costs nothing until it is used.
"""

from micropython import const

from carom.fixed import ONE, _root

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.world import World

NEVER = const(0x20000000)  # A step that never comes, and a count that is never reached.


class Ball:
    """A ball in a world. Read its attributes freely, but change them only through the world."""

    _fixed = False  # Only a ball in a colliding world can be fixed.

    def __init__(self, world: "World", radius: int) -> None:
        # These 23 attributes fill a board's table of them. One more costs 48 bytes a ball.
        self.x = 0
        self.y = 0
        self.vx = 0
        self.vy = 0
        self.radius = radius
        self.bounces = 0
        self.alive = False
        self.resting = False

        self._world: World | None = world
        self._reach = radius + world.thickness // 2
        self._restitution = 0
        self._friction = 0
        self._kept = ONE  # The fraction of its speed that drag leaves it in a step.
        self._rolling = 0
        self._max_bounces = NEVER
        self._lifetime = NEVER
        self._last_step = NEVER  # The ball expires when this step ends.

        # A rolling ball's speed, and the sizes of its direction's two parts: see `slow_down`.
        # Whatever else changes the speed or those sizes sets the pace to 0.
        self._pace = 0
        self._way_x = 0
        self._way_y = 0

        # The flight plan, in step numbers: see `_flight`.
        self._free_until = 0
        self._due_x = 0
        self._due_y = 0

    if TYPE_CHECKING:
        speed: int
    else:

        def __getattr__(self, name: str) -> int:
            if name != "speed":
                raise AttributeError(name)
            # Above a third of a tile, coarser units keep the squares small ints.
            x = abs(self.vx)
            y = abs(self.vy)
            unit = max(x, y) // 23170 + 1
            return _root((x // unit) ** 2 + (y // unit) ** 2) * unit

    def _wake(self) -> None:
        """Forget any rest and any plan, because something has changed."""
        self.resting = False
        self._free_until = self._due_x = 0

    def _rest(self) -> None:
        self._wake()
        self.vx = self.vy = self._pace = 0
        self.resting = True

    def _expire(self) -> None:
        self._wake()
        self.vx = self.vy = self._pace = 0
        self.alive = False

    def _imitate(self, other: "Ball") -> None:
        """Become `other`'s twin, in a world whose clock shows the same step."""
        self.x = other.x
        self.y = other.y
        self.vx = other.vx
        self.vy = other.vy
        self.radius = other.radius
        self.bounces = other.bounces
        self.alive = other.alive
        self._reach = other._reach
        self._restitution = other._restitution
        self._friction = other._friction
        self._kept = other._kept
        self._rolling = other._rolling
        self._max_bounces = other._max_bounces
        self._lifetime = other._lifetime
        self._last_step = other._last_step
        self._pace = other._pace
        self._way_x = other._way_x
        self._way_y = other._way_y
        self._wake()


class Contact:
    """A ball meeting a wall or a ball. The world reuses these: copy what must outlast the step."""

    def __init__(self) -> None:
        self.ball: Ball = None  # type: ignore[assignment]  # Until the contact is first used.
        self.other: Ball | None = None
        # Where the ball's centre was.
        self.x = 0
        self.y = 0
        # The direction from what it met to the ball, in fractions of ONE.
        self.normal_x = 0
        self.normal_y = 0
        # How fast the two were closing, in units a step.
        self.speed = 0
        # The side of the ball's tile that has the wall. It is 0 for a wall end or a ball.
        self.side = 0
        # A centre on a grid line is in two tiles. This is 1 if the wall is the earlier one's, and
        # for any other centre it makes no difference.
        self._back = 0

    if TYPE_CHECKING:
        column: int
        row: int
    else:

        def __getattr__(self, name: str) -> int:
            if name not in ("column", "row"):
                raise AttributeError(name)
            return ((self.y if name == "row" else self.x) - self._back) >> 16
