"""Fixed-point arithmetic in which no intermediate value leaves a board's small ints.

Results round toward zero, never down, so that negating an argument exactly negates the result.
"""

from micropython import const

from carom._check import check

TILE = const(65536)  # Units of length in a tile.
ONE = const(32768)  # The fraction 1.0.
TURN = const(4096)  # Units of angle in a full turn.

_LARGEST = const(0x3FFFFFFF)

# sin(x * pi / 2) = x * (A - x^2 * (B - x^2 * (C - x^2 * D))) for x from 0 to 1, in 2^-18ths.
_SINE_A = const(411773)
_SINE_B = const(169317)
_SINE_C = const(20823)
_SINE_D = const(1135)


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
