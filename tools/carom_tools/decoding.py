"""Turns the bytes of a user's file into text."""

import codecs

import charset_normalizer

# Only text in UTF-16 or UTF-32 has zero bytes before its end. Offered both lists at once, the
# library takes some plain ASCII drawings for Chinese.
_NARROW = ["utf_8", "utf_16", "cp1252", "cp437"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# The library's usual limit on untidiness is for prose, and would turn down most drawings.
_ANY_UNTIDINESS = 1000


def decode(data: bytes) -> str:
    """Nothing if `data` is text in none of the encodings."""
    matches = charset_normalizer.from_bytes(
        data.removeprefix(codecs.BOM_UTF8),
        threshold=_ANY_UNTIDINESS,
        cp_isolation=_WIDE if 0 in data.rstrip(b"\0") else _NARROW,
        preemptive_behaviour=False,
    )
    # The best match comes first, but a few box glyphs in UTF-8 can rank below their garbled form.
    best = min(matches, key=lambda match: match.encoding != "utf_8", default="")
    return str(best).rstrip("\0")
