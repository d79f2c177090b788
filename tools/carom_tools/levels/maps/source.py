"""A map file as the readers see it: the same lines however an editor saved them."""

import os
import re
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from carom.level import Level
from carom_tools.decoding import decode
from carom_tools.errors import InputError

# A line and a column in the file, counting from 1.
Place = tuple[int | None, int | None]

# CR CR LF is what a second conversion to Windows line ends leaves.
_LINE_END = re.compile("\r?\r?\n|[\r\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
# Zero-width characters, a form feed, the end-of-file mark of DOS, and a terminal's colours.
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\f\x1a]|\x1b\\[[0-9;]{0,40}m")
# Joiners and the like are spelling after an emoji or a letter of another script, and in a word.
_STRAY_JOINERS = re.compile(
    "(?<![\u0300-\u1fff\u200c-\u200f\u2600-\U0010ffff])"
    r"(?!(?<=[^\W\d_])[\u200c\u200d][^\W\d_])[\u200c-\u200f\ufe0e\ufe0f]+"
)
_CONTROL = re.compile("[\x01-\x08\x0e-\x19]")
_QUOTE_MARKS = re.compile(r"[ >]*>")
_FENCE = re.compile(r" *(```|~~~)[`~]*+ *+[\w+-]*+$")
# Room for a line a tile in the largest maze, four times over.
_MAX_LINES = 65536


class Line(NamedTuple):
    """`text[i]` is in column `i + 1` of line `number`, with tab stops every 8 columns."""

    number: int
    text: str

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    @property
    def extent(self) -> tuple[int, int]:
        """The indexes of the first and last characters."""
        return self.indent, len(self.text) - 1

    def at(self, index: int) -> Place:
        return self.number, index + 1


class Attempt(NamedTuple):
    """What a reader made of a file, to be weighed before the user hears of it."""

    levels: list[Level]
    warnings: list[str]
    error: InputError | None = None

    @property
    def walls(self) -> bytes:
        return b"".join(level.maze.wall_ids() for level in self.levels)


Reader = Callable[["Source"], list[Level] | None]


@dataclass
class Source:
    """The contents of one file, the options to read it with, and the means to point into it."""

    path: Path
    data: bytes
    format: str | None = None
    tile_width: int | None = None
    own_game: bool = False
    solid_layer: str | None = None
    warnings: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        """The name for a level that does not give its own."""
        return os.fsencode(self.path.stem).decode(errors="replace")

    @cached_property
    def text(self) -> str:
        """The file decoded, with plain spaces and line feeds."""
        text = _STRAY_JOINERS.sub("", _INVISIBLE.sub("", decode(self.data)))
        return _LINE_END.sub("\n", _ODD_SPACE.sub(" ", text))

    @cached_property
    def lines(self) -> list[Line]:
        """The lines that say something: none is blank or a code fence, or ends in a space.

        Tabs and the `>` marks of quoting become spaces, so that all keeps its column. Indentation
        stays, as only a reader can tell it from a gap in a border.
        """
        if len(_CONTROL.findall(self.text)) > 4 + len(self.text) // 50:
            return []  # A picture or the like, in which any drawing would be chance.
        lines: list[Line] = []
        for number, raw in enumerate(self.text.split("\n"), 1):
            text = raw.rstrip().expandtabs()
            if text and (text := blanked(text, _QUOTE_MARKS)) and not _FENCE.match(text):
                lines.append(Line(number, text))
            if len(lines) > _MAX_LINES:
                raise self.error(f"the file is longer than the limit of {_MAX_LINES} lines", number)
        return lines

    @cached_property
    def plain_text(self) -> str:
        """`lines` as one text, in which each keeps its number."""
        texts = dict(self.lines)
        return "\n".join(texts.get(number, "") for number in range(1, max(texts, default=0) + 1))

    def attempt(self, reader: Reader) -> Attempt:
        trial = copy(self)
        trial.warnings = []
        try:
            return Attempt(reader(trial) or [], trial.warnings)
        except InputError as error:
            return Attempt([], [], error)

    def error(self, cause: str, line: int | None = None, column: int | None = None) -> InputError:
        """The error to raise for a fault at `line` and `column`, which count from 1."""
        return InputError(self._locate(cause, line, column))

    def warn(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        """Note something that was mended or passed over."""
        self.warnings.append(self._locate(cause, line, column))

    def _locate(self, cause: str, line: int | None, column: int | None) -> str:
        place = (f", line {line}" if line else "") + (f", column {column}" if column else "")
        return f"{self.path}{place}: {cause}"


def blanked(text: str, prefix: re.Pattern[str]) -> str:
    """`text` with spaces for its `prefix`, if it has one, so that the rest keeps its columns."""
    found = prefix.match(text)
    return (" " * found.end() + text[found.end() :]).rstrip() if found else text


def place_in(text: str, offset: int) -> tuple[int, int]:
    """The line and column of `text[offset]`."""
    before = text[text.rfind("\n", 0, offset) + 1 : offset]
    return text.count("\n", 0, offset) + 1, len(before.expandtabs()) + 1
