"""Where names stand in a program's syntax tree."""

import ast
from collections.abc import Iterable, Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef
# The nodes that spell one name, at a place in the source that is known.
Named = ast.Name | ast.arg | ast.Attribute | ast.alias | ast.ClassDef | Function


class UnsafeError(ValueError):
    """Shortening names might change what the program does. The message names the place."""


def name_of(node: ast.AST) -> str:
    """What a node spells, or nothing."""
    match node:
        case ast.Name(name) | ast.arg(name) | ast.Attribute(attr=name) | ast.alias(name):
            return name
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return name
    return ""


def is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def parameters(function: Function | ast.Lambda) -> list[ast.arg]:
    listed = function.args
    every = [*listed.posonlyargs, *listed.args, listed.vararg, *listed.kwonlyargs, listed.kwarg]
    return [parameter for parameter in every if parameter]


def unplaced_names(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The names that stand somewhere among `nodes` where the tree does not give their place."""
    for node in nodes:
        match node:
            case ast.JoinedStr():
                yield from map(name_of, ast.walk(node))
            case ast.Global(names) | ast.Nonlocal(names):
                yield from names
            case ast.ExceptHandler(name=str(name)):
                yield name
            case ast.alias(name, str(other_name)):
                yield from (name, other_name)
            case ast.Import(aliases):
                yield from (part for alias in aliases for part in alias.name.split("."))
