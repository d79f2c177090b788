"""Reads drawings made of blocks, in which posts and walls take a character each, as tiles do.

#######    ##############    1,1,1,1,1,1,1
# #   #    ##  ##      ##    1,0,1,0,0,0,1
# # ###    ##  ##  ######    1,0,1,0,1,1,1
#     #    ##          ##    1,0,0,0,0,0,1
#######    ##############    1,1,1,1,1,1,1
"""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from carom.level import Level
from carom.maze import MAX_SIDE
from carom_tools.levels.maps.figures import (
    Figure,
    commonest,
    extent,
    find_figure,
    has_word,
    indent,
    spacing,
    with_open_row,
)
from carom_tools.levels.maps.mending import check_size
from carom_tools.levels.maps.sheet import Place, Sheet
from carom_tools.levels.maps.source import Line, Source

_WALLS = "#*x█▓▒■\u2573%@1"
_FLOORS = " .0+-_·•░□o*x<>^v←↑→↓sge"
# The name that mazelib gives its goal.
_EXIT = "E"
_NAME = re.compile(r"[^=]*+=")
_BETWEEN_ROWS = re.compile(r"(?<=[\]}]), *(?=[\[{])")
_PUNCTUATION = r""" ,;.\[\](){}"'"""
_DIGIT_LIST = re.compile(rf"(?i)[{_PUNCTUATION}]*+(?:[01sge](?:[{_PUNCTUATION}]++|$)){{2,}}+$")
# Spreadsheets and numpy write 1 as 1.0 or 1.00e+00.
_DECIMALS = re.compile(r"(?i)(?<=[01])\.0++(e\+00)?(?![0-9])")
_DIGIT = re.compile("(?i)[0-9a-z]")
_NOT_DIGITS = re.compile("(?i)[^0-9a-z]+")
_MAX_CHARACTERS = 8 * MAX_SIDE + 8
_MAX_LINE = 8 * _MAX_CHARACTERS


class _Layout(NamedTuple):
    """How many characters a post and a tile take, and how many of a post's are drawn."""

    post: int
    tile: int
    drawn: int


_SINGLE = _Layout(1, 1, 1)
_DOUBLED = _Layout(2, 2, 2)
_SPACED = _Layout(2, 2, 1)
_LAYOUTS = (_SPACED, _SINGLE, _DOUBLED, _Layout(1, 2, 1), _Layout(1, 3, 1), _Layout(3, 3, 3))


def find(source: Source, lines: list[Line]) -> Figure:
    text = "".join(line.text for line in lines).lower()
    figures = []
    for wall in _WALLS:
        if text.count(wall) >= 3:
            candidates = _with_a_line_a_row(lines) if wall == "1" else lines
            trim = partial(_trim, wall, source.format == "solid")
            figure = find_figure(candidates, partial(_is_row, wall), trim)
            figures.append((_count(wall, figure), figure))
    _, figure = max(figures, key=lambda each: each[0], default=(0, []))
    return with_open_row(figure) if figure and source.format != "solid" else figure


def _count(wall: str, figure: Figure) -> int:
    return sum(line.text.lower().count(wall) for line in figure)


def _with_a_line_a_row(lines: list[Line]) -> list[Line]:
    """A program's list of lists may have a name before it, and all its rows on one line."""
    rows: list[Line] = []
    for number, text in lines:
        if name := _NAME.match(text):
            text = " " * name.end() + text[name.end() :]
        if ".0" in text and len(text) <= _MAX_LINE:
            text = _DECIMALS.sub(lambda found: " " * len(found[0]), text).rstrip()
        if text.strip():
            rows += (Line(number, row) for row in _BETWEEN_ROWS.split(text, 2 * MAX_SIDE + 2))
    return rows


