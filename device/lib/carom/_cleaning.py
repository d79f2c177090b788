"""The walls of a new maze. Only making a maze needs this."""

from carom._check import check
from carom.rng import Rng
from carom.walls import DOWN, LEFT, RIGHT, UP


def random_walls(width: int, height: int, rng: Rng) -> bytearray:
    if not isinstance(rng, Rng):
        raise ValueError(f"rng must be an Rng, not {rng!r}")
    walls = bytearray(width * height)
    for row in range(1, height - 1):
        for column in range(1, width - 1):
            walls[row * width + column] = rng.below(16)
    return walls


def copy_walls(tiles: int, walls: "bytes | bytearray | list[int] | None") -> bytearray:
    cells = bytearray(tiles)
    if walls is None:
        return cells
    if not isinstance(walls, (bytes, bytearray, list, tuple)):
        raise ValueError(f"walls must be bytes or a list of wall IDs, not {walls!r}")
    if len(walls) != len(cells):
        raise ValueError(f"walls must hold {len(cells)} IDs, one a tile, not {len(walls)}")
    for index in range(len(cells)):
        cells[index] = check("each ID in walls", walls[index], 0, 15)
    return cells


def clean_cells(cells: bytearray, width: int) -> None:
    """Give each wall its two sides, and close the border."""
    for first in range(0, len(cells), width):
        cells[first] |= LEFT
        cells[first + width - 1] |= RIGHT
        for index in range(first + 1, first + width):
            if cells[index] & LEFT or cells[index - 1] & RIGHT:
                cells[index] |= LEFT
                cells[index - 1] |= RIGHT
    for column in range(width):
        cells[column] |= UP
        cells[-1 - column] |= DOWN
    for index in range(width, len(cells)):
        if cells[index] & UP or cells[index - width] & DOWN:
            cells[index] |= UP
            cells[index - width] |= DOWN
