"""Which of Carom's modules are joined into one, because they come and go together."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping

# Each group has these modules, and all that they import at their top and no earlier group has.
# A group stays in memory as long as any of its objects does, so code that only sets things up
# must not share one with code that play needs.
_GROUPS = {
    "carom._engine": ("carom", "carom.level"),
    "carom._boxes": ("carom._boxes",),
    "carom._crowd": ("carom._crowd",),
    "carom_kit._runner": (
        "carom_kit",
        "carom_kit._runner",
        "carom_kit._dialog",
        "carom_draw.looks",
        "carom_handheld.handheld",
        "carom_handheld.buttons",
        "carom_handheld.saves",
        "carom_handheld.sound",
        "carom_handheld.tilt",
    ),
    "carom_kit._playing": ("carom_kit._playing", "carom_draw.ground", "carom_draw.sparks"),
    "carom_draw.direct_painter": ("carom_draw.direct_painter",),
    "carom_kit._power_on": ("carom_kit._power_on",),
    "carom_kit._settings": ("carom_kit._settings",),
    "carom_kit._pack_file": ("carom_kit._pack_file", "carom_kit._records"),
    "carom_kit._scoring": ("carom_kit._scoring", "carom_kit._win_card", "carom_kit._endings"),
    "carom_kit._controls_card": ("carom_kit._controls_card",),
    "carom_draw.staging": ("carom_draw.staging", "carom_draw.displayio_ground"),
}
# These stay apart. Games reach the first as an object, and the others come and go by themselves.
_APART = {
    "carom_kit.tunes",
    "carom._entry",
    "carom.pack",
    "carom.walls",
    "carom_draw.making",
    "carom_handheld.profiles",
    "carom_handheld.save_format",
}
_GAME = re.compile(r"carom_arcade\.games\.\w+\.game")


def find_groups(sources: Mapping[str, bytes], packages: Collection[str]) -> dict[str, list[str]]:
    """Each group's modules, in the order in which they run. No package's own module is in one.

    A game makes a group within its folder, as does each module there that it imports later.
    """
    seen = set(_APART)

    def gather(module: str, within: str) -> Iterator[str]:
        if module in sources and module not in seen and module.startswith(within):
            seen.add(module)
            for imported in _imported_by(ast.parse(sources[module]).body):
                yield from gather(imported, within)
            if module not in packages:
                yield module

    groups = {
        group: [module for root in roots for module in gather(root, "")]
        for group, roots in _GROUPS.items()
    }
    for game in filter(_GAME.fullmatch, sources):
        for root in (game, *_imported_by(list(ast.walk(ast.parse(sources[game]))))):
            groups.setdefault(root, list(gather(root, game.removesuffix("game"))))
    return {group: members for group, members in groups.items() if len(members) > 1}


def _imported_by(statements: Collection[ast.AST]) -> Iterator[str]:
    for statement in statements:
        if isinstance(statement, ast.ImportFrom) and statement.module:
            yield statement.module
            yield from (f"{statement.module}.{alias.name}" for alias in statement.names)
