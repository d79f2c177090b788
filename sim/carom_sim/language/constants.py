"""Folds `NAME = const(...)` as a board's parser does."""

import ast
from typing import Any

from carom_sim.language.syntax import syntax_error

_FOLDABLE = (
    ast.Constant, ast.Tuple, ast.Load, ast.BinOp, ast.operator, ast.UnaryOp, ast.unaryop,
    ast.BoolOp, ast.boolop,
)  # fmt: skip
# The parser knows the numbers in these.
_CONSTANT_MODULES = ("errno", "math")


class ConstantFolder(ast.NodeTransformer):
    """Puts the value in place of each later use. A name that starts with `_` is never stored."""

    def __init__(self, filename: str) -> None:
        self._filename = filename
        self._values: dict[str, Any] = {}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in self._values:
            return node
        if not isinstance(node.ctx, ast.Load):
            raise syntax_error(f"can't assign to the constant {node.id}", node, self._filename)
        return ast.copy_location(ast.Constant(self._values[node.id]), node)

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        self.generic_visit(node)
        match node:
            case ast.Assign(
                targets=[ast.Name(name)],
                value=ast.Call(ast.Name("const"), [expression], keywords=[]),
            ):
                return self._define(node, name, expression)
        return node

    def _define(self, node: ast.Assign, name: str, expression: ast.expr) -> ast.stmt:
        parts = list(ast.walk(expression))
        names = {part.id for part in parts if isinstance(part, ast.Name)}
        if names and names.issubset(_CONSTANT_MODULES):
            return node
        if not all(isinstance(part, _FOLDABLE) for part in parts):
            raise syntax_error("not a constant", node, self._filename)
        try:
            value = eval(compile(ast.Expression(expression), self._filename, "eval"), {})
        except (ArithmeticError, TypeError, ValueError):
            raise syntax_error("not a constant", node, self._filename) from None
        self._values[name] = value
        node.value = ast.copy_location(ast.Constant(value), expression)
        return ast.copy_location(ast.Pass(), node) if name.startswith("_") else node
