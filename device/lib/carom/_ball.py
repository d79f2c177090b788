"""What the engine keeps about a ball, and what it reports about a contact."""

from micropython import const

NEVER = const(0x20000000)  # A step that never comes, and a count that is never reached.


class Ball:
    """A ball in a world. Read its attributes freely, but change them only through the world.

    It has no properties because on a board they slow down every store to the object.
    """

    def __init__(self, radius: int, reach: int, may_fall: bool) -> None:
        self.x = 0
        self.y = 0
        self.vx = 0
        self.vy = 0
        self.radius = radius
        self.bounces = 0
        self.alive = False
        self.resting = False

        self._reach = reach
        self._restitution = 0
        self._friction = 0
        self._drag = 0
        self._max_bounces = NEVER
        self._lifetime = NEVER
        self._world: object = None

        # Step numbers, on the world's clock.
        self._last = NEVER  # The ball expires when this step ends.
        self._idle_until = NEVER  # Before this step, a resting or expired ball is passed over.

        # The flight plan, which `_flight` makes and explains.
        self._due = 0
        self._due_x = 0
        self._due_y = 0
        self._clear = NEVER
        self._plain_bounces = 0
        self._cell = 0
        # The box that `_falling` plans with. Without it, a board's table of attributes is a size
        # smaller, and has no room for one more.
        if may_fall:
            self._left = self._top = self._right = self._bottom = 0

    def _drop_plan(self) -> None:
        self._due = 0
        self._clear = NEVER

    def _wake(self) -> None:
        if self.alive:
            self.resting = False
            self._idle_until = 0
            self._drop_plan()

    def _rest(self) -> None:
        self.resting = True
        self._idle_until = self._last
        self._drop_plan()

    def _expire(self) -> None:
        self.vx = self.vy = 0
        self.alive = self.resting = False
        self._idle_until = NEVER
        self._drop_plan()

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
        self._drag = other._drag
        self._max_bounces = other._max_bounces
        self._plain_bounces = other._plain_bounces
        self._lifetime = other._lifetime
        self._last = other._last
        if other.alive:
            self._wake()
        else:
            self._expire()


class Contact:
    """A ball meeting a wall. The world reuses these, so copy what must outlast the step."""

    def __init__(self) -> None:
        self.ball: Ball = None  # type: ignore[assignment]  # Until the contact is first used.
        # Where the ball's centre was.
        self.x = 0
        self.y = 0
        # The direction from the wall to the ball, in fractions of ONE.
        self.normal_x = 0
        self.normal_y = 0
        # How fast the ball was closing on the wall, in units a step.
        self.speed = 0
