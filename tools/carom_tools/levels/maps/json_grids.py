"""Reads wall IDs in JSON: a list of rows, or what `carom show --json` prints."""

import json
import re
from collections.abc import Iterable

from carom.level import GOAL, START, Level
from carom.maze import Maze
from carom_tools.errors import InputError
from carom_tools.levels.maps.json_text import JsonText, Steps, with_plain_quotes
from carom_tools.levels.maps.markers import in_reading_order
from carom_tools.levels.maps.mending import check_size, clean_maze
from carom_tools.levels.maps.numbering import grid_maze, parse_id
from carom_tools.levels.maps.source import Source, place_in

# A list of rows or an object, at the start of a line or assigned to a name. Numbers with only
# spaces between them are a table, as numpy prints one.
_START = re.compile(
    r'(?:^|[=:]) *+(?=\{\s*+"[^"\n]*+"\s*+:'
    r'|\[\s*+(?:\[\s*+(?![0-9.]++ ++[0-9])[-0-9"\[\]]|"[0-9a-f]++"|\{))',
    re.MULTILINE | re.IGNORECASE,
)
_GRID_KEYS = ("walls", "grid", "maze", "tiles", "cells", "rows")
_GOAL_KEYS = ("goal", "end", "exit", "finish")


def read(source: Source) -> list[Level] | None:
    if "[" not in source.text and "{" not in source.text:
        return None
    text = with_plain_quotes(source.plain_text)
    start = _START.search(text)
    if start is None:
        return None
    file = JsonText(source, text, start.end())
    document = file.value
    if file.repeated_keys:
        raise source.error(f"the JSON gives {file.repeated_keys[0][:20]!r} twice")
    if second := _START.search(text, file.end):
        cause = "a second JSON value; put several mazes in one list"
        raise source.error(cause, *place_in(text, second.end()))
    if isinstance(document, list) and document and all(isinstance(x, dict) for x in document):
        return [_level(file, item, [index]) for index, item in enumerate(document)]
    if isinstance(document, dict):
        return [_level(file, document, [])]
    return [Level(source.name, grid_maze(source, *_numbers(file, document, [])))]


def _error(file: JsonText, path: Steps, cause: str) -> InputError:
    name = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return file.source.error(f"{name.lstrip('.') or 'the JSON'} {cause}", *file.place(path))


def _level(file: JsonText, fields: dict[str, object], path: Steps) -> Level:
    maze = _maze(file, fields, path)
    goals = fields.get("goals")
    if not isinstance(goals, list | None):
        raise _error(file, [*path, "goals"], "must be a list of [column, row]")
    markers = {
        (GOAL, *_tile(file, maze, goal, [*path, "goals", index]))
        for index, goal in enumerate(goals or [])
    }
    if fields.get("start") is not None:
        markers.add((START, *_tile(file, maze, fields["start"], [*path, "start"])))
    # Other programs may count [row, column], so their keys are not read on trust.
    if not goals and (key := next((key for key in _GOAL_KEYS if key in fields), None)):
        file.source.warn(f'passed over "{key}"; goals are written "goals": [[column, row]]')
    return Level(file.source.name, maze, in_reading_order(markers))


def _maze(file: JsonText, fields: dict[str, object], path: Steps) -> Maze:
    source = file.source
    key = next((key for key in _GRID_KEYS if isinstance(fields.get(key), list)), "walls")
    rows = fields.get(key)
    if not isinstance(rows, list):
        cause = 'is missing: expected a list of rows, as in ["73e", "98e"]'
        raise _error(file, [*path, key], cause)
    stated = _whole(fields.get("width"))
    if stated and stated > 0 and all(isinstance(item, int | float) for item in rows):
        check_size(source, stated, -(-len(rows) // stated))
        if len(rows) % stated:
            raise _error(file, [*path, key], f"must hold whole rows of {stated} tiles")
        width, numbers = stated, _wall_ids(file, rows, [*path, key])
    else:
        width, numbers = _numbers(file, rows, [*path, key])
    height = len(numbers) // width
    for name, size in (("width", width), ("height", height)):
        if name in fields and _whole(fields[name]) != size:
            cause = f"is {_brief(fields[name])}, but the walls make {size}"
            raise _error(file, [*path, name], cause)
    # Carom's own object always holds masks.
    if key == "walls" and isinstance(rows[0], str) and source.format != "classic":
        return clean_maze(source, width, numbers)
    return grid_maze(source, width, numbers)


def _numbers(file: JsonText, rows: object, path: Steps) -> tuple[int, list[int]]:
    """The width, and the numbers row by row."""
    if not (isinstance(rows, list) and rows and isinstance(rows[0], list | str)):
        raise _error(file, path, "must be a list of rows")
    width = len(rows[0])
    check_size(file.source, width, len(rows))
    numbers = []
    for y, row in enumerate(rows):
        if not (isinstance(row, list | str) and len(row) == width):
            raise _error(file, [*path, y], f"must be a row of {width} tiles, like the first")
        numbers += _wall_ids(file, row, [*path, y])
    return width, numbers


def _wall_ids(file: JsonText, cells: Iterable[object], path: Steps) -> list[int]:
    numbers = []
    for x, cell in enumerate(cells):
        number = parse_id(cell.strip()) if isinstance(cell, str) else _whole(cell)
        if number is None or not 0 <= number <= 15:
            raise _error(file, [*path, x], f"must be a wall ID from 0 to 15, not {_brief(cell)}")
        numbers.append(number)
    return numbers


def _tile(file: JsonText, maze: Maze, place: object, path: Steps) -> tuple[int, int]:
    match list(map(_whole, place)) if isinstance(place, list) else None:
        case [int(column), int(row)] if 0 <= column < maze.width and 0 <= row < maze.height:
            return column, row
    raise _error(file, path, f"must be [column, row] inside the {maze.width}x{maze.height} maze")


def _whole(value: object) -> int | None:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and re.fullmatch(" *[0-9]{1,9} *", value):
        return int(value)
    return value if type(value) is int else None


def _brief(value: object) -> str:
    return "a list or object" if isinstance(value, list | dict) else json.dumps(value)[:20]
