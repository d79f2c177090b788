"""The screen's layers, which all games and menus share."""

from __future__ import annotations

from displayio import Group

from carom_handheld.text import GLYPH_HEIGHT, GLYPH_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_handheld.layout import Layout
    from carom_handheld.maze_view import MazeView

# Text is doubled on a screen that then still has this many pixels each way.
_SMALLEST_SIDE = 120


class Stage:
    """A line of text in `hud`, and under it `width` by `height` pixels for a maze and `sprites`.

    `hud` and `boxes` are magnified by `scale`. In their pixels the screen is `text_width` by
    `text_height`, which leaves room for `columns` characters: 20 or more.
    """

    def __init__(self, width: int, height: int) -> None:
        self.scale = scale = max(min(width, height) // _SMALLEST_SIDE, 1)
        self.text_width = width // scale
        self.text_height = height // scale
        self.columns = self.text_width // GLYPH_WIDTH
        self.width = width
        self.height = height - GLYPH_HEIGHT * scale
        self.hud = Group(scale=scale)
        # It takes the place of the hud for a while.
        self.banner = Group(scale=scale)
        self._floor = Group(y=GLYPH_HEIGHT * scale)
        self.sprites = Group(y=GLYPH_HEIGHT * scale)
        self.boxes = Group(scale=scale)
        self.scene = Group()
        for layer in (self.hud, self.banner, self._floor, self.sprites, self.boxes):
            self.scene.append(layer)

    def clear(self) -> None:
        """Empty every layer."""
        for layer in (self.hud, self.banner, self._floor, self.sprites, self.boxes):
            while len(layer):
                layer.pop()
        self.hud.hidden = False

    def lay_maze(self, layout: Layout, colours: tuple[int, int, int]) -> MazeView:
        """Put a maze under the sprites of a cleared stage."""
        # It needs the engine, which the menu does not wait for.
        from carom_handheld.maze_view import MazeView

        view = MazeView(layout, colours)
        self._floor.append(view.group)
        return view
