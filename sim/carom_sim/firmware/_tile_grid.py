"""Gives Blinka's TileGrid the core's bounds, wide tile numbers and dirty areas."""

# ruff: noqa: ANN401 (these take whatever device code passes)

from array import array
from typing import Any

from displayio import Bitmap, ColorConverter, OnDiskBitmap, Palette, TileGrid

from ._arguments import cell, exactly, integer, within, wrapped
from ._mending import convert, mends, original, seal, truth

_blinka = original(TileGrid)


def shader(value: object, name: str = "pixel_shader") -> Any:
    return exactly(value, name, Palette, ColorConverter)


def _bitmap(value: object, name: str = "bitmap") -> Any:
    return exactly(value, name, Bitmap, OnDiskBitmap)


@mends(TileGrid)
class _TileGrid:
    def __init__(
        self: Any,
        bitmap: Any,
        *,
        pixel_shader: object,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        _blinka.__init__(
            self,
            _bitmap(bitmap),
            pixel_shader=shader(pixel_shader),
            width=integer(width, "width"),
            height=integer(height, "height"),
            # Blinka refuses the empty tile of an empty bitmap; the core shows nothing.
            tile_width=integer(tile_width, "tile_width") or bitmap.width or 1,
            tile_height=integer(tile_height, "tile_height") or bitmap.height or 1,
            x=wrapped(x, "x"),
            y=wrapped(y, "y"),
        )
        code, mask = ("H", 0xFFFF) if self._tiles_in_bitmap > 255 else ("B", 0xFF)
        self._tiles = array(code, [integer(default_tile, "default_tile") & mask]) * len(self._tiles)

    def __getitem__(self: Any, index: object) -> Any:
        x, y = cell(index, self._width_in_tiles, self._height_in_tiles)
        return self._tiles[y * self._width_in_tiles + x]

    def __setitem__(self: Any, index: object, tile: int) -> None:
        x, y = cell(index, self._width_in_tiles, self._height_in_tiles)
        self._set_tile(x, y, within(tile, 0, self._tiles_in_bitmap - 1, "tile"))

    def __iter__(self) -> None:
        raise TypeError("'TileGrid' object isn't iterable")

    def _get_refresh_areas(self: Any, areas: list[object]) -> None:
        before = len(areas)
        _blinka._get_refresh_areas(self, areas)
        # The core still joins a move's two areas when their box is exactly twice the grid.
        if len(areas) == before + 2 and (
            self._dirty_area.size() == 2 * self._pixel_width * self._pixel_height
        ):
            areas[before:] = [self._dirty_area]

    def _finish_refresh(self: Any) -> None:
        if self._needs_refresh:  # Blinka leaves this set after drawing the whole screen.
            self._needs_refresh = False
        _blinka._finish_refresh(self)

    def _get_previous_area(self: Any, area: Any) -> bool:
        self._previous_area.copy_into(area)
        return not area.empty()


for _name in ("hidden", "flip_x", "flip_y", "transpose_xy"):
    convert(TileGrid, _name, truth)
convert(TileGrid, "x", wrapped)
convert(TileGrid, "y", wrapped)
convert(TileGrid, "bitmap", _bitmap)
convert(TileGrid, "pixel_shader", shader)
seal(TileGrid)
