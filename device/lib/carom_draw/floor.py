"""A floor, such as sand or a hole, in every tile that has one kind of marker."""

from __future__ import annotations

from bitmaptools import blit, fill_region

from carom_draw import mistake
from carom_draw.painter import Layer, add_grid, set_frame
from carom_draw.picture import Picture

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_draw.layout import Layout


class Floor:
    """A grid under the maze. Its frames are a clear one, and `look` on each of two `grounds`.

    A Picture stands in the middle of the tile. A colour fills it, as does the picture at a path.
    """

    def __init__(
        self,
        layer: Layer,
        layout: Layout,
        level: Level,
        kind: str,
        look: str | int | Picture,
        grounds: tuple[int, ...],
    ) -> None:
        from carom_draw.making import blank
        from carom_draw.resizing import resized

        if not (isinstance(kind, str) and len(kind) == 1 and kind == kind.upper()):
            raise mistake("floor", kind)
        picture = _picture_of(look, layout.tile)
        self._layout = layout
        self._level = level
        self._kind = kind
        tile = layout.tile
        colours = [picture._palette[ink] for ink in range(1, len(picture._palette))]
        sheet = blank(tile, tile, [None] + colours + list(grounds), 3)
        if picture is not look:
            width, height = picture.width, picture.height
            corners = [(x, y) for x in range(0, tile, width) for y in range(0, tile, height)]
        else:
            # The tile's picture begins with its wall, so the open part lies after that.
            room = tile - layout.wall
            width, height = min(picture.width, room), min(picture.height, room)
            corners = [(layout.wall + (room - width) // 2, layout.wall + (room - height) // 2)]
        bitmap = resized(picture._bitmap, len(colours) + 1, width * picture.frames, height)
        for frame in (1, 2):
            left = frame * tile
            fill_region(sheet._bitmap, left, 0, left + tile, tile, len(colours) + frame)
            for x, y in corners:
                shown = min(width, tile - x)
                blit(sheet._bitmap, bitmap, left + x, y, x2=shown, skip_source_index=0)
        self._grid = add_grid(layer, sheet, layout.columns, layout.rows)
        self._grid.x = layout.x
        self._grid.y = layout.y

    def draw(self, floored: bytearray) -> None:
        """Lay the floor on the page that is in view, and mark its cells in `floored`."""
        layout = self._layout
        for cell in range(len(floored)):
            set_frame(self._grid, cell, 0)
        for kind, column, row in self._level.markers:
            x = column - layout.left
            y = row - layout.top
            if kind == self._kind and 0 <= x < layout.columns and 0 <= y < layout.rows:
                self._grid[y * layout.columns + x] = 1 + (column + row) % 2
                floored[y * layout.columns + x] = 1


def _picture_of(look: str | int | Picture, tile: int) -> Picture:
    from carom_draw.making import blank, read_picture

    if isinstance(look, Picture):
        return look
    if isinstance(look, str):
        return read_picture(look)
    plain = blank(tile, tile, (None, look))
    plain._bitmap.fill(1)
    return plain
