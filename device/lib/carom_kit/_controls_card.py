"""The card that tells of a game and its controls."""

from __future__ import annotations

from carom_draw.colours import GREY, NAVY, YELLOW
from carom_draw.text import GLYPH_WIDTH, wrap
from carom_kit._briefing import KEY_COLUMNS, control_rows
from carom_kit._dialog import COLUMNS, ROWS, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom_kit._playing import Playing


def show_controls(playing: Playing, then: Callable[[int | None], None] | None) -> None:
    rows = control_rows(playing)
    about = wrap(playing.game.about, COLUMNS, ROWS - 1 - len(rows))
    columns = KEY_COLUMNS + max(len(action) for _, action in rows)
    card = Dialog(playing.runner, playing.title, ("OK",), then, about + [" " * columns] * len(rows))
    for row, (keys, action) in enumerate(rows):
        x, y = card.place(len(about) + row, columns)
        card.panel.text(keys, YELLOW, x + (KEY_COLUMNS - 1 - len(keys)) * GLYPH_WIDTH, y, NAVY)
        card.panel.text(action, GREY, x + KEY_COLUMNS * GLYPH_WIDTH, y, NAVY)
    playing.runner.push(card)
