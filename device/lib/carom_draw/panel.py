"""Text, pictures and boxes that stand in front of a game: what dialogs are made of."""

from __future__ import annotations

from micropython import const

from carom_draw.colours import ART, BLACK
from carom_draw.painter import Grid, Layer, add_grid, add_layer
from carom_draw.picture import Picture, read_picture
from carom_draw.text import Counter, Text

# A box is made of squares of this size. Its nine frames are its corners, edges and middle.
BOX_PIECE = const(6)


class Panel:
    """Lies on `parent`, magnified by `scale`, with its corner `x`, `y` of those pixels in."""

    def __init__(self, parent: Layer, scale: int, x: int = 0, y: int = 0) -> None:
        self._parent = parent
        self._layer = add_layer(parent, scale, x * scale, y * scale)

    def text(self, words: str, colour: int, x: int, y: int, paper: int = BLACK) -> Text:
        text = Text(self._layer, words, colour, 0, paper)
        _move(text._grid, x, y)
        return text

    def counter(self, label: str, colour: int, x: int, digits: int, decimals: int = 0) -> Counter:
        counter = Counter(self._layer, label, colour, digits, decimals)
        _move(counter._grid, x, 0)
        return counter

    def grid(self, picture: Picture, x: int, y: int, columns: int = 1, rows: int = 1) -> Grid:
        return _move(add_grid(self._layer, picture, columns, rows), x, y)

    def box(self, width: int, height: int) -> None:
        """A box from the panel's corner. Its sides are multiples of BOX_PIECE."""
        across = width // BOX_PIECE
        down = height // BOX_PIECE
        grid = self.grid(read_picture(ART + "box", 9), 0, 0, across, down)
        # Frame 0 is the middle, so only the rim needs setting.
        for x in range(across):
            piece = (x > 0) + (x == across - 1)
            grid[x] = 1 + piece
            grid[(down - 1) * across + x] = 6 + piece
        for y in range(1, down - 1):
            grid[y * across] = 4
            grid[(y + 1) * across - 1] = 5

    def hide(self, is_hidden: bool) -> None:
        if self._layer.hidden != is_hidden:
            self._layer.hidden = is_hidden

    def remove(self) -> None:
        self._parent.remove(self._layer)


def _move(grid: Grid, x: int, y: int) -> Grid:
    grid.x = x
    grid.y = y
    return grid
