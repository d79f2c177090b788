"""Decides between numbers and a drawing in one text, as either may be a note on the other."""

import re

from carom.level import Level
from carom_tools.levels.maps import drawings, grids, json_grids, maz, num
from carom_tools.levels.maps.mending import FEWEST_SURE_TILES
from carom_tools.levels.maps.source import Attempt, Reader, Source

_NUMBERS: dict[Reader, tuple[str, ...]] = {
    maz.read_c: ("maz", "maz-rows"),
    json_grids.read: ("masks", "classic"),
    num.read: ("num",),
    grids.read: ("masks", "classic"),
}
FORMATS = (*drawings.FORMATS, *(name for names in _NUMBERS.values() for name in names))

_NOT_A_TABLE = re.compile(r"[^0-9\s,;]")
_DIGIT = re.compile("[2-9]")
_STROKE = re.compile("[-+|_#*\u2500-\u259f]")


def read(source: Source) -> list[Level] | None:
    if source.format:
        return drawings.read(source) if source.format in drawings.FORMATS else _read_numbers(source)
    winner = source.attempt(_read_numbers)
    if not winner.levels or _NOT_A_TABLE.search(source.text):
        winner = _winner(source, winner, source.attempt(drawings.read))
    if winner.error:
        raise winner.error
    source.warnings += winner.warnings
    return winner.levels or None


def _read_numbers(source: Source) -> list[Level] | None:
    readers = (reader for reader, names in _NUMBERS.items() if source.format in (None, *names))
    return next((levels for reader in readers if (levels := reader(source))), None)


def _winner(source: Source, numbers: Attempt, drawing: Attempt) -> Attempt:
    if numbers.levels and drawing.error:
        is_sure = len(numbers.walls) >= FEWEST_SURE_TILES and not numbers.warnings
        return numbers if is_sure or len(numbers.walls) >= len(source.lines) else drawing
    if numbers.error and drawing.error:
        digits, strokes = (len(sign.findall(source.text)) for sign in (_DIGIT, _STROKE))
        return numbers if digits > strokes else drawing
    if not (numbers.levels and drawing.levels):
        return drawing if drawing.levels or drawing.error else numbers
    if numbers.walls == drawing.walls:
        return drawing if drawing.levels[0].markers and not numbers.levels[0].markers else numbers
    is_drawing = len(numbers.walls) < len(drawing.walls) * (2 if numbers.warnings else 1)
    if len((numbers if is_drawing else drawing).walls) >= FEWEST_SURE_TILES:
        taken = "drawing" if is_drawing else "numbers"
        source.warn(f"its numbers and its drawing differ; read the {taken} (--format chooses)")
    return drawing if is_drawing else numbers
