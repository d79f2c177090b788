"""Joins modules that are always in memory together into one, before they are compiled.

A board collects garbage after each import, which takes 10 to 25 ms, and each module costs some
200 bytes of heap besides its code.
"""

import ast
import symtable
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

from carom_tools.drive.names import UnsafeError, is_private, name_of

# Where a global is defined: its module, and its name there. An imported module has no name.
_Symbol = tuple[str, str]


def link(
    sources: Mapping[str, bytes],
    paths: Mapping[str, str],
    groups: Mapping[str, Sequence[str]],
    is_public: Callable[[str], object],
) -> dict[str, bytes]:
    """`sources` by module name, with each of the `groups` joined into a module of the group's name.

    A group lists its modules in the order in which they must run. One that may still be imported
    by name leaves a stand-in behind. Raises UnsafeError if the program could tell the difference.
    """
    return _Linker(sources, paths, groups, is_public).link()


class _Linker:
    def __init__(
        self,
        sources: Mapping[str, bytes],
        paths: Mapping[str, str],
        groups: Mapping[str, Sequence[str]],
        is_public: Callable[[str], object],
    ) -> None:
        self._trees = {module: ast.parse(source, module) for module, source in sources.items()}
        self._paths = paths
        self._groups = groups
        self._home = {module: group for group, members in groups.items() for module in members}
        self._globals = {module: dict(self._bound(module)) for module in sources}
        # The globals that something outside their group may ask for.
        self._shared = {
            self._resolve(symbol)
            for module, symbol in self._imports()
            if self._home.get(module, module) != self._home.get(self._resolve(symbol)[0])
        }
        objects = {module for module, name in self._shared if not name}
        self._named = {module for module in self._home if is_public(module) or module in objects}
        for module in self._named:
            self._shared.update(map(self._resolve, self._globals[module].values()))
        # By group, the name that each symbol has in it.
        self._names = {group: self._choose_names(members) for group, members in groups.items()}

    def link(self) -> dict[str, bytes]:
        linked = {}
        for module, tree in self._trees.items():
            if module not in self._home:
                linked[module] = self._redirected(tree.body)
            elif module in self._named:
                symbols = [pair for pair in self._globals[module].items() if pair[0][0] != "_"]
                linked[module] = [self._import(self._resolve(s), name) for name, s in symbols]
        for group, members in self._groups.items():
            linked[group] = [line for module in members for line in self._joined(module)]
        return {module: _source(body) for module, body in linked.items()}

    def _imports(self) -> Iterator[tuple[str, _Symbol]]:
        """Each import, after the module that has it. One inside a function belongs to none."""
        for module, tree in self._trees.items():
            for node in ast.walk(tree):
                if isinstance(node, ast.Import | ast.ImportFrom):
                    importer = module if node in tree.body else ""
                    yield from ((importer, symbol) for _, symbol in _imported(node))

    def _bound(self, module: str) -> Iterator[tuple[str, _Symbol]]:
        """The module's globals."""
        for statement in self._trees[module].body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                yield from _imported(statement)
            elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
                yield statement.name, (module, statement.name)
            elif isinstance(statement, ast.Assign):
                for target in statement.targets:
                    yield from ((name, (module, name)) for name in _variables(target))
            elif module in self._home and not isinstance(statement, ast.Expr | ast.Pass):
                raise UnsafeError(f"{module}:{statement.lineno}: this may define any global")

    def _resolve(self, symbol: _Symbol) -> _Symbol:
        module, name = symbol
        if f"{module}.{name}" in self._trees:
            return f"{module}.{name}", ""
        origin = self._globals.get(module, {}).get(name, symbol)
        return symbol if origin == symbol else self._resolve(origin)

    def _choose_names(self, members: Sequence[str]) -> dict[_Symbol, str]:
        """A symbol keeps its name, unless it is taken, or is a variable or builtin of another."""
        others = set()
        for module in members:
            others |= _variables(self._trees[module]) - self._globals[module].keys()
        used = others.union(*(self._globals[module] for module in members))
        constants = {
            (module, name) for module in members for name in _constants(self._trees[module])
        }
        names: dict[_Symbol, str] = {}
        for module in members:
            for name, origin in self._globals[module].items():
                if (symbol := self._resolve(origin)) in names:
                    continue
                # A board stores no constant whose name begins with an underscore.
                is_hidden = symbol in constants and symbol not in self._shared
                if name in others or name in names.values() or (is_hidden and not is_private(name)):
                    spares = (f"{'_' if is_hidden else 'Z'}{number}" for number in count())
                    name = next(spare for spare in spares if spare not in used)
                    used.add(name)
                names[symbol] = name
        return names

    def _joined(self, module: str) -> Iterator[ast.stmt]:
        group = self._home[module]
        names = self._names[group]
        new = {name: names[self._resolve(origin)] for name, origin in self._globals[module].items()}
        _check(module, self._trees[module], new)
        for statement in self._trees[module].body:
            if isinstance(statement, ast.Import | ast.ImportFrom):
                for name, origin in _imported(statement):
                    symbol = self._resolve(origin)
                    if self._home.get(symbol[0]) != group or not symbol[1]:
                        yield self._import(symbol, new[name])
                continue
            if isinstance(statement, ast.FunctionDef | ast.ClassDef):
                statement.name = new[statement.name]
            yield from self._redirected([_Renamer(new, self._paths[module]).visit(statement)])

    def _redirected(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """`body`, with its imports going straight to where each thing now is."""
        result: list[ast.stmt] = []
        for statement in body:
            if isinstance(statement, ast.ImportFrom) and statement.module in self._trees:
                result += (self._import(self._resolve(s), n) for n, s in _imported(statement))
                continue
            for part in (statement, *getattr(statement, "handlers", ())):
                for field in ("body", "orelse", "finalbody"):
                    if hasattr(part, field):
                        setattr(part, field, self._redirected(getattr(part, field)))
            result.append(statement)
        return result

    def _import(self, symbol: _Symbol, alias: str) -> ast.stmt:
        module, name = symbol
        if not name:
            module, _, name = module.rpartition(".")
        elif module in self._home:
            module, name = self._home[module], self._names[self._home[module]][symbol]
        names = [ast.alias(name, None if alias == name else alias)]
        return ast.ImportFrom(module, names, 0) if module else ast.Import(names)


class _Renamer(ast.NodeTransformer):
    """Gives a module's globals their `new` names, in all its scopes."""

    def __init__(self, new: Mapping[str, str], path: str) -> None:
        self._new, self._path = new, path

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id == "__file__":
            return ast.Constant("/" + self._path)
        node.id = self._new.get(node.id, node.id)
        return node


def _check(module: str, tree: ast.Module, new: Mapping[str, str]) -> None:
    """Raise UnsafeError if the module would behave otherwise with the `new` names for globals."""
    if any("." in name for name in new):
        raise UnsafeError(f"{module}: `import a.b` cannot be followed; write `from a import b`")
    scopes = symtable.symtable(ast.unparse(tree), module, "exec").get_children()
    while scopes:
        scope = scopes.pop()
        scopes += scope.get_children()
        for symbol in scope.get_symbols():
            name = symbol.get_name()
            if symbol.is_declared_global() or (symbol.is_local() and new.get(name, name) != name):
                raise UnsafeError(f"{module}: {scope.get_name()} binds {name}, which is a global")


def _imported(statement: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, _Symbol]]:
    for alias in statement.names:
        if isinstance(statement, ast.ImportFrom):
            yield alias.asname or alias.name, (statement.module or "", alias.name)
        else:
            yield alias.asname or alias.name, (alias.name, "")


def _constants(tree: ast.Module) -> Iterator[str]:
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("const"))):
                yield name


def _variables(tree: ast.AST) -> set[str]:
    kinds = ast.Name | ast.arg | ast.alias
    return {name_of(node) for node in ast.walk(tree) if isinstance(node, kinds)}


def _source(body: list[ast.stmt]) -> bytes:
    module = ast.fix_missing_locations(ast.Module(body, []))
    for node in ast.walk(module):
        match node:
            # A board makes no tuple for `a, b = c, d`, unless it has the brackets of `unparse`.
            case ast.Assign([ast.Tuple()], ast.Tuple([_, _, *_] as values)):
                node.value = ast.Name(", ".join(map(ast.unparse, values)))
    return ast.unparse(module).encode() + b"\n"
