"""Reads a table of wall IDs, a line for each row of tiles.

7,3,14    7 3 14    73e
9,8,14    9 8 14    98e
"""

import re
from itertools import pairwise
from string import ascii_lowercase

from carom.level import Level
from carom.maze import MAX_SIDE
from carom_tools.levels.maps.cells import Row, split_rows
from carom_tools.levels.maps.figures import commonest
from carom_tools.levels.maps.mending import check_length, check_size
from carom_tools.levels.maps.numbering import grid_maze, parse_id, readings
from carom_tools.levels.maps.source import Source

# Far enough past the limit that a refusal can usually give the true size.
_MAX_CELLS = 4 * MAX_SIDE
_TOO_LARGE = f"the grid is larger than the limit of {MAX_SIDE}x{MAX_SIDE} tiles"
_TAKEN_FOR_A_NOTE = "took this line for a note, not a row of tiles"
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?|0?[a-f]|0x[0-9a-f]+", re.IGNORECASE)
_COMMONEST = frozenset(map(str, range(16)))  # Quicker than the pattern.
_ANY_ID = re.compile("[0-9a-f]", re.IGNORECASE)
_WORD = re.compile("(?=[a-f]*[g-z])[a-z]{3}", re.IGNORECASE)
_DIGIT_RUN = re.compile(r"[0-9a-z]{2,}", re.IGNORECASE)


def read(source: Source) -> list[Level] | None:
    if not _ANY_ID.search(source.text):
        return None
    check_length(source)
    every_row = _split(source)
    rows = _without_labels(source, _grid_rows(source, every_row))
    if not rows:
        return None
    if not source.format:
        _check_for_second_grid(source, list(filter(_is_numeric, rows)))
    width = _usual_width(rows)
    if width == _MAX_CELLS:
        raise source.error(_TOO_LARGE, rows[0].line.number)
    check_size(source, width, len(rows), rows[0].line.number)
    numbers = _numbers(source, rows, width)
    _check_neighbours(source, every_row, rows)
    maze = grid_maze(source, width, numbers, lambda column, row: rows[row].place(column))
    return [Level(source.name, maze)]


def _grid_rows(source: Source, rows: list[Row]) -> list[Row]:
    """From the grid's first row to its last, sound or not. All else is notes."""
    numeric = [row for row in rows if _is_numeric(row)]
    if not numeric:
        return []
    width = _usual_width(numeric)
    inside = [index for index, row in enumerate(rows) if _belongs(row, width)]
    grid = rows[inside[0] : inside[-1] + 1] if inside else []
    if len(grid) > 1 and _is_size(grid[0], width, len(grid) - 1):
        grid = grid[1:]
    return _without_strays(source, grid, width)


def _without_strays(source: Source, rows: list[Row], width: int) -> list[Row]:
    """A lone number, or a line that starts with a word, is a note if the rest is closed."""
    kept = [
        index
        for index, row in enumerate(rows)
        if not _WORD.match(row.cells[0])
        and (len(row.cells) == width or not row.line.text.strip(" ,;.").isalnum())
    ]
    core = rows[kept[0] : kept[-1] + 1] if kept else rows
    if len(core) == len(rows) or not _is_closed(source, core):
        return rows
    stray = rows[0] if kept[0] else rows[kept[-1] + 1]
    source.warn(_TAKEN_FOR_A_NOTE, stray.line.number)
    return core


def _split(source: Source) -> list[Row]:
    """Runs of hex digits become a cell a digit, if they are what the file mostly holds."""
    rows = []
    numeric = 0
    for row in split_rows(source, _MAX_CELLS):
        numeric += len(row.cells) if _is_numeric(row) else 0
        if numeric > _MAX_CELLS * MAX_SIDE // 2:
            raise source.error(_TOO_LARGE, row.line.number)
        rows.append(row)
    spelled = [_spell_out(row) for row in rows]
    runs = [old for old, new in zip(rows, spelled, strict=True) if new is not old]
    digits = sum(len(row.cells[0]) for row in runs)
    separated = sum(len(row.cells) for row in rows if len(row.cells) > 1 and _is_numeric(row))
    is_column = all(parse_id(row.cells[0]) is not None for row in runs)
    return spelled if digits > separated and not is_column else rows


def _spell_out(row: Row) -> Row:
    if len(row.cells) == 1 and _DIGIT_RUN.fullmatch(row.cells[0]):
        spelled = row._replace(cells=list(row.cells[0][:_MAX_CELLS]))
        if _is_numeric(spelled):
            return spelled
    return row


