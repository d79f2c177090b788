"""What a board's operators and loops do with built-in types, where CPython's do otherwise."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import gc
from array import array
from collections import OrderedDict, deque
from collections.abc import ItemsView, Iterator, ValuesView
from types import FunctionType
from typing import Any

from carom_sim.hardware.memory import check_room
from carom_sim.language.buffers import as_bytes, size_of

_NO_STEP = "only slices with step=1 (aka None) are supported"
_BUFFERS = (bytearray, array, memoryview)
_DICTS: tuple[dict[Any, Any], ...] = ({}, OrderedDict())
_CHANGEABLE = frozenset([dict, OrderedDict, set])
_VIEWS = frozenset(type(view) for of in _DICTS for view in (of.keys(), of.values(), of.items()))


def _is_left_to(kinds: tuple[type, ...], value: Any, *methods: str) -> bool:
    """Whether it is of these built-in types, and no subclass has replaced one of the methods."""
    if type(value) in kinds:  # The usual case is settled first, for speed.
        return True
    return isinstance(value, kinds) and not any(
        isinstance(getattr(type(value), method, None), FunctionType) for method in methods
    )


def addend(left: Any, right: Any) -> Any:
    """What to add to `left`. Text can be added to bytes, and a bytearray to itself."""
    if not isinstance(left, str | bytes | bytearray | list | tuple):
        return right
    check_room(size_of(left) + size_of(right))
    needs_bytes = isinstance(right, str) or right is left
    if needs_bytes and _is_left_to((bytes, bytearray), left, "__add__", "__iadd__"):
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
    is_data = _is_left_to((bytes, bytearray), container, "__contains__")
    return (as_bytes(item) if is_data else item) in container


def load_slice(sequence: Any, part: slice) -> Any:
    if _has_step(part) and _is_left_to((str, bytes, tuple, *_BUFFERS), sequence, "__getitem__"):
        raise NotImplementedError(_NO_STEP)
    if type(sequence) is dict and not sequence:  # A board does not hash the key to find nothing.
        raise KeyError(part)
    return sequence[part]


def store_slice(items: Any, sequence: Any, part: slice) -> None:
    if _is_left_to(_BUFFERS, sequence, "__setitem__"):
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
    if _is_left_to((deque, *_BUFFERS), container, "__delitem__"):
        raise TypeError(f"'{type(container).__name__}' object doesn't support item deletion")
    if type(container) is list and isinstance(index, slice) and _has_step(index):
        raise NotImplementedError(_NO_STEP)
    del container[index]


def loop_over(items: Any) -> Any:
    """On a board, a loop may add to the dict or set that it goes through, or remove."""
    whole = gc.get_referents(items)[0] if type(items) in _VIEWS else items
    if type(whole) in _CHANGEABLE:
        return _those_still_there(items, whole)
    # Looking up a key in a subclass would call its own methods, which a board's loop does not.
    if whole is not items or _is_left_to((dict, set), items, "__iter__"):
        return list(items)
    return items


def _those_still_there(items: Any, whole: Any) -> Iterator[Any]:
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
