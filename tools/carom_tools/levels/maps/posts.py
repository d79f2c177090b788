"""Reads drawings in which rows of posts alternate with rows of tiles.

+---+---+---+    o-o-o-o
| S |     G |    |S|  G|
+   +   +---+    o o o-o
|           |    |     |
+---+---+---+    o-o-o-o
"""

import re
from itertools import pairwise, zip_longest
from math import gcd

from carom.level import GOAL, START, Level
from carom.maze import MAX_SIDE
from carom_tools.errors import InputError
from carom_tools.levels.maps.figures import (
    Figure,
    commonest,
    extent,
    find_figure,
    has_word,
    indent,
    spacing,
    uncommented,
    unwrapped,
    with_open_row,
    without_banners,
)
from carom_tools.levels.maps.sheet import Sheet
from carom_tools.levels.maps.source import Line, Source

_POSTS = "+oO"
# A dot is a wall that a robot has not seen yet. The rest are a solver's trail.
_OPEN = " .*#oO·•<>^v←↑→↓"
_MARKS = "SsGgEe"
# Tells a row of posts from a note that happens to start with "o" or "+".
_POST_ROW = re.compile(r" *+[+oO](-++[+oO]|[ .]++[+oO][-+oO .]*+$|[-+oO .*#SsGgEe]*?-[-+oO])")
_SPARSE_POST_ROW = re.compile(r" *+\+[ .*#SsGgEe]++\+[-+ .*#SsGgEe]*+$")
_DASHES = re.compile(r" *+-[-+ ]*-$")
_MARKS_ALONE = re.compile(r"[ .*SsGgEe]*$")
_POST = re.compile(r"\+|(?<=-)[oO]|[oO](?=-)")
_ANY_POST = re.compile("[+oO]")
_WIDEST_USUAL_PITCH = 4


def read(source: Source) -> list[Level] | None:
    """For a file that is known to be drawn in no other style."""
    figure = find(source, without_banners(uncommented(unwrapped(source.lines))))
    return [read_figure(source, figure)] if figure else None


def find(source: Source, lines: list[Line]) -> Figure:
    if len(lines) == 1 and _has_posts(lines[0].text):
        raise source.error("this row of posts has no row of tiles below", lines[0].number)
    figure = find_figure(lines, _is_row, _trim)
    return with_open_row(figure) if figure else []


def read_figure(source: Source, figure: Figure) -> Level:
    for line, side in ((figure[0], "above"), (figure[-1], "below")):
        if not _is_post_row(line.text):
            raise source.error(f"this row of tiles has no row of posts {side}", line.number)
    return _Drawing(source, _with_flat_tiles(figure)).level()


def _with_flat_tiles(figure: Figure) -> Figure:
    """Tiles that are several lines high become one line high, keeping their marks."""
    borders = [index for index, line in enumerate(figure) if _is_post_row(line.text)]
    heights = {below - above - 1 for above, below in pairwise(borders)}
    if len(borders) < 3 or len(heights) > 1 or heights.pop() < 2:
        return figure
    flat = figure[:1]
    for above, below in pairwise(borders):
        lines = figure[above + 1 : below]
        if len({re.sub("[^|]", " ", line.text[: 32 * MAX_SIDE]).rstrip() for line in lines}) > 1:
            return figure
        columns = zip_longest(*(line.text[: 32 * MAX_SIDE] for line in lines), fillvalue=" ")
        text = "".join(max(column, key=str.isalpha) for column in columns)
        flat += Line(lines[0].number, text), figure[below]
    return flat


def _has_posts(text: str) -> bool:
    return bool(_POST_ROW.match(text) or _SPARSE_POST_ROW.match(text))


def _is_post_row(text: str) -> bool:
    return _has_posts(text) or bool(_DASHES.match(text))


def _is_row(text: str) -> bool:
    if text.lstrip().startswith("|") or _is_post_row(text) or _MARKS_ALONE.match(text):
        return True
    return "|" in text and not has_word(text)


