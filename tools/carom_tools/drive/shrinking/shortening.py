"""Shortens the names that no other file and no traceback can see. Every line keeps its number.

A board keeps each name that it has ever compiled, at about 20 bytes of heap apiece, and takes 7,700
bytes more at the 1,261st. Variables, parameters and private attributes are half of the games'
names, and here they share a few.
"""

import ast
import builtins
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, product
from string import ascii_lowercase
from types import UnionType

# Each would leave a name in its module. The parser knows `const` without being told.
_NEEDLESS_LINES = (
    b"from __future__ import annotations",
    b"from micropython import const",
    b"TYPE_CHECKING = False",
)

_Use = ast.Name | ast.arg | ast.Attribute


@lru_cache(maxsize=512)
def names_to_spare(source: bytes, is_public: bool) -> frozenset[str]:
    """The parameters and attributes that this file may share with another, or with a user's."""
    names = {"self"}
    for node in ast.walk(_parse(source) or ast.Pass()):
        match node:
            case ast.keyword(str(name)) | ast.Constant(str(name)):
                names.add(name)
            case ast.Attribute(value=ast.Name("self")):
                pass
            case ast.Attribute(attr=name) if _is_private(name):
                names.add(name)
            case ast.ClassDef(bases=[_, *_]):
                names.update(_private_attributes(list(ast.walk(node))))
            case ast.FunctionDef(name, parameters) if is_public and not _is_private(name):
                names.update(_parameters(list(ast.walk(parameters))))
    return frozenset(names)


@lru_cache(maxsize=512)
def shorten_names(source: bytes, spared: frozenset[str]) -> bytes:
    """For stripped source. `spared` has the `names_to_spare` of every file, this one included.

    If it does not parse it is left alone, so that running it says why.
    """
    tree = _parse(source)
    if tree is None:
        return source
    changes = [*_rename_private_names(tree, spared), *_rename_locals(tree, spared)]
    lines = [b"" if line in _NEEDLESS_LINES else line for line in source.split(b"\n")]
    for use, name in sorted(changes, key=lambda change: -(change[0].end_col_offset or 0)):
        # An attribute's node begins with its owner, so a name is found by its end.
        row, end = (use.end_lineno or 0) - 1, use.end_col_offset or 0
        start = end - len(_name(use).encode())
        lines[row] = lines[row][:start] + name.encode() + lines[row][end:]
    return b"\n".join(lines)


def _parse(source: bytes) -> ast.Module | None:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError):
        return None


def _rename_private_names(tree: ast.Module, spared: frozenset[str]) -> Iterator[tuple[_Use, str]]:
    nodes = list(ast.walk(tree))
    attributes = _private_attributes(nodes)
    # A class's own variable is also reached as an attribute.
    fixed = _declared(nodes) | _parameters(nodes)
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            fixed |= _assigned(list(_outside_scopes(node)))
    variables = set(filter(_is_private, _assigned(list(_outside_scopes(tree)))))
    yield from _renames(nodes, ast.Name, variables - fixed, fixed, "_")
    yield from _renames(nodes, ast.Attribute, attributes - fixed - spared, fixed | spared, "_")


def _rename_locals(tree: ast.Module, spared: frozenset[str]) -> Iterator[tuple[_Use, str]]:
    # A comprehension's variable may hide one of these in one line, and not in the next.
    outer = list(_outside_scopes(tree))
    shared = _assigned(outer) | _declared(outer) | set(dir(builtins))
    for function in _outer_functions(tree):
        nodes = list(ast.walk(function))
        if any(isinstance(node, ast.ClassDef) for node in nodes):
            continue
        # Defaults and decorators are read in the scope round the function.
        heading = [function.args, *function.decorator_list]
        fixed = {n.id for part in heading for n in ast.walk(part) if isinstance(n, ast.Name)}
        fixed |= _declared(nodes) | (_parameters(nodes) & spared)
        names = (_assigned(nodes) | _parameters(nodes)) - shared - fixed
        yield from _renames(nodes, ast.Name | ast.arg, names, fixed, "")


def _renames(
    nodes: Sequence[ast.AST], kind: type | UnionType, names: set[str], fixed: set[str], prefix: str
) -> list[tuple[_Use, str]]:
    """Each use of `names` by a node of that `kind`, with a new name that is none of `fixed`."""
    uses = [node for node in nodes if isinstance(node, _Use) and isinstance(node, kind)]
    # Python 3.11 does not always know where in an f-string a name is.
    quoted = {
        _name(part)
        for node in nodes
        if isinstance(node, ast.JoinedStr)
        for part in ast.walk(node)
        if isinstance(part, _Use)
    }
    names = names - quoted
    taken = fixed | (set(map(_name, uses)) - names)
    fresh = (name for name in _short_names(prefix) if name not in taken)
    new = dict(zip(sorted(names), fresh, strict=False))
    return [(use, new[_name(use)]) for use in uses if _name(use) in new]


def _name(use: _Use) -> str:
    if isinstance(use, ast.Attribute):
        return use.attr
    return use.id if isinstance(use, ast.Name) else use.arg


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _short_names(prefix: str) -> Iterator[str]:
    """A letter, then a letter and digits, which can never spell a keyword."""
    for digits in count():
        for *number, letter in product(*["0123456789"] * digits, ascii_lowercase):
            yield prefix + letter + "".join(number)


def _assigned(nodes: Sequence[ast.AST]) -> set[str]:
    return {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}


def _parameters(nodes: Sequence[ast.AST]) -> set[str]:
    return {node.arg for node in nodes if isinstance(node, ast.arg)}


def _private_attributes(nodes: Sequence[ast.AST]) -> set[str]:
    return {n.attr for n in nodes if isinstance(n, ast.Attribute) and _is_private(n.attr)}


def _declared(nodes: Sequence[ast.AST]) -> set[str]:
    """The names that are bound neither by assignment nor as parameters."""
    names = set()
    for node in nodes:
        match node:
            case ast.FunctionDef(name) | ast.ClassDef(name):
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
