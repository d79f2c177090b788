"""The length and the angle of a vector, with no value outside a board's small ints."""

from micropython import const

from carom._check import check
from carom.fixed import _root

_LONGEST = const(256 * 65536)

# atan(x) = x * (A - x^2 * (B - x^2 * (C - x^2 * D))) for x from 0 to 1, in 32nds of a unit.
_ARC_A = const(20844)
_ARC_B = const(6700)
_ARC_C = const(3051)
_ARC_D = const(813)


def length(x: int, y: int) -> int:
    """The length of a vector, rounded down, for up to 256 tiles on each axis."""
    x = abs(check("x", x, -_LONGEST, _LONGEST))
    y = abs(check("y", y, -_LONGEST, _LONGEST))
    shift = _excess_bits(x | y)
    high_x = x >> shift
    high_y = y >> shift
    square = high_x * high_x + high_y * high_y
    root = _root(square)
    if not shift:
        return root
    # That was the root of the high bits. One step of Newton's method brings in the low bits. It
    # divides what is missing from the square by twice the root, and may be one too large.
    x -= high_x << shift
    y -= high_y << shift
    missing = ((square - root * root) << shift) + 2 * (high_x * x + high_y * y)
    low = x * x + y * y
    more = (missing + (low >> shift)) // (2 * root)
    too_large = ((missing - 2 * root * more) << shift) + low < more * more
    return (root << shift) + more - too_large


def angle(x: int, y: int) -> int:
    """The angle of a vector, from 0 to TURN - 1, as `fixed.cos` takes it. (0, 0) gives 0."""
    size_x = abs(check("x", x, -_LONGEST, _LONGEST))
    size_y = abs(check("y", y, -_LONGEST, _LONGEST))
    shift = _excess_bits(size_x | size_y)
    slope = (min(size_x, size_y) >> shift << 15) // (max(size_x, size_y) >> shift or 1)
    square = (slope >> 1) * slope >> 14
    series = _ARC_B - ((_ARC_C - (_ARC_D * square >> 15)) * square >> 15)
    turned = ((_ARC_A - (series * square >> 15)) * slope + (1 << 19)) >> 20
    if size_y > size_x:
        turned = 1024 - turned
    if x < 0:
        turned = 2048 - turned
    return (-turned if y < 0 else turned) & 4095


def _excess_bits(size: int) -> int:
    """How far `size` must be shifted to fit 14 bits, so that a few squares make a small int."""
    shift = 0
    while size >> shift >= 16384:
        shift += 1
    return shift
