"""Gives short names to what is private in Carom's libraries. Every line keeps its number.

A board keeps each name that it has ever compiled, at about 15 bytes of heap apiece, and takes 7,700
bytes more at the 1,261st. Half of Carom's names are private, and here those share a few.

Only two kinds are changed: a function's own variables, and names that begin with an underscore
and that no other module can mean. A program that could tell the difference is refused.
"""

import ast
import builtins
import re
import symtable
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count
from string import ascii_lowercase
from typing import TypeGuard

# With these, code can reach a variable or a private attribute without spelling its name.
_LOOKING_GLASSES = {"dir", "eval", "exec", "globals", "locals", "vars", "__dict__"}
_BY_STRING = {"delattr", "getattr", "hasattr", "setattr"}

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_Named = ast.Name | ast.arg | ast.Attribute | ast.ClassDef | _Function


class UnsafeError(ValueError):
    """Shortening might change what the program does. The message names the place."""


def shorten_names(
    sources: Mapping[str, bytes], callable_by_users: Collection[str]
) -> dict[str, bytes]:
    """Stripped `sources` by module name.

    In the modules that are `callable_by_users`, only private functions lose their parameters' names.
    """
    trees = {module: ast.parse(source, module) for module, source in sources.items()}
    nodes = {module: list(ast.walk(tree)) for module, tree in trees.items()}
    every = [node for listed in nodes.values() for node in listed]
    homes = defaultdict(set)  # The modules that define a class of each name.
    for module, listed in nodes.items():
        for node in listed:
            if isinstance(node, ast.ClassDef):
                homes[node.name].add(module)
    keywords = {node.arg for node in every if isinstance(node, ast.keyword) and node.arg}
    spared = set(keywords)
    ancestors = {module: _ancestors(module, nodes, homes) for module in nodes}
    for module, listed in nodes.items():
        _check(module, listed, homes)
        spared.update(_shared_names(listed))
        for ancestor in ancestors[module]:
            # A class and its base mean the same attribute by the same name.
            spared.update(set(_attributes(listed)) & set(_attributes(nodes[ancestor])))
    taken = set(map(_name, every)) | spared
    shortened = {}
    for module, source in sources.items():
        unplaced = set(_unplaced(nodes[module]))
        is_open = module in callable_by_users
        # A module has more ancestors than any of its ancestors, so their prefixes differ.
        prefix = "_" + "0" * len(ancestors[module])
        fresh = (name for number in count(1) if (name := f"{prefix}{number}") not in taken)
        changes = _private_changes(nodes[module], spared | unplaced, fresh)
        changes += _local_changes(trees[module], keywords | unplaced, is_open)
        shortened[module] = _rewrite(source, changes)
    return shortened


def _ancestors(
    module: str, nodes: Mapping[str, list[ast.AST]], homes: Mapping[str, set[str]]
) -> set[str]:
    """The other modules that may hold a base, near or far, of one of this module's classes."""
    found: set[str] = set()
    unread = [module]
    while unread:
        for node in nodes[unread.pop()]:
            for base in node.bases if isinstance(node, ast.ClassDef) else ():
                if _name(base) not in homes and not hasattr(builtins, _name(base)):
                    raise UnsafeError(f"{module}:{base.lineno}: this base class cannot be found")
                unread += homes.get(_name(base), set()) - found
                found.update(unread)
    return found - {module}


def _check(path: str, nodes: list[ast.AST], classes: Collection[str]) -> None:
    has_part_name = any(_strings_in(node) == ["_"] for node in nodes)
    for node in nodes:
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) if name in _LOOKING_GLASSES:
                cause = f"{name} can see names that are shortened"
            case ast.Call(ast.Name(name), [_, asked, *_]) if (
                name in _BY_STRING and has_part_name and not isinstance(asked, ast.Constant)
            ):
                cause = f"{name} may be given a private name that is made up as the program runs"
            case ast.Call(ast.Attribute(ast.Name(name))) if name in classes:
                cause = f"a method that is called on the class {name} may be given any `self`"
            case ast.ClassDef(bases=[_, _, *_]):
                cause = "the private attributes of two base classes may be given one name"
            case ast.keyword(None):
                cause = "`**` can pass any parameter by its name"
            case _:
                continue
        raise UnsafeError(f"{path}:{node.lineno}: {cause}")


def _shared_names(nodes: list[ast.AST]) -> Iterator[str]:
    """The names by which this module may reach into another."""
    for node in nodes:
        yield from _strings_in(node)
        match node:
            case ast.alias(name, other_name):
                yield from (*name.split("."), other_name or name)
            case ast.Attribute(owner, name) if _is_private(name) and _name(owner) != "self":
                yield name
            case ast.FunctionDef() | ast.AsyncFunctionDef() if not _has_true_self(node, nodes):
                yield from _attributes(list(ast.walk(node)))


def _has_true_self(function: _Function, nodes: list[ast.AST]) -> bool:
    """Whether any `self` in a function is an instance of the class that it is written in."""
    inner = list(ast.walk(function))
    selves = [node for node in inner if _name(node) == "self"]
    bindings = [n for n in selves if not (isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load))]
    return not selves or (
        bindings == function.args.args[:1]
        and not any(_name(decorator) == "staticmethod" for decorator in function.decorator_list)
        and any(isinstance(node, ast.ClassDef) and function in node.body for node in nodes)
    )


