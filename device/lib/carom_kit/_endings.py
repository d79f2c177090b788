"""The card that follows a level that is lost, or one that is won outside the campaign."""

from __future__ import annotations

from micropython import const

from carom_draw.text import wrap
from carom_kit._dialog import COLUMNS, DEAF_TICKS, Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit._playing import Playing

_MOST_LINES = const(6)


def show_end(playing: Playing, result: int | None, words: str) -> None:
    """Offer another try. With no `result`, the level was lost."""
    if result is not None:
        words = playing.game.describe(result)

    def go_on(choice: int | None) -> None:
        if choice:
            playing.runner.later(playing.choose_level)
        else:
            playing.game.restart()

    title = "Try again" if result is None else "You win!"
    options = ("Retry", "Levels") if playing.back and len(playing.levels) > 1 else ("Retry",)
    card = Dialog(playing.runner, title, options, go_on, wrap(words, COLUMNS, _MOST_LINES))
    card.deaf_ticks = DEAF_TICKS
    playing.runner.push(card)
