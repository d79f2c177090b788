"""Which way is downhill: by the accelerometer, or else the stick, or else the d-pad."""

from __future__ import annotations

from micropython import const

from carom_handheld import DOWN, FULL, LEFT, RIGHT, UP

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
    """After `poll`, `x` and `y` run from -FULL to FULL, rightward and downward.

    `use_sensor` starts true if there is a `sensor`. Clear it to steer by hand all the same. The
    d-pad or stick also overrules the sensor while it is held.
    """

    def __init__(self, profile: Profile, buttons: Buttons) -> None:
        self.x = 0
        self.y = 0
        self.sensor = None
        if profile.accelerometer:
            from carom_handheld.lis3dh import find_lis3dh

            self.sensor = find_lis3dh(profile.accelerometer, profile.tilt_axes)
        self.use_sensor = self.sensor is not None
        self.is_levelled = False
        self._buttons = buttons
        self._level_x = 0
        self._level_y = 0
        # The sensor's last readings, without their noise.
        self._steady_x = self._steady_y = 0

    def level(self) -> None:
        """From now on, count the way that the board is held now as flat."""
        self.is_levelled = True
        if self.sensor and self.sensor.poll():
            self._level_x = self.sensor.x
            self._level_y = self.sensor.y
            self._steady_x = self._steady_y = 0

    def unlevel(self) -> None:
        """Go back to true gravity."""
        self.is_levelled = False
        self._level_x = self._level_y = 0

    def poll(self) -> None:
        """Call it once a tick, after polling the buttons."""
        sensor = self.sensor
        stick = self._buttons.stick
        held = self._buttons.held & (UP | DOWN | LEFT | RIGHT)
        if sensor and self.use_sensor and not held and sensor.poll():
            x = self._steady_x = _steady(self._steady_x, sensor.x - self._level_x)
            y = self._steady_y = _steady(self._steady_y, sensor.y - self._level_y)
            gain = _LEVELLED_GAIN if self.is_levelled else 1
            # Both axes shrink together to stay within FULL, so that the direction is kept.
            longest = max(abs(x) * gain, abs(y) * gain, FULL)
            self.x = x * gain * FULL // longest
            self.y = y * gain * FULL // longest
        elif stick:
            self.x = stick.x
            self.y = stick.y
        else:
            x = bool(held & RIGHT) - bool(held & LEFT)
            y = bool(held & DOWN) - bool(held & UP)
            size = _DIAGONAL if x and y else FULL
            self.x = x * size
            self.y = y * size


def _steady(old: int, new: int) -> int:
    if abs(new) <= _NOISE:
        return 0
    return old if abs(new - old) <= _NOISE else max(-FULL, min(new, FULL))
