"""Seeded random numbers that are the same on a board and on a PC, which `random`'s are not."""

from carom._check import check

MAX_SEED = 0x3FFFFFFF

# Three multiplicative generators with prime moduli below 2^15, summed. The constants are
# L'Ecuyer's (1988) for 16-bit machines; the period is about 8 * 10^12.
_SPAN = 32362


class Rng:
    """A stream of random integers that never leaves a board's small ints."""

    def __init__(self, seed: int) -> None:
        check("seed", seed, 0, MAX_SEED)
        # Squaring keeps neighbouring seeds from giving streams that differ by a constant.
        residue = seed % 31723
        self._a = seed % 32362 + 1
        self._b = seed % 31725 + 1
        self._c = residue * residue % 31656 + 1
        for _ in range(4):
            self._next()

    def below(self, limit: int) -> int:
        """An integer from 0 to `limit` - 1, each as likely. `limit` is at most 32,000."""
        check("limit", limit, 1, 32000)
        fair = _SPAN - _SPAN % limit
        value = self._next()
        while value >= fair:
            value = self._next()
        return value % limit

    def _next(self) -> int:
        a = self._a = self._a * 157 % 32363
        b = self._b = self._b * 146 % 31727
        c = self._c = self._c * 142 % 31657
        return (a - b + c) % _SPAN
