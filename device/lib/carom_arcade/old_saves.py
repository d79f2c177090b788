"""Values that Carom 0.1 saved under other names. docs/saves.md lists them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_handheld.saves import Saves

# A name of today, and the old name and the byte that held its number.
_MOVED = (
    ("tanks/strength", "tanks", 0),
    ("tanks/beaten", "tanks", 1),
    ("marble/endless", "endless", 0),
)
_OLD_NAMES = ("tanks", "endless", "seen")


def adopt(saves: Saves) -> tuple[str, ...]:
    """Give each old value its new name, unless that has a value already. Returns the old names.

    Nothing is written now, and the old values stay as they are.
    """
    for name, old_name, index in _MOVED:
        old = saves.get(old_name)
        if index < len(old) and not saves.get(name):
            saves.assume({name: str(old[index]).encode()})
    return _OLD_NAMES
