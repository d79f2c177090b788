"""Which way is downhill: by the accelerometer, or else the stick, or else the d-pad."""

from __future__ import annotations

from micropython import const

from carom_handheld import DOWN, FULL, LEFT, ONE, RIGHT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_handheld.buttons import Buttons
    from carom_handheld.profiles import Profile

_DIAGONAL = const(181)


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
        if self.sensor:
            self.sensor.level()

    def unlevel(self) -> None:
        """Go back to true gravity."""
        self.is_levelled = False
        if self.sensor:
            self.sensor.unlevel()

    def _poll(self) -> None:
        """The sensor is slow to read, so it is read only in a tick that asks for the tilt."""
        if not self.is_stale:
            return
        self.is_stale = False
        sensor = self.sensor
        stick = self._buttons.stick
        held = self._buttons.held & (UP | DOWN | LEFT | RIGHT)
        if sensor and self.has_sensor and not held and sensor.steer(self.is_levelled):
            self._x = sensor.gravity_x
            self._y = sensor.gravity_y
        elif stick:
            self._x = stick.x
            self._y = stick.y
        else:
            x = bool(held & RIGHT) - bool(held & LEFT)
            y = bool(held & DOWN) - bool(held & UP)
            size = _DIAGONAL if x and y else FULL
            self._x = x * size
            self._y = y * size
