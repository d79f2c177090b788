"""Reads wall IDs in JSON: a list of rows, or what `carom show --json` prints."""

import json
import re

from carom.level import GOAL, START, Level
from carom.maze import Maze
from carom_tools.maps.mending import check_size, clean_maze
from carom_tools.maps.numbering import grid_maze, parse_id
from carom_tools.maps.source import Source

# A list of rows or an object, at the start of a line or assigned to a name. Numbers with only
# spaces between them are a table, as numpy prints one.
_START = re.compile(
    r'(?:^|[=:]) *+(?=\{\s*+"[^"\n]*+"\s*+:'
    r'|\[\s*+(?:\[\s*+(?![0-9.]++ ++[0-9])[-0-9"\[\]]|"[0-9a-f]++"|\{))',
    re.MULTILINE | re.IGNORECASE,
)
# What Python and word processors make of JSON.
_QUOTES = str.maketrans("'\u2018\u2019\u201c\u201d", '"""""')
_LAST_COMMA = re.compile(r",(?=\s*+[\]}])")
_GRID_KEYS = ("walls", "grid", "maze", "tiles", "cells", "rows")


def read(source: Source) -> list[Level] | None:
    if "[" not in source.text and "{" not in source.text:
        return None
    text = source.plain_text
    if '"' not in text:
        text = text.translate(_QUOTES)
    start = _START.search(text)
    if start is None:
        return None
    document, end = _decode(source, _LAST_COMMA.sub(" ", text), start.end())
    if second := _START.search(text, end):
        line = text.count("\n", 0, second.end()) + 1
        raise source.error("a second JSON value; put several mazes in one list", line)
    if isinstance(document, list) and document and all(isinstance(x, dict) for x in document):
        return [_level(source, item, f"[{index}].") for index, item in enumerate(document)]
    if isinstance(document, dict):
        return [_level(source, document, "")]
    return [Level(source.name, grid_maze(source, *_numbers(source, document, "")))]


def _decode(source: Source, text: str, start: int) -> tuple[object, int]:
    def fields(pairs: list[tuple[str, object]]) -> dict[str, object]:
        found: dict[str, object] = {}
        for key, value in pairs:
            if key.lower() in found:
                raise source.error(f"the JSON gives {key[:20]!r} twice")
            found[key.lower()] = value
        return found

    try:
        return json.JSONDecoder(object_pairs_hook=fields).raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise source.error(f"bad JSON: {error.msg}", error.lineno, error.colno) from error
    except (ValueError, RecursionError) as error:
        raise source.error("bad JSON: nested too deeply, or a number is too long") from error


def _level(source: Source, fields: dict[str, object], path: str) -> Level:
    maze = _maze(source, fields, path)
    start, goals = fields.get("start"), fields.get("goals")
    if not isinstance(goals, list | None):
        raise source.error(f"{path}goals must be a list of [column, row]")
    places = [] if start is None else [(START, start, f"{path}start")]
    places += [(GOAL, goal, f"{path}goals[{index}]") for index, goal in enumerate(goals or [])]
    markers = {(kind, *_tile(source, maze, place, name)) for kind, place, name in places}
    return Level(source.name, maze, sorted(markers, key=lambda marker: marker[::-1]))


def _maze(source: Source, fields: dict[str, object], path: str) -> Maze:
    key = next((key for key in _GRID_KEYS if isinstance(fields.get(key), list)), None)
    rows = fields.get(key or "")
    if not isinstance(rows, list):
        raise source.error(f'{path}walls is missing: expected a list of rows, as in ["73e", "98e"]')
    stated = _whole(fields.get("width"))
    if stated and stated > 0 and all(isinstance(item, int | float) for item in rows):
        rows = [rows[at : at + stated] for at in range(0, len(rows), stated)]
    width, numbers = _numbers(source, rows, f"{path}{key}")
    height = len(numbers) // width
    for name, size in (("width", width), ("height", height)):
        if name in fields and _whole(fields[name]) != size:
            raise source.error(f"{path}{name} is {_brief(fields[name])}, but the walls make {size}")
    # Carom's own object always holds masks.
    if key == "walls" and isinstance(rows[0], str) and source.format != "classic":
        return clean_maze(source, width, height, numbers)
    return grid_maze(source, width, numbers)


def _numbers(source: Source, rows: object, path: str) -> tuple[int, list[int]]:
    """The width, and the numbers row by row."""
    if not (isinstance(rows, list) and rows and isinstance(rows[0], list | str)):
        raise source.error(f"{path or 'the JSON'} must be a list of rows")
    width = len(rows[0])
    check_size(source, width, len(rows))
    numbers = []
    for y, row in enumerate(rows):
        if not (isinstance(row, list | str) and len(row) == width):
            raise source.error(f"{path}[{y}] must be a row of {width} tiles, like the first")
        for x, cell in enumerate(row):
            number = parse_id(cell.strip()) if isinstance(cell, str) else _whole(cell)
            if number is None or not 0 <= number <= 15:
                cause = f"{path}[{y}][{x}] must be a wall ID from 0 to 15, not {_brief(cell)}"
                raise source.error(cause)
            numbers.append(number)
    return width, numbers


def _tile(source: Source, maze: Maze, place: object, name: str) -> tuple[int, int]:
    match list(map(_whole, place)) if isinstance(place, list) else None:
        case [int(column), int(row)] if 0 <= column < maze.width and 0 <= row < maze.height:
            return column, row
    raise source.error(f"{name} must be [column, row] inside the {maze.width}x{maze.height} maze")


def _whole(value: object) -> int | None:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and re.fullmatch(" *[0-9]{1,9} *", value):
        return int(value)
    return value if type(value) is int else None


def _brief(value: object) -> str:
    return "a list or object" if isinstance(value, list | dict) else json.dumps(value)[:20]
