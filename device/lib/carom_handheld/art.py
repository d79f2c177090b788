"""The colours that all screens share, and small pictures written as text."""

from bitmaptools import fill_region
from displayio import Bitmap, Palette

# Black is what displayio shows where there is no layer, so it costs nothing to draw.
BACKDROP = 0x000000
PANEL = 0x202848
TEXT = 0xE8F0F8
QUIET_TEXT = 0x8898B8
DIM = 0x485070
ACCENT = 0xFFC840
RED = 0xFF6070
ORANGE = 0xFFA040
GREEN = 0x70E878
CYAN = 0x48E0F0
VIOLET = 0xE888FF

# A maze's floor, the floor's other squares, and its walls. All the colours above show on each.
NIGHT = (0x101830, 0x182040, 0x6890D8)
FIELD = (0x202818, 0x283020, 0xA8A070)
BRICK = (0x201828, 0x282030, 0xC07860)
LAGOON = (0x103840, 0x184048, 0x78B8B0)

_INKS = ".#*o"


def palette(*colours: int) -> Palette:
    """An opaque palette of `colours`."""
    result = Palette(len(colours))
    for index, colour in enumerate(colours):
        result[index] = colour
    return result


def inks(*colours: int) -> Palette:
    """A palette for a picture or for glyphs: clear first, then `colours`."""
    result = palette(BACKDROP, *colours)
    result.make_transparent(0)
    return result


def picture(*rows: str, scale: int = 1) -> Bitmap:
    """A bitmap from rows of text, in which `.` is clear and `#`, `*` and `o` are inks 1 to 3."""
    bitmap = Bitmap(len(rows[0]) * scale, len(rows) * scale, len(_INKS))
    for row, pixels in enumerate(rows):
        y = row * scale
        x = 0
        for pixel in pixels:
            if pixel != ".":
                fill_region(bitmap, x, y, x + scale, y + scale, _INKS.index(pixel))
            x += scale
    return bitmap


def disc(bitmap: Bitmap, x: int, y: int, size: int, ink: int) -> None:
    """Fill the circle that fits the square of `size` pixels whose corner is at `x`, `y`."""
    inset = size // 2
    for row in range((size + 1) // 2):
        # In half pixels, to the centre of the next pixel out. A little is shaved off the radius,
        # or the smallest discs would be square.
        while inset and (size + 1 - 2 * inset) ** 2 + (size - 1 - 2 * row) ** 2 < size * size - 1:
            inset -= 1
        fill_region(bitmap, x + inset, y + row, x + size - inset, y + size - row, ink)
