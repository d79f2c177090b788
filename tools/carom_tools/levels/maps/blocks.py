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
    find_figure,
    has_word,
    is_comment,
    is_prose,
    spacing,
    with_open_row,
)
from carom_tools.levels.maps.mending import check_size
from carom_tools.levels.maps.sheet import STEPS, Sheet, lattice
from carom_tools.levels.maps.source import Line, Place, Source, blanked

_WALLS = "#*x█▓▒■\u2573%@1"
_FLOORS = " .0+-_·•░□o*x<>^v←↑→↓sge"
# The name that mazelib gives its goal.
_EXIT = "E"
_HEADING = re.compile(r" *#+ *\d+")
# In the MovingAI benchmarks, trees and water are blocks, and grass and swamp are floor.
_TERRAIN_HEADING = re.compile(r"(?i)height \d+\s+width \d+\s+map\n")
_TERRAIN = str.maketrans("TOWGS", "@@@..")
_KNOWN = "#" + _FLOORS + "SGE"
_SECOND_BLOCK = re.compile(r"(?i)(?![sgeoxv])([a-z█▓▒■])\1")
_NAME = re.compile(r"(?=.*[A-Za-z])[^=]*+=")
_BETWEEN_ROWS = re.compile(r"(?<=[\]}]), *(?=[\[{])")
_PUNCTUATION = r""" ,;.\[\](){}"'"""
_DIGIT_LIST = re.compile(rf"(?i)[{_PUNCTUATION}]*+(?:[01sge](?:[{_PUNCTUATION}]++|$)){{2,}}+$")
# Spreadsheets and numpy write 1 as 1.0 or 1.00e+00.
_DECIMALS = re.compile(r"(?i)(?<=[01])(\.0++(e\+00)?|e\+00)(?![0-9])")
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
    is_solid = source.format == "solid"
    if is_solid and _TERRAIN_HEADING.search(source.plain_text):
        lines = [Line(n, t if t.strip(" .@TOWGS") else t.translate(_TERRAIN)) for n, t in lines]
    figures: list[tuple[int, Figure]] = [(0, [])]
    for wall in _WALLS:
        if _count(wall, lines) >= 3:
            rows = _with_a_line_a_row(lines) if wall == "1" else lines
            trim = _trim_digits if wall == "1" else partial(_trim, wall)
            is_row = partial(_is_row, wall, is_solid)
            figure = find_figure(rows, is_row, partial(trim, is_solid), is_solid)
            figures.append((_count(wall, figure), figure))
    _, figure = max(figures, key=lambda each: each[0])
    return figure if is_solid else with_open_row(figure)


def _count(wall: str, figure: Figure) -> int:
    return sum(line.text.lower().count(wall) for line in figure)


def _with_a_line_a_row(lines: list[Line]) -> list[Line]:
    """A program's list of lists may have a name before it, and all its rows on one line."""
    rows: list[Line] = []
    for number, text in lines:
        text = blanked(text, _NAME)
        if len(text) <= _MAX_LINE:
            text = _DECIMALS.sub(lambda found: " " * len(found[0]), text).rstrip()
        if text.strip():
            rows += (Line(number, row) for row in _BETWEEN_ROWS.split(text, 2 * MAX_SIDE + 2))
    return rows


def _is_row(wall: str, is_solid: bool, text: str) -> bool:
    if is_solid and wall not in "1x" and text.count(wall) > 1 and not is_prose(text):
        return not is_comment(text)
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
    walled = [index for index, line in enumerate(run) if wall in line.text.lower()]
    if not walled:
        return []
    run = run[walled[0] : walled[-1] + 1]
    left = commonest(line.indent for line in run)
    right = commonest((len(line.text) - 1 for line in run), max)
    step = spacing(run)

    def is_decoration(line: Line, inner: Line) -> bool:
        miss = abs(line.indent - left) + abs(len(line.text) - 1 - right)
        runs = len(re.findall(f"{re.escape(wall)}+", line.text[:_MAX_CHARACTERS].lower()))
        is_apart = abs(line.number - inner.number) > step
        if is_solid:
            is_longer = len(line.text) > max(len(row.text) for row in run[1:-1] or run)
            return (is_apart and runs < 2 and is_longer) or bool(_HEADING.fullmatch(line.text))
        is_border = 2 * _count(wall, [inner]) > len(inner.text.lstrip())
        return miss > 0 and (is_apart or not runs or (runs == 1 and (is_border or miss > 2)))

    for end, inner in ((0, 1), (-1, -2)):
        while len(run) > 1 and is_decoration(run[end], run[inner]):
            del run[end]
    if len(run) < 2 or (right - left < 2 and not is_solid):
        return []
    is_corridor = not is_solid and len(with_open_row(run)) > 2
    has_floor = any(len(set(line.text.lstrip())) > 1 for line in run)
    is_ragged = is_solid and len({line.extent for line in run}) > 1
    return run if is_corridor or has_floor or is_ragged else []


