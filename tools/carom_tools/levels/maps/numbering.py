"""Tells whether a grid's numbers are bit masks or the classic numbering."""

from collections.abc import Sequence

from carom.maze import Maze
from carom.walls import from_classic
from carom_tools.levels.maps.evidence import Faults, fits_other_bits
from carom_tools.levels.maps.mending import Locator, check_size, clean_maze
from carom_tools.levels.maps.source import Source

_TABLES = {"masks": tuple(range(16)), "classic": tuple(map(from_classic, range(16)))}
_DIGITS = {
    spelling: number
    for number in range(16)
    for spelling in (f"{number}", f"{number:02}", f"{number:x}", f"{number:02x}")
}
_CHOICE = "--format masks (left 1, up 2, right 4, down 8) or --format classic"


def parse_id(text: str) -> int | None:
    """A number from 0 to 15, in decimal or hex."""
    text = text.lower()
    if text.startswith("0x"):
        return _DIGITS.get(text[2:]) if text[2:].lstrip("0")[1:] == "" else None
    return _DIGITS.get(text)


def readings(source: Source, numbers: Sequence[int]) -> dict[str, bytes]:
    """The wall IDs under each numbering that the user has left open."""
    names = [source.format] if source.format in _TABLES else list(_TABLES)
    return {name: bytes(_TABLES[name][number] for number in numbers) for name in names}


def grid_maze(
    source: Source, width: int, numbers: Sequence[int], locate: Locator | None = None
) -> Maze:
    """`numbers` runs row by row from the top."""
    height = len(numbers) // width
    check_size(source, width, height)
    line = locate(0, 0)[0] if locate else None
    if not source.format and max(numbers) == 1:
        cause = "a grid of only 0 and 1 may be blocks or wall IDs"
        raise source.error(f"{cause}; give --format blocks, solid or masks", line)
    options = readings(source, numbers)
    name = source.format if source.format in options else _choose(source, width, options, line)
    return clean_maze(source, width, height, options[name], locate)


def _choose(source: Source, width: int, options: dict[str, bytes], line: int | None) -> str:
    faults = {name: Faults.of(width, wall_ids) for name, wall_ids in options.items()}
    if all(map(any, faults.values())) and fits_other_bits(width, options["masks"]):
        raise source.error(
            "these numbers fit bit values other than Carom's, or rows that run from the bottom; "
            f"renumber them, or insist with {_CHOICE}",
            line,
        )
    if options["masks"] == options["classic"]:
        return "masks"
    for name, rival in (("masks", "classic"), ("classic", "masks")):
        if faults[name].beats(faults[rival]):
            if any(faults[name]) or not all(faults[rival]):
                source.warn(f"read as {name}, which fits best; the other is --format {rival}", line)
            return name
    raise source.error(f"cannot tell how these walls are numbered; give {_CHOICE}", line)
