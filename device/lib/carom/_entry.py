"""Where a straight move enters a circle: the calculation that hit tests and collisions share."""

from micropython import const

from carom.fixed import _ratio, _root

# Answers of `entry` that are larger than any share.
LEAVES = const(0x10000000)
MISSES = const(0x20000000)

_FINEST = const(16383)  # This times a length below one tile is a small int.


def entry(x: int, y: int, dx: int, dy: int, radius: int, give: int, whole: int) -> int:
    """The share of `whole` at which the move (`dx`, `dy`) enters the circle about (`x`, `y`).

    A move that starts inside gives 0 if it heads inward, and otherwise LEAVES. One that would go no
    more than `give` into the circle MISSES. A quadratic would need fourth powers, so this works
    from how far the centre lies ahead along the move, and how far aside. Hot path.
    """
    # Mirror the move into one quarter, so that rounding is the same in every direction.
    if dx < 0:
        dx = -dx
        x = -x
    if dy < 0:
        dy = -dy
        y = -y
    # Measure in units so coarse that the centre is within a tile and the radius within half of one.
    size_x = x if x > 0 else -x
    size_y = y if y > 0 else -y
    coarse = (((size_x + size_y) | (radius + radius)) >> 16) + 1
    if coarse > 1:
        size_x //= coarse
        size_y //= coarse
        x = size_x if x > 0 else -size_x
        y = size_y if y > 0 else -size_y
        radius //= coarse
    # Only the move's direction counts at first, so scale it to the most digits that fit.
    larger = dx if dx > dy else dy
    if larger > _FINEST:
        scale = larger // _FINEST + 1
        dx //= scale
        dy //= scale
    else:
        scale = _FINEST // (larger or 1)
        dx *= scale
        dy *= scale

    ahead = x * dx + y * dy
    if ahead <= 0:
        inside = size_x < radius and size_y < radius and x * x < radius * radius - y * y
        return LEAVES if inside else MISSES
    length = _root(dx * dx + dy * dy)
    aside = x * dy - y * dx
    aside = (aside if aside > 0 else -aside) // length
    if aside >= radius - give // coarse:
        return MISSES
    gap = (ahead // length - _root(radius * radius - aside * aside)) * coarse
    run = length * scale if larger > _FINEST else length // scale
    if gap + give >= run:
        return MISSES
    return _ratio(gap, whole, run) if gap > 0 else 0
