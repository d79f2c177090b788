"""Reads drawings in which rows of posts alternate with rows of tiles.

+---+---+---+    o-o-o-o
| S |     G |    |S|  G|
+   +   +---+    o o o-o
|           |    |     |
+---+---+---+    o-o-o-o
"""

import re
from itertools import pairwise, product, zip_longest
from math import gcd

from carom.level import GOAL, START, Level
from carom.maze import MAX_SIDE
from carom_tools.levels.maps import figures
from carom_tools.levels.maps.figures import Figure, has_word
from carom_tools.levels.maps.sheet import Sheet, lattice
from carom_tools.levels.maps.source import Line, Source

_POSTS = "+oO"
# A dot is a wall that a robot has not seen yet. The rest are a solver's trail.
_OPEN = " .*#oO·•<>^v←↑→↓"
_MARKS = "SsGgEe"
# Tells a row of posts from a note that happens to start with "o" or "+".
_POST_ROW = re.compile(r" *+[+oO](-++[+oO]|[ .]++[+oO][-+oO .]*+$|[-+oO .*#SsGgEe]*?-[-+oO])")
_HAS_POSTS = re.compile(rf"{_POST_ROW.pattern}| *+\+[ .*#SsGgEe]++\+[-+ .*#SsGgEe]*+$")
_BORDER = re.compile(rf"{_HAS_POSTS.pattern}| *+-[-+ ]*-$")
_ROW = re.compile(rf"{_BORDER.pattern}| *+\||[ .*SsGgEe]*$")
_POST = re.compile(r"\+|(?<=-)[oO]|[oO](?=-)")
_ANY_POST = re.compile("[+oO]")
_WIDEST_USUAL_PITCH = 4
_WIDEST_PITCH = 32
_LONGEST_LINE = _WIDEST_PITCH * MAX_SIDE


def find(source: Source, lines: list[Line]) -> Figure:
    if len(lines) == 1 and _HAS_POSTS.match(lines[0].text):
        raise source.error("this row of posts has no row of tiles below", lines[0].number)
    return figures.with_open_row(figures.find_figure(lines, _is_row, _trim))


def read_figure(source: Source, figure: Figure) -> Level:
    for line, side in ((figure[0], "above"), (figure[-1], "below")):
        if not _BORDER.match(line.text):
            cause = f"this row of tiles has no row of posts {side}"
            raise source.error(cause if "|" in line.text else "this row is broken", line.number)
    return Drawing(source, _with_flat_tiles(figure), source.tile_width).level()


def _with_flat_tiles(figure: Figure) -> Figure:
    """Tiles that are several lines high become one line high, keeping their marks."""
    borders = [index for index, line in enumerate(figure) if _BORDER.match(line.text)]
    heights = {below - above - 1 for above, below in pairwise(borders)}
    if len(borders) < 3 or len(heights) > 1 or heights.pop() < 2:
        return figure
    flat = figure[:1]
    for above, below in pairwise(borders):
        texts = [line.text[:_LONGEST_LINE] for line in figure[above + 1 : below]]
        if len({re.sub("[^|]", " ", text).rstrip() for text in texts}) > 1:
            return figure
        text = "".join(max(each, key=str.isalpha) for each in zip_longest(*texts, fillvalue=" "))
        flat += Line(figure[above + 1].number, text), figure[below]
    return flat


def _is_row(text: str) -> bool:
    return bool(_ROW.match(text)) or ("|" in text and not has_word(text))


def _trim(run: Figure) -> Figure:
    borders = [index for index, line in enumerate(run) if _BORDER.match(line.text)]

    def is_rule(index: int, inner: int) -> bool:
        is_aligned = run[index].extent == run[inner].extent
        if between := run[min(index, inner) + 1 : max(index, inner)]:
            return not is_aligned and all("|" not in t or has_word(t) for _, t in between)
        return not (is_aligned and _HAS_POSTS.match(run[index].text))

    for end, inner in ((0, 1), (-1, -2)):
        while len(borders) > 1 and is_rule(borders[end], borders[inner]):
            del borders[end]
    if not borders or not any("|" in text or _HAS_POSTS.match(text) for _, text in run):
        return []
    # One row of posts with a row of tiles is a drawing that was cut short.
    if len(borders) == 1 and _HAS_POSTS.match(run[borders[0]].text):
        near = run[max(borders[0] - 1, 0) : borders[0] + 2]
        return near if any("|" in text and not has_word(text) for _, text in near) else []
    return run[borders[0] : borders[-1] + 1] if len(borders) > 1 else []


