"""Compiles the drive's source so that no loop can keep the simulator waiting."""

import __future__

import ast
from functools import lru_cache
from types import CodeType

from carom_sim.clock import FOR_PASS_US, WHILE_PASS_US

# The builtin that each loop pass calls. Unlike a timer, it interrupts every run at the same
# place; unlike sys.settrace, it is cheap and leaves debuggers working.
WORK_BUILTIN = "__work__"

# Starts every file name in device code, which tells its frames from the simulator's.
DRIVE_PREFIX = "CIRCUITPY"


@lru_cache(maxsize=512)
def compile_for_device(source: bytes, path: str) -> CodeType:
    """Compile the file at an absolute path on the drive. As on a board, annotations never run."""
    filename = DRIVE_PREFIX + path
    tree = ast.parse(source, filename)
    for node in ast.walk(tree):
        if isinstance(node, ast.While):
            _charge_each_pass(node, WHILE_PASS_US)
        elif isinstance(node, ast.For):
            _charge_each_pass(node, FOR_PASS_US)
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(tree, filename, "exec", flags, dont_inherit=True)
    return code


def _charge_each_pass(loop: ast.While | ast.For, microseconds: int) -> None:
    call = ast.Call(ast.Name(WORK_BUILTIN, ast.Load()), [ast.Constant(microseconds)], [])
    loop.body.insert(0, ast.fix_missing_locations(ast.copy_location(ast.Expr(call), loop)))
