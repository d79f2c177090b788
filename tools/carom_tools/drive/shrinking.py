"""Makes Carom's own libraries smaller on a board's heap. Every line keeps its number."""

import ast
import hashlib
import os
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import BadZipFile, ZipFile

import platformdirs

from carom_tools.drive.shortening import shorten_names
from carom_tools.drive.stripping import strip

# The modules that a code.py imports from.
PUBLIC = re.compile(r"carom(_kit)?(\.[a-z]\w*)?|carom_handheld\.profiles|carom_arcade\.launcher")
# The others whose functions and methods users call.
_CALLABLE = re.compile(
    r"carom_kit\._(game|levels|saves)|carom_draw\.(screen|sparks|sprite|text)|carom_handheld\.sound"
)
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
    """The source of all of Carom's device modules, by path on the drive, made ready for it.

    That takes seconds, so the last result is kept in the user's cache folder.
    """
    tools = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    key = hashlib.sha256(repr((sys.version, tools, sorted(modules.items()))).encode()).digest()
    cache = _cache_folder() / "libraries.zip"
    with suppress(OSError, BadZipFile), ZipFile(cache) as archive:
        if archive.comment == key:
            return {name: archive.read(name) for name in archive.namelist()}
    small = _shrink(sorted(modules.items()))
    # A cache that cannot be written only costs time.
    with suppress(OSError):
        cache.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=cache.parent, delete=False) as file, ZipFile(file, "w") as new:
            new.comment = key
            for name, source in small.items():
                new.writestr(name, source)
        os.replace(file.name, cache)
    return small


def _cache_folder() -> Path:
    return platformdirs.user_cache_path("carom", appauthor=False)


def _shrink(modules: list[tuple[str, bytes]]) -> dict[str, bytes]:
    paths = {module_at(path): path for path, _ in modules}
    stripped = {module_at(path): _without_idle_lines(strip(source)) for path, source in modules}
    public = set(filter(PUBLIC.fullmatch, paths))
    short = shorten_names(stripped, public, public | set(filter(_CALLABLE.fullmatch, paths)))
    return {paths[module]: _narrowed(source) + _A_CONSTANT for module, source in short.items()}


def module_at(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _narrowed(source: bytes) -> bytes:
    """Indent by one space for every four, which saves a sixth of the source's room on a drive."""
    tree = ast.parse(source)
    strings = (node for node in ast.walk(tree) if isinstance(node, ast.Constant | ast.JoinedStr))
    within_strings = {row for node in strings for row in range(node.lineno, node.end_lineno or 0)}
    lines = source.split(b"\n")
    for row, line in enumerate(lines):
        if row not in within_strings:
            levels, rest = divmod(len(line) - len(line.lstrip(b" ")), 4)
            if rest:
                return source  # Narrowing might make two different depths the same.
            lines[row] = line[3 * levels :]
    return b"\n".join(lines)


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
