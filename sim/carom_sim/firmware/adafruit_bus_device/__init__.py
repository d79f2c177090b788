"""The lock handling that most drivers use, which these boards have built in."""

from . import i2c_device, spi_device

__all__ = ["i2c_device", "spi_device"]
