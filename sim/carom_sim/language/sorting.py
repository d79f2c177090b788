"""A board's sort is not stable. This one leaves equal items in the same order as a board does."""

# ruff: noqa: ANN401 (these take whatever device code passes)

from collections.abc import Callable, Iterable
from typing import Any

_Key = Callable[[Any], Any]


def sort(items: list[Any], /, *, key: _Key | None = None, reverse: bool = False) -> None:
    """Quicksort, with the last item of each part as its pivot."""
    rank = key or (lambda item: item)
    ascending = not reverse
    parts = [(0, len(items) - 1)]
    while parts:
        first, last = parts.pop()
        if first >= last:
            continue
        pivot = rank(items[last])
        low, high = first - 1, last
        while True:
            low += 1
            while low < high and (rank(items[low]) < pivot) == ascending:
                low += 1
            high -= 1
            while low < high and (pivot < rank(items[high])) == ascending:
                high -= 1
            if low >= high:
                break
            items[low], items[high] = items[high], items[low]
        items[low], items[last] = items[last], items[low]
        parts += [(first, high), (low + 1, last)]


def sorted_list(items: Iterable[Any], /, **options: Any) -> list[Any]:
    result = list(items)
    sort(result, **options)
    return result
