"""Values that Carom 0.1 saved under other names. docs/saves.md lists them."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_handheld.saves import Saves

# A name of today, and the old name, byte and mask that held its number.
_MOVED = (
    ("tanks/strength", "tanks", 0, 255),
    ("tanks/beaten", "tanks", 1, 255),
    ("marble/endless", "endless", 0, 255),
    ("bounce/.seen", "seen", 0, 1),
    ("tanks/.seen", "seen", 0, 2),
    ("cannon/.seen", "seen", 0, 4),
    ("marble/.seen", "seen", 0, 8),
)


def adopt(saves: Saves) -> tuple[str, ...]:
    """Give each old value its new name, unless that has a value already. Returns the old names.

    Nothing is written now, and the old values stay as they are.
    """
    for name, old_name, index, mask in _MOVED:
        old = saves.get(old_name)
        if index < len(old) and (old[index] & mask or mask == 255) and not saves.get(name):
            saves.assume({name: str(old[index] & mask).encode()})
    return tuple({old_name for _, old_name, _, _ in _MOVED})
