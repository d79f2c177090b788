"""Refuses the syntax that CPython has and a board's compiler lacks."""

import ast
import linecache

# The nodes are given by name, since the newest of these are not in every CPython's ast module.
_UNKNOWN = {
    "Match": "match statement",
    "TryStar": "except*",
    "TypeAlias": "type statement",
    "TemplateStr": "template string",
}


def syntax_error(message: str, node: ast.AST, filename: str) -> SyntaxError:
    line = getattr(node, "lineno", 1)
    linecache.checkcache(filename)
    return SyntaxError(message, (filename, line, None, linecache.getline(filename, line) or None))


def check_syntax(tree: ast.AST, source: bytes, filename: str) -> None:
    lines = source.splitlines()
    for node in ast.walk(tree):
        for culprit, feature in _missing_features(node, lines):
            raise syntax_error(f"CircuitPython has no {feature}", culprit, filename)


def _missing_features(node: ast.AST, lines: list[bytes]) -> list[tuple[ast.AST, str]]:
    if feature := _UNKNOWN.get(type(node).__name__):
        return [(node, feature)]
    if getattr(node, "type_params", None):
        return [(node, "type parameters")]
    match node:
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set():
            stars = [item for item in node.elts if isinstance(item, ast.Starred)]
            return [(star, "* in a list, tuple or set") for star in stars]
        case ast.Dict() if None in node.keys:
            return [(node, "** in a dict")]
        case ast.arguments(posonlyargs=[first, *_]):
            return [(first, "positional-only parameters")]
        case ast.With() | ast.AsyncWith() if _has_bracketed_items(node, lines):
            return [(node, "brackets around the items of a with statement")]
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return [
                (decorator, f"decorator @{ast.unparse(decorator)}")
                for decorator in node.decorator_list
                if not _is_valid_decorator(decorator)
            ]
    return []


def _has_bracketed_items(node: ast.With | ast.AsyncWith, lines: list[bytes]) -> bool:
    """The tree does not show brackets, so see whether one is still open at the first `as`."""
    target = next((item.optional_vars for item in node.items if item.optional_vars), None)
    if not isinstance(target, ast.Name):
        return False
    text = lines[node.lineno - 1 : target.lineno]
    text[-1] = text[-1][: target.end_col_offset]
    try:
        ast.parse(b"\n".join(text)[node.col_offset :] + b": pass")
    except SyntaxError:
        return True
    return False


def _is_valid_decorator(decorator: ast.expr) -> bool:
    """A board takes a dotted name, perhaps called. It lacks @micropython.native and its kin."""
    name = decorator.func if isinstance(decorator, ast.Call) else decorator
    while isinstance(name, ast.Attribute):
        name = name.value
    return isinstance(name, ast.Name) and name.id != "micropython"
