"""The board's generator, Yasmarang, so that a seed gives the board's sequence."""

from collections.abc import Sequence
from typing import TypeVar

from carom_sim.hardware.parts import current_hardware

from ._arguments import integer, within

__all__ = ["choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform"]

_Item = TypeVar("_Item")
_WORD = 0xFFFFFFFF
_FRACTION_BITS = 23


class _Yasmarang:
    def __init__(self, start: int) -> None:
        self._pad, self._n, self._d, self._dat = start & _WORD, 69, 233, 0

    def word(self) -> int:
        pad = (self._pad + self._dat + self._d * self._n) & _WORD
        self._pad = pad = (pad << 3 | pad >> 29) & _WORD
        self._n = pad | 2
        self._d ^= (pad << 31 | pad >> 1) & _WORD
        self._dat ^= (pad ^ self._d >> 8 ^ 1) & 0xFF
        return (pad ^ self._d << 5 ^ pad >> 18 ^ self._dat << 1) & _WORD

    def below(self, limit: int) -> int:
        mask = (1 << limit.bit_length()) - 1
        while (number := self.word() & mask) >= limit:
            pass
        return number


_generator = _Yasmarang(current_hardware.get().entropy.getrandbits(32))


def seed(value: int, /) -> None:
    global _generator
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    _generator = _Yasmarang(value)


def getrandbits(count: int, /) -> int:
    return _generator.word() & (1 << count) - 1 if within(count, 0, 32, "count") else 0


def randrange(*limits: int) -> int:
    numbers = range(*(integer(limit, "limit") for limit in limits))
    if not numbers:
        raise ValueError("stop not reachable from start")
    return numbers[_generator.below(len(numbers))]


def randint(low: int, high: int, /) -> int:
    return randrange(low, integer(high, "high") + 1)


def choice(items: Sequence[_Item], /) -> _Item:
    if len(items) == 0:
        raise IndexError("empty sequence")
    return items[_generator.below(len(items))]


def random() -> float:
    return getrandbits(_FRACTION_BITS) / (1 << _FRACTION_BITS)


def uniform(low: float, high: float, /) -> float:
    return low + (high - low) * random()
