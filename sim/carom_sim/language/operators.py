"""What a board's operators and loops do with built-in types, where CPython's do otherwise."""

# ruff: noqa: ANN401 (these take whatever device code passes)

from array import array
from collections import OrderedDict, deque
from collections.abc import ItemsView, Iterator, ValuesView
from typing import Any

from carom_sim.hardware.memory import check_room
from carom_sim.language.buffers import as_bytes, size_of

_NO_STEP = "only slices with step=1 (aka None) are supported"
_BUFFERS = (bytearray, array, memoryview)
_DICTS: tuple[dict[Any, Any], ...] = ({}, OrderedDict())
_CHANGEABLE = frozenset(
    [dict, OrderedDict, set]
    + [type(view) for of in _DICTS for view in (of.keys(), of.values(), of.items())]
)


def addend(left: Any, right: Any) -> Any:
    """What to add to `left`. Text can be added to bytes, and a bytearray to itself."""
    if not isinstance(left, str | bytes | bytearray | list | tuple):
        return right
    check_room(size_of(left) + size_of(right))
    if isinstance(left, bytes | bytearray) and (isinstance(right, str) or right is left):
        return bytes(as_bytes(right))
    return right


def add(left: Any, right: Any) -> Any:
    return left + addend(left, right)


def repeat(left: Any, right: Any) -> Any:
    for sequence, times in ((left, right), (right, left)):
        if isinstance(times, int):
            check_room(size_of(sequence) * times)
    return left * right


def contains(item: Any, container: Any) -> bool:
    return (as_bytes(item) if isinstance(container, bytes | bytearray) else item) in container


def load_slice(sequence: Any, part: slice) -> Any:
    if _has_step(part) and isinstance(sequence, (str, bytes, tuple, *_BUFFERS)):
        raise NotImplementedError(_NO_STEP)
    if type(sequence) is dict and not sequence:  # A board does not hash the key to find nothing.
        raise KeyError(part)
    return sequence[part]


def store_slice(items: Any, sequence: Any, part: slice) -> None:
    if isinstance(sequence, _BUFFERS):
        if _has_step(part):
            raise NotImplementedError(_NO_STEP)
        items = _of_same_type(items, sequence)
    elif type(sequence) is list:
        if _has_step(part):
            raise NotImplementedError(_NO_STEP)
        if not isinstance(items, list | tuple):
            raise TypeError(f"object '{type(items).__name__}' isn't a tuple or list")
    sequence[part] = items


def delete(container: Any, index: Any) -> None:
    if isinstance(container, (deque, *_BUFFERS)):
        raise TypeError(f"'{type(container).__name__}' object doesn't support item deletion")
    if type(container) is list and isinstance(index, slice) and _has_step(index):
        raise NotImplementedError(_NO_STEP)
    del container[index]


def loop_over(items: Any) -> Any:
    """On a board, a loop may add to the dict, set or deque that it goes through, or remove."""
    if type(items) in _CHANGEABLE:
        return _those_still_there(items)
    return list(items) if isinstance(items, deque) else items


def _those_still_there(items: Any) -> Iterator[Any]:
    whole = getattr(items, "mapping", items)
    for key in list(whole):
        if key not in whole:
            continue
        if isinstance(items, ValuesView):
            yield whole[key]
        else:
            yield (key, whole[key]) if isinstance(items, ItemsView) else key


def _has_step(part: slice) -> bool:
    return part.step is not None and part.step != 1


def _of_same_type(items: Any, buffer: Any) -> Any:
    """A board copies between buffers of any types whose items are the same size."""
    if not isinstance(items, (bytes, *_BUFFERS)):
        raise NotImplementedError("array/bytes required on right side")
    with memoryview(items) as source, memoryview(buffer) as target:
        if source.itemsize != target.itemsize:
            raise ValueError("lhs and rhs should be compatible")
        if isinstance(buffer, array):
            return array(buffer.typecode, source.tobytes())
        if source.format == target.format:
            return items
        return memoryview(source.tobytes()).cast(target.format)  # type: ignore[call-overload]
