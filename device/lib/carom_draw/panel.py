"""Text, pictures and boxes that stand in front of a game: what dialogs are made of."""

from __future__ import annotations

from carom_draw.colours import BLACK
from carom_draw.items import OUT_OF_SIGHT, Item
from carom_draw.text import Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from carom_draw.picture import Picture
    from carom_draw.stage import Stage

    Part = TypeVar("Part", bound=Item)


class Panel:
    """Items in one `layer` of the stage. Its own pixels are `scale` times the screen's.

    Its corner is `x`, `y` of those pixels in.
    """

    def __init__(self, stage: Stage, layer: int, scale: int, x: int = 0, y: int = 0) -> None:
        self.scale = scale
        self._stage = stage
        self._layer = layer
        self._x = x
        self._y = y
        self._items: list[Item] = []
        self._drop = 0  # What is added to each item's top: OUT_OF_SIGHT while the panel is hidden.

    def text(self, words: str, colour: int, x: int, y: int, paper: int = BLACK) -> Words:
        return self.add(Words(words, colour, paper, self.scale), x, y)

    def picture(self, picture: Picture, x: int, y: int, frame: int = 0) -> Item:
        """The picture must have been read at the panel's scale."""
        item = self.add(Item(picture.width, picture.height, picture), x, y)
        item[0] = frame
        return item

    def block(self, colour: int, x: int, y: int, width: int, height: int) -> Item:
        item = Item(width * self.scale, height * self.scale)
        item.paper = colour
        return self.add(item, x, y)

    def add(self, item: Part, x: int, y: int) -> Part:
        item.scale = self.scale
        self.move(item, x, y)
        self._stage.add(item, self._layer)
        self._items.append(item)
        return item

    def move(self, item: Item, x: int, y: int) -> None:
        item.x = (self._x + x) * self.scale
        item.y = (self._y + y) * self.scale + self._drop

    def hide(self, is_hidden: bool) -> None:
        drop = 2 * OUT_OF_SIGHT * is_hidden
        for item in self._items:
            item.y += drop - self._drop
        self._drop = drop

    def remove(self) -> None:
        """Take all its items away."""
        for item in self._items:
            self._stage.remove(item, self._layer)
        self._items = []
