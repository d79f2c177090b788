"""Balls as sprites."""

from displayio import Group, TileGrid

from carom import TILE, World
from carom_handheld import art
from carom_handheld.layout import Layout

# By diameter. The second ink is a glint.
PICTURES = {
    2: ("##", "##"),
    3: (".#.", "#*#", ".#."),
    4: (".##.", "#*##", "####", ".##."),
    5: (".###.", "#*###", "#####", "#####", ".###."),
}


class BallView:
    """Keeps a sprite in `group` for each ball of a world. The balls take `colours` in turn."""

    def __init__(self, layout: Layout, colours: tuple[int, ...]) -> None:
        self.group = Group()
        self._bitmap = art.picture(*PICTURES[layout.ball])
        self._palettes = [art.inks(colour, art.TEXT) for colour in colours]
        # Indexing a list is quicker than indexing a Group.
        self._sprites: list[TileGrid] = []
        self._tile = layout.tile
        # From a ball's centre to its sprite's corner, and half a pixel to round to the nearest.
        inset = (layout.wall - layout.ball + 1) * TILE // 2
        self._left = layout.x * TILE + inset
        self._top = layout.y * TILE + inset

    def draw(self, world: World) -> None:
        """Move the sprites to the balls. A hot path: all is in locals, and the loop has no call."""
        balls = world.balls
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
