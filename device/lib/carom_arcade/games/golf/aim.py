"""The two steps before a putt: turning the aim, and then stopping a power that swings."""

from micropython import const

from carom.fixed import TURN, cos, sin
from carom.vectors import angle

NOTCHES = const(256)  # To a full turn. A tap turns the aim by one.
SWING = const(NOTCHES // 8)  # What up or down turns it by.
MAX_POWER = const(24)
POWER_TICKS = const(3)  # How long the gauge stays at each power.

_ROUGH = const(NOTCHES // 32)
# In units a step. On the green, the least power rolls half a tile and the most 22 tiles.
_BASE_SPEED = const(1300)
_SPEED_PER_POWER = const(480)
# A held button waits, then turns a notch at every third tick, then at each, and then three.
_CREEP_TICKS = const(10)
_WALK_TICKS = const(28)
_RUSH_TICKS = const(48)


class Aim:
    """`angle` is in notches clockwise from the right, and (`x`, `y`) its direction in ONEs.

    `power` is from 1 to MAX_POWER, and `speed` what that gives the ball.
    """

    def __init__(self) -> None:
        self._ticks = 0
        self.set(0, 1)

    def set(self, notches: int, power: int) -> None:
        self.angle = notches % NOTCHES
        self.power = power
        self.speed = _BASE_SPEED + power * _SPEED_PER_POWER
        self.x = cos(self.angle * (TURN // NOTCHES))
        self.y = sin(self.angle * (TURN // NOTCHES))

    def restart(self) -> None:
        """Call it between the steps."""
        self._ticks = 0
        self.set(self.angle, 1)

    def face(self, x: int, y: int) -> None:
        """Point roughly along (`x`, `y`), which leaves the rest to skill."""
        self.set((angle(x, y) * NOTCHES // TURN + _ROUGH // 2) // _ROUGH * _ROUGH, 1)

    def steer(self, turn: int, swing: int) -> None:
        """One tick of aiming. `turn` is held and `swing` just pressed: 1 clockwise, -1 or 0."""
        # The count has the sign of the turn, so that a change of direction starts slowly again.
        self._ticks = self._ticks + turn if self._ticks * turn > 0 else turn
        ticks = abs(self._ticks)
        if ticks >= _RUSH_TICKS:
            turn *= 3
        elif 1 < ticks < _WALK_TICKS and (ticks < _CREEP_TICKS or ticks % 3):
            turn = 0
        if turn or swing:
            self.set(self.angle + turn + swing * SWING, 1)

    def charge(self) -> None:
        """One tick of the power's rise and fall."""
        self._ticks = (self._ticks + 1) % (2 * (MAX_POWER - 1) * POWER_TICKS)
        self.set(self.angle, MAX_POWER - abs(self._ticks // POWER_TICKS - (MAX_POWER - 1)))
