"""Reads drawings in which rows of posts alternate with rows of tiles.

+---+---+---+    o-o-o-o
| S |     G |    |S|  G|
+   +   +---+    o o o-o
|           |    |     |
+---+---+---+    o-o-o-o
"""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from carom.level import GOAL, START, Level
from carom.maze import MAX_SIDE, Maze
from carom.walls import LEFT, UP
from carom_tools.errors import InputError
from carom_tools.maps.source import Source

_POSTS = "+oO"
# A dot is a wall that a robot has not seen yet.
_OPEN = " ."
# Tells a row of posts from a note that happens to start with "o" or "+".
_POST_ROW = re.compile(r" *[+oO](-+[+oO]|[ .]+[+oO][-+oO .]*$|[-+oO .]*--)")


class _Line(NamedTuple):
    number: int
    text: str


def read(source: Source) -> list[Level] | None:
    lines = _drawing_lines(source)
    return [_Drawing(source, lines).level()] if lines else None


def _drawing_lines(source: Source) -> list[_Line]:
    """From the first row of posts to the last, without blank lines. All else is notes."""
    lines = [
        _Line(number, text.expandtabs().rstrip())
        for number, text in enumerate(source.text.split("\n"), 1)
        if text.strip()
    ]
    post_rows = [index for index, line in enumerate(lines) if _POST_ROW.match(line.text)]
    if not post_rows:
        return []
    first, last = post_rows[0], post_rows[-1]
    for index, side in ((first - 1, "above"), (last + 1, "below")):
        if 0 <= index < len(lines) and lines[index].text.lstrip().startswith("|"):
            raise source.error(f"this row of tiles has no row of posts {side}", lines[index].number)
    if first == last:
        raise source.error("this row of posts has no row of tiles below", lines[first].number)
    return lines[first : last + 1]


