"""A short flash where a ball meets something."""

from displayio import Group, TileGrid
from micropython import const

from carom import ONE, TILE, Contact
from carom_handheld import art
from carom_handheld.layout import Layout

_LIFE_TICKS = const(6)
_FADE_TICKS = const(3)

# Two frames side by side: the flash, and what is left of it.
_SMALL = (".#.#.#", "#*#...", ".#.#.#")
_LARGE = ("..#..#...#", "..*.......", "#***#..#..", "..*.......", "..#..#...#")


class Sparks:
    """Up to `count` sparks in `group`. Call `tick` once a tick, before striking any.

    Every sprite slows the drawing of all others a little, even while hidden, so they should be
    few. A new spark takes the place of the oldest.
    """

    def __init__(self, layout: Layout, count: int) -> None:
        rows = _LARGE if layout.ball >= 4 else _SMALL
        size = len(rows)
        sheet = art.picture(*rows)
        colours = art.inks(art.ACCENT, art.TEXT)
        self.group = Group()
        self._sprites = [
            TileGrid(sheet, pixel_shader=colours, tile_width=size, tile_height=size)
            for _ in range(count)
        ]
        for sprite in self._sprites:
            sprite.hidden = True
            self.group.append(sprite)
        self._ticks_left = bytearray(count)
        self._newest_left = 0
        self._oldest = 0
        self._layout = layout
        self._size = size
        self.follow_layout()

    def follow_layout(self) -> None:
        """Call this when another part of the maze comes into view."""
        self._offset_x = self._layout.offset_x(self._size)
        self._offset_y = self._layout.offset_y(self._size)

    def tick(self) -> None:
        if not self._newest_left:
            return
        self._newest_left -= 1
        ticks_left = self._ticks_left
        for index in range(len(ticks_left)):
            left = ticks_left[index]
            if left:
                ticks_left[index] = left - 1
                if left == 1:
                    self._sprites[index].hidden = True
                elif left == _FADE_TICKS + 1:
                    self._sprites[index][0] = 1

    def strike_wall(self, contact: Contact) -> None:
        """Flash where a contact's ball touched the wall."""
        radius = contact.ball.radius
        self.strike(
            contact.x - contact.normal_x * radius // ONE,
            contact.y - contact.normal_y * radius // ONE,
        )

    def strike(self, x: int, y: int) -> None:
        """Flash at a place in the maze, in the engine's units."""
        index = self._oldest
        self._oldest = (index + 1) % len(self._sprites)
        self._ticks_left[index] = self._newest_left = _LIFE_TICKS
        tile = self._layout.tile
        sprite = self._sprites[index]
        sprite.x = (x * tile + self._offset_x) // TILE
        sprite.y = (y * tile + self._offset_y) // TILE
        sprite[0] = 0
        sprite.hidden = False
