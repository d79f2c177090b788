"""A LIS3DH, as its registers appear on the I2C bus."""

import math

from carom_sim.hardware.controls import Controls

_WHO_AM_I, _IDENTITY = 0x0F, 0x33
_CTRL_REG1, _RATE, _LOW_POWER, _ALL_AXES = 0x20, 0xF0, 0x08, 0x07
_CTRL_REG4, _BIG_ENDIAN, _HIGH_RESOLUTION = 0x23, 0x40, 0x08
_CTRL_REG5, _REBOOT = 0x24, 0x80
_STATUS_REG, _NEW_DATA = 0x27, 0x0F
_OUT_X_L = 0x28
_AUTO_INCREMENT = 0x80
_REGISTERS = 0x80
_WRITABLE = frozenset((*range(0x1E, 0x27), 0x2E, 0x30, *range(0x32, 0x35), *range(0x36, 0x39),
                       *range(0x3A, 0x40)))  # fmt: skip
# What 1 g reads as in 16 bits, when the range is set to 2, 4, 8 or 16 g.
_COUNTS_PER_G = (16_000, 8_000, 4_000, 16_000 / 12)


class Accelerometer:
    """Starts powered down, as the part does: it reads zero until it is given a data rate.

    Adafruit's falling-sand demo for the PyBadge and PyGamer uses x and y unchanged, so they
    are positive when the right and the bottom edge are low. That leaves z pointing out of the back.
    """

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._registers = bytearray(_REGISTERS)
        self._registers[_WHO_AM_I] = _IDENTITY
        self._registers[_CTRL_REG1] = _ALL_AXES
        self._address = 0
        self._step = 0

    def write(self, data: bytes) -> None:
        if data:
            self._address, self._step = data[0] % _REGISTERS, bool(data[0] & _AUTO_INCREMENT)
        for value in data[1:]:
            if (address := self._next_address()) in _WRITABLE:
                self._registers[address] = value
        self._registers[_CTRL_REG5] &= ~_REBOOT

    def read(self, count: int) -> bytes:
        if self._registers[_CTRL_REG1] & _RATE:
            self._measure()
        return bytes(self._registers[self._next_address()] for _ in range(count))

    def _next_address(self) -> int:
        address, self._address = self._address, (self._address + self._step) % _REGISTERS
        return address

    def _measure(self) -> None:
        x, y = self._controls.tilt
        z = -math.sqrt(max(0, 1 - x * x - y * y))
        power, scale = self._registers[_CTRL_REG1], self._registers[_CTRL_REG4]
        unit = 256 if power & _LOW_POWER else 16 if scale & _HIGH_RESOLUTION else 64
        for axis, gravity in enumerate((x, y, z)):
            if power & 1 << axis:
                counts = round(gravity * _COUNTS_PER_G[scale >> 4 & 3] / unit) * unit
                at = _OUT_X_L + 2 * axis
                self._registers[at : at + 2] = counts.to_bytes(
                    2, "big" if scale & _BIG_ENDIAN else "little", signed=True
                )
        self._registers[_STATUS_REG] = _NEW_DATA