class Drawing:
    """The top row fixes the grid, and every other line must keep to it."""

    def __init__(self, source: Source, lines: Figure, tile_width: int | None) -> None:
        self.source = source
        self._lines = lines
        top = lines[0]
        self._left, self._right = top.extent
        is_plain = tile_width and not top.text[self._left + 1 : -1].strip("-")
        self._hides_posts = bool(is_plain) or not _HAS_POSTS.match(top.text)
        self._pitch = tile_width + 1 if tile_width else self._find_pitch()
        width, spare = divmod(self._right - self._left, self._pitch)
        if spare or top.text[-1] not in _POSTS + "-" * self._hides_posts:
            cause = f"the top border must end with a post, after whole tiles {self._pitch - 1} wide"
            raise source.error(cause, *top.at(self._right))
        self.sheet = Sheet(source, width, len(lines) // 2, top.number)

    def level(self) -> Level:
        readers = ((self._read_post, self.read_edge), (self.read_edge, self.read_tile))
        posts = range(self._left, self._right + 1, self._pitch)
        for y, line in enumerate(self._lines):
            # Editors strip the spaces of an exit on the right.
            line = Line(line.number, line.text.ljust(self._right + 1))
            self._check_line(line, y)
            for x, at, text in lattice(line.text, posts):
                readers[y % 2][x % 2](x, y, text, line, at)
        if len(self._lines) % 2 == 0:
            raise self.source.error("a row is missing above this one", *line.at(self._left))
        return self.sheet.level()

    def read_edge(self, x: int, y: int, text: str, line: Line, at: int) -> None:
        wall = "|" if y % 2 else "-"
        marks = _MARKS * self.sheet.is_border(x, y)
        if rest := text.lstrip(wall + _OPEN + marks):
            cause = f"expected {wall!r} or a space, not {rest[0]!r}"
            raise self.source.error(cause, *line.at(at + len(text) - len(rest)))
        if wall == "-" and not _is_whole(text):
            raise self.source.error(f"{text!r} is only part of a wall", *line.at(at))
        if marks or wall in text:
            self.sheet.draw(x, y, wall in text, line.at(at))
        if marks and (wall == "-" or text in marks):
            self.sheet.write(x, y, text, line.at(at))

    def read_tile(self, x: int, y: int, text: str, line: Line, at: int) -> None:
        if "|" in text:
            # With the border in place the bar is a pointer. Without, the line has slipped.
            place = line.at(at + text.index("|"))
            if line.text[self._left] + line.text[self._right] != "||":
                raise self.source.error("this wall is not in line with the posts", *place)
            self.source.warn("ignored a '|' that is not in line with posts", *place)
        if not text.isspace():
            self.sheet.write(x, y, text, line.at(at))

    def _read_post(self, x: int, y: int, char: str, line: Line, at: int) -> None:
        """Contest mazes may leave out the middle post, or put a letter in its place."""
        if not x:
            if char not in _POSTS + "-| " * self._hides_posts:
                raise self.source.error(f"expected a row of posts, not {char!r}", *line.at(at))
        elif char.upper() == GOAL:
            for tile in product((x - 1, x + 1), (max(y - 1, 1), y + 1)):
                self.sheet.write(*tile, char, line.at(at))
        elif char.upper() == START:
            raise self.source.error("the start must be in a tile, not on a post", *line.at(at))
        elif not (char in _POSTS + " .-" + "|" * self._hides_posts or char.isalpha()):
            raise self.source.error(f"expected a post, not {char!r}", *line.at(at))

    def _check_line(self, line: Line, y: int) -> None:
        text = line.text
        before, after = text[: self._left], text[self._right + 1 :]
        # A label may stand beside the maze, but a wall there has slipped.
        if re.search(r"[|+]|[oO]$", before):
            cause, at = "this line starts left of the top border", line.indent
        elif re.search(r"[|+]|^[-oO]", after):
            cause, at = "this line is longer than the top border", self._right + 1
        elif y % 2 and _POST_ROW.match(text) and ("-" in text or "+" in text):
            cause, at = "expected a row of tiles, not more posts", self._left
        elif y % 2 and has_word(text) and "|" not in text:
            cause, at = "expected a row of tiles, not words", line.indent
        else:
            return
        raise self.source.error(cause, *line.at(at))

    def _find_pitch(self) -> int:
        """The distance from one post to the next."""
        top = self._lines[0]
        post = _ANY_POST if top.text[self._left] in "oO" else _POST
        texts = [text[self._left :][:_LONGEST_LINE] for _, text in self._lines[: 2 * MAX_SIDE + 1]]
        posts = [[found.start() for found in post.finditer(row)] for row in texts[::2]]
        distances = [b - a for row in posts for a, b in pairwise(row) if b - a > 1]
        span = self._right - self._left
        if not (self._hides_posts or distances):
            raise self.source.error("the top border must end with a post", *top.at(self._right))
        if not self._hides_posts and posts[0] != [0, span]:
            common = gcd(*distances)
            is_steady = common > 1 and span % common == 0 and common in distances
            return common if is_steady else figures.commonest(distances)
        # With a plain top border, only the walls show where the tiles are.
        bars = {at for text in texts[1::2] for at, char in enumerate(text) if char == "|"}
        longest = gcd(span, *bars, *(at for row in posts for at in row))
        if longest == span <= _WIDEST_USUAL_PITCH and not self._hides_posts:
            return span
        self._hides_posts = True
        for pitch in range(min(longest, _WIDEST_PITCH), 1, -1):
            if longest % pitch == 0 and all(map(_is_whole, figures.edges(texts[::2], pitch))):
                cause = f"took the tiles to be {pitch - 1} wide; --tile-width N sets another width"
                self.source.warn(cause, top.number)
                return pitch
        cause = "the walls do not show how wide a tile is; give --tile-width N"
        raise self.source.error(cause, top.number)


def _is_whole(edge: str) -> bool:
    """Whether an edge is open, or a wall from end to end (perhaps dashed)."""
    return "-" not in edge or edge == edge[::-1]