def _is_row(wall: str, text: str) -> bool:
    text = text[:_MAX_CHARACTERS].lower()
    if wall == "1" and _DIGIT_LIST.match(text):
        return True
    if wall == "1":
        return len(text.lstrip()) > 2 and not text.lstrip().strip("01sge")
    if has_word(text):
        return False
    # A row may hold an odd mark, or no wall at all between its entrance and its exit.
    odd = len(text) - sum(map(text.count, set(_FLOORS + wall)))
    if wall in text:
        return odd <= text.count(wall)
    return not odd and "-" not in text and bool(text.strip(" _*x<>"))


def _trim(wall: str, is_solid: bool, run: Figure) -> Figure:
    if wall == "1":
        return _trim_digits(run, is_solid)
    walled = [index for index, line in enumerate(run) if wall in line.text.lower()]
    if not walled:
        return []
    run = run[walled[0] : walled[-1] + 1]
    left = commonest(map(indent, run))
    right = commonest((len(line.text) - 1 for line in run), max)
    step = spacing(run)

    def is_decoration(line: Line, inner: Line) -> bool:
        start, end = extent(line)
        if (start, end) == (left, right):
            return False
        runs = len(re.findall(f"{re.escape(wall)}+", line.text[:_MAX_CHARACTERS].lower()))
        is_near_miss = abs(start - left) + abs(end - right) <= 2
        is_apart = abs(line.number - inner.number) > step
        if is_solid and not is_apart:
            return runs == 1 and _is_border(wall, inner) and not is_near_miss
        return is_apart or not runs or (runs == 1 and (_is_border(wall, inner) or not is_near_miss))

    first, last = 0, len(run) - 1
    while first < last and is_decoration(run[first], run[first + 1]):
        first += 1
    while first < last and is_decoration(run[last], run[last - 1]):
        last -= 1
    figure = run[first : last + 1]
    if len(figure) < 2 or right - left < 2 - is_solid:
        return []
    is_corridor = not is_solid and len(with_open_row(figure)) > 2
    return figure if is_corridor or any(map(_has_floor, figure)) else []


def _has_floor(line: Line) -> bool:
    return len(set(line.text.lstrip())) > 1


def _is_border(wall: str, line: Line) -> bool:
    text = line.text.lstrip().lower()
    return 2 * text.count(wall) > len(text)


def _trim_digits(run: Figure, is_solid: bool) -> Figure:
    """Other formats have rows of 0 and 1 too, but not as a border."""
    rows = [_NOT_DIGITS.sub("", line.text[:_MAX_CHARACTERS]) for line in run]
    width = commonest(map(len, rows), max)
    # A line such as "11 11" gives the size, and "10" may count the mazes.
    kept = [index for index, row in enumerate(rows) if 2 * len(row) > width]
    run, rows = run[kept[0] : kept[-1] + 1], rows[kept[0] : kept[-1] + 1]
    is_bordered = any(
        all(3 * row.count(wall) >= 2 * len(row) for row in (rows[0], rows[-1])) for wall in "10"
    )
    return run if len(run) > 1 and (is_solid or (is_bordered and width > 2)) else []


