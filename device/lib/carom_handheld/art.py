"""The colours that all screens share, and small pictures written as text."""

from displayio import Bitmap, Palette

# Black is what displayio shows where there is no layer, so it costs nothing to draw.
BACKDROP = 0x000000
FLOOR = 0x101830
FLOOR_CHECK = 0x182040
WALL = 0x6890D8
TEXT = 0xE8F0F8
QUIET_TEXT = 0x8898B8
ACCENT = 0xFFC840

_INKS = ".#*"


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


def picture(*rows: str) -> Bitmap:
    """A bitmap from rows of text, in which `.` is clear, `#` the first ink and `*` the second."""
    bitmap = Bitmap(len(rows[0]), len(rows), len(_INKS))
    for index, pixel in enumerate("".join(rows)):
        bitmap[index] = _INKS.index(pixel)
    return bitmap
