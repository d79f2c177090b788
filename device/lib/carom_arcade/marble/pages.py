"""Following the marble through a maze that is too large for the screen."""

from __future__ import annotations

from displayio import Group
from micropython import const

from carom import TILE
from carom_arcade.marble.view import OUT_OF_SIGHT
from carom_handheld import art, icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.marble.rules import Rules
    from carom_arcade.stage import Stage
    from carom_handheld.layout import Layout

# Tiles that neighbouring pages share. A page turns as the marble reaches the middle of its last
# tile, so the marble must then roll two tiles back to turn it again.
_OVERLAP = const(3)


class Pages:
    """Sets which part `layout` has in view, and points an arrow at a goal that is out of it."""

    def __init__(self, stage: Stage, layout: Layout, rules: Rules) -> None:
        self._layout = layout
        self._rules = rules
        self._arrow = icons.row((icons.UP,), art.GREEN, -icons.SIZE // 2, -icons.SIZE + 2)
        self._pointer = Group(scale=stage.scale)
        self._pointer.append(self._arrow)
        stage.sprites.append(self._pointer)
        self._point()

    def follow(self) -> bool:
        """Returns whether another page is now in view."""
        layout = self._layout
        ball = self._rules.ball
        left = _first_in_view(ball.x, layout.left, layout.columns, layout.maze.width)
        top = _first_in_view(ball.y, layout.top, layout.rows, layout.maze.height)
        if left == layout.left and top == layout.top:
            return False
        layout.left = left
        layout.top = top
        self._point()
        return True

    def _point(self) -> None:
        """The arrow stands at the rim, on the line from the page's middle to the goal."""
        layout = self._layout
        columns = layout.columns
        rows = layout.rows
        goal = self._rules.course.goal
        # In half tiles.
        x = 2 * (goal % layout.maze.width - layout.left) + 1 - columns
        y = 2 * (goal // layout.maze.width - layout.top) + 1 - rows
        if abs(x) < columns and abs(y) < rows:
            self._pointer.y = OUT_OF_SIGHT
            return
        if abs(x) * rows > abs(y) * columns:
            self._arrow[0] = icons.RIGHT if x > 0 else icons.LEFT
        else:
            self._arrow[0] = icons.DOWN if y > 0 else icons.UP
        far = max(abs(x) * rows, abs(y) * columns)
        across = layout.tile * (columns - 1) // 2
        down = layout.tile * (rows - 1) // 2
        self._pointer.x = layout.x + layout.tile // 2 + across + across * x * rows // far
        self._pointer.y = layout.y + layout.tile // 2 + down + down * y * columns // far


def _first_in_view(place: int, first: int, shown: int, total: int) -> int:
    """On one axis, where the page should begin. `place` is in units and the rest in tiles."""
    stride = max(shown - _OVERLAP, 1)
    while first + shown < total and place > (first + shown) * TILE - TILE // 2:
        first = min(first + stride, total - shown)
    while first and place < first * TILE + TILE // 2:
        first = (first - 1) // stride * stride
    return first
