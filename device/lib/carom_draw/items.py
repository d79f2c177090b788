"""The rectangles that stand in front of the ground."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from carom_draw.picture import Picture

# The `top` of an item that is not to be seen is this, or lower.
OUT_OF_SIGHT = const(-1000)
# No item has this frame, so as an `old_frame` it has the item painted again.
STALE = const(-1)


class Item:
    """Shows one `frame` of a `picture`, from the screen's pixel `left`, `top`. Those three may be set.

    The painter notes in `old_left`, `old_top` and `old_frame` what is on the screen.
    """

    # Only `Words` have glyphs. An item that has neither those nor a picture is a block of `paper`.
    glyphs: bytearray | None = None
    paper: int
    # What the painter keeps for this item.
    view: Any

    def __init__(self, width: int, height: int, picture: Picture | None = None) -> None:
        self.width = width
        self.height = height
        self.picture = picture
        self.left = self.old_left = self.frame = self.old_frame = 0
        self.top = self.old_top = OUT_OF_SIGHT

    def overlaps(self, left: int, top: int, right: int, bottom: int) -> bool:
        return top - self.height < self.top < bottom and left - self.width < self.left < right

    def holds(self, left: int, top: int, right: int, bottom: int) -> bool:
        return bottom - self.height <= self.top <= top and right - self.width <= self.left <= left


def item_of(picture: Picture) -> Item:
    return Item(picture.width, picture.height, picture)
