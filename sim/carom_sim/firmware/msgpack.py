"""MessagePack through the msgpack library, with the board's choice of encodings and its errors."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import struct
from collections.abc import Callable
from typing import Any

# The type stubs describe the board's module of this name.
import msgpack as _library

from ._arguments import buffer_of, within
from ._pins import Native

__all__ = ["ExtType", "pack", "unpack"]

_msgpack: Any = _library
_SMALL_INTS = range(-(1 << 30), 1 << 30)
# A board writes each integer outside -31 to 127 as signed, where the library prefers unsigned.
_SIGNED_FORMS = ((0xD0, "b", 1 << 7), (0xD1, "h", 1 << 15), (0xD2, "i", 1 << 31))


class ExtType(Native):
    data: object = None

    def __init__(self, code: int, data: object) -> None:
        self._code = within(code, 0, 127, "code")
        self.data = data

    @property
    def code(self) -> int:
        return self._code

    @code.setter
    def code(self, code: int) -> None:
        if not 0 <= code <= 127:
            raise AttributeError("code outside range 0~127")
        self._code = code


def pack(obj: object, stream: Any, *, default: Callable[[Any], Any] | None = None) -> None:
    _check(stream, "write", default, "default")
    _pack(obj, stream, _msgpack.Packer(use_single_float=True), default)


def _pack(obj: Any, stream: Any, packer: Any, default: Callable[[Any], Any] | None) -> None:
    kind = type(obj)
    if kind in (list, tuple):
        stream.write(packer.pack_array_header(len(obj)))
        for item in obj:
            _pack(item, stream, packer, default)
    elif kind is dict:
        stream.write(packer.pack_map_header(len(obj)))
        for item in (item for pair in obj.items() for item in pair):
            _pack(item, stream, packer, default)
    elif (data := _encoded(obj, packer)) is not None:
        stream.write(data)
    elif default is None:
        raise ValueError("no default packer")
    else:
        _pack(default(obj), stream, packer, None)


def _encoded(obj: Any, packer: Any) -> Any:
    """The bytes of anything but a container, or None if a board cannot pack it."""
    kind = type(obj)
    if kind is int and obj not in range(-31, 128):
        if obj not in _SMALL_INTS:
            return None
        mark, code, _ = next(form for form in _SIGNED_FORMS if -form[2] <= obj < form[2])
        return struct.pack(f">B{code}", mark, obj)
    if obj is None or kind in (bool, int, float, str):
        return packer.pack(obj)
    if kind is ExtType:
        return packer.pack(_msgpack.ExtType(obj.code, buffer_of(obj.data).tobytes()))
    try:
        return packer.pack(buffer_of(obj).tobytes())
    except TypeError:
        return None


def unpack(
    stream: Any, *, ext_hook: Callable[[int, bytes], Any] | None = None, use_list: bool = True
) -> Any:
    _check(stream, "read", ext_hook, "ext_hook")
    # Reading a byte at a time leaves whatever follows this value in the stream.
    unpacker = _msgpack.Unpacker(
        stream,
        read_size=1,
        use_list=bool(use_list),
        strict_map_key=False,
        ext_hook=ext_hook or ExtType,
    )
    try:
        return unpacker.unpack()
    except _msgpack.OutOfData:
        raise EOFError from None
    except _msgpack.UnpackException:
        raise ValueError("Invalid format") from None


def _check(stream: object, operation: str, hook: object, hook_name: str) -> None:
    if hook is not None and (not callable(hook) or isinstance(hook, type)):
        raise ValueError(f"{hook_name} is not a function")
    if not hasattr(stream, operation):
        raise OSError("stream operation not supported")
