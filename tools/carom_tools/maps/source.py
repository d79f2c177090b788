"""A map file as the readers see it: the same lines however an editor saved them."""

import codecs
import os
import re
from functools import cached_property
from pathlib import Path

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
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f]")
# Zero-width characters, and the end-of-file mark of DOS.
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\x1a]")


class Source:
    """The contents of one file, and the means to point at a place in it."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.data = data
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

    def error(self, cause: str, line: int | None = None, column: int | None = None) -> InputError:
        """The error to raise for a fault at `line` and `column`, which count from 1."""
        return InputError(self._locate(cause, line, column))

    def warn(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        """Note something that was mended or passed over."""
        self.warnings.append(self._locate(cause, line, column))

    def _locate(self, cause: str, line: int | None, column: int | None) -> str:
        place = (f", line {line}" if line else "") + (f", column {column}" if column else "")
        return f"{self.path}{place}: {cause}"


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Maps are nearly all ASCII, so in UTF-16 without a mark every other byte is zero.
    for first_zero, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if data[first_zero::2].count(0) > len(data) // 4:
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
