"""Decides between numbers and a drawing in one text, as either may be a note on the other."""

import re
from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from carom.level import Level
from carom_tools.errors import InputError
from carom_tools.levels.maps import drawings, grids, json_grids, maz, num
from carom_tools.levels.maps.source import Source

Reader = Callable[[Source], list[Level] | None]

_NUMBERS: tuple[tuple[Reader, tuple[str, ...]], ...] = (
    (maz.read_c, ("maz", "maz-rows")),
    (json_grids.read, ("masks", "classic")),
    (num.read, ("num",)),
    (grids.read, ("masks", "classic")),
)
FORMATS = (*drawings.FORMATS, *(name for _, names in _NUMBERS for name in names))

_FEWEST_SURE_TILES = 4
_NOT_A_TABLE = re.compile(r"[^0-9\s,;]")
_DIGIT = re.compile("[2-9]")
_STROKE = re.compile("[-+|_#*\u2500-\u259f]")


class _Outcome(NamedTuple):
    levels: list[Level]
    warnings: list[str]
    error: InputError | None

    @property
    def tiles(self) -> int:
        return sum(level.maze.width * level.maze.height for level in self.levels)


def read(source: Source) -> list[Level] | None:
    if source.format:
        return drawings.read(source) if source.format in drawings.FORMATS else _read_numbers(source)
    if not source.lines:
        return None
    winner = numbers = _attempt(_read_numbers, source)
    if not numbers.levels or _NOT_A_TABLE.search(source.text):
        winner = _winner(source, numbers, _attempt(drawings.read, source))
    if winner.error:
        raise winner.error
    source.warnings += winner.warnings
    return winner.levels or None


def _read_numbers(source: Source) -> list[Level] | None:
    for reader, names in _NUMBERS:
        if source.format in (None, *names) and (levels := reader(source)):
            return levels
    return None


def _attempt(reader: Reader, source: Source) -> _Outcome:
    trial = copy(source)
    trial.warnings = []
    try:
        return _Outcome(reader(trial) or [], trial.warnings, None)
    except InputError as error:
        return _Outcome([], [], error)


def _winner(source: Source, numbers: _Outcome, drawing: _Outcome) -> _Outcome:
    if numbers.levels and drawing.levels:
        return _larger(source, numbers, drawing)
    if numbers.levels and drawing.error:
        is_sure = numbers.tiles >= _FEWEST_SURE_TILES and not numbers.warnings
        return numbers if is_sure or numbers.tiles >= len(source.lines) else drawing
    if numbers.error and drawing.error:
        digits, strokes = (len(sign.findall(source.text)) for sign in (_DIGIT, _STROKE))
        return numbers if digits > strokes else drawing
    return drawing if drawing.levels or drawing.error else numbers


def _larger(source: Source, numbers: _Outcome, drawing: _Outcome) -> _Outcome:
    if numbers.levels[0].maze.wall_ids() == drawing.levels[0].maze.wall_ids():
        return drawing if drawing.levels[0].markers and not numbers.levels[0].markers else numbers
    if numbers.tiles < drawing.tiles * (2 if numbers.warnings else 1):
        winner, loser, taken = drawing, numbers, "drawing"
    else:
        winner, loser, taken = numbers, drawing, "numbers"
    if loser.tiles >= _FEWEST_SURE_TILES:
        source.warn(f"its numbers and its drawing differ; read the {taken} (--format chooses)")
    return winner