def _is_numeric(row: Row) -> bool:
    """With room for a slip, which must be reported and not taken for a note."""
    slips = sum(cell not in _COMMONEST and not _NUMBER.fullmatch(cell) for cell in row.cells)
    return 2 * slips < len(row.cells) and slips <= max(1, len(row.cells) // 4)


def _usual_width(rows: list[Row]) -> int:
    return commonest([len(row.cells) for row in rows if row.cells[1:]] or [1], max)


def _belongs(row: Row, width: int) -> bool:
    ids = sum(parse_id(cell) is not None for cell in row.cells)
    return _is_numeric(row) and (len(row.cells) in (ids, width) or 2 * ids > width)


def _is_size(row: Row, width: int, height: int) -> bool:
    """Whether this is a line such as `16 16` above the grid. Two wide, it could be tiles."""
    sizes = ([width, height], [height, width], *([[width]] if width == height else []))
    return len(row.cells) != width and any(row.cells == list(map(str, size)) for size in sizes)


def _without_labels(source: Source, rows: list[Row]) -> list[Row]:
    """Drops a header row and a first column that only count: 0 1 2, 1 2 3 or A B C."""
    inner = rows
    if len(rows) > 1 and _is_header(rows[0], rows[1]):
        inner = rows[1:]
    options = [inner] if inner is not rows else []
    if inner and _counts([row.cells[0] for row in inner]) and all(row.cells[1:] for row in inner):
        options.append([row._replace(cells=row.cells[1:], indent=0) for row in inner])
    for option in options:
        if _is_closed(source, option):
            return option
    if options and not _are_ids(rows):
        return next((option for option in options if _are_ids(option)), options[-1])
    if inner is not rows and len(rows[0].cells) > 2:
        source.warn("read this row as tiles; delete it if it is a header", rows[0].line.number)
    return rows


def _is_header(row: Row, below: Row) -> bool:
    """It may have a corner cell, or lack one, above a column of labels."""
    spare = len(below.cells) - len(row.cells)
    return (spare in (0, 1) and _counts(row.cells)) or (spare == 0 and _counts(row.cells[1:], 2))


def _counts(cells: list[str], at_least: int = 1) -> bool:
    labels = [cell.lower() for cell in cells]
    count = len(labels)
    series = (map(str, range(count)), map(str, range(1, count + 1)), ascii_lowercase[:count])
    return count >= at_least and any(labels == list(each) for each in series)


def _are_ids(rows: list[Row]) -> bool:
    return all(
        len(row.cells) == len(rows[0].cells) and None not in map(parse_id, row.cells)
        for row in rows
    )


def _is_closed(source: Source, rows: list[Row]) -> bool:
    if not _are_ids(rows):
        return False
    numbers = [parse_id(cell) or 0 for row in rows for cell in row.cells]
    layouts = readings(source, len(rows[0].cells), numbers).values()
    return any(layout.faults[0] == 0 for layout in layouts)


def _numbers(source: Source, rows: list[Row], width: int) -> list[int]:
    numbers = []
    for row in rows:
        for index, cell in enumerate(row.cells):
            number = parse_id(cell)
            if number is None:
                found = repr(cell[:20]) if cell else "an empty cell"
                cause = f"expected a wall ID from 0 to 15, not {found}"
                raise source.error(cause, *row.place(index))
            numbers.append(number)
        if len(row.cells) != width:
            cause = f"this row has {len(row.cells)} tiles, and the grid is {width} wide"
            raise source.error(cause, *row.place(min(width, len(row.cells) - 1)))
        if row.indent != rows[0].indent:
            raise source.error("this row starts in another column than the first", *row.place(0))
    return numbers


def _check_neighbours(source: Source, every_row: list[Row], rows: list[Row]) -> None:
    """A grid that is not closed may have lost a row, so one with many slips is no note."""
    width = len(rows[0].cells)
    beside = (rows[0].line.number - 1, rows[-1].line.number + 1)
    for row in (row for row in every_row if row.line.number in beside):
        cells = row.cells if len(row.cells[0]) < max(width - 1, 5) else list(row.cells[0])
        ids = sum(parse_id(cell) is not None for cell in cells)
        is_alike = ids and abs(len(cells) - width) < 2 and not _WORD.search(row.line.text)
        if _counts(cells[1:]) or _is_size(row, width, len(rows)):
            continue
        signs = (is_alike or 2 * ids >= max(width - 1, 4), not _is_closed(source, rows))
        if all(signs):
            cause = "this line could be a row of the grid; mend it, or set it apart"
            raise source.error(cause, *row.place(0))
        if any(signs) and not _is_header(row, rows[0]):
            source.warn(_TAKEN_FOR_A_NOTE, row.line.number)


def _check_for_second_grid(source: Source, rows: list[Row]) -> None:
    """Blank lines mean nothing, unless they part two grids that are each closed all round."""
    steps = [below.line.number - above.line.number for above, below in pairwise(rows)]
    usual = min(steps, default=0)
    for index, step in enumerate(steps, 1):
        if step > usual and _is_closed(source, rows[:index]) and _is_closed(source, rows[index:]):
            raise source.error(
                "a second grid seems to start here, and a file holds one; "
                "--format masks or --format classic joins them",
                rows[index].line.number,
            )
