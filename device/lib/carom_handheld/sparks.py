"""A short flash where a ball meets a wall."""

from displayio import Group, TileGrid
from micropython import const

from carom import TILE, World
from carom.fixed import ONE
from carom_handheld import art
from carom_handheld.layout import Layout

# Every sprite slows the drawing of all others a little, even while hidden, so they are few and
# a new spark takes the place of the oldest.
_SPARKS = const(8)
_LIFE_TICKS = const(6)
_FADE_TICKS = const(3)

# Two frames side by side: the flash, and what is left of it.
_SMALL = (".#.#.#", "#*#...", ".#.#.#")
_LARGE = ("..#..#...#", "..*.......", "#***#..#..", "..*.......", "..#..#...#")


class Sparks:
    """Shows the contacts of a world in `group`."""

    def __init__(self, layout: Layout) -> None:
        rows = _LARGE if layout.ball >= 4 else _SMALL
        size = len(rows)
        sheet = art.picture(*rows)
        colours = art.inks(art.ACCENT, art.TEXT)
        self.group = Group()
        self._sprites = [
            TileGrid(sheet, pixel_shader=colours, tile_width=size, tile_height=size)
            for _ in range(_SPARKS)
        ]
        for sprite in self._sprites:
            sprite.hidden = True
            self.group.append(sprite)
        self._ticks_left = bytearray(_SPARKS)
        self._oldest = 0
        self._tile = layout.tile
        self._ball = layout.ball
        inset = (layout.wall - size + 1) * TILE // 2
        self._left = layout.x * TILE + inset
        self._top = layout.y * TILE + inset

    def tick(self, world: World) -> None:
        """Age the sparks, and strike one for each contact of the world's last step."""
        ticks_left = self._ticks_left
        for index in range(_SPARKS):
            left = ticks_left[index]
            if left:
                ticks_left[index] = left - 1
                if left == 1:
                    self._sprites[index].hidden = True
                elif left == _FADE_TICKS + 1:
                    self._sprites[index][0] = 1
        # Scales a normal to the ball's radius, in the same fractions of a pixel as the rest.
        radius = self._ball * TILE // (2 * ONE)
        for index in range(min(world.contact_count, _SPARKS)):
            contact = world.contacts[index]
            self._strike(
                (contact.x * self._tile - contact.normal_x * radius + self._left) // TILE,
                (contact.y * self._tile - contact.normal_y * radius + self._top) // TILE,
            )

    def _strike(self, x: int, y: int) -> None:
        index = self._oldest
        self._oldest = (index + 1) % _SPARKS
        self._ticks_left[index] = _LIFE_TICKS
        sprite = self._sprites[index]
        sprite.x = x
        sprite.y = y
        sprite[0] = 0
        sprite.hidden = False
