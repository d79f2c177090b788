"""Words as a picture, to stand in the maze."""

from bitmaptools import blit

from carom_draw import mistake
from carom_draw.making import blank, read_font
from carom_draw.picture import Picture
from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH, check_words, glyph_of


def lettering(words: str, colour: int, frames: int, scale: int) -> Picture:
    """`words` as a picture with a clear background."""
    if not (len(check_words(words)) >= frames > 0 and len(words) % frames == 0):
        raise mistake("frames", words, frames)
    picture = blank(len(words) * GLYPH_WIDTH, GLYPH_HEIGHT, (None, colour))
    font = read_font()._bitmap
    for column, character in enumerate(words):
        left = glyph_of(character) * GLYPH_WIDTH
        blit(picture._bitmap, font, column * GLYPH_WIDTH, 0, x1=left, x2=left + GLYPH_WIDTH)
    return Picture(picture._bitmap, picture._palette, frames, scale)
