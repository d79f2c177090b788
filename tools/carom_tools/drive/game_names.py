"""Lets the arcade's games share one set of names for what is their own.

A board keeps every name that it has met, so each game that is played would add its own. But nothing
outside a game reaches into it, and two games never meet. The tests do reach in, so this is done
only to what is compiled for a board.
"""

import array
import ast
import builtins
import gc
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, count

from carom_tools.drive.names import Function, is_private, name_of, unplaced_names

_GAMES = "carom_arcade.games."
# All that a game can lay hands on besides Carom's own objects.
_BUILT_IN = (builtins, gc, array.array, bytearray, dict, int, list, set, str, (_ for _ in ()))


def share_game_names(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """`sources` by module name, with each game's own names replaced by Z0, Z1 and so on."""
    trees = {module: ast.parse(source, module) for module, source in sources.items()}
    by_game: dict[str, list[ast.AST]] = defaultdict(list)
    for module, tree in trees.items():
        game = module.split(".")[2] if module.startswith(_GAMES) else ""
        by_game[game] += ast.walk(tree)
    outside = by_game.pop("", [])
    known = {*map(name_of, outside), *_spelt(outside), *chain(*map(dir, _BUILT_IN))}
    known.update(part for module in sources for part in module.split("."))
    for game, nodes in by_game.items():
        own = set(_defined(nodes)) - known - {game.title(), *_spelt(nodes)}
        used = set(map(name_of, nodes))
        spare = (name for number in count() if (name := f"Z{number}") not in used)
        new = {name: next(spare) for name in sorted(own) if not is_private(name)}
        for node in nodes:
            if name_of(node) in new:
                field = next(each for each in ("id", "attr", "arg", "name") if each in node._fields)
                setattr(node, field, new[name_of(node)])
    return {
        module: ast.unparse(trees[module]).encode() if module.startswith(_GAMES) else source
        for module, source in sources.items()
    }


def _defined(nodes: list[ast.AST]) -> Iterator[str]:
    """What is given a value here, but for Python's own hooks. Anything else comes from outside."""
    for node in nodes:
        is_store = isinstance(getattr(node, "ctx", None), ast.Store)
        is_definition = is_store or isinstance(node, Function | ast.ClassDef | ast.arg)
        if is_definition and not name_of(node).startswith("__") and name_of(node):
            yield name_of(node)


def _spelt(nodes: list[ast.AST]) -> Iterator[str]:
    """Names that may be looked up by their spelling, or that stand where they cannot be changed."""
    yield from unplaced_names(node for node in nodes if not isinstance(node, ast.JoinedStr))
    for node in nodes:
        match node:
            case ast.Constant(str(name)) | ast.keyword(str(name)):
                yield name
