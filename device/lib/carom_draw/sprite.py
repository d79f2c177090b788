"""A picture at a place in the maze."""

from __future__ import annotations

from micropython import const

from carom_draw import mistake
from carom_draw.items import OUT_OF_SIGHT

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

    # Only a sprite that follows a ball sets these two. `_size` has its width and its height.
    _ball: Ball | None = None
    _size: int

    def __init__(self, stage: Stage, layout: Layout, picture: Picture, x: int, y: int) -> None:
        self._is_visible = True
        self._layout = layout
        self._picture = picture
        self._body, self._cell = stage.painter.add_sprite(picture)
        self.move(x, y)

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
        return self._cell[0]  # type: ignore[no-any-return]

    @frame.setter
    def frame(self, frame: int) -> None:
        if not (isinstance(frame, int) and 0 <= frame < self._picture.frames):
            raise mistake("frame", self._picture.frames - 1, frame)
        if frame != self._cell[0]:
            self._cell[0] = int(frame)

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
        if not is_shown or (layout.pages and not layout.pages.shows(x, y)):
            self._body.y = OUT_OF_SIGHT
            return
        left = layout.origin_x - self._picture.width * _HALF_TILE
        top = layout.origin_y - self._picture.height * _HALF_TILE
        self._body.x = (x * layout.tile + left) >> _TILE_BITS
        self._body.y = (y * layout.tile + top) >> _TILE_BITS


def follow_balls(sprites: list[Sprite], layout: Layout) -> None:
    """Move sprites to their balls, in a maze that is shown whole.

    A hot path: this is `Sprite._place` with no call, and with all that is shared held in locals.
    """
    tile = layout.tile
    size = left = top = 0
    for sprite in sprites:
        ball: Ball = sprite._ball  # type: ignore[assignment]
        body = sprite._body
        if not (ball.alive and sprite._is_visible):
            body.y = OUT_OF_SIGHT
            continue
        if sprite._size != size:
            size = sprite._size
            left = layout.origin_x - sprite._picture.width * _HALF_TILE
            top = layout.origin_y - sprite._picture.height * _HALF_TILE
        body.x = (ball.x * tile + left) >> _TILE_BITS
        body.y = (ball.y * tile + top) >> _TILE_BITS
