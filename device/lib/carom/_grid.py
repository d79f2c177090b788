"""Finds the balls near a place, in a time that does not depend on how many are far away.

Each ball is filed under the tile in which its leg starts. The tiles wrap round a square of buckets
that grows with the number of balls, so a large maze takes no more memory than a small one.
"""

from micropython import const

from carom._body import NOWHERE, Body

# A search is at most 6 tiles wide, so with 8 buckets a side it never meets a ball twice.
_LEAST_SHIFT = const(3)
_BUCKETS_A_BALL = const(4)


class Grid:
    """Buckets of balls. No ball's box reaches more than `margin` beyond the tile that files it."""

    def __init__(self) -> None:
        self.margin = 0
        self.found: list[Body] = []
        self._shift = _LEAST_SHIFT
        self._mask = (1 << _LEAST_SHIFT) - 1
        self._buckets: list[Body | None] = [None] * (1 << 2 * _LEAST_SHIFT)

    def make_room(self, balls: "list[Body]") -> None:
        """Allow for a ball that has been added to the end of `balls`."""
        if len(self.found) < len(balls):
            self.found.append(balls[-1])
        if len(self._buckets) < _BUCKETS_A_BALL * len(balls):
            self._buckets = [None] * (4 * len(self._buckets))
            self._shift += 1
            self._mask += self._mask + 1
            for ball in balls:
                if ball._filed_x != NOWHERE:
                    self._link(ball)

    def file(self, ball: Body) -> None:
        """File a ball under the tile that it is in now."""
        self.remove(ball)
        ball._filed_x = ball.x
        ball._filed_y = ball.y
        self._link(ball)

    def remove(self, ball: Body) -> None:
        """Take a ball out, if it is in."""
        if ball._filed_x == NOWHERE:
            return
        bucket = self._bucket_of(ball)
        ball._filed_x = NOWHERE
        before = self._buckets[bucket]
        if before is ball:
            self._buckets[bucket] = ball._next_in_bucket
        while before is not None and before is not ball:
            after = before._next_in_bucket
            if after is ball:
                before._next_in_bucket = ball._next_in_bucket
            before = after

    def _link(self, ball: Body) -> None:
        bucket = self._bucket_of(ball)
        ball._next_in_bucket = self._buckets[bucket]
        self._buckets[bucket] = ball

    def _bucket_of(self, ball: Body) -> int:
        mask = self._mask
        return ((ball._filed_y >> 16) & mask) << self._shift | (ball._filed_x >> 16) & mask

    def gather(self, ball: Body, left: int, top: int, right: int, bottom: int) -> int:
        """Put the other live balls whose boxes overlap this one first in `found`; say how many.

        Hot path: on a board, `while` and `is` are quicker than `range` and an object's truth.
        """
        buckets = self._buckets
        mask = self._mask
        margin = self.margin
        first_column = (left - margin) >> 16
        last_column = (right + margin) >> 16
        row = (top - margin) >> 16
        last_row = (bottom + margin) >> 16
        count = 0
        while row <= last_row:
            first_bucket = (row & mask) << self._shift
            row += 1
            column = first_column
            while column <= last_column:
                other = buckets[first_bucket | column & mask]
                column += 1
                while other is not None:
                    if (
                        other is not ball
                        and other._left < right
                        and other._right > left
                        and other._top < bottom
                        and other._bottom > top
                        and other.alive
                    ):
                        self.found[count] = other
                        count += 1
                    other = other._next_in_bucket
        return count
