"""The names that device code has without importing them."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import builtins
import sys
from types import CodeType
from typing import Any

from carom_sim.hardware.parts import Hardware
from carom_sim.language import operators
from carom_sim.language.buffers import view_of
from carom_sim.language.builtin_types import attribute, taking_keywords
from carom_sim.language.classes import build_class
from carom_sim.language.compiler import compile_for_device
from carom_sim.language.errors import raise_as_on_board
from carom_sim.language.hooks import hook_name
from carom_sim.language.methods import constructor
from carom_sim.language.pystack import DEFAULT_BYTES, PyStack
from carom_sim.language.sorting import sorted_list
from carom_sim.language.sources import DEVICE_MARK
from carom_sim.language.text import board_print, board_repr, formatted, shown

_AS_IN_CPYTHON = """
    ArithmeticError AssertionError AttributeError BaseException BrokenPipeError ConnectionError
    EOFError Ellipsis Exception FutureWarning GeneratorExit ImportError IndentationError IndexError
    KeyError KeyboardInterrupt LookupError MemoryError NameError NotImplemented NotImplementedError
    OSError OverflowError RuntimeError StopAsyncIteration StopIteration SyntaxError SystemExit
    TimeoutError TypeError UnicodeError ValueError Warning ZeroDivisionError abs
    all any bin bool bytearray bytes callable chr classmethod complex delattr dict dir divmod
    enumerate filter float frozenset globals hash help hex id input int isinstance issubclass iter
    len list locals map max min object oct ord pow property range reversed round set
    setattr slice staticmethod str sum super tuple type zip
"""
_OPERATORS = "add addend contains delete load_slice loop_over repeat store_slice"


class ReloadException(BaseException):
    """What a board raises in a program to stop it for a reload."""


class _AnyMemoryview(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, memoryview)


class _Memoryview(metaclass=_AnyMemoryview):
    def __new__(cls, source: Any, /) -> Any:
        return view_of(source)


def board_builtins(hardware: Hardware) -> dict[str, Any]:
    stack_size = hardware.drive.setting("CIRCUITPY_PYSTACK_SIZE")
    stack = PyStack(stack_size if isinstance(stack_size, int) else DEFAULT_BYTES)
    hooks = {
        **{name: getattr(operators, name) for name in _OPERATORS.split()},
        "attribute": attribute,
        "check_power": hardware.clock.check_power,
        "constructor": constructor,
        "formatted": formatted,
        "push": stack.push,
        "raise_as_on_board": raise_as_on_board,
        "shown": shown,
        "slice": slice,
        "taking_keywords": taking_keywords,
        "work": hardware.clock.work,
    }
    return {
        **{name: getattr(builtins, name) for name in _AS_IN_CPYTHON.split()},
        **{hook_name(name): hook for name, hook in hooks.items()},
        DEVICE_MARK: True,
        "__build_class__": build_class,
        "__name__": "builtins",
        "ReloadException": ReloadException,
        "breakpoint": _breakpoint,  # A board has none, but debugging is worth the difference.
        "compile": _compile,
        "eval": _eval,
        "exec": _exec,
        "getattr": _getattr,
        "hasattr": _hasattr,
        "memoryview": _Memoryview,
        "next": _next,
        "open": hardware.drive.open,
        "print": board_print,
        "repr": board_repr,
        "sorted": sorted_list,
    }


def _breakpoint() -> None:
    """Called straight from device code, Python's would look for the debugger on the drive."""
    breakpoint()


def _next(iterator: Any, *default: object) -> Any:
    if default:
        raise TypeError("next() takes no default in CircuitPython")
    return next(iterator)


def _getattr(owner: object, name: str, *default: object) -> Any:
    try:
        return attribute(owner, name)
    except AttributeError:
        if not default:
            raise
        return default[0]


def _hasattr(owner: object, name: str, /) -> bool:
    missing = object()
    return _getattr(owner, name, missing) is not missing


def _compile(source: str | bytes, filename: str, mode: str, /) -> CodeType:
    text = source.encode() if isinstance(source, str) else bytes(source)
    # The brackets tell tracebacks and coverage that there is no file of this name to read.
    name = f"<{filename.strip('<>')}>"
    return compile_for_device(text.strip() if mode == "eval" else text, name, mode)


def _eval(source: Any, names: Any = None, local_names: Any = None, /) -> Any:
    return _run(source, "eval", names, local_names)


def _exec(source: Any, names: Any = None, local_names: Any = None, /) -> None:
    _run(source, "exec", names, local_names)


def _run(source: Any, mode: str, names: Any, local_names: Any) -> Any:
    """As on a board, the code sees its caller's globals but not its locals."""
    if not (isinstance(names, dict | None) and isinstance(local_names, dict | None)):
        raise TypeError("globals and locals must be dicts")
    caller = sys._getframe(2)
    names = caller.f_globals if names is None else names
    names.setdefault("__builtins__", caller.f_builtins)
    code = source if isinstance(source, CodeType) else _compile(source, "<string>", mode)
    return eval(code, names, local_names)
