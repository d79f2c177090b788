"""A Raspberry Pi Pico with a 240x240 ST7789, seven buttons and a piezo speaker.

Change the pins to suit, copy this file to the top of the CIRCUITPY drive, and run `carom flash`.
"""

import board
import busio
import displayio
from busdisplay import BusDisplay
from fourwire import FourWire

from carom_handheld.profiles import Profile

# Each is a command, a count of data bytes (plus 0x80 if a delay in ms follows), and the data.
ST7789_START = (
    b"\x01\x80\x96"  # Reset.
    b"\x11\x80\x78"  # Wake.
    b"\x3a\x01\x55"  # 16 bits a pixel.
    b"\x36\x01\x00"  # Top to bottom, left to right, RGB.
    b"\x21\x00"  # Invert, as IPS panels need.
    b"\x29\x00"  # Display on.
)


def make_display() -> BusDisplay:
    displayio.release_displays()
    spi = busio.SPI(clock=board.GP18, MOSI=board.GP19)
    bus = FourWire(
        spi, command=board.GP16, chip_select=board.GP17, reset=board.GP20, baudrate=62_500_000
    )
    return BusDisplay(bus, ST7789_START, width=240, height=240, backlight_pin=board.GP21)


PROFILE = Profile(
    display=make_display,
    # Each button joins its pin to ground.
    buttons={
        "UP": "GP2",
        "DOWN": "GP3",
        "LEFT": "GP4",
        "RIGHT": "GP5",
        "A": "GP6",
        "B": "GP7",
        "MENU": "GP8",
    },
    speaker=("pwm", "GP14"),
)
