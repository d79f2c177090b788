"""Brings the screen's layers to the display, with displayio.

A layer holds grids and other layers, of which later ones cover earlier ones. A grid shows frames
of one picture in columns and rows: `grid[index] = frame`. Both have an `x` and a `y`.
"""

from __future__ import annotations

from displayio import Group, TileGrid
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from carom_draw.picture import Picture

Layer = Group
Grid = TileGrid

# The `y` of a grid that is not to be seen. displayio would keep redrawing a hidden one.
OUT_OF_SIGHT = const(-1000)


def add_layer(parent: Layer, scale: int = 1, x: int = 0, y: int = 0) -> Layer:
    """A new layer on top of `parent`, in which a pixel is `scale` times as large."""
    layer = Group(scale=scale, x=x, y=y)
    parent.append(layer)
    return layer


def add_grid(layer: Layer, picture: Picture, columns: int = 1, rows: int = 1) -> Grid:
    """A new grid on top of `layer`, with frame 0 in every cell. It ignores the picture's scale."""
    bitmap = picture._bitmap
    grid = TileGrid(
        bitmap,
        pixel_shader=picture._palette,
        width=columns,
        height=rows,
        tile_width=bitmap.width // picture.frames,
        tile_height=bitmap.height,
    )
    layer.append(grid)
    return grid


def set_frame(grid: Grid, index: int, frame: int) -> None:
    """Change a cell only if it differs, since displayio redraws every cell that is set."""
    if grid[index] != frame:
        grid[index] = frame


def empty(layer: Layer) -> None:
    while len(layer):
        layer.pop()


def paint(display: BusDisplay, root: Layer, is_whole: bool) -> None:
    """Send what has changed, or with `is_whole` the whole screen."""
    if is_whole:
        # Automatic refresh runs between bytecodes, and would show half-moved scenes.
        display.auto_refresh = False
        # A new root is drawn in one pass. Changed layers would be drawn one by one.
        display.root_group = None  # type: ignore[assignment]
        display.root_group = root
    display.refresh()
