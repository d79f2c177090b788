"""The cannon's angle and power, set on the d-pad: a notch for a tap, and faster while held."""

from micropython import const

from carom.fixed import TURN, cos, sin, times

# The orders that move the aim, as bits.
MORE = const(1)
LESS = const(2)
TURN_LEFT = const(4)
TURN_RIGHT = const(8)
_ANY = const(MORE | LESS | TURN_LEFT | TURN_RIGHT)

NOTCH = const(2)  # Degrees.
MAX_POWER = const(50)

# In units a step. Full power throws a ball 8 tiles up.
_BASE_SPEED = const(4000)
_SPEED_PER_POWER = const(250)
# A held button waits, then repeats at every fourth tick, and then at every tick.
_REPEAT_TICKS = const(12)
_RUSH_TICKS = const(28)


class Aim:
    """`angle` is in degrees anticlockwise from the right, and (`vx`, `vy`) the shot's velocity."""

    def __init__(self, angle: int, power: int) -> None:
        self._ticks = 0
        self.set(angle, power)

    def set(self, angle: int, power: int) -> None:
        self.angle = angle % 360
        self.power = max(1, min(power, MAX_POWER))
        speed = _BASE_SPEED + self.power * _SPEED_PER_POWER
        angle = (self.angle * TURN + 180) // 360
        self.cos = cos(angle)
        self.sin = sin(angle)
        self.vx = times(speed, self.cos)
        self.vy = -times(speed, self.sin)

    def steer(self, held: int, pressed: int) -> None:
        """Obey the orders that are `held`, and those that were just `pressed`."""
        held &= _ANY
        pressed &= _ANY
        ticks = self._ticks = self._ticks + 1 if held and not pressed else 0
        if ticks >= _RUSH_TICKS or (ticks >= _REPEAT_TICKS and not ticks % 4):
            pressed = held
        if pressed:
            self.set(
                self.angle + NOTCH * (bool(pressed & TURN_LEFT) - bool(pressed & TURN_RIGHT)),
                self.power + bool(pressed & MORE) - bool(pressed & LESS),
            )
