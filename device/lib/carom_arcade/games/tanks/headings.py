"""Directions in 256ths of a turn, clockwise from the right, and the judging of distances."""

from array import array

from carom.fixed import TURN, sin

# In 4096ths. A table, as `sin` is slow; it runs on for a quarter turn, to give the cosine too.
SINES = array("h", [sin(heading * TURN // 256) + 4 >> 3 for heading in range(320)])


def bearing(x: int, y: int) -> int:
    """The heading of the vector (`x`, `y`), to within one step."""
    across = abs(x) + 1
    down = abs(y) + 1
    slope = (down << 6) // across if down < across else (across << 6) // down
    # The arctangent of slope / 64, by a parabola.
    heading = slope * (2760 - 11 * slope) + 2048 >> 12
    if down >= across:
        heading = 64 - heading
    if x < 0:
        heading = 128 - heading
    return (-heading if y < 0 else heading) & 255


def turn_between(start: int, end: int) -> int:
    """The shorter turn from one heading to another. Clockwise is positive."""
    return (end - start + 128 & 255) - 128


def passing(x: int, y: int, vx: int, vy: int, ticks: int) -> int:
    """How near a point that starts at (`x`, `y`) comes to (0, 0) within `ticks`.

    The result is the square of that distance in 256ths of a tile. The opponent judges by it; it
    decides no hit.
    """
    x >>= 4
    y >>= 4
    vx >>= 4
    vy >>= 4
    when = -(x * vx + y * vy) // (vx * vx + vy * vy + 1)
    if when > 0:
        if when > ticks:
            when = ticks
        x += vx * when
        y += vy * when
    x >>= 4
    y >>= 4
    return x * x + y * y
