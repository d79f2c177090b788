"""The built-in modules that have no hardware in them: CPython's own, cut down to a board's."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import array
import collections
import io
import json
from collections.abc import Iterable
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

from carom_sim.hardware.drive import Drive

VERSION = (10, 2, 1)
_BAD_JSON = "syntax error in JSON"

_AS_IN_CPYTHON = {
    "__future__": "annotations",
    "array": "",
    "binascii": "a2b_base64 b2a_base64 crc32 hexlify unhexlify",
    "collections": "OrderedDict",
    "errno": "",
    "io": "BytesIO IOBase StringIO",
    "json": "",
    "math": """acos asin atan atan2 ceil copysign cos degrees e exp fabs floor fmod frexp isfinite
        isinf isnan ldexp log modf pi pow radians sin sqrt tan trunc""",
    "re": "compile match search sub",
    "struct": "calcsize pack pack_into unpack unpack_from",
    "sys": "byteorder exit stderr stdin stdout",
    "traceback": "",
    "warnings": "simplefilter warn",
    "zlib": "decompress",
}
STANDARD_MODULES = frozenset(_AS_IN_CPYTHON)

# The host's numbers depend on its operating system.
_ERROR_NUMBERS = {
    "EPERM": 1, "ENOENT": 2, "EIO": 5, "EBADF": 9, "EAGAIN": 11, "ENOMEM": 12, "EACCES": 13,
    "EEXIST": 17, "ENODEV": 19, "EISDIR": 21, "EINVAL": 22, "ENOSPC": 28, "EROFS": 30,
    "EOPNOTSUPP": 95, "ECONNRESET": 104, "ENOBUFS": 105, "ECONNREFUSED": 111, "EADDRINUSE": 112,
    "ECONNABORTED": 113, "ETIMEDOUT": 116, "EHOSTUNREACH": 118, "EINPROGRESS": 119,
    "EALREADY": 120, "ENOTCONN": 128,
}  # fmt: skip


def standard_module(name: str, drive: Drive) -> ModuleType:
    """A new copy of one of STANDARD_MODULES, which a device is free to change."""
    module, host = ModuleType(name), import_module(name)
    vars(module).update({item: getattr(host, item) for item in _AS_IN_CPYTHON[name].split()})
    vars(module).update(_differences(name, drive))
    return module


def _differences(name: str, drive: Drive) -> dict[str, Any]:
    match name:
        case "array":
            return {"array": _Array}
        case "collections":
            return {"deque": _Deque, "namedtuple": _namedtuple}
        case "errno":
            names = {number: item for item, number in _ERROR_NUMBERS.items()}
            return {**_ERROR_NUMBERS, "errorcode": names}
        case "io":
            return {"open": drive.open}
        case "json":
            return {"dump": _dump, "dumps": _dumps, "load": _load, "loads": _loads}
        case "sys":
            return {
                "argv": [],
                "implementation": SimpleNamespace(name="circuitpython", version=(*VERSION, "")),
                "maxsize": 2**31 - 1,
                "path": ["", "/", "/lib"],
                "version": "3.4.0; CircuitPython {}.{}.{}".format(*VERSION),
                "version_info": (3, 4, 0),
            }
    return {}


class _AnyArray(type):
    def __instancecheck__(cls, instance: object) -> bool:
        # A slice or a sum of two arrays is of CPython's own type.
        return type(instance) is array.array or super().__instancecheck__(instance)


def _new_array(kind: type[Any], typecode: str, items: Any = (), /) -> Any:
    """A C long has 32 bits on a board."""
    return array.array.__new__(kind, {"l": "i", "L": "I"}.get(typecode, typecode), items)


def _init_deque(self: Any, items: Iterable[Any], length: int, _flags: int = 0, /) -> None:
    """A board's deque must be given its greatest length."""
    collections.deque.__init__(self, items, length)


_Array = _AnyArray("array", (array.array,), {"__new__": _new_array, "__slots__": ()})
_Deque = type("deque", (collections.deque,), {"__init__": _init_deque, "__slots__": ()})


def _namedtuple(name: str, fields: str | Iterable[str], /) -> type:
    made = collections.namedtuple(name, fields)  # type: ignore[misc]
    del made._replace
    return made


def _dumps(value: object, /, *, separators: tuple[str, str] | None = None) -> str:
    return json.dumps(value, separators=separators, ensure_ascii=False)


def _dump(
    value: object, file: io.TextIOBase, /, *, separators: tuple[str, str] | None = None
) -> None:
    file.write(_dumps(value, separators=separators))


def _loads(text: Any, /) -> Any:
    value, rest = _first_json(text)
    if rest.strip():
        raise ValueError(_BAD_JSON)
    return value


def _load(file: Any, /) -> Any:
    """A board stops reading after the first value, so anything may follow it."""
    return _first_json(file.read())[0]


def _first_json(source: Any) -> tuple[Any, str]:
    """The first JSON value in a string or a buffer, and the text that follows it."""
    text = (source if isinstance(source, str) else str(memoryview(source), "utf-8")).lstrip()
    try:
        # `int` refuses NaN and Infinity, which a board does not read.
        value, end = json.JSONDecoder(strict=False, parse_constant=int).raw_decode(text)
    except ValueError:
        raise ValueError(_BAD_JSON) from None
    return value, text[end:]
