"""Finds the modules that a file may import, without running it."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

_WORD = re.compile(rb"[A-Za-z_]\w*")
# In an .mpy file a name follows a byte for its length, which may look like a letter.
_LIBRARY_WORD = re.compile(rb"(?:carom|adafruit_)\w*")
_IMPORTING_WORD = re.compile(rb"__import__|exec|eval")


class Imports(NamedTuple):
    # Dotted names, with their parent packages. `package.*` stands for all the modules in one.
    names: frozenset[str]
    # Whether the file also imports by names that are only known when it runs.
    has_computed: bool = False


@lru_cache(maxsize=1024)
def find_imports(data: bytes) -> Imports:
    """For source or a compiled module. Imports inside functions count too."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(data)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Imports(mentions(data))
    names: list[str] = []
    understood = set()
    has_computed = False
    # Most nodes are expressions, and skipping those where they cannot import saves much time.
    walk = ast.walk if _IMPORTING_WORD.search(data) else _statements
    for node in walk(tree):  # A call comes before the name that it calls.
        match node:
            case ast.Import(aliases):
                names += [alias.name for alias in aliases]
            case ast.ImportFrom(module, aliases, level=0):
                names += [f"{module}.{alias.name}" for alias in aliases]
            case ast.Call(ast.Name("__import__") as callee, [ast.Constant(str(name)), *rest]):
                names.append(f"{name}.*" if rest else name)
                understood.add(callee)
            case ast.Name("__import__" | "exec" | "eval") | ast.Attribute(attr="__import__"):
                has_computed |= node not in understood
    return Imports(_with_parents(names), has_computed)


def mentions(data: bytes) -> frozenset[str]:
    """Every word in `data`, as if it were the name of a package that is imported whole."""
    words = {*_WORD.findall(data), *_LIBRARY_WORD.findall(data)}
    return _with_parents(f"{word.decode()}.*" for word in words)


def _statements(tree: ast.AST) -> Iterator[ast.AST]:
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for node in getattr(tree, block, ()):
            yield node
            yield from _statements(node)


def _with_parents(names: Iterable[str]) -> frozenset[str]:
    found = set()
    for name in names:
        while name:
            found.add(name)
            name = name.rpartition(".")[0]
    return frozenset(found)
