"""The built-in font, and a terminal that writes with it on a TileGrid."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import re
from typing import Any

from ._arguments import exactly
from .displayio import TileGrid
from .fontio import BuiltinFont

__all__ = ["FONT", "Terminal"]

FONT = BuiltinFont()

# A control sequence's numbers and letter; a title, which is dropped; or one character.
_TOKEN = re.compile(r"\x1b\[\??([\d;]*)([A-Za-z])|\x1b\].*?\x1b\\|(.)", re.DOTALL)


class Terminal:
    """It scrolls by moving the grid's first row, so `cursor_y` is a row of the grid as stored."""

    def __init__(
        self, scroll_area: TileGrid, font: BuiltinFont, *, status_bar: TileGrid | None = None
    ) -> None:
        self._grid = exactly(scroll_area, "scroll_area", TileGrid)
        self._font: BuiltinFont = exactly(font, "font", BuiltinFont)
        if status_bar is not None:
            _blank(exactly(status_bar, "status_bar", TileGrid))
        if scroll_area.width * scroll_area.height < 2:
            raise ValueError("scroll_area area must be >= 2")
        self._x = self._y = 0
        self._clear(top_row=1)

    @property
    def cursor_x(self) -> int:
        return self._x

    @property
    def cursor_y(self) -> int:
        return self._y

    def write(self, text: str | bytes, /) -> int:
        data = text.encode() if isinstance(text, str) else bytes(memoryview(text))
        for numbers, command, character in _TOKEN.findall(data.decode(errors="ignore")):
            if command:
                self._obey(command, *(int(number or 0) for number in numbers.split(";")))
            elif character:
                self._type(character)
        return len(data)

    def _type(self, character: str) -> None:
        if character == "\r":
            self._x = 0
        elif character == "\n":
            self._next_row()
        elif character == "\b":
            self._x = max(0, self._x - 1)
        elif character == "\t":
            self.write("    ")
        elif glyph := self._font.get_glyph(ord(character)):
            self._grid[self._x, self._y] = glyph.tile_index
            self._x = (self._x + 1) % self._grid.width
            if self._x == 0:
                self._next_row()

    def _obey(self, command: str, first: int, second: int = 0, *_: int) -> None:
        grid = self._grid
        if command == "K":
            self._erase(0 if first else self._x, self._x if first == 1 else grid.width)
        elif command == "D":
            self._x = max(0, self._x - first)
        elif command == "J" and first == 2:
            self._clear(top_row=0)
        elif command == "H":
            self._x = min(max(second, 1), grid.width) - 1
            self._y = (min(max(first, 1), grid.height) - 1 + grid._top_left_y) % grid.height

    def _next_row(self) -> None:
        grid = self._grid
        self._y = (self._y + 1) % grid.height
        if self._y == grid._top_left_y % grid.height:
            grid._set_top_left(0, (self._y + 1) % grid.height)
            self._erase(0, grid.width)
            self._x = 0

    def _erase(self, start: int, end: int) -> None:
        for x in range(start, end):
            self._grid[x, self._y] = 0

    def _clear(self, top_row: int) -> None:
        _blank(self._grid)
        self._grid._set_top_left(0, top_row)
        self._x = self._y = 0


def _blank(grid: Any) -> None:
    for index in range(grid.width * grid.height):
        grid[index] = 0
