"""The panel's own memory: what has been drawn so far."""

import sys

from PIL import Image

_PIXEL_BYTES = 2


class Screen:
    """Rows of RGB565 pixels, and a count of the pixels that were ever sent."""

    def __init__(self, width: int, height: int) -> None:
        assert sys.byteorder == "little", "Blinka fills pixels in the host's byte order"
        self._size = (width, height)
        self._pixels = bytearray(width * height * _PIXEL_BYTES)
        self.pixels_drawn = 0
        self.dirty_areas: list[tuple[int, int, int, int]] = []  # Emptied as each frame starts.

    def draw(self, x: int, y: int, width: int, height: int, pixels: bytearray) -> None:
        row_bytes = width * _PIXEL_BYTES
        for row in range(height):
            start = ((y + row) * self._size[0] + x) * _PIXEL_BYTES
            self._pixels[start : start + row_bytes] = pixels[
                row * row_bytes : (row + 1) * row_bytes
            ]
        self.pixels_drawn += width * height
        self.dirty_areas.append((x, y, width, height))

    def image(self) -> Image.Image:
        return Image.frombytes("RGB", self._size, bytes(self._pixels), "raw", "BGR;16")
