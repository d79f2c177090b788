"""The board's own versions of some methods and constructors of built-in types."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import errno
import io
import re
from array import array
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any

from carom_sim.hardware.memory import check_room
from carom_sim.hardware.os_errors import os_error
from carom_sim.language.buffers import as_bytes, size_of, view_of
from carom_sim.language.sorting import sort
from carom_sim.language.text import board_format, shown


def _encode(text: str, _encoding: str = "", _errors: str = "", /) -> bytes:
    return str.encode(text)


def _decode(data: Any, _encoding: str = "", _errors: str = "", /) -> str:
    return str(view_of(data), "utf-8")


def _extend(buffer: Any, items: Any, /) -> None:
    """A buffer is taken byte for byte, whatever its type."""
    if not isinstance(items, str | bytes | bytearray | array | memoryview):
        buffer.extend(items)
        return
    check_room(size_of(buffer) + size_of(items))
    data = bytes(as_bytes(items))
    if isinstance(buffer, array):
        buffer.frombytes(data[: len(data) - len(data) % buffer.itemsize])
    else:
        buffer.extend(data)


def _rsplit(text: Any, separator: Any = None, most: int = -1, /) -> Any:
    if separator is None and most >= 0:
        raise NotImplementedError("rsplit(None,n)")
    return text.rsplit(separator, most)


def _split(pattern: re.Pattern[Any], text: Any, most: int = 0, /) -> list[Any]:
    """A board stops splitting at the first empty match."""
    parts, start = [], 0
    for found in islice(pattern.finditer(text), most or None):
        if not found[0]:
            break
        if pattern.groups:
            raise NotImplementedError("splitting with sub-captures")
        parts.append(text[start : found.start()])
        start = found.end()
    return [*parts, text[start:]]


def _seek(stream: Any, offset: int, whence: int = 0, /) -> Any:
    """Text too can be moved through from the present place, or from the end."""
    if offset < 0 and not whence:
        raise os_error(errno.EINVAL)
    return stream.seek(max(0, offset + stream.seek(0, whence)))


def _read(stream: Any, size: int = -1, /) -> Any:
    data = stream.read(size)
    check_room(len(data))
    return data


def _readinto(stream: Any, buffer: Any, most: int | None = None, /) -> Any:
    return stream.readinto(view_of(buffer).cast("B")[:most])


def _write(stream: Any, data: Any, *limits: int) -> Any:
    """The limits are the most bytes to write, or an offset and then that."""
    start, most = (0, *limits)[-2:] if limits else (0, None)
    part = view_of(data).tobytes()[start:][:most]
    stream.write(part.decode(errors="replace") if isinstance(stream, io.TextIOBase) else part)
    return len(part)


def _taking_text(name: str) -> Callable[..., Any]:
    return lambda data, part, *places: getattr(data, name)(as_bytes(part), *places)


# By name: the types that have the method, and the board's version of it.
METHODS: dict[str, tuple[Any, Callable[..., Any]]] = {
    "decode": (bytes | bytearray, _decode),
    "encode": (str, _encode),
    "endswith": (bytes | bytearray, _taking_text("endswith")),
    "extend": (bytearray | array, _extend),
    "format": (str | bytes, board_format),
    "read": (io.BufferedReader | io.TextIOWrapper, _read),
    "readinto": (io.BufferedIOBase | io.RawIOBase, _readinto),
    "rsplit": (str | bytes, _rsplit),
    "seek": (io.BytesIO | io.StringIO | io.TextIOWrapper, _seek),
    "sort": (list, sort),
    "split": (re.Pattern, _split),
    "startswith": (bytes | bytearray, _taking_text("startswith")),
    "write": (io.BufferedIOBase | io.RawIOBase | io.TextIOBase, _write),
}


def _new_bytes(kind: type, source: Any = 0, *encoding: str) -> Any:
    if len(encoding) > 2:
        raise TypeError("wrong number of arguments")
    if encoding:
        source = view_of(source)
    if isinstance(source, int | range):
        check_room(source if isinstance(source, int) else len(source))
    return _fitting(kind(view_of(source) if hasattr(source, "__buffer__") else source))


def _new_sequence(kind: type, items: Any = (), /) -> Any:
    check_room(size_of(items))
    return _fitting(kind(items))


def _fitting(made: Any) -> Any:
    check_room(size_of(made))
    return made


def _new_str(value: Any = "", *encoding: str) -> str:
    return _decode(value, *encoding) if encoding else str(shown(value))


# What a call by one of these names runs, if the name still means the built-in type.
CONSTRUCTORS: dict[type, Callable[..., Any]] = {
    OSError: os_error,
    bytearray: partial(_new_bytes, bytearray),
    bytes: partial(_new_bytes, bytes),
    list: partial(_new_sequence, list),
    str: _new_str,
    tuple: partial(_new_sequence, tuple),
}


def constructor(function: Any) -> Any:
    return CONSTRUCTORS.get(function, function) if type(function) is type else function
