"""Rewrites device code to call the simulator wherever CPython would not do what a board does."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import ast
from typing import Any

from carom_sim.hardware.clock import FOR_PASS_US, WHILE_PASS_US
from carom_sim.language.builtin_types import WATCHED_ATTRIBUTES
from carom_sim.language.methods import CONSTRUCTORS
from carom_sim.language.pystack import frame_bytes

_CONSTRUCTED = frozenset(kind.__name__ for kind in CONSTRUCTORS)


def hook_name(hook: str) -> str:
    """The builtin by which compiled code calls one of the hooks in `board_builtins`."""
    return f"__{hook}__"


def _call(hook: str, where: ast.AST, *arguments: Any) -> ast.Call:
    values = [item if isinstance(item, ast.expr) else ast.Constant(item) for item in arguments]
    return ast.copy_location(ast.Call(ast.Name(hook_name(hook), ast.Load()), values, []), where)


def _statement(hook: str, where: ast.AST, *arguments: Any) -> ast.stmt:
    return ast.copy_location(ast.Expr(_call(hook, where, *arguments)), where)


def _place(line: int) -> ast.AST:
    return ast.Pass(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)


def _prepend(body: list[ast.stmt], hook: str, argument: int) -> None:
    """Start a block with a hook, on the line that would run first without it."""
    runs = (item for item in body if not isinstance(item, ast.Global | ast.Nonlocal))
    first = next(runs, body[0])
    line = min(node.lineno for node in (first, *getattr(first, "decorator_list", ())))
    body.insert(0, _statement(hook, _place(line), argument))


class Hooks(ast.NodeTransformer):
    """The lines must still run in the order in which they were written, with no extra visits.

    A debugger stops at each, and branch coverage counts each move from one line to the next.
    """

    def __init__(self) -> None:
        self._globals: set[str] = set()  # Those declared so far in the present scope.

    def visit_While(self, loop: ast.While) -> ast.AST:
        return self._charge_each_pass(loop, WHILE_PASS_US)

    def visit_For(self, loop: ast.For) -> ast.AST:
        self._charge_each_pass(loop, FOR_PASS_US)
        match loop.iter:
            case ast.Call(ast.Name("range")):
                return loop
        loop.iter = _call("loop_over", loop.iter, loop.iter)
        return loop

    def _charge_each_pass(self, loop: ast.While | ast.For, microseconds: int) -> ast.AST:
        # This lets the clock interrupt a loop that never sleeps. A timer would do so at another
        # place in each run, and sys.settrace would be slow and get in the way of debuggers.
        self.generic_visit(loop)
        _prepend(loop.body, "work", microseconds)
        return loop

    def visit_comprehension(self, loop: ast.comprehension) -> ast.AST:
        """Its passes take no time, but one that runs away must stop."""
        self.generic_visit(loop)
        loop.ifs.insert(0, _call("check_power", loop.target))
        return loop

    def visit_FunctionDef(self, function: ast.FunctionDef) -> ast.AST:
        size = frame_bytes(function)
        self._visit_scope(function)
        if ast.get_docstring(function) is not None:  # A board drops it.
            function.body = function.body[1:] or [ast.copy_location(ast.Pass(), function)]
        if size:
            _prepend(function.body, "push", size)
        return function

    def _visit_scope(self, node: ast.AST) -> ast.AST:
        outer, self._globals = self._globals, set()
        self.generic_visit(node)
        self._globals = outer
        return node

    visit_AsyncFunctionDef = visit_ClassDef = _visit_scope  # noqa: N815

    def visit_Global(self, node: ast.Global) -> ast.AST:
        """A board lets a name be declared again after it has been used."""
        node.names = [name for name in node.names if name not in self._globals]
        self._globals.update(node.names)
        return node if node.names else ast.copy_location(ast.Pass(), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and node.attr in WATCHED_ATTRIBUTES:
            return _call("attribute", node, node.value, node.attr)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Subscript(sequence, ast.Slice() as part, ast.Load()):
                return _call("load_slice", node, sequence, _index(part))
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        match node.targets:
            case [ast.Subscript(sequence, ast.Slice() as part)]:
                return _statement("store_slice", node, node.value, sequence, _index(part))
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is not None:
            node.simple = 0  # CPython then lets the name be a global, as a board does.
        return self.generic_visit(node)

    def visit_Delete(self, node: ast.Delete) -> ast.AST:
        self.generic_visit(node)
        match node.targets:
            case [ast.Subscript(container, index)] if not isinstance(index, ast.Tuple):
                return _statement("delete", node, container, _index(index))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if any(keyword.arg for keyword in node.keywords):
            node.func = _call("taking_keywords", node, node.func)
        elif isinstance(node.func, ast.Name) and node.func.id in _CONSTRUCTED:
            node.func = _call("constructor", node, node.func)
        return node

    # A hook on every operator would make all arithmetic slow. So an operator gets one only if the
    # source shows that an operand is a sequence.

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        on_sequence = _is_sequence(node.left) or _is_sequence(node.right)
        self.generic_visit(node)
        if on_sequence and isinstance(node.op, ast.Add | ast.Mult):
            hook = "add" if isinstance(node.op, ast.Add) else "repeat"
            return _call(hook, node, node.left, node.right)
        if isinstance(node.op, ast.Mod) and _is_text(node.left):
            node.right = _call("shown", node, node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        target = ast.unparse(node.target)
        on_sequence = _is_sequence(node.value) or ast.unparse(node.value) == target
        self.generic_visit(node)
        # The target is read a second time, which is harmless if it is just a dotted name.
        if on_sequence and isinstance(node.op, ast.Add) and target.replace(".", "").isidentifier():
            left = ast.parse(target, mode="eval").body
            for part in ast.walk(left):
                ast.copy_location(part, node)
            node.value = _call("addend", node, left, node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Compare(item, [ast.In() | ast.NotIn() as test], [whole]) if _is_text(item):
                found = _call("contains", node, item, whole)
                return found if isinstance(test, ast.In) else ast.UnaryOp(ast.Not(), found)
        return node

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.AST:
        self.generic_visit(node)
        node.value = _call("formatted", node, node.value)
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        """The program's handlers get the exception in the board's type."""
        self.generic_visit(node)
        if node.handlers:
            # A debugger stops twice on this line, but a traceback cannot do without one.
            line = _place(node.handlers[0].lineno)
            steps = [_statement("raise_as_on_board", line), ast.copy_location(ast.Raise(), line)]
            handler = ast.copy_location(ast.ExceptHandler(None, None, steps), line)
            node.body = [ast.copy_location(ast.Try(node.body, [handler], [], []), node)]
        return node


def _index(index: ast.expr) -> ast.expr:
    """What is in the brackets of a subscript, as an ordinary expression."""
    if isinstance(index, ast.Slice):
        return _call("slice", index, index.lower, index.upper, index.step)
    return index


def _is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_sequence(node: ast.expr) -> bool:
    match node:
        case ast.Constant(str() | bytes()) | ast.JoinedStr() | ast.List() | ast.Tuple():
            return True
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return name in ("array", "bytearray", "bytes", "chr", "format", "str")
        case ast.BinOp(left, ast.Add() | ast.Mult() | ast.Mod(), right):
            return _is_sequence(left) or _is_sequence(right)
    return False
