"""Makes Carom's own libraries smaller on a board's heap. Every line keeps its number."""

import ast
import re
from collections.abc import Mapping
from functools import lru_cache

from carom_tools.drive.shortening import shorten_names
from carom_tools.drive.stripping import strip

# No user's code calls into these, so their parameters need not keep their names.
_CLOSED = re.compile(r"lib/(carom_arcade/|carom_handheld/(?!profiles\.py))")
# In CircuitPython a module with no constant object points just past its own table of names, and so
# keeps whatever lies there alive for good: 3,200 bytes, in one run. This constant costs no heap.
_A_CONSTANT = b"\nid(...)\n"
# Once annotations are gone, each of these lines only leaves a name in its module, unless that name
# is still read. The parser needs no import to fold `NAME = const(...)`.
_IDLE_LINES = {
    "annotations": "from __future__ import annotations",
    "const": "from micropython import const",
    "TYPE_CHECKING": "TYPE_CHECKING = False",
}


def shrink(modules: Mapping[str, bytes]) -> dict[str, bytes]:
    """The source of all of Carom's device modules, by path on the drive, made ready for it."""
    return dict(_shrink(tuple(sorted(modules.items()))))


@lru_cache(maxsize=2)
def _shrink(modules: tuple[tuple[str, bytes], ...]) -> Mapping[str, bytes]:
    stripped = {path: _without_idle_lines(strip(source)) for path, source in modules}
    short = shorten_names(stripped, {path for path in stripped if not _CLOSED.match(path)})
    return {path: source + _A_CONSTANT for path, source in short.items()}


def _without_idle_lines(source: bytes) -> bytes:
    tree = ast.parse(source)
    reads = {n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name()], ast.Call(ast.Name("const") as folded, [_], [])):
                reads.discard(folded)
    idle = {line.encode() for name, line in _IDLE_LINES.items() if all(r.id != name for r in reads)}
    lines = source.split(b"\n")
    for statement in tree.body:
        if lines[statement.lineno - 1] in idle:
            lines[statement.lineno - 1] = b""
    return b"\n".join(lines)
