"""Short names for functions' own variables."""

import ast
import symtable
from collections.abc import Iterator
from itertools import count
from string import ascii_lowercase

from carom_tools.drive.names import (
    Function,
    Named,
    is_private,
    name_of,
    parameters,
    unplaced_names,
)


def rename_locals(tree: ast.Module, fixed: set[str], is_open: bool) -> list[tuple[Named, str]]:
    """Each use of a variable, with its new name. No name in `fixed` changes.

    If the module `is_open` to users' calls, only private functions' parameters change.
    """
    # A board puts a constant in place of every later use of its name, even as a variable.
    assignments = [statement for statement in tree.body if isinstance(statement, ast.Assign)]
    constants = {name_of(target) for statement in assignments for target in statement.targets}
    changes: list[tuple[Named, str]] = []
    for function in _outer_functions(tree):
        nodes = [node for statement in function.body for node in ast.walk(statement)]
        # The variables of these could be another scope's attributes or parameters.
        if any(isinstance(node, ast.ClassDef | ast.Lambda | Function) for node in nodes):
            continue
        uses: list[Named] = [*parameters(function), *(n for n in nodes if isinstance(n, ast.Name))]
        imported = {node.name for node in nodes if isinstance(node, ast.alias)}
        table = symtable.symtable(ast.unparse(function), "function", "exec").get_children()[-1]
        kept = {"self", *fixed, *constants, *imported, *unplaced_names(nodes), *_globals_in(table)}
        if is_open and not is_private(function.name):
            kept.update(parameter.arg for parameter in parameters(function))
        names = {name_of(use) for use in uses} - kept
        taken = {*constants, *imported, *unplaced_names(nodes), *map(name_of, uses)} - names
        letters = (f"{letter}{number or ''}" for number in count() for letter in ascii_lowercase)
        new = dict(
            zip(sorted(names), (name for name in letters if name not in taken), strict=False)
        )
        changes += [(use, new[name_of(use)]) for use in uses if name_of(use) in new]
    return changes


def _outer_functions(node: ast.AST) -> Iterator[Function]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Function):
            yield child
        elif not isinstance(child, ast.expr):
            yield from _outer_functions(child)


def _globals_in(table: symtable.SymbolTable) -> Iterator[str]:
    yield from (symbol.get_name() for symbol in table.get_symbols() if symbol.is_global())
    for child in table.get_children():
        yield from _globals_in(child)
