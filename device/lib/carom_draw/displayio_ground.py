"""The ground as displayio's grids: one for the walls and the chequer, over one for each floor."""

from __future__ import annotations

from bitmaptools import blit, fill_region
from displayio import Group, TileGrid
from micropython import const

from carom_draw.ground import FIRST_FLOOR, SHAPES, WALL, Ground
from carom_draw.picture import grid_of

# Under the walls, a cell is clear or has one of the chequer's two colours.
_BASES = const(3)


class GroundView:
    def __init__(self, parent: Group, ground: Ground) -> None:
        from carom_draw.making import blank

        self.ground = ground
        self._parent = parent
        self._floors: list[TileGrid] = []
        layout = ground.layout
        zoom = layout.zoom
        size = layout.tile // zoom
        # Only a maze with pages has dotted edges, so the sheet leaves out the shapes with no walls.
        shapes = self._shapes = [
            shape for shape in range(SHAPES) if ground.walls[shape] or not shape
        ]
        inks = ground.colours[1 : FIRST_FLOOR - (ground.colours[WALL] == ground.colours[WALL + 1])]
        sheet = blank(size, size, [None] + inks, _BASES * len(shapes))
        for frame in range(sheet.frames):
            x = frame * size
            fill_region(sheet._bitmap, x, 0, x + size, size, frame % _BASES)
            for left, top, right, bottom, ink in ground.walls[shapes[frame // _BASES]]:
                corners = (x + left // zoom, top // zoom, x + right // zoom, bottom // zoom)
                fill_region(sheet._bitmap, *corners, ink)
        self._walls = grid_of(sheet, ground.across, ground.down)
        zoomed = Group(scale=zoom, x=layout.x, y=layout.y)
        zoomed.append(self._walls)
        parent.append(zoomed)

    def add_floors(self) -> None:
        """Make a grid for each floor that has none. Its frames are clear, even and odd."""
        from carom_draw.making import blank

        ground = self.ground
        layout = ground.layout
        tile = layout.tile
        for surface in range(FIRST_FLOOR + 2 * len(self._floors), len(ground.colours), 2):
            placed = ground.pictures[surface]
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
            self._parent.insert(0, grid)
            self._floors.append(grid)

    def update(self) -> None:
        ground = self.ground
        ground.is_stale = False
        for cell in range(len(ground.stale)):
            look = ground.stale[cell]
            if not look:
                continue
            ground.stale[cell] = 0
            surface = look // SHAPES
            base = surface if surface < _BASES else 0
            self._walls[cell] = self._shapes.index(look % SHAPES) * _BASES + base
            for floor in range(len(self._floors) if surface else 0):
                odd = surface - FIRST_FLOOR - 2 * floor
                frame = 1 + odd if 0 <= odd <= 1 else 0
                if self._floors[floor][cell] != frame:
                    self._floors[floor][cell] = frame