def _unplaced(nodes: list[ast.AST]) -> Iterator[str]:
    """The names that stand somewhere in this module where their exact place is not known."""
    for node in nodes:
        match node:
            case ast.JoinedStr():
                yield from map(_name, ast.walk(node))
            case ast.Global(names) | ast.Nonlocal(names):
                yield from names
            case ast.ExceptHandler(name=str(name)):
                yield name
            case ast.alias(name, other_name):
                yield other_name or name.partition(".")[0]


def _attributes(nodes: list[ast.AST]) -> Iterator[str]:
    """The private attributes that are used among `nodes`, or defined in a class there."""
    for node in nodes:
        if isinstance(node, ast.Attribute):
            yield from filter(_is_private, [node.attr])
        elif isinstance(node, ast.ClassDef):
            for statement in node.body:
                parts = [statement] if isinstance(statement, _Function) else ast.walk(statement)
                yield from filter(_is_private, map(_name, parts))


def _private_changes(
    nodes: list[ast.AST], fixed: set[str], fresh: Iterator[str]
) -> list[tuple[_Named, str]]:
    """A name is changed wherever it stands in the module, so its scopes need not be told apart."""
    uses = [node for node in nodes if isinstance(node, _Named) and _is_private(_name(node))]
    public_parameters = {p.arg for n in nodes if _is_public_function(n) for p in _parameters(n)}
    return _changes(uses, {_name(use) for use in uses} - fixed - public_parameters, fresh)


def _local_changes(tree: ast.Module, fixed: set[str], is_open: bool) -> list[tuple[_Named, str]]:
    # A board puts a constant in place of every later use of its name, even as a variable.
    assigned = [
        node
        for statement in tree.body
        if isinstance(statement, ast.Assign)
        for node in ast.walk(statement)
    ]
    fixed = fixed | set(map(_name, assigned)) | {"self"}
    constants = set(map(_name, assigned))
    changes = []
    for function in _outer_functions(tree):
        nodes = [node for statement in function.body for node in ast.walk(statement)]
        if any(isinstance(node, ast.ClassDef | ast.Lambda | _Function) for node in nodes):
            continue
        uses: list[_Named] = [*_parameters(function)]
        uses += [node for node in nodes if isinstance(node, ast.Name)]
        table = symtable.symtable(ast.unparse(function), "function", "exec").get_children()[-1]
        names = {_name(use) for use in uses} - fixed - set(_globals_in(table))
        if is_open and _is_public_function(function):
            names -= {parameter.arg for parameter in _parameters(function)}
        names = {name for name in names if not name.startswith("_")}
        taken = ({*map(_name, nodes), *map(_name, uses), *_unplaced(nodes)} - names) | constants
        fresh = (f"{letter}{number or ''}" for number in count() for letter in ascii_lowercase)
        changes += _changes(uses, names, (name for name in fresh if name not in taken))
    return changes


def _changes(uses: list[_Named], names: set[str], fresh: Iterator[str]) -> list[tuple[_Named, str]]:
    new = dict(zip(sorted(names), fresh, strict=False))
    return [(use, new[_name(use)]) for use in uses if _name(use) in new]


def _rewrite(source: bytes, changes: Iterable[tuple[_Named, str]]) -> bytes:
    lines = source.split(b"\n")
    edits = []
    for node, new in changes:
        old = _name(node).encode()
        if isinstance(node, ast.ClassDef | _Function):
            row = node.lineno - 1
            start = lines[row].index(old, node.col_offset)
        else:
            # An attribute's node begins with its owner, so a name is found by its end.
            row = (node.end_lineno or 0) - 1
            start = (node.end_col_offset or 0) - len(old)
        edits.append((row, start, old, new.encode()))
    for row, start, old, new_bytes in sorted(edits, reverse=True):
        if not lines[row].startswith(old, start):
            raise UnsafeError(f"line {row + 1}: cannot find {old.decode()} where it should stand")
        lines[row] = lines[row][:start] + new_bytes + lines[row][start + len(old) :]
    return b"\n".join(lines)


def _outer_functions(node: ast.AST) -> Iterator[_Function]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, _Function):
            yield child
        elif not isinstance(child, ast.expr):
            yield from _outer_functions(child)


def _globals_in(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global())
    for child in table.get_children():
        yield from _globals_in(child)


def _parameters(function: _Function | ast.Lambda) -> list[ast.arg]:
    listed = function.args
    every = [*listed.posonlyargs, *listed.args, listed.vararg, *listed.kwonlyargs, listed.kwarg]
    return [parameter for parameter in every if parameter]


def _is_public_function(node: ast.AST) -> TypeGuard[_Function | ast.Lambda]:
    return isinstance(node, _Function | ast.Lambda) and not _is_private(_name(node))


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _strings_in(node: ast.AST) -> list[str]:
    """The words of a string, any of which might be used as a name."""
    is_string = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return re.findall(r"\w+", node.value) if is_string else []  # type: ignore[attr-defined]


def _name(node: ast.AST) -> str:
    """What a node spells, or nothing."""
    match node:
        case ast.Name(name) | ast.arg(name) | ast.Attribute(attr=name):
            return name
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return name
    return ""
