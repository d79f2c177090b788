"""Compiles the drive's source so that it behaves as on a board, and can always be interrupted."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import __future__

import ast
import warnings
from functools import lru_cache
from types import CodeType
from typing import Any

from carom_sim.hardware.clock import FOR_PASS_US, WHILE_PASS_US
from carom_sim.language.builtin_types import WATCHED_ATTRIBUTES
from carom_sim.language.constants import ConstantFolder
from carom_sim.language.pystack import frame_bytes
from carom_sim.language.syntax import check_syntax


@lru_cache(maxsize=512)
def compile_for_device(source: bytes, filename: str, mode: str = "exec") -> CodeType:
    """As on a board, annotations never run. `filename` is what tracebacks and debuggers show."""
    with warnings.catch_warnings(action="ignore"):  # A board gives none.
        tree = ast.parse(source, filename, mode)
        check_syntax(tree, source, filename)
        tree = _Hooks().visit(ConstantFolder(filename).visit(tree))
        flags = __future__.annotations.compiler_flag
        code: CodeType = compile(
            ast.fix_missing_locations(tree), filename, mode, flags, dont_inherit=True
        )
    return code


def hook_name(hook: str) -> str:
    """The builtin by which compiled code calls one of the hooks in `board_builtins`."""
    return f"__{hook}__"


def _call(hook: str, where: ast.AST, *arguments: Any) -> ast.Call:
    values = [item if isinstance(item, ast.expr) else ast.Constant(item) for item in arguments]
    return ast.copy_location(ast.Call(ast.Name(hook_name(hook), ast.Load()), values, []), where)


def _statement(hook: str, where: ast.AST, *arguments: Any) -> ast.stmt:
    return ast.copy_location(ast.Expr(_call(hook, where, *arguments)), where)


def _prepend(body: list[ast.stmt], hook: str, argument: int) -> None:
    """Start a block with a hook, on the line that would run first without it."""
    runs = (item for item in body if not isinstance(item, ast.Global | ast.Nonlocal))
    first = next(runs, body[0])
    line = min(node.lineno for node in (first, *getattr(first, "decorator_list", ())))
    place = ast.Pass(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    body.insert(0, _statement(hook, place, argument))


class _Hooks(ast.NodeTransformer):
    """Adds calls to the simulator wherever CPython alone would not do what a board does.

    The lines must still run in the order in which they were written, with no extra visits:
    a debugger stops at each, and branch coverage counts each move from one line to the next.
    """

    def visit_While(self, loop: ast.While) -> ast.AST:
        return self._charge_each_pass(loop, WHILE_PASS_US)

    def visit_For(self, loop: ast.For) -> ast.AST:
        return self._charge_each_pass(loop, FOR_PASS_US)

    def _charge_each_pass(self, loop: ast.While | ast.For, microseconds: int) -> ast.AST:
        # This lets the clock interrupt a loop that never sleeps. A timer would do so at another
        # place in each run, and sys.settrace would be slow and get in the way of debuggers.
        self.generic_visit(loop)
        _prepend(loop.body, "work", microseconds)
        return loop

    def visit_FunctionDef(self, function: ast.FunctionDef) -> ast.AST:
        size = frame_bytes(function)
        self.generic_visit(function)
        if ast.get_docstring(function) is not None:  # A board drops it.
            function.body = function.body[1:] or [ast.copy_location(ast.Pass(), function)]
        if size:
            _prepend(function.body, "push", size)
        return function

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and node.attr in WATCHED_ATTRIBUTES:
            return _call("attribute", node, node.value, node.attr)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        part = node.slice
        if isinstance(node.ctx, ast.Load) and isinstance(part, ast.Slice) and part.step:
            return _call("stepped_slice", node, node.value, part.lower, part.upper, part.step)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if any(keyword.arg for keyword in node.keywords):
            node.func = _call("taking_keywords", node, node.func)
        return node

    def _watch_byte_stores(self, node: ast.Assign | ast.AugAssign | ast.Expr) -> ast.AST:
        stores = any(_may_store_a_byte(part) for part in ast.walk(node))
        self.generic_visit(node)
        if not stores:
            return node
        # A try statement costs nothing until something is raised.
        handler = ast.ExceptHandler(None, None, [_statement("store_failed", node), ast.Raise()])
        return ast.copy_location(ast.Try([node], [handler], [], []), node)

    visit_Assign = visit_AugAssign = visit_Expr = _watch_byte_stores  # noqa: N815


def _may_store_a_byte(node: ast.AST) -> bool:
    match node:
        case ast.Subscript(ctx=ast.Store()) | ast.Attribute(attr="append") | ast.Name("bytearray"):
            return True
    return False
