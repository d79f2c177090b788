"""A game's controls, in words for the board's buttons."""

from __future__ import annotations

from micropython import const

from carom_draw import mistake
from carom_kit._dialog import COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._playing import Playing

KEY_COLUMNS = const(6)
_MOST_CONTROLS = const(5)
# The arrows stand for the first four. The board's own labels stand for the others.
_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "MENU")
_ARROWS = "↑↓←→"


def _is_control(pair: tuple[str, str]) -> bool:
    return (
        isinstance(pair, (tuple, list))
        and len(pair) == 2
        and all(name in _BUTTONS for name in pair[0].split())
        and len(pair[1]) <= COLUMNS - KEY_COLUMNS
    )


def control_rows(playing: Playing) -> list[tuple[str, str]]:
    controls = playing.game.controls
    if len(controls) > _MOST_CONTROLS or not all(map(_is_control, controls)):
        raise mistake("controls", controls)
    signs = tuple(_ARROWS) + tuple(playing.runner.handheld.labels)
    return [
        ("".join(signs[_BUTTONS.index(name)] for name in keys.split())[: KEY_COLUMNS - 1], action)
        for keys, action in list(controls) + [("MENU", "pause")]
    ]
