"""Weighs readings of the same numbers. The right one has a border, and walls with two sides."""

from collections.abc import Iterable, Sequence
from itertools import permutations, product
from typing import NamedTuple

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.mending import border_gaps, one_sided_walls


class Faults(NamedTuple):
    """What a reading would need mended."""

    gaps: int
    one_sided: int

    @classmethod
    def of(cls, width: int, wall_ids: Sequence[int]) -> "Faults":
        return cls(len(border_gaps(width, wall_ids)), len(one_sided_walls(width, wall_ids)))

    def beats(self, rival: "Faults") -> bool:
        """Whether this reading is clearly the better one."""
        if not any(self):
            return any(rival)
        return self._far_fewer(rival) and not rival._far_fewer(self)

    def _far_fewer(self, rival: "Faults") -> bool:
        # Either kind may decide: a designer may leave out the border, or draw each wall once.
        return any(3 * own + 2 <= other for own, other in zip(self, rival, strict=True))


def with_bits(numbers: Iterable[int], sides: Sequence[int]) -> bytes:
    """Wall IDs from bytes whose lowest four bits stand for `sides`. Higher bits are dropped."""
    table = bytes(
        sum(side for bit, side in enumerate(sides) if number >> bit & 1) for number in range(16)
    )
    return bytes(numbers).translate(table * 16)


def fits_other_bits(width: int, numbers: Sequence[int]) -> bool:
    """Whether some order of the bits, as walls or as passages, needs no mending at all."""
    passages = bytes(number ^ 15 for number in numbers)
    for bits, sides in product((bytes(numbers), passages), permutations((LEFT, UP, RIGHT, DOWN))):
        wall_ids = with_bits(bits, sides)
        if not (border_gaps(width, wall_ids) or one_sided_walls(width, wall_ids)):
            return True
    return False