def _trim(run: Figure) -> Figure:
    borders = [index for index, line in enumerate(run) if _is_post_row(line.text)]

    def is_rule(index: int, inner: int) -> bool:
        line, neighbour = run[index], run[inner]
        if abs(index - inner) > 1:
            between = run[min(index, inner) + 1 : max(index, inner)]
            is_note = all("|" not in row.text or has_word(row.text) for row in between)
            return is_note and extent(line) != extent(neighbour)
        return extent(line) != extent(neighbour) or not _has_posts(line.text)

    first, last = 0, len(borders) - 1
    while first < last and is_rule(borders[first], borders[first + 1]):
        first += 1
    while first < last and is_rule(borders[last], borders[last - 1]):
        last -= 1
    if not borders or (first == last and not _has_posts(run[borders[first]].text)):
        return []
    if not any("|" in line.text or _has_posts(line.text) for line in run):
        return []
    start, end = borders[first], borders[last]
    step = spacing(run)
    # A row of tiles outside the last row of posts shows that the drawing was cut short.
    if start and _is_stray_row(run[start - 1], run[start], step):
        start -= 1
    if end + 1 < len(run) and _is_stray_row(run[end + 1], run[end], step):
        end += 1
    return run[start : end + 1] if end > start else []


def _is_stray_row(line: Line, border: Line, step: int) -> bool:
    is_near = abs(line.number - border.number) <= step
    return is_near and "|" in line.text and not has_word(line.text)


