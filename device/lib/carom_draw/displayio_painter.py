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


class DisplayioPainter:
    """Each item's `view` is a layer of displayio's."""

    takes_layers = True

    def __init__(self, display: BusDisplay) -> None:
        from carom_draw.making import read_font

        # Automatic refresh runs between bytecodes, and would show half-moved scenes.
        display.auto_refresh = False
        self.items: list[Item] = []
        self._display = display
        self._font = read_font()
        self._ground: GroundView | None = None
        self._under = Group()
        self._views = Group()
        self._root = Group()
        self._root.append(self._under)
        self._root.append(self._views)

    def set_ground(self, ground: Ground | None) -> None:
        if not (self._ground and self._ground.ground is ground):
            self._ground = None
            while len(self._under):
                self._under.pop()
        if ground:
            from carom_draw.displayio_ground import GroundView

            self._ground = self._ground or GroundView(self._under, ground)
            self._ground.add_floors()

    def insert(self, index: int, item: Item) -> None:
        view: Any
        if item.picture:
            view = _magnified(grid_of(item.picture), item.picture._scale)
        elif item.glyphs:
            words: Any = item
            inks = palette_of((item.paper, words.colour))
            font = Picture(self._font._bitmap, inks, self._font.frames)
            view = _magnified(grid_of(font, len(item.glyphs)), words.scale)
        elif item.width:
            view = Rectangle(
                pixel_shader=palette_of((item.paper,)), width=item.width, height=item.height
            )
        else:
            view = Group()
        view.y = OUT_OF_SIGHT
        item.view = view
        self._views.insert(index, view)
        self.items.insert(index, item)

    def remove(self, item: Item) -> None:
        self._views.remove(item.view)
        self.items.remove(item)

    def paint(self, is_new: bool) -> None:
        if self._ground and self._ground.ground.is_stale:
            self._ground.update()
        for item in self.items:
            top = item.top
            if top != item.old_top:
                # An item out of sight is moved, as displayio would keep redrawing a hidden one.
                item.old_top = item.view.y = top
            if item.left != item.old_left:
                item.old_left = item.view.x = item.left
            if item.frame != item.old_frame:
                item.old_frame = item.frame
                _show_frame(item)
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


def _show_frame(item: Any) -> None:
    grid = item.view[0] if isinstance(item.view, Group) else item.view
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
