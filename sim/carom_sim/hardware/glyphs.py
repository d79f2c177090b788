"""The shapes of the firmware's built-in font, from the copy of that font that Blinka ships."""

from functools import cache

from PIL.BdfFontFile import BdfFontFile

from carom_sim.hardware.blinka import blinka_folder

WIDTH = 6
HEIGHT = 12
# An English build of CircuitPython has these characters and no others.
CODE_POINTS = range(0x20, 0x7F)
_BASELINE = HEIGHT - 2


@cache
def sheet_ink() -> tuple[tuple[int, int], ...]:
    """The (x, y) of each lit pixel, when all the glyphs are drawn side by side in one row."""
    with (blinka_folder() / "displayio/resources/ter-u12n.bdf").open("rb") as file:
        font = BdfFontFile(file)
    ink: list[tuple[int, int]] = []
    for tile, code_point in enumerate(CODE_POINTS):
        glyph = font[code_point]
        assert glyph is not None
        _, (left, top, _, _), _, image = glyph
        ink.extend(
            (tile * WIDTH + left + x, _BASELINE + top + y)
            for y in range(image.height)
            for x in range(image.width)
            if image.getpixel((x, y))
        )
    return tuple(ink)
