"""The rectangles that stand in front of the ground."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from carom_draw.picture import Picture

# The `y` of what is not to be seen is this, or lower.
OUT_OF_SIGHT = const(-1000)


class Item:
    """A `picture`, some words or a block, with its corner at the screen's pixel `x`, `y`.

    The painter notes in `old_x` and `old_y` where it is on the screen. After any other change
    than a move, set `is_stale`.
    """

    # Only `Words` have glyphs. An item that has neither those nor a picture is a block of `paper`.
    glyphs: bytearray = None  # type: ignore[assignment]
    paper: int
    scale: int  # That of its panel. Its place and its size are multiples of this.
    # What the painter keeps for this item.
    view: Any
    # These are set only where they differ, which keeps a board's table of attributes smaller.
    picture: Picture | None = None
    frame = 0

    def __init__(self, width: int, height: int, picture: Picture | None = None) -> None:
        self.width = width
        self.height = height
        if picture:
            self.picture = picture
            self.frame = 0
        self.x = self.old_x = 0
        self.y = self.old_y = OUT_OF_SIGHT
        self.is_stale = False

    # With these two, a sprite sets the frame of an item as it does that of a TileGrid.

    def __getitem__(self, _: int) -> int:
        return self.frame

    def __setitem__(self, _: int, frame: int) -> None:
        self.frame = frame
        self.is_stale = True

    def overlaps(self, left: int, top: int, right: int, bottom: int) -> bool:
        return top - self.height < self.y < bottom and left - self.width < self.x < right

    def holds(self, left: int, top: int, right: int, bottom: int) -> bool:
        return bottom - self.height <= self.y <= top and right - self.width <= self.x <= left
