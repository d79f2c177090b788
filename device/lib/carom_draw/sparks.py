"""A short flash where a ball meets something."""

from __future__ import annotations

from micropython import const

from carom_draw.items import OUT_OF_SIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Contact
    from carom_draw.layout import Layout
    from carom_draw.picture import Picture
    from carom_draw.stage import Stage

_LIFE_TICKS = const(6)
_FADE_TICKS = const(3)  # For its last ticks, a spark shows its second frame.
_TILE_BITS = const(16)
_ONE_BITS = const(15)


class Sparks:
    """A few sparks, which fade by themselves. A new one takes the place of the oldest."""

    def __init__(self, stage: Stage, layout: Layout, picture: Picture, count: int) -> None:
        self._half_size = picture.width << _TILE_BITS - 1
        self._layout = layout
        # The picture is never magnified, so each body is its own cell.
        self._bodies = [stage.painter.add_sprite(picture)[0] for _ in range(count)]
        self._ticks_left = bytearray(count)
        self._newest_left = 0
        self._oldest = 0

    def at(self, x: int, y: int) -> None:
        """Flash at a place in the maze."""
        layout = self._layout
        if layout.pages and not layout.pages.shows(x, y):
            return
        index = self._oldest
        self._oldest = (index + 1) % len(self._bodies)
        self._ticks_left[index] = self._newest_left = _LIFE_TICKS
        body = self._bodies[index]
        body.x = (x * layout.tile + layout.origin_x - self._half_size) >> _TILE_BITS
        body.y = (y * layout.tile + layout.origin_y - self._half_size) >> _TILE_BITS
        body[0] = 0

    def at_contact(self, contact: Contact) -> None:
        """Flash where a contact's ball touched the wall."""
        radius = contact.ball.radius
        self.at(
            contact.x - (contact.normal_x * radius >> _ONE_BITS),
            contact.y - (contact.normal_y * radius >> _ONE_BITS),
        )

    def _tick(self) -> None:
        if not self._newest_left:
            return
        self._newest_left -= 1
        ticks_left = self._ticks_left
        for index in range(len(ticks_left)):
            left = ticks_left[index]
            if left:
                ticks_left[index] = left - 1
                if left == 1:
                    self._bodies[index].y = OUT_OF_SIGHT
                elif left == _FADE_TICKS + 1:
                    self._bodies[index][0] = 1
