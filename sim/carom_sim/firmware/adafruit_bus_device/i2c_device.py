"""One device on an I2C bus."""

from typing import Self

from .._pins import Native
from ..busio import I2C

__all__ = ["I2CDevice"]


class I2CDevice(Native):
    def __init__(self, i2c: I2C, device_address: int, probe: bool = True) -> None:
        self._i2c = i2c
        self._address = device_address
        if probe:
            with self:
                if not i2c.probe(device_address):
                    raise ValueError(f"No I2C device at address: {device_address:#x}")

    def __enter__(self) -> Self:
        while not self._i2c.try_lock():
            pass
        return self

    def __exit__(self, *_: object) -> None:
        self._i2c.unlock()

    def readinto(self, buffer: object, *, start: int = 0, end: int | None = None) -> None:
        self._i2c.readfrom_into(self._address, buffer, start=start, end=end)

    def write(self, buffer: object, *, start: int = 0, end: int | None = None) -> None:
        self._i2c.writeto(self._address, buffer, start=start, end=end)

    def write_then_readinto(self, out_buffer: object, in_buffer: object, **bounds: int) -> None:
        self._i2c.writeto_then_readfrom(self._address, out_buffer, in_buffer, **bounds)
