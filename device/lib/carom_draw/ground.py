"""A maze's walls and floors, as a grid of cells that lies under everything else."""

from __future__ import annotations

from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_draw.looks import CHEQUER, DOTTED, EDGES, FIRST_FLOOR, POST, SHAPES, SOLID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_draw.layout import Layout
    from carom_draw.picture import Picture


class Ground:
    """The layout's page of a level. A cell has its tile's left and upper walls.

    So there is a column and a row more than the page has tiles: `across` by `down` cells.
    Painters read `looks`. Each that has changed is also put in `stale`, where they reset it to 0.

    For each shape, `walls` has its rectangles, as left, top, right, bottom and index of colour.
    For each surface, `pictures` has None, or a picture and its offset from the cell's corner.
    `doorways` has, by tile, the sides whose walls are left for doors' sprites to show.
    `sealed` has, for each cell, the surface that it shows if it has no marker.
    """

    sealed: bytes | bytearray = b""

    def __init__(
        self,
        level: Level,
        layout: Layout,
        colours: list[int],
        walls: list[tuple[tuple[int, ...], ...]],
    ) -> None:
        self.level = level
        self.layout = layout
        self.colours = colours
        self.walls = walls
        self.pictures: list[tuple[Picture, int, int] | None] = [None] * FIRST_FLOOR
        self.floors = ""  # Their markers.
        self.doorways: dict[int, int] = {}
        self.across = layout.columns + 1
        self.down = layout.rows + 1
        self.looks = bytearray(self.across * self.down)
        self.stale = bytearray(len(self.looks))
        self.is_stale = False
        self._surfaces = bytearray(len(self.looks))

    def turn_page(self) -> None:
        """Find the floors on the page that is in view. It allocates nothing."""
        if not self.floors:
            return
        layout = self.layout
        surfaces = self._surfaces
        sealed = self.sealed
        for cell in range(len(surfaces)):
            surfaces[cell] = sealed[cell] if sealed else 0
        for kind, column, row in self.level.markers:
            x = column - layout.left
            y = row - layout.top
            if 0 <= x < layout.columns and 0 <= y < layout.rows and len(kind) == 1:
                floor = self.floors.rfind(kind)
                if floor >= 0:
                    cell = y * self.across + x
                    surfaces[cell] = max(surfaces[cell], FIRST_FLOOR + 2 * floor)

    def update(self) -> None:
        """Bring every look up to date. A hot path, as a page has hundreds. It allocates nothing."""
        layout = self.layout
        columns = layout.columns
        rows = layout.rows
        across = self.across
        tiles = layout.maze._cells
        doorways = self.doorways
        looks = self.looks
        surfaces = self._surfaces
        cell = 0
        for y in range(rows + 1):
            # The extra row and column show the lower and right walls of the tiles before them.
            row = layout.top + y - (y == rows)
            tile = row * layout.maze.width + layout.left
            parity = row + layout.left
            shape = 0
            for x in range(across):
                tile -= x == columns
                walls = tiles[tile] & ~doorways.get(tile, 0) if doorways else tiles[tile]
                from_left = EDGES <= shape < POST
                if y == rows:
                    shape = POST if x == columns else EDGES * (SOLID if walls & DOWN else DOTTED)
                    look = shape
                elif x == columns:
                    look = SOLID if walls & RIGHT else DOTTED
                else:
                    shape = SOLID if walls & LEFT else 0 if x else DOTTED
                    if walls & UP:
                        shape += EDGES * SOLID
                    elif not y:
                        shape += EDGES * DOTTED
                    elif not shape and (from_left or looks[cell - across] % SHAPES % EDGES):
                        shape = POST
                    look = ((surfaces[cell] or CHEQUER) + (parity + x & 1)) * SHAPES + shape
                if looks[cell] != look:
                    looks[cell] = self.stale[cell] = look
                    self.is_stale = True
                cell += 1
                tile += 1
