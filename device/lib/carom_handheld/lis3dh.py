"""The LIS3DH accelerometer: just enough of a driver to read tilt without allocating."""

from __future__ import annotations

from array import array

import board
from busio import I2C
from micropython import const

from carom_handheld import FULL

_ADDRESSES = (0x19, 0x18)
_WHO_AM_I = b"\x0f"
_IDENTITY = const(0x33)
# A register, then its value.
_ALL_AXES_AT_100_HZ = b"\x20\x57"
_WHOLE_12_BIT_SAMPLES_TO_2_G = b"\x23\x88"
# OUT_X_L, with the top bit set so that a read goes on to the next registers.
_OUTPUT = b"\xa8"
_COUNTS_PER_G = const(16000)

# Of FULL. Smaller changes are the sensor's noise, and each would wake every resting ball.
_NOISE = const(4)
# Once levelled, full tilt is 20 degrees, at which the screen is still easy to see.
_LEVELLED_GAIN = const(3)


class Lis3dh:
    """After `poll`, `x` and `y` are gravity across the screen. FULL is 1 g, right and down."""

    def __init__(self, bus: I2C, address: int, axes: tuple[str, str]) -> None:
        self.x = 0
        self.y = 0
        self.gravity_x = self.gravity_y = 0
        self._level_x = self._level_y = 0
        # The last readings, without their noise.
        self._steady_x = self._steady_y = 0
        self._bus = bus
        self._address = address
        # The sensor is little-endian like every board, so its bytes need no unpacking.
        self._counts = array("h", (0, 0))
        self._x_index, self._y_index = ("xy".index(axis[1]) for axis in axes)
        self._x_scale, self._y_scale = (FULL if axis[0] == "+" else -FULL for axis in axes)
        bus.writeto(address, _ALL_AXES_AT_100_HZ)
        bus.writeto(address, _WHOLE_12_BIT_SAMPLES_TO_2_G)

    def poll(self) -> bool:
        """Take a reading. Returns whether the sensor answered."""
        counts = self._counts
        try:
            self._bus.writeto_then_readfrom(self._address, _OUTPUT, counts)
        except OSError:
            return False
        self.x = (counts[self._x_index] * self._x_scale + _COUNTS_PER_G // 2) // _COUNTS_PER_G
        self.y = (counts[self._y_index] * self._y_scale + _COUNTS_PER_G // 2) // _COUNTS_PER_G
        return True

    def level(self) -> None:
        """From now on, count the way that the board is held now as flat."""
        if self.poll():
            self._level_x = self.x
            self._level_y = self.y
            self._steady_x = self._steady_y = 0

    def unlevel(self) -> None:
        self._level_x = self._level_y = 0

    def steer(self, is_levelled: bool) -> bool:
        """As `poll`, and set `gravity_x` and `gravity_y`: smoothed, levelled and within FULL."""
        if not self.poll():
            return False
        x = self._steady_x = _steady(self._steady_x, self.x - self._level_x)
        y = self._steady_y = _steady(self._steady_y, self.y - self._level_y)
        gain = _LEVELLED_GAIN if is_levelled else 1
        # Both axes shrink together to stay within FULL, so that the direction is kept.
        longest = max(abs(x) * gain, abs(y) * gain, FULL)
        self.gravity_x = x * gain * FULL // longest
        self.gravity_y = y * gain * FULL // longest
        return True


def _steady(old: int, new: int) -> int:
    if abs(new) <= _NOISE:
        return 0
    return old if abs(new - old) <= _NOISE else max(-FULL, min(new, FULL))


def find_lis3dh(pins: tuple[str, str], axes: tuple[str, str]) -> Lis3dh | None:
    """The sensor on the bus with these clock and data pins, if there is one."""
    try:
        bus = I2C(getattr(board, pins[0]), getattr(board, pins[1]), frequency=400_000)
    except RuntimeError:  # Nothing pulls the lines up, so nothing is there.
        return None
    # The bus is new and ours alone, so the lock is free, and is kept.
    bus.try_lock()
    identity = bytearray(1)
    for address in _ADDRESSES:
        try:
            bus.writeto_then_readfrom(address, _WHO_AM_I, identity)
            if identity[0] == _IDENTITY:
                return Lis3dh(bus, address, axes)
        except OSError:
            pass
    bus.deinit()
    return None
