"""A map file as the readers see it: the same lines however an editor saved them."""

import codecs
import os
import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from carom_tools.errors import InputError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# CR CR LF is what a second conversion to Windows line ends leaves.
_LINE_END = re.compile("\r?\r?\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
# Zero-width characters, a form feed, the end-of-file mark of DOS, and a terminal's colours.
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\f\x1a]|\x1b\\[[0-9;]{0,40}m")
# Blocks, lines and corners in code page 437. In Windows-1252 these runs spell no word.
_DOS_GLYPHS = re.compile(
    rb"[\xb1\xb2\xdb]{2}|\xdb[ A-Z]\xdb|[\xc4\xcd]{3}"
    rb"|[\xda\xc9][\xc4\xcd\xc2\xcb\xbf\xbb]|[\xc0\xc1\xc4\xc8\xca\xcd][\xd9\xbc]"
)
_UTF8_GLYPHS = re.compile(rb"(\xe2[\x94-\x96][\x80-\xbf]){2}")
_QUOTE_MARKS = re.compile(r"[ >]*>")
_FENCE = re.compile(r" *(```|~~~)[`~]*+ *+[\w+-]*+$")
# Room for a line a tile in the largest maze, four times over.
_MAX_LINES = 65536


class Line(NamedTuple):
    """`text[i]` is in column `i + 1` of line `number`, with tab stops every 8 columns."""

    number: int
    text: str


class Source:
    """The contents of one file, and the means to point at a place in it."""

    def __init__(
        self, path: Path, data: bytes, format: str | None = None, tile_width: int | None = None
    ) -> None:
        self.path = path
        self.data = data
        self.format = format
        self.tile_width = tile_width
        self.own_game = False
        self.warnings: list[str] = []

    @property
    def name(self) -> str:
        """The name for a level that does not give its own."""
        return os.fsencode(self.path.stem).decode(errors="replace")

    @cached_property
    def text(self) -> str:
        """The file decoded, with plain spaces and line feeds."""
        text = _INVISIBLE.sub("", _decode(self.data))
        return _LINE_END.sub("\n", _ODD_SPACE.sub(" ", text))

    @cached_property
    def lines(self) -> list[Line]:
        """The lines that say something: none is blank or a code fence, or ends in a space.

        Tabs and the `>` marks of quoting become spaces, so that all keeps its column. Indentation
        stays, as only a reader can tell it from a gap in a border.
        """
        lines: list[Line] = []
        number = 1
        counted = 0
        for found in re.finditer("[^\n]+", self.text):
            number += self.text.count("\n", counted, found.start())
            counted = found.end()
            text = found[0].rstrip().expandtabs()
            if marks := _QUOTE_MARKS.match(text):
                text = (" " * marks.end() + text[marks.end() :]).rstrip()
            if text and not _FENCE.match(text):
                lines.append(Line(number, text))
            if len(lines) > _MAX_LINES:
                raise self.error(f"the file is longer than the limit of {_MAX_LINES} lines", number)
        return lines

    @cached_property
    def plain_text(self) -> str:
        """`lines` as one text, in which each keeps its number."""
        texts = dict(self.lines)
        return "\n".join(texts.get(number, "") for number in range(1, max(texts, default=0) + 1))

    def error(self, cause: str, line: int | None = None, column: int | None = None) -> InputError:
        """The error to raise for a fault at `line` and `column`, which count from 1."""
        return InputError(self._locate(cause, line, column))

    def warn(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        """Note something that was mended or passed over."""
        self.warnings.append(self._locate(cause, line, column))

    def _locate(self, cause: str, line: int | None, column: int | None) -> str:
        place = (f", line {line}" if line else "") + (f", column {column}" if column else "")
        return f"{self.path}{place}: {cause}"


def place_in(text: str, offset: int) -> tuple[int, int]:
    """The line and column of `text[offset]`."""
    before = text[text.rfind("\n", 0, offset) + 1 : offset]
    return text.count("\n", 0, offset) + 1, len(before.expandtabs()) + 1


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Maps are nearly all ASCII and box glyphs, so in UTF-16 every other byte is 00 or 25.
    even, odd = (half.count(0) + half.count(0x25) for half in (data[::2], data[1::2]))
    if 0 in data and max(even, odd) > len(data) // 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # A title typed in another encoding must not spoil the drawing under it.
        if _UTF8_GLYPHS.search(data):
            return data.decode(errors="replace")
        encoding = "cp437" if _DOS_GLYPHS.search(data) else "cp1252"
        return data.removeprefix(codecs.BOM_UTF8).decode(encoding, "replace")
