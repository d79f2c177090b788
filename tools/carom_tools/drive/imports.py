"""Works out which modules a program may import, without running it."""

import ast
import re
import warnings
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple


class _Imports(NamedTuple):
    names: frozenset[str]
    is_complete: bool  # False if the file also computes a name to import, or runs text as code.


def plain_imports(source: bytes) -> frozenset[str]:
    """The dotted names that `source` imports by name, with their parent packages."""
    imports = _read(source)
    return imports.names if imports else frozenset()


def possible_imports(files: Mapping[str, bytes], modules: Collection[str]) -> set[str]:
    """Those of `modules` that any of `files` may import.

    Where the imports cannot be read off, as in an .mpy file, a broken file or a program that
    computes names, a module counts if its name is there at all.
    """
    code = {name: data for name, data in files.items() if name.endswith((".py", ".mpy"))}
    read = {name: _read(data) if name.endswith(".py") else None for name, data in code.items()}
    computes_names = any(imports and not imports.is_complete for imports in read.values())
    found: set[str] = set()
    for name, imports in read.items():
        if imports is None or computes_names:
            found.update(module for module in modules if _mentions(code[name], module))
        else:
            found.update(imports.names.intersection(modules))
    return found


def _mentions(data: bytes, module: str) -> bool:
    # In an .mpy file, the byte before a name gives its length and may look like a letter.
    return all(re.search(rf"{part}\b".encode(), data) for part in module.split("."))


@lru_cache(maxsize=512)
def _read(source: bytes) -> _Imports | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return None
    names: list[str] = []
    understood = set()
    for node in nodes:
        match node:
            case ast.Import():
                names += [alias.name for alias in node.names]
            case ast.ImportFrom(level=0):
                names += [f"{node.module}.{alias.name}" for alias in node.names]
            case ast.Call(ast.Name("__import__"), [ast.Constant(str(name)), *more]):
                names.append(name)
                for part in (part for argument in more for part in ast.walk(argument)):
                    if isinstance(part, ast.Constant) and isinstance(part.value, str):
                        names.append(f"{name}.{part.value}")
                understood.add(node.func)
    is_complete = not any(_can_import(node) and node not in understood for node in nodes)
    return _Imports(frozenset(part for name in names for part in _with_parents(name)), is_complete)


def _can_import(node: ast.AST) -> bool:
    match node:
        case ast.Name("__import__" | "exec" | "eval") | ast.Attribute(attr="__import__"):
            return True
    return False


def _with_parents(name: str) -> Iterator[str]:
    while name:
        yield name
        name = name.rpartition(".")[0]