def _trim_digits(is_solid: bool, run: Figure) -> Figure:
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
        longest = max(len(line.text) - line.indent for line in figure)
        if longest > _MAX_LINE or len(figure) > 2 * MAX_SIDE + 8:
            size = commonest(len(line.text) - line.indent for line in figure), len(figure)
            scale = 1 if source.format == "solid" else 2
            check_size(source, size[0] // scale, size[1] // scale, figure[0].number)
            line = max(figure, key=lambda line: len(line.text))
            raise source.error("this line is longer than the others", line.number, size[0] + 1)
        border = [figure[0], figure[-1]]
        wall = max(_WALLS + "0", key=lambda char: (_count(char, border), _count(char, figure)))
        self.is_digits = wall in "01"
        if self.is_digits:
            wall = "1" if source.format == "solid" else wall
            self.left = 0
            rows = [_NOT_DIGITS.sub("", line.text) for line in figure]
        else:
            starts = [line.indent for line in figure if line.text]
            self.left = min(starts) if source.format == "solid" else commonest(starts)
            rows = [line.text[self.left :] for line in figure]
        table = str.maketrans(
            {"#": "+", "0": " ", "1": " "} | dict.fromkeys(wall + wall.upper(), "#")
        )
        rows = [row.translate(table) for row in rows]
        lengths = [len(row) for row in rows]
        is_ragged = source.format == "solid" and not self.is_digits
        self.width = max(lengths) if is_ragged else commonest(lengths, max)
        for y, (line, row) in enumerate(zip(figure, rows, strict=True)):
            if line.text[: self.left].strip(" >→"):
                cause = "this line starts left of the others"
                raise source.error(cause, line.number, line.indent + 1)
            if row[self.width :].strip(" -<>←→") or (self.is_digits and len(row) < self.width):
                cause = f"this row is {len(row)} blocks long, and most are {self.width}"
                raise source.error(cause, *self.place(min(len(row) - 1, self.width), y))
        self.rows = [row[: self.width].ljust(self.width) for row in rows]

    def place(self, x: int, y: int) -> Place:
        line = self.figure[y]
        if not self.is_digits:
            return line.number, self.left + x + 1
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


def _cells(row: str, layout: _Layout) -> Iterator[tuple[int, int, str]]:
    return lattice(row, range(0, len(row), layout.post + layout.tile), layout.post)


def _faults(grid: _Grid, rows: range, layout: _Layout) -> Iterator[tuple[str, int, int]]:
    """What argues against a lattice, with its place in the grid."""
    for row, y in enumerate(rows):
        for column, x, cell in _cells(grid.rows[y], layout):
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
        for column, x, cell in _cells(grid.rows[y], layout):
            is_wall = "#" in cell
            is_border = sheet.is_border(column, row)
            place = grid.place(x, y) if is_border or cell.strip("# ") else (None, None)
            is_tile = row % 2 == column % 2 == 1
            if not (is_wall or is_tile) and cell.lower().strip(_FLOORS + "abf" * is_border):
                raise source.error(f"expected a block or a floor, not {cell.strip()!r}", *place)
            sheet.draw(column, row, is_wall, place)
            sheet.write(column, row, cell, place)
    return sheet.level(_EXIT)


def _read_solid(source: Source, grid: _Grid) -> Level:
    step = source.tile_width or 1
    sheet = Sheet(source, -(-grid.width // step), len(grid.rows), grid.figure[0].number)
    _check_solid(source, grid)
    for row, text in enumerate(grid.rows):
        for x, at in enumerate(range(0, grid.width, step)):
            cell, place = text[at : at + step], grid.place(at, row)
            for dx, dy in STEPS.values():
                sheet.draw(2 * x + 1 + dx, 2 * row + 1 + dy, "#" in cell, place)
            if "#" not in cell:
                sheet.write(2 * x + 1, 2 * row + 1, cell, place)
    return sheet.level(_EXIT)


def _check_solid(source: Source, grid: _Grid) -> None:
    """With no lattice to keep to, anything could be a row, and any sign a second kind of block."""
    for y, row in enumerate([] if source.own_game else grid.rows):
        if found := _SECOND_BLOCK.search(row):
            cause = f"{found[1]!r} may be a block or a floor; use one sign for blocks, . for floor"
            raise source.error(cause, *grid.place(found.start(), y))
    widest = max(len(line.text) for line in grid.figure[1:-1] or grid.figure) - grid.left
    for y in (0, -1):
        is_rule = not grid.rows[y].strip("#") and grid.width > 2 * widest + 2
        if is_rule or (has_word(grid.rows[y]) and not source.own_game):
            cause = "this line may be a row or a note; set a note apart with a blank line"
            advice = ", or fill out the other rows with dots" * is_rule
            raise source.error(cause + advice, grid.figure[y].number)
    if not source.own_game and (odd := set("".join(grid.rows)) - set(_KNOWN)):
        source.warn(f"read each of {''.join(sorted(odd))[:20]!r} as floor", grid.figure[0].number)
