"""Folds `NAME = const(...)` as a board's parser does."""

import ast
from typing import Any

from carom_sim.language.syntax import syntax_error

# A board's parser knows the values of these modules' numbers, such as math.pi.
_CONSTANT_MODULES = ("errno", "math")


class ConstantFolder(ast.NodeTransformer):
    """Puts the value in place of each later use. A name that starts with `_` is never stored.

    A board's parser (py/parse.c) does this before it knows about scopes. So a parameter with a
    constant's name reads as the constant, and a local variable or a keyword argument with that
    name is a syntax error.
    """

    def __init__(self, filename: str) -> None:
        self._filename = filename
        self._values: dict[str, Any] = {}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in self._values:
            return node
        if not isinstance(node.ctx, ast.Load):
            raise syntax_error(f"can't assign to the constant {node.id}", node, self._filename)
        return ast.copy_location(ast.Constant(self._values[node.id]), node)

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        if node.arg in self._values:
            message = f"can't use the constant {node.arg} as the name of an argument"
            raise syntax_error(message, node, self._filename)
        return self.generic_visit(node)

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
        names = {part.id for part in ast.walk(expression) if isinstance(part, ast.Name)}
        if names and names.issubset(_CONSTANT_MODULES):
            return node
        if not _is_constant(expression):
            raise syntax_error("not a constant", node, self._filename)
        try:
            value = eval(compile(ast.Expression(expression), self._filename, "eval"), {})
        except (ArithmeticError, TypeError, ValueError):
            raise syntax_error("not a constant", node, self._filename) from None
        self._values[name] = value
        node.value = ast.copy_location(ast.Constant(value), expression)
        return ast.copy_location(ast.Pass(), node) if name.startswith("_") else node


def _is_constant(node: ast.expr) -> bool:
    match node:
        case ast.Tuple(parts) | ast.BoolOp(values=parts):
            return all(map(_is_constant, parts))
        case ast.UnaryOp(ast.Not(), operand):
            return _is_constant(operand)
    return isinstance(node, ast.Constant) or _is_arithmetic(node)


def _is_arithmetic(node: ast.expr) -> bool:
    """A board's parser works out operators only on numbers: not on strings, tuples or bools."""
    match node:
        case ast.BinOp(left, _, right):
            return _is_arithmetic(left) and _is_arithmetic(right)
        case ast.UnaryOp(operator, operand):
            return not isinstance(operator, ast.Not) and _is_arithmetic(operand)
        case ast.BoolOp(values=parts):
            return all(map(_is_arithmetic, parts))
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)
