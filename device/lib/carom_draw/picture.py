"""Pictures and their palettes."""

from __future__ import annotations

from displayio import Bitmap, Palette, TileGrid

from carom_draw import mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any


class Picture:
    """What a sprite shows: one or more `frames`, each `width` by `height` pixels on the screen.

    Get one from the screen. A picture never changes, so any number of sprites may share it.
    """

    _inked: Any = None  # What the direct painter keeps of it.

    def __init__(self, bitmap: Bitmap, palette: Palette, frames: int = 1, scale: int = 1) -> None:
        self.frames = frames
        self.width = bitmap.width // frames * scale
        self.height = bitmap.height * scale
        self._bitmap = bitmap
        self._palette = palette
        self._scale = scale


def grid_of(picture: Picture, columns: int = 1, rows: int = 1) -> TileGrid:
    """A grid of the picture's frames, with frame 0 in every cell. It ignores the scale."""
    bitmap = picture._bitmap
    return TileGrid(
        bitmap,
        pixel_shader=picture._palette,
        width=columns,
        height=rows,
        tile_width=bitmap.width // picture.frames,
        tile_height=bitmap.height,
    )


def palette_of(colours: Sequence[int | None]) -> Palette:
    """None stands for a clear pixel."""
    palette = Palette(len(colours))
    for index, colour in enumerate(colours):
        if colour is None:
            palette.make_transparent(index)
        else:
            palette[index] = check_colour(colour)
    return palette


def check_colour(colour: int) -> int:
    if not (isinstance(colour, int) and 0 <= colour <= 0xFFFFFF):
        raise mistake("colour", colour)
    return colour
