"""Carom's font as rectangles, which a board can fill at any size and in any colour."""

import io
import struct
from collections.abc import Iterator
from itertools import accumulate, product

from PIL import Image

from carom_draw.text import GLYPH_HEIGHT, GLYPH_WIDTH

_Stroke = tuple[int, int, int, int]  # Left, top, right and bottom.


def strokes_file(png: bytes) -> bytes:
    """For each glyph and for the end, where its strokes begin. Then two bytes for each stroke.

    The first byte has its left and right, and the second its top and bottom, four bits each.
    """
    alpha = Image.open(io.BytesIO(png)).convert("RGBA").getchannel("A")
    glyphs = []
    for left in range(0, alpha.width, GLYPH_WIDTH):
        places = product(range(GLYPH_WIDTH), range(GLYPH_HEIGHT))
        ink = {(x, y) for x, y in places if alpha.getpixel((left + x, y))}
        glyphs.append(b"".join(bytes([a << 4 | c, b << 4 | d]) for a, b, c, d in _cover(ink)))
    starts = list(accumulate(map(len, glyphs), initial=2 * (len(glyphs) + 1)))
    return struct.pack(f">{len(starts)}H", *starts) + b"".join(glyphs)


def _cover(ink: set[tuple[int, int]]) -> Iterator[_Stroke]:
    """Few rectangles that together are the ink. Each next one covers the most that is left."""
    strokes = {}
    for x1, y1 in sorted(ink):
        for x2 in range(x1 + 1, GLYPH_WIDTH + 1):
            for y2 in range(y1 + 1, GLYPH_HEIGHT + 1):
                pixels = set(product(range(x1, x2), range(y1, y2)))
                if not pixels <= ink:
                    break
                strokes[x1, y1, x2, y2] = pixels
    left = set(ink)
    while left:
        best = max(strokes, key=lambda stroke: (len(strokes[stroke] & left), -len(strokes[stroke])))
        left -= strokes[best]
        yield best
