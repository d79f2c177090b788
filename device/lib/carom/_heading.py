"""A unit vector that is aimed again and again, since a board allocates to return a pair."""

from carom.fixed import _root


class Heading:
    """A direction as two fractions of ONE. Its length is never above ONE."""

    def __init__(self) -> None:
        self.x = 0
        self.y = 0

    def aim(self, x: int, y: int) -> None:
        """Point along (`x`, `y`), which must not be (0, 0)."""
        size_x = x if x >= 0 else -x
        size_y = y if y >= 0 else -y
        # Scale to the most digits whose squares still add up to a small int.
        larger = size_x if size_x > size_y else size_y
        if larger > 23170:
            divisor = larger // 23170 + 1
            size_x //= divisor
            size_y //= divisor
        else:
            factor = 23170 // larger
            size_x *= factor
            size_y *= factor
        length = _root(size_x * size_x + size_y * size_y - 1) + 1
        size_x = (size_x << 15) // length
        size_y = (size_y << 15) // length
        self.x = size_x if x >= 0 else -size_x
        self.y = size_y if y >= 0 else -size_y
