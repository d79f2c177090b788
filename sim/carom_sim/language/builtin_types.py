"""What a board's built-in types lack, and which of their methods differ.

The compiler replaces each expression that might use such a feature with a call to a function here.
"""

# ruff: noqa: ANN401 (these take whatever device code passes)

import io
import re
from array import array
from collections import deque
from functools import partial
from types import BuiltinMethodType, FunctionType
from typing import Any

from carom_sim.language.methods import METHODS

_TEXT = """center count endswith find format index isalpha isdigit islower isspace isupper join
    lower lstrip partition replace rfind rindex rpartition rsplit rstrip split splitlines
    startswith strip upper"""
_STREAM = "close flush read readinto readline seek tell write"

# All the public attributes that these have on a board. Those of list, tuple, dict and the sets
# are the same as CPython's.
_ATTRIBUTES: dict[type, str] = {
    str: f"{_TEXT} encode",
    bytes: f"{_TEXT} decode fromhex hex",
    bytearray: f"{_TEXT} decode fromhex hex append extend",
    int: "bit_length from_bytes to_bytes",
    float: "",
    range: "start stop step",
    memoryview: "cast hex itemsize",
    array: "append extend",
    deque: "append appendleft extend pop popleft",
    io.StringIO: f"{_STREAM} getvalue",
    io.BytesIO: f"{_STREAM} getvalue",
    io.TextIOWrapper: f"{_STREAM} readlines",
    io.BufferedReader: f"{_STREAM} readlines",
    re.Pattern: "match search split sub",
    re.Match: "end group groups span start",
}


def _types_lacking() -> dict[str, tuple[type, ...]]:
    lacking: dict[str, tuple[type, ...]] = {}
    for kind, present in _ATTRIBUTES.items():
        for name in set(dir(kind)).difference(present.split()):
            if not name.startswith("_"):
                lacking[name] = (*lacking.get(name, ()), kind)
    return lacking


_LACKING = _types_lacking()
WATCHED_ATTRIBUTES = frozenset((*_LACKING, *METHODS))

_POSITIONAL_FUNCTIONS = (int, bytearray, round, sum, pow, zip)
_POSITIONAL_METHODS = ("split", "replace")


def attribute(owner: Any, name: str) -> Any:
    """`owner.name` as a board has it, if it does."""
    if name in METHODS:
        kinds, method = METHODS[name]
        if isinstance(owner, kinds):
            if not hasattr(type(owner), name):
                return getattr(owner, name, partial(method, owner))
            # A subclass or its instance may have put anything in place of the built-in method.
            found = getattr(owner, name)
            is_built_in = isinstance(found, BuiltinMethodType) and found.__self__ is owner
            return partial(method, owner) if is_built_in else found
    kind = owner if isinstance(owner, type) else type(owner)
    for lacking in _LACKING.get(name, ()):
        # A subclass or its instance may define an attribute of that name, which a board allows.
        if (
            issubclass(kind, lacking)
            and getattr(kind, name) is getattr(lacking, name)
            and (owner is kind or name not in getattr(owner, "__dict__", ()))
        ) or kind is lacking:
            raise AttributeError(f"'{kind.__name__}' object has no attribute '{name}'")
    return getattr(owner, name)


def taking_keywords(function: Any) -> Any:
    """Return a function that is about to be given keywords, or raise if a board's takes none."""
    if type(function) is FunctionType:  # By far the most usual case, so it is settled first.
        return function
    if function is str or function is bytes:
        raise NotImplementedError("keyword argument(s) not implemented - use normal args instead")
    if any(function is positional for positional in _POSITIONAL_FUNCTIONS) or (
        isinstance(getattr(function, "__self__", None), str | bytes | bytearray)
        and function.__name__ in _POSITIONAL_METHODS
    ):
        raise TypeError(f"{function.__name__}() doesn't take keyword arguments")
    return function
