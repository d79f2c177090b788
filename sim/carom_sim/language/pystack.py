"""The small, fixed stack that a board keeps its Python frames on."""

import ast
import sys
from collections.abc import Iterator
from types import CodeType

DEFAULT_BYTES = 2048

_HEADER_BYTES = 20
_SLOT_BYTES = 4
_ALIGNMENT = 8
_SCOPES = (
    ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.ListComp, ast.SetComp,
    ast.DictComp, ast.GeneratorExp,
)  # fmt: skip


class PyStack:
    """Each function pushes as it starts, and takes its bytes from what its caller had left.

    So nothing needs to be popped. That would take a `finally` in each function, which debuggers
    and branch coverage would notice.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        # By the id of a frame: its code, and the bytes that were free once it had started.
        # Holding the frame itself would keep its variables alive after it has returned.
        self._calls: dict[int, tuple[CodeType, int]] = {}

    def push(self, size: int) -> None:
        frame = sys._getframe(1)
        free = self._size
        caller = frame.f_back
        while caller is not None:
            call = self._calls.get(id(caller))
            # If the code differs, this frame never pushed, and has the id of one that is gone.
            if call is not None and call[0] is caller.f_code:
                free = call[1]
                break
            caller = caller.f_back
        if size > free:
            raise RuntimeError("pystack exhausted")
        self._calls[id(frame)] = frame.f_code, free - size


def frame_bytes(function: ast.FunctionDef) -> int:
    """The fewest bytes that a call can take on a board. More could refuse a program that fits."""
    nodes = [node for statement in function.body for node in _in_scope(statement)]
    if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes):
        return 0  # A generator's frame is on the heap.
    names = {node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)}
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    for node in nodes:
        if isinstance(node, ast.Global):
            names.difference_update(node.names)
    operands = max(_operands(node) for node in nodes)
    size = _HEADER_BYTES + _SLOT_BYTES * (len(names) + operands)
    return -(-size // _ALIGNMENT) * _ALIGNMENT


def _in_scope(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if isinstance(node, ast.AnnAssign):
        children: list[ast.AST] = [node.target, node.value] if node.value else []
    elif isinstance(node, ast.If) and isinstance(node.test, ast.Constant):
        children = list(node.body if node.test.value else node.orelse)
    else:
        children = [] if isinstance(node, _SCOPES) else list(ast.iter_child_nodes(node))
    for child in children:
        yield from _in_scope(child)


def _operands(node: ast.AST) -> int:
    """How many values are waiting at once, at least, while an expression is worked out."""
    match node:
        case ast.Call(ast.Name("range")):
            return 1  # A board compiles `for ... in range(...)` without a call.
        case ast.Call():
            waiting = 2 if isinstance(node.func, ast.Attribute) else 1
            values = node.args + [keyword.value for keyword in node.keywords]
            depths = [waiting + place + _operands(value) for place, value in enumerate(values)]
            return max(depths, default=waiting)
        case ast.BinOp() if any(isinstance(part, ast.Name) for part in ast.walk(node)):
            return max(_operands(node.left), 1 + _operands(node.right))
    return 1
