"""The two pictures that a game may have for the kit to show: art/title.png and art/ending.png."""

from __future__ import annotations

from micropython import const

from carom_draw.making import has_picture, read_picture
from carom_kit._dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from carom_draw.picture import Picture
    from carom_kit._playing import Playing

# A dialog with up to this many lines and options leaves room for a picture above it.
_MOST_ROWS = const(3)
_DROP_LINES = const(2)


def read_poster(playing: Playing, name: str) -> Picture | None:
    """The picture at the scale of the text, if the game has it."""
    path = playing.folder + "/art/" + name
    return read_picture(path, zoom=playing.runner.stage.scale) if has_picture(path) else None


def title_card(playing: Playing, arguments: tuple[Any, ...]) -> Dialog:
    """A dialog for an empty screen, under the game's title picture if both fit."""
    title, options, then, lines, lit = arguments
    picture = read_poster(playing, "title") if len(options) + len(lines) <= _MOST_ROWS else None
    card = Dialog(playing.runner, title, options, then, lines, lit, _DROP_LINES * bool(picture))
    if picture:
        scale = card.panel.scale
        x = card.place(0, 0)[0] - picture.width // scale // 2
        card.panel.picture(picture, x, -picture.height // scale - 2)
    return card