class _Drawing:
    """The top row fixes the grid, and every other line must keep to it."""

    def __init__(self, source: Source, lines: list[_Line]) -> None:
        self._source = source
        self._lines = lines
        top = lines[0]
        self._left = len(top.text) - len(top.text.lstrip())
        self._right = len(top.text) - 1
        self._pitch = self._find_pitch()
        self._width = (self._right - self._left) // self._pitch
        self._height = len(lines) // 2
        if max(self._width, self._height) > MAX_SIDE:
            size = f"{self._width}x{self._height} tiles; the limit is {MAX_SIDE}x{MAX_SIDE}"
            raise source.error(f"the maze is {size}", top.number)
        self._walls = bytearray(self._width * self._height)
        self._markers: set[tuple[str, int, int]] = set()
        self._border_gaps: list[tuple[int, int]] = []

    def level(self) -> Level:
        for index, line in enumerate(self._lines):
            padded = self._pad(line)
            if index % 2:
                self._read_tiles(padded, index // 2)
            else:
                self._read_posts(padded, index // 2)
        if self._border_gaps:
            count = len(self._border_gaps)
            cause = f"closed {count} gap{'s' * (count > 1)} in the border, starting here"
            self._source.warn(cause, *self._border_gaps[0])
        markers = sorted(self._markers, key=lambda marker: marker[::-1])
        return Level(self._source.name, Maze(self._width, self._height, self._walls), markers)

    def _find_pitch(self) -> int:
        """The usual distance between posts, so that a slip is reported where it is."""
        distances: Counter[int] = Counter()
        for line in self._lines[: 2 * MAX_SIDE + 1 : 2]:
            posts = (at for at, char in enumerate(line.text) if char in _POSTS)
            distances.update(b - a for a, b in pairwise(posts) if b - a > 1)
        top = self._lines[0]
        if not distances:
            raise self._error("the top border must end with a post", top, self._right)
        pitch = max(distances, key=lambda distance: (distances[distance], -distance))
        if top.text[-1] not in _POSTS or (self._right - self._left) % pitch:
            cause = f"the top border must end with a post, after whole tiles {pitch - 1} wide"
            raise self._error(cause, top, self._right)
        return pitch

    def _pad(self, line: _Line) -> _Line:
        indent = len(line.text) - len(line.text.lstrip())
        if indent < self._left:
            raise self._error("this line starts left of the top border", line, indent)
        if len(line.text) > self._right + 1:
            raise self._error("this line is longer than the top border", line, self._right + 1)
        # Editors strip the spaces of an exit on the right.
        return _Line(line.number, line.text.ljust(self._right + 1))

    def _read_posts(self, line: _Line, row: int) -> None:
        """The posts and walls along the top of tile row `row`."""
        if line.text[self._left] not in _POSTS:
            raise self._unexpected("a row of posts", line, self._left)
        for column in range(self._width):
            at = self._left + column * self._pitch + 1
            if self._is_level_wall(line, at):
                if row < self._height:
                    self._walls[row * self._width + column] |= UP
            elif row in (0, self._height):
                self._border_gaps.append((line.number, at + 1))
            self._read_post(line, at + self._pitch - 1, column + 1, row)

    def _is_level_wall(self, line: _Line, start: int) -> bool:
        edge = line.text[start : start + self._pitch - 1]
        for offset, char in enumerate(edge):
            if char not in _OPEN + "-":
                raise self._unexpected("'-' or a space", line, start + offset)
        if "-" in edge and edge != edge[::-1]:
            raise self._error(f"{edge!r} is only part of a wall", line, start)
        return "-" in edge

    def _read_post(self, line: _Line, at: int, column: int, row: int) -> None:
        """Contest mazes may leave out the middle post, or put a letter in its place."""
        char = line.text[at]
        if char.upper() == GOAL:
            self._markers.update(
                (GOAL, x, y)
                for x in (column - 1, column)
                for y in (row - 1, row)
                if x < self._width and 0 <= y < self._height
            )
        elif char.upper() == START:
            raise self._error("the start must be in a tile, not on a post", line, at)
        elif not (char in _POSTS + _OPEN + "-" or char.isalpha()):
            raise self._unexpected("a post", line, at)

    def _read_tiles(self, line: _Line, row: int) -> None:
        if _POST_ROW.match(line.text):
            cause = "expected a row of tiles, not more posts (a file holds one drawing)"
            raise self._error(cause, line, self._left)
        for column in range(self._width + 1):
            at = self._left + column * self._pitch
            if line.text[at] not in _OPEN + "|":
                raise self._unexpected("'|' or a space", line, at)
            if line.text[at] != "|" and column in (0, self._width):
                self._border_gaps.append((line.number, at + 1))
            if column < self._width:
                if line.text[at] == "|":
                    self._walls[row * self._width + column] |= LEFT
                self._read_inside(line, at + 1, column, row)

    def _read_inside(self, line: _Line, start: int, column: int, row: int) -> None:
        inside = line.text[start : start + self._pitch - 1]
        if "|" in inside:
            # With the border in place the bar is a pointer. Without, the line has slipped.
            at = start + inside.index("|")
            if line.text[self._left] + line.text[self._right] != "||":
                raise self._error("this wall is not in line with the posts", line, at)
            self._source.warn("ignored a '|' that is not in line with posts", line.number, at + 1)
        letters = {char.upper() for char in inside if char.isalpha()}
        if not letters <= {START, GOAL}:
            return
        if START in letters and any(marker[0] == START for marker in self._markers):
            at = start + inside.upper().index(START)
            raise self._error("a second start; a maze has one S", line, at)
        self._markers.update((kind, column, row) for kind in letters)

    def _unexpected(self, wanted: str, line: _Line, at: int) -> InputError:
        return self._error(f"expected {wanted}, not {line.text[at]!r}", line, at)

    def _error(self, cause: str, line: _Line, at: int) -> InputError:
        return self._source.error(cause, line.number, at + 1)
