"""Sends colours to a string of NeoPixels, which are not shown."""

from ._arguments import buffer_of, of_type
from .digitalio import DigitalInOut

__all__ = ["neopixel_write"]


def neopixel_write(digitalinout: DigitalInOut, buf: object, /) -> None:
    of_type(digitalinout, DigitalInOut, "digitalinout")._check()
    buffer_of(buf)
