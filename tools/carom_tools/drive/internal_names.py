"""Short names for what is internal to a program: private names, and private modules' functions.

A name is changed wherever it stands in the whole program, so scopes need not be told apart. Two
names get the same short one only if they can never meet: not in one module, and not on one object.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import count

from carom_tools.drive.names import (
    Function,
    UnsafeError,
    is_private,
    name_of,
    parameters,
    unplaced_names,
)

# With these, code can reach a variable or a private attribute without spelling its name.
_LOOKING_GLASSES = {"dir", "eval", "exec", "globals", "locals", "vars", "__dict__"}
_BY_STRING = {"delattr", "getattr", "hasattr", "setattr"}

_Modules = Mapping[str, list[ast.AST]]  # All the nodes of each, with the module's own first.


def rename_internal_names(modules: _Modules, public: Collection[str]) -> dict[str, str]:
    """The new name for each that may change. Raises UnsafeError if the program could tell."""
    homes = defaultdict(set)  # The modules that define a class of each name.
    users = defaultdict(set)  # The modules in which each name stands.
    for module, nodes in modules.items():
        for node in nodes:
            users[name_of(node)].add(module)
            if isinstance(node, ast.ClassDef):
                homes[node.name].add(module)
    names = set(filter(is_private, users))
    kept = set(dir(builtins))
    for module, nodes in modules.items():
        _check(module, nodes, homes)
        names.update(_defined_at_top(nodes[0]))
        kept.update(unplaced_names(nodes), _outward_names(nodes, modules))
        if module in public:
            kept.update(name for name in _bound_at_top(nodes[0]) if not is_private(name))
    ancestors = {module: _ancestors(module, modules, homes) for module in modules}
    taken = users.keys() | kept
    # For each short name: the modules that use it, and those that hold their base classes.
    slots: list[tuple[str, set[str], set[str]]] = []
    renamed = {}
    for name in sorted(names - kept, key=lambda name: (-len(users[name]), name)):
        own = users[name]
        above = {ancestor for module in own for ancestor in ancestors[module]}
        # An underscore matters to a board: it stores no constant whose name begins with one.
        initial = "_" if is_private(name) else "Z"
        alike = (slot for slot in slots if slot[0].startswith(initial))
        slot = next((s for s in alike if not (s[1] & own or s[1] & above or s[2] & own)), None)
        if slot is None:
            short = next(new for number in count() if (new := f"{initial}{number}") not in taken)
            taken.add(short)
            slots.append(slot := (short, set(), set()))
        renamed[name] = slot[0]
        slot[1].update(own)
        slot[2].update(above)
    return renamed


def _check(module: str, nodes: list[ast.AST], classes: Collection[str]) -> None:
    has_part_name = any(isinstance(node, ast.Constant) and node.value == "_" for node in nodes)
    for node in nodes:
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) if name in _LOOKING_GLASSES:
                cause = f"{name} can see names that are shortened"
            case ast.Call(ast.Name(name), [_, asked, *_]) if (
                name in _BY_STRING and has_part_name and not isinstance(asked, ast.Constant)
            ):
                cause = f"{name} may be given a private name that is made up as the program runs"
            case ast.Call(ast.Attribute(ast.Name(name))) if name in classes:
                cause = f"a method that is called on the class {name} may be given any `self`"
            case ast.ClassDef(bases=[_, _, *_]):
                cause = "the private attributes of two base classes may be given one name"
            case ast.keyword(None):
                cause = "`**` can pass any parameter by its name"
            case ast.alias("*") | ast.ImportFrom(level=1 | 2 | 3):
                cause = "only an import that spells its module and its names can be followed"
            case _:
                continue
        raise UnsafeError(f"{module}:{node.lineno}: {cause}")


def _defined_at_top(tree: ast.AST) -> Iterator[str]:
    """Functions and variables. Classes keep their names, which errors and `repr` show."""
    for statement in ast.iter_child_nodes(tree):
        match statement:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) if not name.startswith("__"):
                yield name


def _bound_at_top(node: ast.AST) -> Iterator[str]:
    """Every name that stands outside the bodies of functions and classes."""
    for child in ast.iter_child_nodes(node):
        yield name_of(child)
        if not isinstance(child, Function | ast.ClassDef):
            yield from _bound_at_top(child)


def _outward_names(nodes: list[ast.AST], modules: _Modules) -> Iterator[str]:
    """The names that may mean something outside the program, or on any object at all."""
    methods = [n for c in nodes if isinstance(c, ast.ClassDef) for n in c.body]
    true_selves = {node for method in methods for node in _true_selves(method)}
    for node in nodes:
        match node:
            case ast.Constant(str(name)) | ast.keyword(str(name)):
                yield name
            case ast.Attribute(owner, name) if owner not in true_selves or not is_private(name):
                yield name
            case ast.ImportFrom(origin, aliases):
                names = (alias.name for alias in aliases)
                yield from (n for n in names if origin not in modules or f"{origin}.{n}" in modules)
            case ast.ClassDef():
                yield from (name for name in _bound_at_top(node) if not is_private(name))
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                if not is_private(name_of(node)):
                    yield from (parameter.arg for parameter in parameters(node))


def _true_selves(method: ast.AST) -> list[ast.AST]:
    """The uses of `self` in a method, if they all mean an instance of the method's class."""
    if not isinstance(method, Function) or "staticmethod" in map(name_of, method.decorator_list):
        return []
    selves = [node for node in ast.walk(method) if name_of(node) == "self"]
    bindings = [n for n in selves if not (isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load))]
    return selves if bindings == method.args.args[:1] else []


def _ancestors(module: str, modules: _Modules, homes: Mapping[str, set[str]]) -> set[str]:
    """The modules that may hold a base, near or far, of one of this module's classes."""
    found: set[str] = set()
    unread = [module]
    while unread:
        for node in modules[unread.pop()]:
            for base in node.bases if isinstance(node, ast.ClassDef) else ():
                if name_of(base) not in homes and not hasattr(builtins, name_of(base)):
                    raise UnsafeError(f"{module}:{base.lineno}: this base class cannot be found")
                unread += homes.get(name_of(base), set()) - found
                found.update(unread)
    return found
