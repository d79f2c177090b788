"""Shortens the names that no other file and no traceback can see. Every line keeps its number.

A board keeps each name that it has ever compiled, at about 20 bytes of heap apiece. Functions'
variables and modules' private variables are a third of the games' names, and here they share a few.
"""

import ast
import builtins
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, product
from string import ascii_lowercase

# Each would leave a name in its module. The parser knows `const` without being told.
_NEEDLESS_LINES = (
    b"from __future__ import annotations",
    b"from micropython import const",
    b"TYPE_CHECKING = False",
)


@lru_cache(maxsize=512)
def shorten_names(source: bytes) -> bytes:
    """For stripped source. If it does not parse it is left alone, so that running it says why."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return source
    outer = _assigned(list(_outside_scopes(tree)))
    private = {name for name in outer if name.startswith("_") and not name.startswith("__")}
    # A class's own variable is also reached as an attribute.
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            private -= _assigned(list(_outside_scopes(node)))
    changes = _renames(list(ast.walk(tree)), private, "_")

    # A comprehension's variable may hide one of these in one line, and not in the next.
    shared = outer | _declared(list(_outside_scopes(tree))) | set(dir(builtins))
    for function in _outer_functions(tree):
        nodes = list(ast.walk(function))
        if not any(isinstance(node, ast.ClassDef) for node in nodes):
            changes += _renames(nodes, _assigned(nodes) - shared, "")

    lines = [b"" if line in _NEEDLESS_LINES else line for line in source.split(b"\n")]
    for node, name in sorted(changes, key=lambda change: -change[0].col_offset):
        line = lines[node.lineno - 1]
        lines[node.lineno - 1] = (
            line[: node.col_offset] + name.encode() + line[node.end_col_offset :]
        )
    return b"\n".join(lines)


def _renames(nodes: Sequence[ast.AST], names: set[str], prefix: str) -> list[tuple[ast.Name, str]]:
    """Each use among `nodes` of those `names` that are safe to change, with its new name."""
    uses = [node for node in nodes if isinstance(node, ast.Name)]
    declared = _declared(nodes)
    # Python 3.11 does not always know where in an f-string a name is.
    quoted = {
        part.id
        for node in nodes
        if isinstance(node, ast.JoinedStr)
        for part in ast.walk(node)
        if isinstance(part, ast.Name)
    }
    names = names - declared - quoted
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute) and prefix}
    taken = (declared | attributes | {use.id for use in uses}) - names
    fresh = (name for name in _short_names(prefix) if name not in taken)
    new = dict(zip(sorted(names), fresh, strict=False))
    return [(use, new[use.id]) for use in uses if use.id in new]


def _short_names(prefix: str) -> Iterator[str]:
    """A letter, then a letter and digits, which can never spell a keyword."""
    for digits in count():
        for *number, letter in product(*["0123456789"] * digits, ascii_lowercase):
            yield prefix + letter + "".join(number)


def _assigned(nodes: Sequence[ast.AST]) -> set[str]:
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}


def _declared(nodes: Sequence[ast.AST]) -> set[str]:
    """The names that are bound in any way but by assignment."""
    names = set()
    for node in nodes:
        match node:
            case ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                names.add(name)
            case ast.AsyncFunctionDef(name) | ast.ExceptHandler(name=str(name)):
                names.add(name)
            case ast.alias(name, other_name):
                names.add(other_name or name.partition(".")[0])
            case ast.Global(listed) | ast.Nonlocal(listed):
                names.update(listed)
    return names


def _outside_scopes(node: ast.AST) -> Iterator[ast.AST]:
    """All within `node`, but nothing within its functions and classes."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield from _outside_scopes(child)


def _outer_functions(node: ast.AST) -> Iterator[ast.FunctionDef]:
    for child in _outside_scopes(node):
        if isinstance(child, ast.FunctionDef):
            yield child
        elif isinstance(child, ast.ClassDef):
            yield from _outer_functions(child)
