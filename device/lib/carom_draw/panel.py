"""Text, pictures and boxes that stand in front of a game: what dialogs are made of."""

from __future__ import annotations

from micropython import const

from carom_draw.colours import BLACK
from carom_draw.painter import Grid, Layer, add_grid, add_layer
from carom_draw.picture import Picture, palette_of
from carom_draw.text import add_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

# A box is made of squares of this size. Its nine frames are its corners, edges and middle.
BOX_PIECE = const(6)


class Panel:
    """Lies on `parent`, magnified by `scale`, with its corner `x`, `y` of those pixels in."""

    def __init__(self, parent: Layer, scale: int, x: int = 0, y: int = 0) -> None:
        self._parent = parent
        self.layer = add_layer(parent, scale, x * scale, y * scale)
        self._palettes: dict[tuple[int, int], Palette] = {}  # Texts in the same colours share one.

    def text(self, words: str, colour: int, x: int, y: int, paper: int = BLACK) -> Grid:
        """It is a bare grid, which takes less than half the heap of a Text. `write` changes it."""
        return _move(add_words(self.layer, words, self._palette(colour, paper)), x, y)

    def recolour(self, text: Grid, colour: int, paper: int) -> None:
        palette = self._palette(colour, paper)
        if text.pixel_shader is not palette:
            text.pixel_shader = palette

    def grid(self, picture: Picture, x: int, y: int, columns: int = 1, rows: int = 1) -> Grid:
        return _move(add_grid(self.layer, picture, columns, rows), x, y)

    def box(self, pieces: Picture, width: int, height: int) -> None:
        """A box from the panel's corner. Its sides are multiples of BOX_PIECE."""
        across = width // BOX_PIECE
        down = height // BOX_PIECE
        grid = self.grid(pieces, 0, 0, across, down)
        # Frame 0 is the middle, so only the rim needs setting.
        for x in range(across):
            piece = (x > 0) + (x == across - 1)
            grid[x] = 1 + piece
            grid[(down - 1) * across + x] = 6 + piece
        for y in range(1, down - 1):
            grid[y * across] = 4
            grid[(y + 1) * across - 1] = 5

    def hide(self, is_hidden: bool) -> None:
        if self.layer.hidden != is_hidden:
            self.layer.hidden = is_hidden

    def remove(self) -> None:
        self._parent.remove(self.layer)

    def _palette(self, colour: int, paper: int) -> Palette:
        key = (paper, colour)
        if key not in self._palettes:
            self._palettes[key] = palette_of(key)
        return self._palettes[key]


def _move(grid: Grid, x: int, y: int) -> Grid:
    grid.x = x
    grid.y = y
    return grid
