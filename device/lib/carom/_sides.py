"""The sides of a tile. A board that needs only these is spared the rest of `walls`."""

LEFT = 1
UP = 2
RIGHT = 4
DOWN = 8


def check_side(side: int) -> int:
    if not (isinstance(side, int) and side in (1, 2, 4, 8)):
        raise ValueError(f"side must be LEFT (1), UP (2), RIGHT (4) or DOWN (8), not {side!r}")
    return side
