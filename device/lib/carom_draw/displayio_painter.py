"""The painter that leaves the work to displayio. It suits any display."""

from __future__ import annotations

from displayio import Group, TileGrid
from vectorio import Rectangle

from carom_draw.items import OUT_OF_SIGHT
from carom_draw.looks import BASES, FIRST_FLOOR, SHAPES
from carom_draw.picture import grid_of, palette_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from carom_draw.ground import Ground
    from carom_draw.items import Item
    from carom_draw.picture import Picture
    from carom_draw.text import Words


class DisplayioPainter:
    """Each item's `view` is a layer of displayio's. A game's own layers go among the `sprites`.

    To spare the heap, items of one scale share a group. Those of a smaller scale are in front.
    """

    name = "displayio"

    def __init__(self, display: BusDisplay) -> None:
        from carom_draw.making import read_font

        # Automatic refresh runs between bytecodes, and would show half-moved scenes.
        display.auto_refresh = False
        self.sprites = Group()
        self._items: list[Item] = []
        self._display = display
        self._font = read_font()
        self._ground: Ground | None = None
        self._walls: Any = None
        self._floors: list[TileGrid] = []
        self._under = Group()
        self._groups: dict[int, Group] = {}  # By scale.
        self._root = Group()
        self._root.append(self._under)
        self._root.append(self.sprites)

    def set_ground(self, ground: Ground | None) -> None:
        if not ground:
            self._ground = self._walls = None
            self._floors.clear()
            for layer in (self._under, self.sprites):
                while len(layer):
                    layer.pop()
            return
        from carom_draw.displayio_ground import lay_floor, lay_walls

        if self._ground:
            self._floors.append(lay_floor(self._under, ground, len(self._floors)))
        else:
            self._walls, self._shapes, self._bases = lay_walls(self._under, ground)
        self._ground = ground

    def add_sprite(self, picture: Picture) -> tuple[Any, Any]:
        body: Any = grid_of(picture)
        grid = body
        if picture._scale > 1:
            body = Group(scale=picture._scale)
            body.append(grid)
        # What is out of sight is moved away, as displayio keeps redrawing what is hidden.
        body.y = OUT_OF_SIGHT
        self.sprites.append(body)
        return body, grid

    def remove_sprite(self, body: TileGrid) -> None:
        self.sprites.remove(body)

    def insert(self, index: int, item: Item) -> None:
        scale = item.scale
        if item.picture:
            item.view = grid_of(item.picture)
        elif item.glyphs:
            item.view = grid_of(self._font, len(item.glyphs))
            item.view.pixel_shader = palette_of((0, 0))
        else:
            # A group magnifies the place of a shape, but not its size.
            # It is made out of sight, since each place that a shape has had is redrawn.
            ink = palette_of((item.paper,))
            item.view = Rectangle(
                pixel_shader=ink, width=item.width, height=item.height, x=0, y=OUT_OF_SIGHT
            )
        if scale not in self._groups:
            self._groups[scale] = Group(scale=scale)
            self._root.insert(2 if scale > 1 else len(self._root), self._groups[scale])
        place = 0
        for earlier in range(index):
            place += self._items[earlier].scale == scale
        self._groups[scale].insert(place, item.view)
        self._move(item)
        self._items.insert(index, item)

    def remove(self, item: Item) -> None:
        self._groups[item.scale].remove(item.view)
        self._items.remove(item)

    def paint(self, is_new: bool) -> None:
        if self._ground and self._ground.is_stale:
            self._update(self._ground)
        for item in self._items:
            if item.y != item.old_y or item.x != item.old_x:
                self._move(item)
            if item.is_stale:
                item.is_stale = False
                self._refill(item)  # type: ignore[arg-type]
        if is_new:
            # A new root is drawn in one pass. Changed layers would be drawn one by one.
            self._display.root_group = None  # type: ignore[assignment]
            self._display.root_group = self._root
        self._display.refresh()

    def _update(self, ground: Ground) -> None:
        ground.is_stale = False
        for cell in range(len(ground.stale)):
            look = ground.stale[cell]
            if not look:
                continue
            ground.stale[cell] = 0
            surface = look // SHAPES
            # Over a floor, the walls' grid is clear.
            base = min(surface, self._bases - 1) if surface < BASES else 0
            self._walls[cell] = self._shapes.index(look % SHAPES) * self._bases + base
            for floor in range(len(self._floors) if surface else 0):
                odd = surface - FIRST_FLOOR - 2 * floor
                frame = 1 + odd if 0 <= odd <= 1 else 0
                if self._floors[floor][cell] != frame:
                    self._floors[floor][cell] = frame

    def _move(self, item: Item) -> None:
        item.old_x = item.x
        item.old_y = item.y
        item.view.x = item.x // item.scale
        item.view.y = item.y // item.scale

    def _refill(self, item: Words) -> None:
        """Show the frame of a picture, or the glyphs and colours of words."""
        grid = item.view
        if item.picture:
            grid[0] = item.frame
            return
        # displayio redraws whatever is set, even to the value that it had.
        inks = grid.pixel_shader
        if inks[0] != item.paper or inks[1] != item.colour:
            inks[0] = item.paper
            inks[1] = item.colour
        for column in range(len(item.glyphs)):
            if grid[column] != item.glyphs[column]:
                grid[column] = item.glyphs[column]
