"""Tells how a grid's numbers stand for walls. Read rightly, they need the least mending."""

from collections.abc import Iterable, Sequence
from itertools import permutations, product
from typing import NamedTuple

from carom.maze import Maze
from carom.walls import DOWN, LEFT, RIGHT, UP, from_classic
from carom_tools.levels.maps.mending import Locator, border_gaps, clean_maze, one_sided_walls
from carom_tools.levels.maps.source import Source

# In micromouse files: north, east, south and west, from the lowest bit.
COMPASS = (UP, RIGHT, DOWN, LEFT)

_TABLES = {"masks": tuple(range(16)), "classic": tuple(map(from_classic, range(16)))}
_SPELLINGS = ("{}", "{:02}", "{:x}", "{:02x}", "0x{:x}", "0x{:02x}")
_IDS = {spelling.format(number): number for number in range(16) for spelling in _SPELLINGS}
_CHOICE = "--format masks (left 1, up 2, right 4, down 8) or --format classic"


class Layout(NamedTuple):
    """One reading of a grid, and how many gaps and one-sided walls it would need mended."""

    width: int
    wall_ids: bytes
    faults: tuple[int, int]

    @classmethod
    def of(cls, width: int, wall_ids: bytes) -> "Layout":
        faults = len(border_gaps(width, wall_ids)), len(one_sided_walls(width, wall_ids))
        return cls(width, wall_ids, faults)

    def is_likely(self) -> bool:
        """Noise is wrong at half of the edges."""
        sides = self.width + len(self.wall_ids) // self.width
        inner_edges = 2 * len(self.wall_ids) - sides
        return self.faults[0] <= sides // 4 and self.faults[1] <= (inner_edges + 4) // 8

    def beats(self, rival: "Layout") -> bool:
        """Either kind may decide: a designer may leave out the border, or draw each wall once."""
        if not any(self.faults):
            return any(rival.faults)
        pairs = list(zip(self.faults, rival.faults, strict=True))
        return any(3 * a + 2 <= b for a, b in pairs) and not any(3 * b + 2 <= a for a, b in pairs)


def parse_id(text: str) -> int | None:
    """A number from 0 to 15, in decimal or hex."""
    return _IDS.get(text.lower())


def with_bits(numbers: Iterable[int], sides: Sequence[int]) -> bytes:
    """Wall IDs from bytes whose lowest four bits stand for `sides`. Higher bits are dropped."""
    table = bytes(sum(s for bit, s in enumerate(sides) if n >> bit & 1) for n in range(16))
    return bytes(numbers).translate(table * 16)


def fits_other_bits(width: int, numbers: bytes) -> bool:
    """Whether some order of the bits, as walls or as passages, needs no mending at all."""
    choices = product((numbers, bytes(number ^ 15 for number in numbers)), permutations(COMPASS))
    tries = (with_bits(bits, sides) for bits, sides in choices)
    return any(not (border_gaps(width, ids) or one_sided_walls(width, ids)) for ids in tries)


def readings(source: Source, width: int, numbers: Sequence[int]) -> dict[str, Layout]:
    """Under each numbering that the user has left open."""
    names = [source.format] if source.format in _TABLES else list(_TABLES)
    return {name: Layout.of(width, bytes(_TABLES[name][n] for n in numbers)) for name in names}


def grid_maze(
    source: Source, width: int, numbers: Sequence[int], locate: Locator | None = None
) -> Maze:
    """`numbers` runs row by row from the top."""
    line = locate(0, 0)[0] if locate else None
    if not source.format and max(numbers) == 1:
        cause = "a grid of only 0 and 1 may be blocks or wall IDs"
        raise source.error(f"{cause}; give --format blocks, solid or masks", line)
    options = readings(source, width, numbers)
    name = source.format if source.format in options else _choose(source, options, line)
    return clean_maze(source, width, options[name].wall_ids, locate)


def _choose(source: Source, options: dict[str, Layout], line: int | None) -> str:
    masks, classic = options.values()
    if any(masks.faults) and any(classic.faults) and fits_other_bits(masks.width, masks.wall_ids):
        cause = "these numbers fit bit values other than Carom's, or rows that run from the bottom"
        raise source.error(f"{cause}; renumber them, or insist with {_CHOICE}", line)
    if masks == classic:
        return "masks"
    for name, rival in permutations(options):
        if options[name].beats(options[rival]):
            if any(options[name].faults) or not all(options[rival].faults):
                source.warn(f"read as {name}, which fits best; the other is --format {rival}", line)
            return name
    raise source.error(f"cannot tell how these walls are numbered; give {_CHOICE}", line)
