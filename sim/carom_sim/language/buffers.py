"""Strings, bytes and arrays as a board sees them: each is a run of bytes, and text is UTF-8."""

# ruff: noqa: ANN401 (these take whatever device code passes)

from array import array
from types import MethodType
from typing import Any

_POINTER_BYTES = 4


def as_bytes(value: Any) -> Any:
    """Whatever takes a buffer on a board also takes a string."""
    return value.encode() if isinstance(value, str) else value


def view_of(source: Any) -> memoryview:
    """Before CPython 3.12, memoryview does not ask a Python class such as Bitmap for a buffer."""
    ask = getattr(source, "__buffer__", None)
    return ask(0) if isinstance(ask, MethodType) else memoryview(as_bytes(source))


def size_of(value: Any) -> int:
    """The fewest bytes that its items take on a board, or 0 for what is no built-in sequence."""
    if isinstance(value, list | tuple | range):
        return _POINTER_BYTES * len(value)
    if isinstance(value, array):
        return value.itemsize * len(value)
    return len(value) if isinstance(value, str | bytes | bytearray) else 0
