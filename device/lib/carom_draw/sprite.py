"""A picture at a place in the maze."""

from __future__ import annotations

from micropython import const

from carom_draw import mistake
from carom_draw.items import OUT_OF_SIGHT, item_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Ball
    from carom_draw.layout import Layout
    from carom_draw.picture import Picture
    from carom_draw.stage import Stage

_TILE_BITS = const(16)
_HALF_TILE = const(1 << _TILE_BITS - 1)


class Sprite:
    """Its middle is at `x`, `y` in the engine's units. It shows one `frame` while it is `visible`.

    All four may be set, which allocates nothing.
    """

    def __init__(self, stage: Stage, layout: Layout, picture: Picture, x: int, y: int) -> None:
        self._ball: Ball | None = None
        self._is_visible = True
        self._layout = layout
        self._item = item_of(picture)
        self.move(x, y)
        stage.add(self._item)

    def move(self, x: int, y: int) -> None:
        """Set `x` and `y` together."""
        if self._ball:
            raise mistake("ball")
        if not (isinstance(x, int) and isinstance(y, int)):
            raise mistake("move", x, y)
        self._x = x
        self._y = y
        self._place()

    @property
    def x(self) -> int:
        return self._ball.x if self._ball else self._x

    @x.setter
    def x(self, x: int) -> None:
        self.move(x, self._y)

    @property
    def y(self) -> int:
        return self._ball.y if self._ball else self._y

    @y.setter
    def y(self, y: int) -> None:
        self.move(self._x, y)

    @property
    def frame(self) -> int:
        return self._item.frame

    @frame.setter
    def frame(self, frame: int) -> None:
        frames = self._item.picture.frames  # type: ignore[union-attr]
        if not (isinstance(frame, int) and 0 <= frame < frames):
            raise mistake("frame", frames - 1, frame)
        self._item.frame = int(frame)

    @property
    def visible(self) -> bool:
        return self._is_visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        if bool(visible) != self._is_visible:
            self._is_visible = bool(visible)
            self._place()

    def _place(self) -> None:
        layout = self._layout
        ball = self._ball
        x = ball.x if ball else self._x
        y = ball.y if ball else self._y
        is_shown = self._is_visible and (not ball or ball.alive)
        item = self._item
        if not is_shown or (layout.pages and not layout.pages.shows(x, y)):
            item.top = OUT_OF_SIGHT
            return
        item.left = (x * layout.tile + layout.origin_x - item.width * _HALF_TILE) >> _TILE_BITS
        item.top = (y * layout.tile + layout.origin_y - item.height * _HALF_TILE) >> _TILE_BITS


def follow_balls(sprites: list[Sprite], layout: Layout) -> None:
    """Move sprites to their balls, in a maze that is shown whole.

    A hot path: this is `Sprite._place` with no call, and with all that is shared held in locals.
    """
    tile = layout.tile
    origin_x = layout.origin_x
    origin_y = layout.origin_y
    for sprite in sprites:
        ball: Ball = sprite._ball  # type: ignore[assignment]
        item = sprite._item
        if ball.alive and sprite._is_visible:
            item.left = (ball.x * tile + origin_x - item.width * _HALF_TILE) >> _TILE_BITS
            item.top = (ball.y * tile + origin_y - item.height * _HALF_TILE) >> _TILE_BITS
        else:
            item.top = OUT_OF_SIGHT
