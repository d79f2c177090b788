"""Reads drawings with a line for each row of tiles: `_` is a floor and `|` an upright wall.

With filler:     _____     Without:     _ _ _
                | |  _|                | |  _|
                |_____|                |_ _ _|
"""

import re
from itertools import pairwise
from math import gcd

from carom.level import Level
from carom.maze import MAX_SIDE
from carom_tools.levels.maps.figures import Figure, commonest, edges, find_figure, spacing
from carom_tools.levels.maps.mending import check_size
from carom_tools.levels.maps.sheet import Sheet, lattice
from carom_tools.levels.maps.source import Line, Source

_OPEN = " .,*oO·"
_MARKS = "SsGgEeFfAaBbXx@"
_ROW = re.compile(f"[|_{_OPEN}{_MARKS}]*$")
# With fewer inner walls than this, tiles one wide may look wider by chance.
_TELLING_WALLS = 6


def find(source: Source, lines: list[Line]) -> Figure:
    return find_figure(lines, _is_row, _trim)


def _is_row(text: str) -> bool:
    return bool(_ROW.match(text)) and ("|" in text or "_" in text)


def _trim(run: Figure) -> Figure:
    walled = [index for index, line in enumerate(run) if "|" in line.text]
    if not any("_" in line.text for line in run):
        return []
    if not walled:
        # One row of tiles, open at both ends.
        return run if len(run) == 2 and run[0].indent == run[1].indent > 0 else []
    first, last = max(walled[0] - 1, 0), walled[-1]
    step = spacing(run)
    # A row with no upright wall has an entrance at one end and an exit at the other.
    if first and _is_open_row(run[first], run[first - 1], run[first + 1], step):
        first -= 1
    if last + 1 < len(run) and _is_open_row(run[last], run[last + 1], run[last], step):
        last += 1
    return run[first : last + 1] if last > first else []


def _is_open_row(floor: Line, border: Line, walled: Line, step: int) -> bool:
    """Whether `border` is the maze's own and not a rule, since `floor` does not close the maze."""
    left, right = walled.extent
    tiles = floor.text.ljust(right)[left + 1 : right : 2]
    fits = border.extent == (left + 1, right - 1) and abs(border.number - floor.number) <= step
    return fits and bool(tiles.strip("_"))


