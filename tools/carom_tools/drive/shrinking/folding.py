"""Writes out the whole numbers that Carom's files import by name. Every line keeps its number.

CircuitPython does so only within a file. Each constant that a module imports costs a board about
12 bytes of heap, and each that it defines about 30.
"""

import ast
import operator
from collections.abc import Callable, Collection, Iterator, Mapping

_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.BitOr: operator.or_,
}

_Node = ast.stmt | ast.expr


def fold_constants(sources: Mapping[str, bytes], public: Collection[str]) -> dict[str, bytes]:
    """Stripped `sources` by module name. Only the `public` modules still define their constants.

    If one does not parse all are left alone, so that running it says why.
    """
    try:
        folder = _Folder({name: ast.parse(source) for name, source in sources.items()})
    except (SyntaxError, ValueError):
        return dict(sources)
    return {
        name: _rewrite(source, list(folder.changes(name, name in public)))
        for name, source in sources.items()
    }


class _Folder:
    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        self._trees = trees
        self._known: dict[str, dict[str, int]] = {}
        self._needed = {name: set(_needed_by_name(tree)) for name, tree in trees.items()}
        self._needed_anywhere = set[str]().union(*self._needed.values())

    def changes(self, module: str, is_public: bool) -> Iterator[tuple[_Node, str]]:
        known = self._constants(module)
        for statement in self._trees[module].body:
            match statement:
                case ast.Assign([ast.Name(name)]) if (
                    name in known and not is_public and name not in self._needed_anywhere
                ):
                    yield statement, ""
                case ast.ImportFrom(str(origin), aliases):
                    gone = known.keys() - self._needed[module]
                    left = [ast.unparse(alias) for alias in aliases if alias.name not in gone]
                    yield statement, f"from {origin} import {', '.join(left)}" if left else ""
                case _:
                    yield from _uses(statement, known)

    def _constants(self, module: str) -> dict[str, int]:
        """Those that `module` can name, as `NAME` or `other_module.NAME`."""
        if module in self._known or module not in self._trees:
            return self._known.get(module, {})
        known = self._known[module] = {}
        for statement in self._trees[module].body:
            match statement:
                case ast.ImportFrom(str(origin), aliases):
                    for name in (alias.name for alias in aliases if not alias.asname):
                        if name in self._constants(origin):
                            known[name] = self._constants(origin)[name]
                        for inner, number in self._constants(f"{origin}.{name}").items():
                            known[f"{name}.{inner}"] = number
                case ast.Assign([ast.Name(name)], formula) if name.isupper():
                    if (value := _evaluate(formula, known)) is not None:
                        known[name] = value
        return known


def _needed_by_name(tree: ast.Module) -> Iterator[str]:
    """What cannot be written out: the names in `__all__`, f-strings and unusual imports."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name("__all__")], names):
                yield from ast.literal_eval(names)
            case ast.JoinedStr():
                for part in ast.walk(node):
                    if isinstance(part, ast.Name | ast.Attribute):
                        yield ast.unparse(part).rpartition(".")[2]
            case ast.ImportFrom(names=aliases):
                yield from (one.name for one in aliases if one.asname or node not in tree.body)


def _evaluate(node: ast.expr, known: Mapping[str, int]) -> int | None:
    match node:
        case ast.Constant(int(value)) if not isinstance(value, bool):
            return value
        case ast.Name(name):
            return known.get(name)
        case ast.Call(ast.Name("const"), [inner]):
            return _evaluate(inner, known)
        case ast.UnaryOp(ast.USub(), inner):
            return _evaluate(ast.BinOp(ast.Constant(0), ast.Sub(), inner), known)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            first, second = _evaluate(left, known), _evaluate(right, known)
            if first is not None and second is not None:
                return _OPERATORS[type(sign)](first, second)
    return None


def _uses(node: ast.AST, known: Mapping[str, int]) -> Iterator[tuple[_Node, str]]:
    match node:
        case ast.Name(name, ast.Load()) if name in known:
            yield node, f"({known[name]})"
        case ast.Attribute(ast.Name(module), name) if f"{module}.{name}" in known:
            yield node, f"({known[f'{module}.{name}']})"
        case ast.JoinedStr():
            pass  # Python 3.11 does not always know where in an f-string a name is.
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _uses(child, known)


def _rewrite(source: bytes, changes: list[tuple[_Node, str]]) -> bytes:
    lines = source.split(b"\n")
    for node, text in sorted(changes, key=lambda change: -change[0].col_offset):
        first, last = node.lineno - 1, (node.end_lineno or 0) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines)
