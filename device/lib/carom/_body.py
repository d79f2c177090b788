"""A ball that meets other balls, and where it is at each moment of a step."""

from micropython import const

from carom._ball import Ball

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.world import World

TICKS = const(16384)  # Moments in a step. A leg's length times any earlier one is a small int.
NOWHERE = const(0x20000000)  # The `_filed_x` of a ball that is not in the grid.


class Body(Ball):
    """Within a step, (`x`, `y`) is where its present leg starts, at the tick `_leg_start`."""

    def __init__(self, world: "World", radius: int) -> None:
        super().__init__(world, radius)
        self._index = 0  # It grows along the world's list of balls, and breaks ties.
        self._real: Body | None = None  # In a look-ahead, the ball whose twin this is.
        self._mass = 1
        self._fixed = False
        self._ball_restitution: int | None = None  # Against balls, if that is not as against walls.

        # The present leg. One that stands still has a leg of no length that lasts the whole step.
        self._leg_start = 0
        self._leg_end = TICKS
        self._leg_overrun = 0  # The part of a tick by which the leg truly ends later: see `_legs`.
        self._leg_x = self._leg_y = 0
        self._dx = self._dy = 0  # What remains of the step's move, this leg included.
        self._stop = 0  # The wall that ends it, as `find_leg` names that.
        self._end_left = 0  # The wall end from which it starts, if any.
        self._legs = 0  # How many it has run since the step began or it last met a ball.

        # The box round all that the ball covers on this leg, and its place in the `Grid`.
        self._left = self._top = self._right = self._bottom = 0
        self._filed_x = self._filed_y = NOWHERE
        self._next_in_bucket: Body | None = None

        # Its next event: at `_tick` it meets `_partner`, or with none it ends its leg.
        self._tick = TICKS
        self._partner: Body | None = None
        self._partner_changes = (
            0  # The meeting is off once the partner's `_changes` differs from this.
        )
        self._changes = 0  # How often its path has changed in this step.
        self._next_event: Body | None = None

        # What is known of this step.
        self._was_still = False  # It began with no velocity.
        self._crowded = False  # Its box overlaps another's.
        self._struck = False  # It has met a ball.
        self._eased = False  # It has been pushed out of a ball that it overlapped.

        # Where it has lingered, for how many steps, and what it has met there: see `_piles`.
        self._anchor_x = self._anchor_y = 0
        self._calm = 0
        self._touched = False  # It has met a ball.
        self._supported = False  # It has met something firm.

    def _wake(self) -> None:
        self.resting = self._supported = self._was_still = False
        self._calm = 0

    def _stand(self) -> None:
        """Take a leg of no length, here."""
        self._leg_start = self._leg_x = self._leg_y = self._dx = self._dy = self._stop = 0
        self._leg_end = TICKS
        self._left = self.x - self.radius
        self._right = self.x + self.radius
        self._top = self.y - self.radius
        self._bottom = self.y + self.radius

    def _imitate_body(self, other: "Body") -> None:
        """Become `other`'s twin between two steps. A pile that was asleep stays so."""
        self._imitate(other)
        self._real = other
        self._mass = other._mass
        self._fixed = other._fixed
        self._ball_restitution = other._ball_restitution
        self.resting = other.resting
        self._anchor_x = other._anchor_x
        self._anchor_y = other._anchor_y
        self._calm = other._calm
        self._touched = other._touched
        self._supported = other._supported
        self._stand()


def covered(leg: int, ball: Body, tick: int) -> int:
    """How much of `leg`, which is one axis of its present leg, a ball has covered by `tick`."""
    elapsed = tick - ball._leg_start
    if not (leg and elapsed):
        return 0
    whole = ball._leg_end - ball._leg_start
    return leg * elapsed // whole if leg > 0 else -(-leg * elapsed // whole)
