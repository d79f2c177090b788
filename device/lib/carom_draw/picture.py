"""Pictures and their palettes."""

from __future__ import annotations

from displayio import Bitmap, Palette

from carom_draw import mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Picture:
    """What a sprite shows: one or more `frames`, each `width` by `height` pixels on the screen.

    Get one from the screen. A picture never changes, so any number of sprites may share it.
    """

    def __init__(self, bitmap: Bitmap, palette: Palette, frames: int = 1, scale: int = 1) -> None:
        self.frames = frames
        self.width = bitmap.width // frames * scale
        self.height = bitmap.height * scale
        self._bitmap = bitmap
        self._palette = palette
        self._scale = scale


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
