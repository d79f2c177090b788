"""Blinka's displayio, mended to behave as the core's. Importing this applies the mends."""

from displayio import (
    Bitmap,
    ColorConverter,
    Colorspace,
    Group,
    OnDiskBitmap,
    Palette,
    TileGrid,
    release_displays,
)
from displayio._group import (  # type: ignore[import-untyped]
    circuitpython_splash as CIRCUITPYTHON_TERMINAL,  # noqa: N812
)

from . import _bitmap, _group, _on_disk_bitmap, _palette, _tile_grid  # noqa: F401

__all__ = [
    "CIRCUITPYTHON_TERMINAL",
    "Bitmap",
    "ColorConverter",
    "Colorspace",
    "Group",
    "OnDiskBitmap",
    "Palette",
    "TileGrid",
    "release_displays",
]
