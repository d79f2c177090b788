"""The built-in modules that have no hardware in them: CPython's own, cut down to a board's."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import binascii
import math
import re
import struct
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from carom_sim.hardware.drive import Drive
from carom_sim.hardware.os_errors import ERROR_NAMES, ERROR_NUMBERS
from carom_sim.language import board_json, containers
from carom_sim.language.buffers import as_bytes
from carom_sim.language.fixed_module import FixedModule

VERSION = (10, 2, 1)
_STRUCT_FORMAT = re.compile(r"[@=<>!]?[0-9bBhHiIlLqQefdsx]*")

_AS_IN_CPYTHON = {
    "__future__": "annotations",
    "array": "",
    "binascii": "a2b_base64 b2a_base64 crc32 unhexlify",
    "collections": "OrderedDict",
    "errno": "",
    "io": "IOBase",
    "json": "",
    "math": """acos asin atan atan2 ceil copysign cos degrees e fabs floor fmod frexp isfinite
        isinf isnan log modf pi radians sin sqrt tan trunc""",
    "re": "compile match search sub",
    "struct": "",
    "sys": "byteorder exit stderr stdin stdout",
    "traceback": "",
    "warnings": "simplefilter warn",
    "zlib": "decompress",
}
STANDARD_MODULES = frozenset(_AS_IN_CPYTHON)


class _Implementation(NamedTuple):
    name: str
    version: tuple[int, int, int, str]


def standard_module(name: str, drive: Drive) -> ModuleType:
    """A new copy of one of STANDARD_MODULES."""
    module, host = FixedModule(name), import_module(name)
    vars(module).update({item: getattr(host, item) for item in _AS_IN_CPYTHON[name].split()})
    vars(module).update(_differences(name, drive))
    return module


def _differences(name: str, drive: Drive) -> dict[str, Any]:
    match name:
        case "array":
            return {"array": containers.Array}
        case "binascii":
            return {"hexlify": lambda data, *between: binascii.hexlify(as_bytes(data), *between)}
        case "collections":
            return {"deque": containers.Deque, "namedtuple": containers.namedtuple}
        case "errno":
            return {**ERROR_NUMBERS, "errorcode": containers.FixedDict(ERROR_NAMES)}
        case "io":
            return {"open": drive.open, **_each(containers, "BytesIO StringIO")}
        case "json":
            return _each(board_json, "dump dumps load loads")
        case "math":
            return _each(math, "exp ldexp pow", _overflowing_to_infinity)
        case "struct":
            return _each(struct, "calcsize pack pack_into unpack unpack_from", _with_board_format)
        case "sys":
            return {
                "argv": [],
                "implementation": _Implementation("circuitpython", (*VERSION, "")),
                "maxsize": 2**31 - 1,
                "path": ["", "/", "/lib"],
                "version": "3.4.0; CircuitPython {}.{}.{}".format(*VERSION),
                "version_info": (3, 4, 0),
            }
    return {}


def _each(
    module: ModuleType, names: str, adapt: Callable[[Any], Any] = lambda same: same
) -> dict[str, Any]:
    return {name: adapt(getattr(module, name)) for name in names.split()}


def _overflowing_to_infinity(function: Callable[..., float]) -> Callable[..., float]:
    def call(*values: float) -> float:
        try:
            return function(*values)
        except OverflowError:
            return math.inf

    return call


def _with_board_format(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(layout: str | bytes, /, *values: Any, **named: Any) -> Any:
        layout = layout.decode() if isinstance(layout, bytes) else layout
        if not _STRUCT_FORMAT.fullmatch(layout):
            raise ValueError("bad typecode")
        # A C long has 32 bits on a board.
        return function(layout.replace("l", "i").replace("L", "I"), *map(as_bytes, values), **named)

    return call
