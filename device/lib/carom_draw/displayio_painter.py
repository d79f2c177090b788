"""The painter that leaves the work to displayio. It suits any display."""

from __future__ import annotations

from displayio import Group, TileGrid
from vectorio import Rectangle

from carom_draw.items import OUT_OF_SIGHT
from carom_draw.picture import Picture, grid_of, palette_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from carom_draw.displayio_ground import GroundView
    from carom_draw.ground import Ground
    from carom_draw.items import Item
    from carom_draw.text import Words


class DisplayioPainter:
    """Each item's `view` is a layer of displayio's. A game's own layers go among the `sprites`."""

    name = "displayio"

    def __init__(self, display: BusDisplay) -> None:
        from carom_draw.making import read_font

        # Automatic refresh runs between bytecodes, and would show half-moved scenes.
        display.auto_refresh = False
        self.sprites = Group()
        self._items: list[Item] = []
        self._display = display
        self._font = read_font()
        self._ground: GroundView | None = None
        self._under = Group()
        self._views = Group()
        self._root = Group()
        for layer in (self._under, self.sprites, self._views):
            self._root.append(layer)

    def set_ground(self, ground: Ground | None) -> None:
        if not ground:
            self._ground = None
            for layer in (self._under, self.sprites):
                while len(layer):
                    layer.pop()
            return
        if not self._ground:
            from carom_draw.displayio_ground import GroundView

            self._ground = GroundView(self._under, ground)
        self._ground.add_floors()

    def add_sprite(self, picture: Picture) -> tuple[Any, Any]:
        grid = grid_of(picture)
        body = _magnified(grid, picture._scale)
        # What is out of sight is moved away, as displayio keeps redrawing what is hidden.
        body.y = OUT_OF_SIGHT
        self.sprites.append(body)
        return body, grid

    def remove_sprite(self, body: TileGrid) -> None:
        self.sprites.remove(body)

    def insert(self, index: int, item: Item) -> None:
        if item.picture:
            item.view = _magnified(grid_of(item.picture), item.picture._scale)
        elif item.glyphs:
            font = Picture(self._font._bitmap, palette_of((0, 0)), self._font.frames)
            item.view = _magnified(grid_of(font, len(item.glyphs)), item.height // font.height)
        else:
            ink = palette_of((item.paper,))
            # A shape that is moved has its old place redrawn, even if it was never shown there.
            item.view = Rectangle(
                pixel_shader=ink, width=item.width, height=item.height, x=item.x, y=item.y
            )
        item.old_x = item.view.x = item.x
        item.old_y = item.view.y = item.y
        self._views.insert(index, item.view)
        self._items.insert(index, item)

    def remove(self, item: Item) -> None:
        self._views.remove(item.view)
        self._items.remove(item)

    def paint(self, is_new: bool) -> None:
        if self._ground and self._ground.ground.is_stale:
            self._ground.update()
        for item in self._items:
            if item.y != item.old_y:
                item.old_y = item.view.y = item.y
            if item.x != item.old_x:
                item.old_x = item.view.x = item.x
            if item.is_stale:
                item.is_stale = False
                _refill(item)  # type: ignore[arg-type]
        if is_new:
            # A new root is drawn in one pass. Changed layers would be drawn one by one.
            self._display.root_group = None  # type: ignore[assignment]
            self._display.root_group = self._root
        self._display.refresh()


def _magnified(grid: TileGrid, scale: int) -> TileGrid | Group:
    if scale == 1:
        return grid
    group = Group(scale=scale)
    group.append(grid)
    return group


def _refill(item: Words) -> None:
    """Show the frame of a picture, or the glyphs and colours of words."""
    grid: Any = item.view[0] if isinstance(item.view, Group) else item.view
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
