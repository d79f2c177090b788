"""A board's array, deque, namedtuple and in-memory files."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import array
import collections
import io
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Any, NoReturn, cast

from carom_sim.hardware.memory import check_room
from carom_sim.language.buffers import size_of, view_of

# A C long has 32 bits on a board, as an int has on every PC.
_LONGS = {"l": "i", "L": "I"}


class _AnyArray(type):
    def __instancecheck__(cls, instance: object) -> bool:
        # A slice or a sum of two arrays is of CPython's own type.
        return (cls is Array and type(instance) is array.array) or super().__instancecheck__(
            instance
        )


class Array(array.array, metaclass=_AnyArray):  # type: ignore[type-arg]
    __slots__ = ("_typecode",)
    _typecode: str

    def __new__(cls, typecode: str, items: Any = (), /) -> Any:
        if typecode not in tuple("bBhHiIlLqQfd"):
            raise ValueError("bad typecode")
        same_size = _LONGS.get(typecode, typecode)
        if isinstance(items, list | tuple | range):
            check_room(len(items) * array.array(same_size).itemsize)
        made = super().__new__(cls, same_size, items)
        check_room(size_of(made))
        made._typecode = typecode
        return made

    def __repr__(self) -> str:
        return f"array({self._typecode!r}{f', {list(self)}' if self else ''})"

    def __contains__(self, item: object) -> bool:
        if isinstance(item, int | float):
            raise NotImplementedError("CircuitPython cannot look for a number in an array")
        return False


class Deque(collections.deque[Any]):
    """It must be given its greatest length. With flags of 1, adding to a full one is an error."""

    __slots__ = ("_appends", "_refuses_more")

    def __init__(self, items: Iterable[Any], length: int, flags: int = 0, /) -> None:
        super().__init__(items, length)
        self._refuses_more = flags & 1
        self._appends = 0

    def __iter__(self) -> Iterator[Any]:
        """A loop may change the deque, and goes on to the items that it appends."""
        waiting = len(self)
        while waiting:
            before = self._appends
            yield from list(super().__iter__())[-waiting:]
            waiting = self._appends - before

    def append(self, item: Any, /) -> None:
        self._check_room()
        super().append(item)
        self._appends += 1

    def extend(self, items: Iterable[Any], /) -> None:
        for item in list(items):
            Deque.append(self, item)

    def appendleft(self, item: Any, /) -> None:
        self._check_room()
        super().appendleft(item)

    def _check_room(self) -> None:
        if self._refuses_more and len(self) == self.maxlen:
            raise IndexError("full")


def namedtuple(name: str, fields: str | Iterable[str], /) -> type:
    """A field may have any name, and only spaces separate the names in a string."""
    names = fields.split() if isinstance(fields, str) else list(fields)
    made: type = cast(Any, collections).namedtuple("Fields", names, rename=True)
    made.__name__ = name
    for index, field in enumerate(names):
        setattr(made, field, property(itemgetter(index)))
    for lacking in ("_asdict", "_fields", "_make", "_replace"):
        delattr(made, lacking)
    return made


class BytesIO(io.BytesIO):
    def __init__(self, start: Any = 0, /) -> None:
        """A number says how much room to keep."""
        super().__init__(b"" if isinstance(start, int) else view_of(start))


class StringIO(io.StringIO):
    def __init__(self, start: Any = 0, /) -> None:
        super().__init__("" if isinstance(start, int) else str(view_of(start), "utf-8"))


class FixedDict(dict[Any, Any]):
    """A dict that is part of the firmware."""

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("this dict cannot be changed")

    __setitem__ = __delitem__ = clear = pop = popitem = setdefault = update = _refuse


Array.__name__, Deque.__name__ = "array", "deque"
