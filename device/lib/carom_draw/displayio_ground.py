"""Making displayio's grids for a ground: one for its walls and chequer, and one for each floor.

Each takes what it was drawn from out of the ground, since this painter needs that no more.
"""

from __future__ import annotations

from bitmaptools import blit, fill_region
from displayio import Group, TileGrid

from carom_draw.ground import Ground
from carom_draw.looks import BASES, CHEQUER, FIRST_FLOOR, SHAPES
from carom_draw.making import blank
from carom_draw.picture import grid_of


def lay_walls(parent: Group, ground: Ground) -> tuple[TileGrid, list[int], int]:
    """The grid, the shapes that it has frames for, and the number of bases that each is drawn on.

    A chequer of one colour counts as one base, which leaves a third as much to hold.
    """
    layout = ground.layout
    zoom = layout.zoom
    size = layout.tile // zoom
    # Only a maze with pages has dotted edges, so the sheet leaves out the shapes with no walls.
    shapes = [shape for shape in range(SHAPES) if ground.walls[shape] or not shape]
    inks = max(part[-1] for walls in ground.walls for part in walls)
    unused = int(ground.colours[CHEQUER] == ground.colours[CHEQUER + 1])
    bases = BASES - unused
    sheet = blank(size, size, [None] + ground.colours[1 + unused : inks + 1], bases * len(shapes))
    for frame in range(sheet.frames):
        x = frame * size
        fill_region(sheet._bitmap, x, 0, x + size, size, frame % bases)
        for left, top, right, bottom, ink in ground.walls[shapes[frame // bases]]:
            corners = (x + left // zoom, top // zoom, x + right // zoom, bottom // zoom)
            fill_region(sheet._bitmap, *corners, ink - unused)
    ground.walls = []
    grid = grid_of(sheet, ground.across, ground.down)
    zoomed = Group(scale=zoom, x=layout.x, y=layout.y)
    zoomed.append(grid)
    parent.append(zoomed)
    return grid, shapes, bases


def lay_floor(parent: Group, ground: Ground, number: int) -> TileGrid:
    """Its frames are a clear one, and the floor on an even tile and on an odd one."""
    layout = ground.layout
    tile = layout.tile
    surface = FIRST_FLOOR + 2 * number
    placed = ground.pictures[surface]
    ground.pictures[surface] = ground.pictures[surface + 1] = None
    palette = placed[0]._palette if placed else ()
    inks = [None] + [palette[ink] for ink in range(1, len(palette))]
    sheet = blank(tile, tile, inks + ground.colours[surface : surface + 2], 3)
    for odd in (0, 1):
        x = (1 + odd) * tile
        fill_region(sheet._bitmap, x, 0, x + tile, tile, len(inks) + odd)
        if placed:
            picture, left, top = placed
            blit(sheet._bitmap, picture._bitmap, x + left, top, skip_source_index=0)
    grid = grid_of(sheet, ground.across, layout.rows)
    grid.x = layout.x
    grid.y = layout.y
    parent.insert(0, grid)
    return grid
