"""How a game tells its controls: on a card, or one by one in place of the top line."""

from __future__ import annotations

from micropython import const

from carom_draw import mistake
from carom_draw.colours import GREY, NAVY, YELLOW
from carom_draw.text import GLYPH_WIDTH, wrap
from carom_kit._dialog import COLUMNS, ROWS, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit._playing import Playing

_KEY_COLUMNS = const(6)
_MOST_CONTROLS = const(5)
# The arrows stand for the first four. The board's own labels stand for the others.
_BUTTONS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "MENU")
_ARROWS = "↑↓←→"


def brief(playing: Playing) -> None:
    """Before the first play. A game that starts at power-on gets tips, which hold nobody up."""
    runner = playing.runner
    seen = playing.owner + "/.seen"
    if playing.direct:
        runner.banner.show_tips([keys + " " + action for keys, action in _rows(playing)])
    elif not runner.handheld.saves.get(seen):
        runner.later(show_controls, playing)
        runner.save({seen: b"1"})


def show_controls(playing: Playing, then: Callable[[int | None], None] | None = None) -> None:
    rows = _rows(playing)
    about = wrap(playing.game.about, COLUMNS, ROWS - 1 - len(rows))
    columns = _KEY_COLUMNS + max(len(action) for _, action in rows)
    card = Dialog(playing.runner, playing.title, ("OK",), then, about + [" " * columns] * len(rows))
    for row, (keys, action) in enumerate(rows):
        x, y = card.place(len(about) + row, columns)
        card.panel.text(keys, YELLOW, x + (_KEY_COLUMNS - 1 - len(keys)) * GLYPH_WIDTH, y, NAVY)
        card.panel.text(action, GREY, x + _KEY_COLUMNS * GLYPH_WIDTH, y, NAVY)
    playing.runner.push(card)


def _is_control(pair: tuple[str, str]) -> bool:
    return (
        isinstance(pair, (tuple, list))
        and len(pair) == 2
        and all(name in _BUTTONS for name in pair[0].split())
        and len(pair[1]) <= COLUMNS - _KEY_COLUMNS
    )


def _rows(playing: Playing) -> list[tuple[str, str]]:
    controls = playing.game.controls
    if len(controls) > _MOST_CONTROLS or not all(map(_is_control, controls)):
        raise mistake("controls", controls)
    signs = tuple(_ARROWS) + tuple(playing.runner.handheld.labels)
    return [
        ("".join(signs[_BUTTONS.index(name)] for name in keys.split())[: _KEY_COLUMNS - 1], action)
        for keys, action in list(controls) + [("MENU", "pause")]
    ]
