"""The built-in font as the real core has it: one read-only sheet, with a tile for each glyph."""

from typing import NamedTuple

from carom_sim.hardware.glyphs import CODE_POINTS, HEIGHT, WIDTH, sheet_ink

from .displayio import Bitmap

__all__ = ["BuiltinFont", "Glyph"]


class Glyph(NamedTuple):
    bitmap: Bitmap
    tile_index: int
    width: int
    height: int
    dx: int
    dy: int
    shift_x: int
    shift_y: int


class BuiltinFont:
    def __init__(self) -> None:
        self._sheet = Bitmap(WIDTH * len(CODE_POINTS), HEIGHT, 2)
        for x, y in sheet_ink():
            self._sheet[x, y] = 1
        self._sheet._read_only = True  # type: ignore[attr-defined]

    @property
    def bitmap(self) -> Bitmap:
        return self._sheet

    def get_bounding_box(self) -> tuple[int, int]:
        return WIDTH, HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph | None:
        if codepoint not in CODE_POINTS:
            return None
        return Glyph(self._sheet, CODE_POINTS.index(codepoint), WIDTH, HEIGHT, 0, 0, WIDTH, 0)
