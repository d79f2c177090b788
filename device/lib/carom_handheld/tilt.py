"""Which way is downhill: by the accelerometer, or else the stick, or else the d-pad."""

from __future__ import annotations

from micropython import const

from carom_handheld import DOWN, FULL, LEFT, ONE, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_handheld.buttons import Buttons
    from carom_handheld.profiles import Profile

# Of FULL. Smaller changes are the sensor's noise, and each would wake every resting ball.
_NOISE = const(4)
_DIAGONAL = const(181)
# Once levelled, full tilt is 20 degrees, at which the screen is still easy to see.
_LEVELLED_GAIN = const(3)


class Tilt:
    """`x` and `y` run from -ONE to ONE, rightward and downward. Set `is_stale` once a tick.

    `has_sensor` starts true if there is a `sensor`. Clear it to steer by hand all the same. The
    d-pad or stick also overrules the sensor while it is held.
    """

    def __init__(self, profile: Profile, buttons: Buttons) -> None:
        self.is_stale = True
        self._x = self._y = 0  # Of FULL.
        self.sensor = None
        if profile.accelerometer:
            from carom_handheld.lis3dh import find_lis3dh

            self.sensor = find_lis3dh(profile.accelerometer, profile.tilt_axes)
        self.has_sensor = self.sensor is not None
        self.is_levelled = False
        self._buttons = buttons
        self._level_x = 0
        self._level_y = 0
        # The sensor's last readings, without their noise.
        self._steady_x = self._steady_y = 0

    @property
    def x(self) -> int:
        self._poll()
        return self._x * (ONE // FULL)

    @property
    def y(self) -> int:
        self._poll()
        return self._y * (ONE // FULL)

    def level(self) -> None:
        """From now on, count the way that the board is held now as flat."""
        self.is_levelled = self.is_stale = True
        if self.sensor and self.sensor.poll():
            self._level_x = self.sensor.x
            self._level_y = self.sensor.y
            self._steady_x = self._steady_y = 0

    def unlevel(self) -> None:
        """Go back to true gravity."""
        self.is_levelled = False
        self._level_x = self._level_y = 0

    def _poll(self) -> None:
        """The sensor is slow to read, so it is read only in a tick that asks for the tilt."""
        if not self.is_stale:
            return
        self.is_stale = False
        sensor = self.sensor
        stick = self._buttons.stick
        held = self._buttons.held & (UP | DOWN | LEFT | RIGHT)
        if sensor and self.has_sensor and not held and sensor.poll():
            x = self._steady_x = _steady(self._steady_x, sensor.x - self._level_x)
            y = self._steady_y = _steady(self._steady_y, sensor.y - self._level_y)
            gain = _LEVELLED_GAIN if self.is_levelled else 1
            # Both axes shrink together to stay within FULL, so that the direction is kept.
            longest = max(abs(x) * gain, abs(y) * gain, FULL)
            self._x = x * gain * FULL // longest
            self._y = y * gain * FULL // longest
        elif stick:
            self._x = stick.x
            self._y = stick.y
        else:
            x = bool(held & RIGHT) - bool(held & LEFT)
            y = bool(held & DOWN) - bool(held & UP)
            size = _DIAGONAL if x and y else FULL
            self._x = x * size
            self._y = y * size


def _steady(old: int, new: int) -> int:
    if abs(new) <= _NOISE:
        return 0
    return old if abs(new - old) <= _NOISE else max(-FULL, min(new, FULL))
