"""Making a picture larger or smaller, by any amount."""

from bitmaptools import blit
from displayio import Bitmap


def resized(old: Bitmap, colours: int, width: int, height: int) -> Bitmap:
    """A copy of a bitmap that has so many `colours`, made by dropping or repeating lines."""
    stretched = Bitmap(width, old.height, colours)
    for x in range(width):
        column = (2 * x + 1) * old.width // (2 * width)
        blit(stretched, old, x, 0, x1=column, y1=0, x2=column + 1, y2=old.height)
    new = Bitmap(width, height, colours)
    for y in range(height):
        row = (2 * y + 1) * old.height // (2 * height)
        blit(new, stretched, 0, y, x1=0, y1=row, x2=width, y2=row + 1)
    return new
