"""Reads the micromouse num format: `x y north east south west` for each tile, y from the bottom."""

import re

from carom.level import Level
from carom.maze import MAX_SIDE
from carom_tools.levels.maps.cells import Row, split_rows
from carom_tools.levels.maps.mending import check_length, check_size, clean_maze
from carom_tools.levels.maps.numbering import COMPASS, Layout, fits_other_bits, with_bits
from carom_tools.levels.maps.source import Source

_FIELDS = ("x", "y", "north", "east", "south", "west")
_TILE = re.compile(r"[0-9]{1,9} [0-9]{1,9}( [01]){4}")
_NUMBER = re.compile(r"[0-9]{1,9}")


def read(source: Source) -> list[Level] | None:
    rows = _tile_rows(source)
    if not rows:
        return None
    tiles: dict[tuple[int, int], Row] = {}
    for row in rows:
        if not _is_tile(row):
            _explain(source, row)
        x, y = int(row.cells[0]), int(row.cells[1])
        check_size(source, x + 1, y + 1, row.line.number)
        if (x, y) in tiles:
            cause = f"the tile x={x} y={y} is already on line {tiles[x, y].line.number}"
            raise source.error(cause, *row.place(0))
        tiles[x, y] = row
    width, height = (max(axis) + 1 for axis in zip(*tiles, strict=True))
    places = [(x, y) for y in reversed(range(height)) for x in range(width)]
    if missing := sorted(set(places) - set(tiles)):
        x, y = missing[0]
        cause = f"the tile x={x} y={y} of this {width}x{height} maze has no line"
        raise source.error(cause, rows[min(x * height + y, len(rows) - 1)].line.number)
    wall_ids = with_bits((int("".join(tiles[at].cells[:1:-1]), 2) for at in places), COMPASS)
    is_faulty = any(Layout.of(width, wall_ids).faults)
    if not source.format and is_faulty and fits_other_bits(width, wall_ids):
        cause = f"these walls fit some other order than '{' '.join(_FIELDS)}', y from the bottom"
        raise source.error(f"{cause}; --format num reads them so regardless", rows[0].line.number)
    maze = clean_maze(source, width, wall_ids, lambda x, row: tiles[x, height - 1 - row].place(0))
    return [Level(source.name, maze)]


def _tile_rows(source: Source) -> list[Row]:
    """From the first tile to the last, sound or not. Nothing if the file is not in this format."""
    if "0" not in source.text:
        return []
    check_length(source, MAX_SIDE * MAX_SIDE)
    rows = list(split_rows(source, len(_FIELDS) + 2))
    sound = [row for row in rows if _is_tile(row)]
    if not sound:
        return []
    numeric = [index for index, row in enumerate(rows) if _is_tile(row) or _is_mostly_numbers(row)]
    if not source.format:
        # A grid that is six wide has these lines too, but they do not count off its tiles.
        places = {tuple(row.cells[:2]) for row in sound}
        if 2 * len(sound) <= len(numeric) or 4 * len(places) < 3 * len(sound):
            return []
        if len(places) <= 4 and ("0", "0") not in places:
            return []
    return rows[numeric[0] : numeric[-1] + 1]


def _is_tile(row: Row) -> bool:
    return len(row.cells) == len(_FIELDS) and bool(_TILE.fullmatch(" ".join(row.cells)))


def _is_mostly_numbers(row: Row) -> bool:
    numbers = sum(bool(_NUMBER.fullmatch(cell)) for cell in row.cells)
    return numbers >= max(4, len(row.cells) - 1)


def _explain(source: Source, row: Row) -> None:
    if len(row.cells) != len(_FIELDS):
        raise source.error(f"expected six numbers: {' '.join(_FIELDS)}", *row.place(0))
    for index, (field, cell) in enumerate(zip(_FIELDS, row.cells, strict=True)):
        if not (_NUMBER.fullmatch(cell) if index < 2 else cell in ("0", "1")):
            wanted = "a whole number" if index < 2 else "0 or 1"
            raise source.error(f"{field} must be {wanted}, not {cell[:20]!r}", *row.place(index))
