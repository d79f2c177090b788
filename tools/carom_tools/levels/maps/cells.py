"""Splits lines into cells, however a spreadsheet, a program or a person has separated them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from carom_tools.levels.maps.source import Line, Source

_WRAPPING = re.compile("[\"'`\u2018\u2019\u201c\u201d()\\[\\]{}]")
# A spreadsheet's errors, such as #REF! and ###, are cells.
_COMMENT = re.compile(r"#(?![A-Z/0]{3,6}[!?]|N/A|#*+[,;])|//")
_BARE = re.compile("[0-9 ]+")  # The commonest line, which is quick to split.
_RULE = re.compile("[-=:| ]{3,}")
_SEPARATORS = ";,|"
_EMPTY = _SEPARATORS + " "
# Spreadsheets and numpy write 7 as 7.0 or 7.00e+00.
_WHOLE_FLOAT = re.compile(r"[0-9]{1,2}([.,]0+|\.|([.,][0-9]{1,30})?[eE]\+0?[01])")


class Row(NamedTuple):
    """The cells of a line, from the first to the last that is not empty."""

    line: Line
    cells: list[str]
    indent: int  # How many empty cells come first.

    def place(self, index: int) -> tuple[int, int]:
        """The line and column of a cell."""
        start = end = 0
        for cell in self.cells[: index + 1]:
            start = self.line.text.find(cell, end) if cell else end + 1
            start = end if start < 0 else start
            end = start + len(cell)
        return self.line.number, start + 1


def split_rows(source: Source, max_cells: int) -> Iterator[Row]:
    """The lines with something in them. A row's last cell holds all that is past `max_cells`."""
    for line in source.lines:
        if _BARE.fullmatch(line.text):
            yield Row(line, line.text.split(None, max_cells - 1), 0)
            continue
        text = _WRAPPING.sub(" ", _COMMENT.split(line.text, 1)[0])
        inner = text.strip(_EMPTY)
        if inner and not _RULE.fullmatch(inner):
            separator = next((mark for mark in _SEPARATORS if mark in inner), None)
            cells = [_plain(cell.strip()) for cell in inner.split(separator, max_cells - 1)]
            margin = text[: len(text) - len(text.lstrip(_EMPTY))]
            yield Row(line, cells, margin.count(separator) if separator else 0)


def _plain(cell: str) -> str:
    if len(cell) > 1 and _WHOLE_FLOAT.fullmatch(cell):
        value = float(cell.replace(",", "."))
        if value.is_integer():
            return str(int(value))
    return cell
