"""A box in the middle of the screen: a title, some lines of text, and options to choose from."""

from __future__ import annotations

from displayio import Group, TileGrid
from micropython import const

from carom_arcade.stage import Stage
from carom_handheld import DOWN, UP, art
from carom_handheld.text import GLYPH_HEIGHT, GLYPH_WIDTH, line, shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# What fits the smallest screen. The rows are those of lines and options together.
COLUMNS = const(18)
ROWS = const(8)

_MARGIN = const(3)
# The box is made of squares of this size: a corner, an edge or the middle.
_PIECE = const(6)
_BOX = art.picture(*[f".{'*' * 16}."] + [f"*{'#' * 16}*"] * 16 + [f".{'*' * 16}."])


class Dialog:
    """The box is `group`, and `index` the option that is lit. `drop` moves it down."""

    def __init__(
        self,
        stage: Stage,
        title: str,
        options: Sequence[str],
        lines: Sequence[str] = (),
        index: int = 0,
        drop: int = 0,
    ) -> None:
        texts = [shorten(text, COLUMNS) for text in ([title] if title else []) + list(lines)]
        span = min(max(len(option) for option in options) + 2, COLUMNS)
        width = max([span] + [len(text) for text in texts]) * GLYPH_WIDTH + 2 * _PIECE
        height = (len(texts) + len(options)) * GLYPH_HEIGHT + (2 if texts else 1) * _PIECE
        self.group = Group(
            x=(stage.text_width - width) // 2, y=(stage.text_height - height) // 2 + drop
        )
        self.group.append(_box(width // _PIECE, height // _PIECE))
        self._width = width
        self._first_line = _MARGIN + bool(title) * GLYPH_HEIGHT
        y = _MARGIN
        for text in texts:
            if text.strip():
                self._add(text, art.ACCENT if y < self._first_line else art.TEXT, y)
            y += GLYPH_HEIGHT
        y += _MARGIN + 1 if texts else 0
        self.rows = []
        for option in options:
            text = (" " + option + " " * span)[:span]
            self.rows.append(self._add(text, art.QUIET_TEXT, y))
            y += GLYPH_HEIGHT
        self.index = index
        self._plain = self.rows[0].pixel_shader
        self._lit = self.rows[index].pixel_shader = art.palette(art.ACCENT, art.PANEL)

    def place(self, line_index: int, columns: int) -> tuple[int, int]:
        """Where in `group` a line of `columns` characters begins."""
        x = (self._width - columns * GLYPH_WIDTH) // 2
        return x, self._first_line + line_index * GLYPH_HEIGHT

    def move(self, pressed: int) -> bool:
        """Obey up and down, and return whether another option is lit."""
        index = (self.index + bool(pressed & DOWN) - bool(pressed & UP)) % len(self.rows)
        if index == self.index:
            return False
        self.rows[self.index].pixel_shader = self._plain
        self.rows[index].pixel_shader = self._lit
        self.index = index
        return True

    def _add(self, text: str, colour: int, y: int) -> TileGrid:
        grid = line(text, colour, self.place(0, len(text))[0], y, art.PANEL)
        self.group.append(grid)
        return grid


def _box(across: int, down: int) -> TileGrid:
    grid = TileGrid(
        _BOX,
        pixel_shader=art.inks(art.PANEL, art.QUIET_TEXT),
        width=across,
        height=down,
        tile_width=_PIECE,
        tile_height=_PIECE,
        default_tile=4,
    )
    for x in range(across):
        piece = (x > 0) + (x == across - 1)
        grid[x] = piece
        grid[(down - 1) * across + x] = 6 + piece
    for y in range(1, down - 1):
        grid[y * across] = 3
        grid[(y + 1) * across - 1] = 5
    return grid
