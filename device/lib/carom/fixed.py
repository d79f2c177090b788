"""Fixed-point arithmetic in which no intermediate value leaves a board's small ints.

Results round toward zero, never down, so that negating an argument exactly negates the result.
"""

from micropython import const

from carom._check import check

TILE = const(65536)  # Units of length in a tile.
ONE = const(32768)  # The fraction 1.0.
TURN = const(4096)  # Steps of angle in a full turn.

_LARGEST = const(0x3FFFFFFF)
_LONGEST = const(256 * 65536)

# sin(x * pi / 2) = x * (A - x^2 * (B - x^2 * (C - x^2 * D))) for x from 0 to 1, in 2^-18ths.
_SINE_A = const(411773)
_SINE_B = const(169317)
_SINE_C = const(20823)
_SINE_D = const(1135)

# atan(x) = x * (A - x^2 * (B - x^2 * (C - x^2 * D))) for x from 0 to 1, in 32nds of a step.
_ARC_A = const(20844)
_ARC_B = const(6700)
_ARC_C = const(3051)
_ARC_D = const(813)


def times(value: int, fraction: int) -> int:
    """`value` * `fraction` / ONE, for a value up to 128 tiles and a fraction up to 2 * ONE."""
    size = value if value >= 0 else -value
    part = fraction if fraction >= 0 else -fraction
    product = ((size >> 12) * part + ((size & 4095) * part >> 12)) >> 3
    return product if (value < 0) == (fraction < 0) else -product


def isqrt(value: int) -> int:
    """The square root of `value`, rounded down."""
    return _root(check("value", value, 0, _LARGEST))


def sin(angle: int) -> int:
    """The sine, as a fraction of ONE, of any angle in TURNs of 4096."""
    x = angle & 2047
    if x > 1024:
        x = 2048 - x
    series = _SINE_C - ((_SINE_D * x >> 10) * x >> 10)
    series = _SINE_B - ((series * x >> 10) * x >> 10)
    series = _SINE_A - ((series * x >> 10) * x >> 10)
    sine = min((series * x + 4096) >> 13, ONE)
    return -sine if angle & 2048 else sine


def cos(angle: int) -> int:
    """The cosine, as a fraction of ONE, of any angle in TURNs of 4096."""
    return sin((angle & 4095) + 1024)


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
    """The angle of a vector, from 0 to TURN - 1, as `cos` and `sin` take it. (0, 0) gives 0."""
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


def _root(value: int) -> int:
    """`isqrt` unchecked, and 0 for a negative value: Newton's method from above."""
    if value <= 0:
        return 0
    if value >> 20:
        root = (value >> 15) + 8192 if value >> 25 else (value >> 12) + 1024
    else:
        root = (value >> 9) + 128 if value >> 12 else (value >> 5) + 8
    better = (root + value // root) >> 1
    while better < root:
        root = better
        better = (root + value // root) >> 1
    return root


def _ratio(a: int, b: int, c: int) -> int:
    """`a` * `b` // `c` for sizes (not negative) below 2^21, 2^22 and 2^22."""
    if a <= _LARGEST // (b + 1):
        return a * b // c
    # Long multiplication and division together, seven bits of `a` at a time.
    rest = (a >> 14) * b
    quotient = rest // c
    rest = (rest % c << 7) + (a >> 7 & 127) * b
    quotient = (quotient << 7) + rest // c
    return (quotient << 7) + ((rest % c << 7) + (a & 127) * b) // c


def _dot(x: int, y: int, unit_x: int, unit_y: int) -> int:
    """(`x` * `unit_x` + `y` * `unit_y`) / ONE, rounded once, for a vector up to 2^22 long."""
    low = (x & 255) * unit_x + (y & 255) * unit_y
    high = (x >> 8) * unit_x + (y >> 8) * unit_y + (low >> 8)
    if high >= 0:
        return high >> 7
    return (high + (128 if low & 255 else 127)) >> 7