class _Drawing:
    """The top row fixes the grid, and every other line must keep to it."""

    def __init__(self, source: Source, lines: Figure) -> None:
        self._source = source
        self._lines = lines
        top = lines[0]
        self._left, self._right = extent(top)
        is_plain = source.tile_width and not top.text[self._left + 1 : -1].strip("-")
        self._hides_posts = bool(is_plain) or not _has_posts(top.text)
        self._pitch = source.tile_width + 1 if source.tile_width else self._find_pitch()
        width, spare = divmod(self._right - self._left, self._pitch)
        if spare or top.text[-1] not in _POSTS + "-" * self._hides_posts:
            cause = f"the top border must end with a post, after whole tiles {self._pitch - 1} wide"
            raise self._error(cause, top, self._right)
        self._sheet = Sheet(source, width, len(lines) // 2, top.number)

    def level(self) -> Level:
        for index, line in enumerate(self._lines):
            padded = self._pad(line)
            if index % 2:
                self._read_tiles(padded, index // 2)
            else:
                self._read_posts(padded, index // 2)
        if len(self._lines) % 2 == 0:
            raise self._error("a row is missing above this one", self._lines[-1], self._left)
        return self._sheet.level()

    def _find_pitch(self) -> int:
        """The distance from one post to the next."""
        top = self._lines[0].text
        post = _ANY_POST if top[self._left] in "oO" else _POST
        rows = [line.text[self._left : self._left + 32 * MAX_SIDE] for line in self._sample(0)]
        posts = [[found.start() for found in post.finditer(row)] for row in rows]
        distances = [b - a for row in posts for a, b in pairwise(row) if b - a > 1]
        span = self._right - self._left
        if not (self._hides_posts or distances):
            raise self._error("the top border must end with a post", self._lines[0], self._right)
        if not self._hides_posts and posts[0] != [0, span]:
            common = gcd(*distances)
            is_steady = common > 1 and span % common == 0
            return common if is_steady and common in distances else commonest(distances)
        return self._guess_pitch(gcd(span, *(at for row in posts for at in row)), rows)

    def _guess_pitch(self, longest: int, post_rows: list[str]) -> int:
        """With a plain top border, only the walls show where the tiles are."""
        span = self._right - self._left
        bars = {
            at - self._left
            for line in self._sample(1)
            for at in range(self._left, min(len(line.text), self._left + 32 * MAX_SIDE))
            if line.text[at] == "|"
        }
        longest = gcd(longest, *bars)
        if longest == span <= _WIDEST_USUAL_PITCH and not self._hides_posts:
            return span
        self._hides_posts = True
        for pitch in range(min(longest, 32), 1, -1):
            edges = {
                row[at + 1 : at + pitch] for row in post_rows for at in range(0, len(row), pitch)
            }
            if longest % pitch == 0 and all(_is_whole(edge) for edge in edges):
                cause = f"took the tiles to be {pitch - 1} wide; --tile-width N sets another width"
                self._source.warn(cause, self._lines[0].number)
                return pitch
        cause = "the walls do not show how wide a tile is; give --tile-width N"
        raise self._source.error(cause, self._lines[0].number)

    def _sample(self, parity: int) -> Figure:
        return self._lines[parity : 2 * MAX_SIDE + 1 : 2]

    def _pad(self, line: Line) -> Line:
        before, after = line.text[: self._left], line.text[self._right + 1 :]
        # A label may stand beside the maze, but a wall there has slipped.
        if any(char in before for char in "|+") or before[-1:] in ("o", "O"):
            raise self._error("this line starts left of the top border", line, indent(line))
        if any(char in after for char in "|+") or after[:1] in ("-", "o", "O"):
            raise self._error("this line is longer than the top border", line, self._right + 1)
        # Editors strip the spaces of an exit on the right.
        return Line(line.number, line.text.ljust(self._right + 1))

    def _read_posts(self, line: Line, row: int) -> None:
        """The posts and walls along the top of tile row `row`."""
        if line.text[self._left] not in _POSTS + "-| " * self._hides_posts:
            raise self._unexpected("a row of posts", line, self._left)
        for column in range(self._sheet.width):
            at = self._left + column * self._pitch + 1
            edge = line.text[at : at + self._pitch - 1]
            is_border = row in (0, self._sheet.height)
            for offset, char in enumerate(edge):
                if char != "-" and char not in _OPEN + _MARKS * is_border:
                    raise self._unexpected("'-' or a space", line, at + offset)
            if not _is_whole(edge):
                raise self._error(f"{edge!r} is only part of a wall", line, at)
            self._sheet.across(column, row, "-" in edge, (line.number, at + 1))
            if is_border:
                self._sheet.write(column, row, edge, (line.number, at + 1))
            self._read_post(line, at + self._pitch - 1, column + 1, row)

    def _read_post(self, line: Line, at: int, column: int, row: int) -> None:
        """Contest mazes may leave out the middle post, or put a letter in its place."""
        char = line.text[at]
        if char.upper() == GOAL:
            for x in (column - 1, column):
                for y in (max(row - 1, 0), row):
                    self._sheet.write(x, y, char, (line.number, at + 1))
        elif char.upper() == START:
            raise self._error("the start must be in a tile, not on a post", line, at)
        elif not (char in _POSTS + " .-" + "|" * self._hides_posts or char.isalpha()):
            raise self._unexpected("a post", line, at)

    def _read_tiles(self, line: Line, row: int) -> None:
        if _POST_ROW.match(line.text) and ("-" in line.text or "+" in line.text):
            cause = "expected a row of tiles, not more posts (a file holds one drawing)"
            raise self._error(cause, line, self._left)
        if has_word(line.text) and "|" not in line.text:
            cause = "expected a row of tiles, not words (a file holds one drawing)"
            raise self._error(cause, line, indent(line))
        for column in range(self._sheet.width + 1):
            at = self._left + column * self._pitch
            char = line.text[at]
            self._sheet.upright(column, row, char == "|", (line.number, at + 1))
            if char in _MARKS and column in (0, self._sheet.width):
                self._sheet.write(column, row, char, (line.number, at + 1))
            elif char != "|" and char not in _OPEN:
                raise self._unexpected("'|' or a space", line, at)
            if column < self._sheet.width:
                self._read_inside(line, at + 1, column, row)

    def _read_inside(self, line: Line, start: int, column: int, row: int) -> None:
        inside = line.text[start : start + self._pitch - 1]
        if inside.isspace():
            return
        if "|" in inside:
            # With the border in place the bar is a pointer. Without, the line has slipped.
            at = start + inside.index("|")
            if line.text[self._left] + line.text[self._right] != "||":
                raise self._error("this wall is not in line with the posts", line, at)
            self._source.warn("ignored a '|' that is not in line with posts", line.number, at + 1)
        self._sheet.write(column, row, inside, (line.number, start + 1))

    def _unexpected(self, wanted: str, line: Line, at: int) -> InputError:
        return self._error(f"expected {wanted}, not {line.text[at]!r}", line, at)

    def _error(self, cause: str, line: Line, at: int) -> InputError:
        return self._source.error(cause, line.number, at + 1)


def _is_whole(edge: str) -> bool:
    """Whether an edge is open, or a wall from end to end (perhaps dashed)."""
    return "-" not in edge or edge == edge[::-1]