def read_figure(source: Source, figure: Figure) -> Level:
    top, *rows = _with_open_row(source, figure)
    if "|" in top.text:
        raise source.error("this row of tiles has no top border of '_' above", top.number)
    if len(rows) > 2 * MAX_SIDE or len(rows[0].text) - rows[0].indent > 32 * MAX_SIDE:
        check_size(source, (len(rows[0].text) - rows[0].indent) // 2, len(rows), top.number)
    drawn = [row for row in rows if row.text]
    left = commonest(row.indent - (row.text.lstrip()[0] != "|") for row in drawn)
    right = commonest((len(row.text) - (row.text[-1] == "|") for row in drawn), max)
    # With an entrance or an exit in every row, only the top border shows how far the maze goes.
    if top.indent and all(row.text[row.indent] != "|" for row in drawn):
        left = min(left, top.indent - 1)
    if all(row.text[-1] != "|" for row in drawn):
        right = max(right, len(top.text))
    pitch = _find_pitch(source, rows, max(left, 0), right)
    # A last row that ends in filler reaches one column further than its last floor.
    width, spare = divmod(right - left, pitch)
    if left < 0 or (spare and any(row.text[right:] == "|" for row in rows)):
        cause = f"the sides of the maze are not a whole number of tiles {pitch - 1} wide apart"
        raise source.error(cause, rows[0].number, len(rows[0].text))
    right -= spare
    rows = _without_upper_halves(rows) if pitch > 2 else rows
    sheet = Sheet(source, width, len(rows), top.number)
    top = _aligned(source, top, left, right, pitch)
    for row, line in enumerate([top, *rows]):
        _read_line(source, sheet, line, 2 * row, range(left, right + 1, pitch))
    for above, line in pairwise(rows[:-1]):
        # A second top border under a finished floor would read as a row of tiles.
        is_floor = set(above.text.ljust(right)[left + 1 : right : pitch]) == {"_"}
        if is_floor and "_" in line.text and "|" not in line.text:
            raise source.error("a second drawing starts here", *line.at(line.indent))
    return sheet.level()


def _with_open_row(source: Source, figure: Figure) -> Figure:
    """In a maze one tile wide, the row with the entrance and the exit may be blank."""
    step = spacing(figure)
    for index, (above, below) in enumerate(pairwise(figure), 1):
        if below.number - above.number == 2 * step:
            sides = {above.text.lstrip(), below.text.lstrip()}
            if len(figure) > 2 and sides <= {"_", "| |", "|_|"}:
                return [*figure[:index], Line(above.number + step, ""), *figure[index:]]
            source.warn("passed over a blank line, which could be a row", above.number + step)
    return figure


def _find_pitch(source: Source, rows: Figure, left: int, right: int) -> int:
    if source.tile_width:
        return source.tile_width + 1
    span = right - left
    texts = [row.text[left : left + 32 * MAX_SIDE].ljust(span)[:span] for row in rows]
    bars = [at for text in texts for at, char in enumerate(text) if char == "|" and at]
    common = gcd(span, *bars)
    # An odd distance rules out tiles one wide, but an even one may be chance.
    pitch = 3 if common % 6 == 3 else common
    if not 3 <= pitch <= 8:
        return 2
    if all("_" not in floor or not floor.strip("_") for floor in edges(texts, pitch)):
        if len(bars) >= _TELLING_WALLS or pitch % 2:
            return pitch
        if bars:
            cause = f"took the tiles to be 1 wide; --tile-width {pitch - 1} also fits"
            source.warn(cause, rows[0].number)
    return 2


def _without_upper_halves(rows: Figure) -> Figure:
    """Wide tiles may be two lines high, the upper one with no floor. Its marks move down."""
    uppers, lowers = rows[::2], rows[1::2]
    if len(rows) % 2 or any("_" in upper.text for upper in uppers):
        return rows
    merged = []
    for upper, lower in zip(uppers, lowers, strict=True):
        if re.sub("[^|]", " ", upper.text).rstrip() != re.sub("[^|]", " ", lower.text).rstrip():
            return rows
        pairs = zip(upper.text.ljust(len(lower.text)), lower.text, strict=False)
        merged.append(Line(lower.number, "".join(a if a.isalpha() else b for a, b in pairs)))
    return merged


def _aligned(source: Source, top: Line, left: int, right: int, pitch: int) -> Line:
    """Pasting often strips the spaces before the first line, and before no other."""
    start, end = top.extent
    if not right - left - 2 - 2 * pitch <= end - start <= right - left:
        cause = f"this top border is {end - start + 1} wide, and the rows are {right - left + 1}"
        raise source.error(cause, top.number, end + 1)
    if start <= left and end < right - 1:
        return Line(top.number, top.text.lstrip().rjust(right))
    return top


def _read_line(source: Source, sheet: Sheet, line: Line, y: int, posts: range) -> None:
    """The floors at `y`, and the upright walls and marks of the tiles above them."""
    if y and line.text and line.indent < posts.start:
        raise source.error("this line starts left of the others", *line.at(line.indent))
    if y and len(line.text) > posts.stop:
        raise source.error("this line is longer than the others", *line.at(posts.stop))
    for x, at, text in lattice(line.text.ljust(posts.stop), posts):
        if rest := text.lstrip("_" + _OPEN + _MARKS + "|" * (1 - x % 2)):
            cause = f"expected '_', '|' or a space, not {rest[0]!r}"
            cause = "this wall is not in line with the others" if rest[0] == "|" else cause
            raise source.error(cause, *line.at(at + len(text) - len(rest)))
        if x % 2:
            sheet.draw(x, y, "_" in text, line.at(at))
        elif y:
            sheet.draw(x, y - 1, text == "|", line.at(at))
        if x % 2 or (y and sheet.is_border(x, 1)):
            sheet.write(x, max(y - 1, 1), text, line.at(at))
