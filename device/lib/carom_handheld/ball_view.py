"""Balls as sprites."""

from displayio import Group, TileGrid

from carom import TILE, Ball
from carom_handheld import art
from carom_handheld.layout import Layout

_COLOURS = (art.RED, art.ORANGE, art.GREEN, art.CYAN, art.VIOLET)
# By diameter. The second ink is a glint.
_PICTURES = {
    2: ("##", "##"),
    3: (".#.", "#*#", ".#."),
    4: (".##.", "#*##", "####", ".##."),
}


class BallView:
    """Keeps a sprite in `group` for each of some balls, in colours that take turns."""

    def __init__(self, layout: Layout) -> None:
        self.group = Group()
        self._bitmap = art.picture(*_PICTURES[layout.ball])
        self._palettes = [art.inks(colour, art.TEXT) for colour in _COLOURS]
        # Indexing a list is quicker than indexing a Group.
        self._sprites: list[TileGrid] = []
        self._tile = layout.tile
        self._left = layout.offset_x(layout.ball)
        self._top = layout.offset_y(layout.ball)

    def draw(self, balls: "list[Ball]") -> None:
        """Move the sprites to the balls. A hot path: all is in locals, and the loop has no call.

        It allocates only if the number of balls has changed.
        """
        sprites = self._sprites
        if len(sprites) != len(balls):
            self._resize(len(balls))
        tile = self._tile
        left = self._left
        top = self._top
        unit = TILE
        index = 0
        for ball in balls:
            sprite = sprites[index]
            sprite.x = (ball.x * tile + left) // unit
            sprite.y = (ball.y * tile + top) // unit
            index += 1

    def _resize(self, count: int) -> None:
        sprites = self._sprites
        while len(sprites) > count:
            self.group.remove(sprites.pop())
        while len(sprites) < count:
            colours = self._palettes[len(sprites) % len(self._palettes)]
            sprites.append(TileGrid(self._bitmap, pixel_shader=colours))
            self.group.append(sprites[-1])
