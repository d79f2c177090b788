"""Compiles the drive's source so that it behaves as on a board, and can always be interrupted."""

import __future__

import ast
import re
import warnings
from functools import lru_cache
from types import CodeType

from carom_sim.language.classes import without_mangling
from carom_sim.language.constants import ConstantFolder
from carom_sim.language.hooks import Hooks
from carom_sim.language.syntax import check_syntax

_INDENT = re.compile(rb"^[ \t]+", re.MULTILINE)


@lru_cache(maxsize=512)
def compile_for_device(source: bytes, filename: str, mode: str = "exec") -> CodeType:
    """As on a board, annotations never run. `filename` is what tracebacks and debuggers show."""
    with warnings.catch_warnings(action="ignore"):  # A board gives none.
        try:
            tree = ast.parse(source, filename, mode)
        except TabError:  # To a board, a tab is just spaces up to the next multiple of 8.
            source = _INDENT.sub(lambda indent: indent[0].expandtabs(), source)
            tree = ast.parse(source, filename, mode)
        check_syntax(tree, source, filename)
        tree = Hooks().visit(ConstantFolder(filename).visit(tree))
        flags = __future__.annotations.compiler_flag
        code = compile(ast.fix_missing_locations(tree), filename, mode, flags, dont_inherit=True)
    return without_mangling(code)
