"""The font's strokes, from which the direct painter draws words."""

import io
import random
import struct
from itertools import pairwise, product

from PIL import Image

from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH, GLYPHS
from carom_tools.drive.packages import package_files
from carom_tools.drive.strokes import strokes_file
from player import LIB

PLACES = list(product(range(GLYPH_WIDTH), range(GLYPH_HEIGHT)))


def covered(data, count):
    """The pixels that each glyph's strokes fill."""
    starts = struct.unpack_from(f">{count + 1}H", data)
    assert (starts[0], starts[-1]) == (2 * len(starts), len(data))
    return [
        {
            place
            for xs, ys in struct.iter_unpack("BB", data[start:end])
            for place in product(range(xs >> 4, xs & 15), range(ys >> 4, ys & 15))
        }
        for start, end in pairwise(starts)
    ]


def inked(image):
    alpha = image.convert("RGBA").getchannel("A")
    return [
        {(x, y) for x, y in PLACES if alpha.getpixel((left + x, y))}
        for left in range(0, image.width, GLYPH_WIDTH)
    ]


def strokes_of(image):
    png = io.BytesIO()
    image.save(png, "PNG")
    return strokes_file(png.getvalue())


def test_the_strokes_on_a_drive_cover_exactly_the_fonts_pixels():
    data = package_files()["carom_draw"]["lib/carom_draw/art/font.strokes"]
    assert covered(data, GLYPHS) == inked(Image.open(LIB / "carom_draw/art/font.png"))


def test_the_strokes_cover_any_glyph_from_an_empty_one_to_a_full_one():
    rng = random.Random(1)
    image = Image.new("RGBA", (11 * GLYPH_WIDTH, GLYPH_HEIGHT))
    for glyph in range(11):
        for x, y in PLACES:
            if rng.random() < glyph / 10:
                image.putpixel((glyph * GLYPH_WIDTH + x, y), (255, 255, 255, 255))
    assert covered(strokes_of(image), 11) == inked(image)


def test_a_solid_glyph_is_one_stroke():
    image = Image.new("RGBA", (GLYPH_WIDTH, GLYPH_HEIGHT), "white")
    assert strokes_of(image)[4:] == bytes([GLYPH_WIDTH, GLYPH_HEIGHT])
