"""Gives short names to what no user can name in Carom's libraries. Every line keeps its number.

A board keeps each name that it has ever compiled, at about 15 bytes of heap apiece, and takes 7,700
bytes more at the 1,261st. Half of Carom's names are internal, and here those share a few.

`internal_names` decides which names may change throughout the program, and `local_names` which may
change within one function.
"""

import ast
from collections.abc import Collection, Iterable, Mapping

from carom_tools.drive.internal_names import rename_internal_names
from carom_tools.drive.local_names import rename_locals
from carom_tools.drive.names import Function, Named, UnsafeError, name_of


def shorten_names(
    sources: Mapping[str, bytes], public: Collection[str], callable_by_users: Collection[str]
) -> dict[str, bytes]:
    """Stripped `sources` by module name. Raises UnsafeError if the program could tell.

    Users may import any name without an underscore from the `public` modules. In those that are
    `callable_by_users`, they may pass any argument of such a function or method by its name.
    """
    trees = {module: ast.parse(source, module) for module, source in sources.items()}
    nodes = {module: list(ast.walk(tree)) for module, tree in trees.items()}
    internal = rename_internal_names(nodes, public)
    keywords = {n.arg for ns in nodes.values() for n in ns if isinstance(n, ast.keyword) and n.arg}
    shortened = {}
    for module, listed in nodes.items():
        changes = [
            (node, internal[name_of(node)])
            for node in listed
            if isinstance(node, Named) and name_of(node) in internal
        ]
        fixed = keywords | internal.keys()
        changes += rename_locals(trees[module], fixed, module in callable_by_users)
        shortened[module] = _rewrite(module, sources[module], changes)
    return shortened


def _rewrite(module: str, source: bytes, changes: Iterable[tuple[Named, str]]) -> bytes:
    lines = source.split(b"\n")
    edits = []
    for node, new in changes:
        old = name_of(node).encode()
        if isinstance(node, ast.ClassDef | Function):
            row = node.lineno - 1
            start = lines[row].find(b" " + old, node.col_offset) + 1
        else:
            # An attribute's node begins with its owner, so a name is found by its end.
            row = (node.end_lineno or 0) - 1
            start = (node.end_col_offset or 0) - len(old)
        edits.append((row, start, old, new.encode()))
    for row, start, old, short in sorted(edits, reverse=True):
        if not lines[row].startswith(old, start):
            raise UnsafeError(f"{module}:{row + 1}: {old.decode()} is not where it should stand")
        lines[row] = lines[row][:start] + short + lines[row][start + len(old) :]
    return b"\n".join(lines)
