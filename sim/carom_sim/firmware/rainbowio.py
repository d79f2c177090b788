"""The colour wheel."""

__all__ = ["colorwheel"]

_THIRD = 85
# For each third of the wheel, the shifts of the colour that fades and of the one that grows.
_SHIFTS = ((16, 8), (8, 0), (0, 16))


def colorwheel(position: float, /) -> int:
    position %= 256
    third = min(int(position // _THIRD), 2)
    fading, growing = _SHIFTS[third]
    level = min(int((position - third * _THIRD) * 3), 255)
    return level << growing | (255 - level) << fading