class _Grid:
    """A figure as rows of equal length in which a wall is `#`."""

    def __init__(self, source: Source, figure: Figure) -> None:
        self.figure = figure
        longest = max(len(line.text) - indent(line) for line in figure)
        if longest > _MAX_LINE or len(figure) > 2 * MAX_SIDE + 8:
            size = commonest(len(line.text) - indent(line) for line in figure), len(figure)
            scale = 1 if source.format == "solid" else 2
            check_size(source, size[0] // scale, size[1] // scale, figure[0].number)
            line = max(figure, key=lambda line: len(line.text))
            raise source.error("this line is longer than the others", line.number, size[0] + 1)
        border = [figure[0], figure[-1]]
        wall = max(_WALLS + "0", key=lambda char: _count(char, border))
        self.is_digits = wall in "01"
        if self.is_digits:
            wall = "1" if source.format == "solid" else wall
            self._left = 0
            rows = [_NOT_DIGITS.sub("", line.text) for line in figure]
        else:
            starts = [indent(line) for line in figure if line.text]
            self._left = min(starts) if source.format == "solid" else commonest(starts)
            rows = [line.text[self._left :] for line in figure]
        table = str.maketrans(
            {"#": "+", "0": " ", "1": " "} | dict.fromkeys(wall + wall.upper(), "#")
        )
        rows = [row.translate(table) for row in rows]
        lengths = [len(row) for row in rows]
        is_ragged = source.format == "solid" and not self.is_digits
        self.width = max(lengths) if is_ragged else commonest(lengths, max)
        for y, (line, row) in enumerate(zip(figure, rows, strict=True)):
            if line.text[: self._left].strip(" >→"):
                cause = "this line starts left of the others"
                raise source.error(cause, line.number, indent(line) + 1)
            if row[self.width :].strip(" -<>←→") or (self.is_digits and len(row) < self.width):
                cause = f"this row is {len(row)} blocks long, and most are {self.width}"
                raise source.error(cause, *self.place(min(len(row) - 1, self.width), y))
        self.rows = [row[: self.width].ljust(self.width) for row in rows]

    def place(self, x: int, y: int) -> Place:
        line = self.figure[y]
        if not self.is_digits:
            return line.number, self._left + x + 1
        if y and self.figure[y - 1].number == line.number:
            return line.number, None
        found = next(islice(_DIGIT.finditer(line.text), max(x, 0), None), None)
        return line.number, found.end() if found else None


def read_figure(source: Source, figure: Figure) -> Level:
    grid = _Grid(source, figure)
    if source.format == "solid":
        return _read_solid(source, grid)
    layouts = _layouts(source, grid)
    # A rule as wide as the maze can be told from its border only by the lattice.
    for top, bottom in ((0, 0), (1, 0), (0, 1), (1, 1)):
        rows = range(top, len(grid.rows) - bottom)
        if _are_rules(grid, top, bottom) and len(rows) % 2 and len(rows) > 2:
            for layout in layouts:
                if not any(_faults(grid, rows, layout)):
                    _note_other_readings(source, grid, rows, layout)
                    return _read_lattice(source, grid, rows, layout)
    rows = range(len(grid.rows))
    advice = "--format solid reads each block as a whole tile"
    if not layouts or len(rows) % 2 == 0:
        size = f"{grid.width}x{len(rows)} blocks do not make walls with tiles between them"
        line = figure[-1]
        raise source.error(f"{size} (2n+1 each way); {advice}", line.number, len(line.text))
    layout = min(layouts, key=lambda each: sum(each.tile for _ in _faults(grid, rows, each)))
    if source.format:
        return _read_lattice(source, grid, rows, layout)
    cause, x, y = next(_faults(grid, rows, layout))
    thin = "blocks-wide" if layout.post == 2 else "blocks"
    advice += f", and --format {thin} as thin walls regardless"
    raise source.error(f"{cause}; {advice}", *grid.place(x, y))


def _layouts(source: Source, grid: _Grid) -> list[_Layout]:
    layouts = [_Layout(1, source.tile_width, 1)] if source.tile_width else _LAYOUTS
    if source.format == "blocks-wide":
        layouts = [_DOUBLED, _SPACED]
    elif source.format == "blocks":
        layouts = [layout for layout in layouts if layout == _SINGLE or source.tile_width]
    return [
        layout
        for layout in layouts
        if (grid.width - layout.drawn) % (layout.post + layout.tile) == 0
        and grid.width > layout.drawn
    ]


def _are_rules(grid: _Grid, top: int, bottom: int) -> bool:
    """Whether the first `top` and last `bottom` lines may be a rule or a heading such as `# 1`."""
    step = spacing(grid.figure)
    ends = [(0, 1)] * top + [(-1, -2)] * bottom
    return all(
        (not grid.rows[end].strip("#") and _could_be_border(grid.rows[inner]))
        or grid.rows[end].count("#") == 1
        or abs(grid.figure[end].number - grid.figure[inner].number) > step
        for end, inner in ends
    )


def _could_be_border(row: str) -> bool:
    """Whether a row is mostly wall, with one opening at most."""
    row = row if row[1::2].strip() else row[::2]
    return 2 * row.count("#") > len(row) and len(re.findall("[^#]+", row)) <= 1


def _cells(row: str, layout: _Layout) -> Iterator[tuple[int, str]]:
    """Where each post and each tile starts, and its characters."""
    pitch = layout.post + layout.tile
    for at in range(0, len(row), pitch):
        yield at, row[at : at + layout.post]
        if at + layout.post < len(row):
            yield at + layout.post, row[at + layout.post : at + pitch]


def _faults(grid: _Grid, rows: range, layout: _Layout) -> Iterator[tuple[str, int, int]]:
    """What argues against a lattice, with its place in the grid."""
    for row, y in enumerate(rows):
        for column, (x, cell) in enumerate(_cells(grid.rows[y], layout)):
            wall = "# "[: len(cell)] if layout is _SPACED else "#" * len(cell)
            if row % 2 and column % 2:
                if "#" in cell:
                    yield "this block stands on a tile", x + cell.index("#"), y
            elif cell != wall and (row % 2 == column % 2 or "#" in cell):
                yield "this wall is partly missing" if "#" in cell else "a post is missing", x, y


def _note_other_readings(source: Source, grid: _Grid, rows: range, layout: _Layout) -> None:
    for y in (0, len(grid.rows) - 1):
        if y not in rows:
            source.warn("passed over this line as a rule or a title", grid.figure[y].number)
    if not source.format:
        doubled = " doubled in width" * (layout.post == 2)
        cause = f"read the blocks as thin walls{doubled}; --format solid makes each a whole tile"
        source.warn(cause, grid.figure[0].number)


def _read_lattice(source: Source, grid: _Grid, rows: range, layout: _Layout) -> Level:
    width = grid.width // (layout.post + layout.tile)
    sheet = Sheet(source, width, len(rows) // 2, grid.figure[0].number)
    for row, y in enumerate(rows):
        for column, (x, cell) in enumerate(_cells(grid.rows[y], layout)):
            is_wall = "#" in cell
            is_border = row in (0, len(rows) - 1) or column in (0, 2 * width)
            place = grid.place(x, y) if is_border or cell.strip("# ") else (0, None)
            is_tile = row % 2 == column % 2 == 1
            if not (is_wall or is_tile) and cell.lower().strip(_FLOORS + "abf" * is_border):
                raise source.error(f"expected a block or a floor, not {cell.strip()!r}", *place)
            if is_tile and is_wall:
                _wall_in(sheet, column // 2, row // 2)
            elif row % 2 and not is_tile:
                sheet.upright(column // 2, row // 2, is_wall, place)
            elif column % 2 and not is_tile:
                sheet.across(column // 2, row // 2, is_wall, place)
            sheet.write(column // 2, row // 2, cell, place)
    return sheet.level(_EXIT)


def _read_solid(source: Source, grid: _Grid) -> Level:
    step = source.tile_width or 1
    sheet = Sheet(source, -(-grid.width // step), len(grid.rows), grid.figure[0].number)
    for row, text in enumerate(grid.rows):
        for column, at in enumerate(range(0, grid.width, step)):
            cell = text[at : at + step]
            if "#" in cell:
                _wall_in(sheet, column, row)
                continue
            place = grid.place(at, row)
            sheet.write(column, row, cell, place)
            for side in (0, 1):
                sheet.across(column, row + side, False, place)
                sheet.upright(column + side, row, False, place)
    return sheet.level(_EXIT)


def _wall_in(sheet: Sheet, column: int, row: int) -> None:
    for side in (0, 1):
        sheet.across(column, row + side, True, (0, None))
        sheet.upright(column + side, row, True, (0, None))
