"""Following a ball through a maze that is too large for the screen, a page at a time."""

from __future__ import annotations

from micropython import const

from carom import TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.layout import Layout

# Tiles that neighbouring pages share. A page turns at the middle of its last tile, so a ball
# must then roll two tiles back to turn it again.
_OVERLAP = const(3)


class Pages:
    """Sets which part of its maze a layout has in view."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout

    def shows(self, x: int, y: int) -> bool:
        """Whether a place in the maze is on the page that is in view."""
        layout = self._layout
        return (
            0 <= x - layout.left * TILE <= layout.columns * TILE
            and 0 <= y - layout.top * TILE <= layout.rows * TILE
        )

    def look_at(self, x: int, y: int) -> bool:
        """Turn to the page of a place in the maze, and return whether that is another page."""
        layout = self._layout
        left = _first_in_view(x, layout.left, layout.columns, layout.maze.width)
        top = _first_in_view(y, layout.top, layout.rows, layout.maze.height)
        if left == layout.left and top == layout.top:
            return False
        layout.origin_x -= (left - layout.left) * layout.tile * TILE
        layout.origin_y -= (top - layout.top) * layout.tile * TILE
        layout.left = left
        layout.top = top
        return True


def _first_in_view(place: int, first: int, shown: int, total: int) -> int:
    """On one axis, where the page should begin. `place` is in units and the rest in tiles."""
    stride = max(shown - _OVERLAP, 1)
    while first + shown < total and place > (first + shown) * TILE - TILE // 2:
        first = min(first + stride, total - shown)
    while first and place < first * TILE + TILE // 2:
        first = (first - 1) // stride * stride
    return first
