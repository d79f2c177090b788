"""Which of a swarm's layers may show in each part of the screen."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from _stage import Layer

    from carom_draw.items import Item

_ROOM = const(11)  # The sprites that a zone's own list has room for.


class Zones:
    """`lists` has the layers for a patch whose corner is at `x`, `y`, front first.

    Its zone is in column `(x + 8) // 32` and row `(y + 8) // 32`, of `across` columns. For patches
    up to 8 pixels and sprites up to 6, a sprite's zones depend only on its `x // 16` and `y // 16`.

    Each list ends with the ground, and then with None, so that it never changes in length. A zone
    that is too crowded for its list is given that of all the layers.
    """

    def __init__(self, area: Item, ground: Layer, sprites: list[Any]) -> None:
        self.across = (area.x + area.width + 7 >> 5) + 1
        self._down = (area.y + area.height + 7 >> 5) + 1
        self._sprites = sprites
        self._own: list[Any] = [[ground] + [None] * _ROOM for _ in range(self.across * self._down)]
        self.lists = list(self._own)
        self._counts = [0] * len(self._own)
        self._all = [ground]
        # A layer with a higher rank is in front.
        self._ranks = {ground: 0}

    def add(self, layer: Layer) -> None:
        """It is in front of the others, and out of sight."""
        self._ranks[layer] = self._ranks[self._all[0]] + 1
        self._all.insert(0, layer)

    def remove(self, layer: Layer, x: int, y: int) -> None:
        self.move(layer, x, y, -32, -32)
        self._all.remove(layer)
        del self._ranks[layer]

    def move(self, layer: Layer, old_x: int, old_y: int, x: int, y: int) -> None:
        """Its sprite's `old_x` and `old_y` must already be the new ones. A hot path."""
        left = x >> 5
        top = y >> 5
        right = x + 16 >> 5
        bottom = y + 16 >> 5
        old_left = old_x >> 5
        old_top = old_y >> 5
        old_right = old_x + 16 >> 5
        old_bottom = old_y + 16 >> 5
        for row in range(old_top, old_bottom + 1):
            for column in range(old_left, old_right + 1):
                if not (top <= row <= bottom and left <= column <= right):
                    self._leave(layer, column, row)
        for row in range(top, bottom + 1):
            for column in range(left, right + 1):
                if not (old_top <= row <= old_bottom and old_left <= column <= old_right):
                    self._enter(layer, column, row)

    def _enter(self, layer: Layer, column: int, row: int) -> None:
        if not (0 <= column < self.across and 0 <= row < self._down):
            return
        zone = row * self.across + column
        place = self._counts[zone] = self._counts[zone] + 1
        if place > _ROOM:
            self.lists[zone] = self._all
            return
        layers = self._own[zone]
        ranks = self._ranks
        rank = ranks[layer]
        while place and ranks[layers[place - 1]] < rank:
            layers[place] = layers[place - 1]
            place -= 1
        layers[place] = layer

    def _leave(self, layer: Layer, column: int, row: int) -> None:
        if not (0 <= column < self.across and 0 <= row < self._down):
            return
        zone = row * self.across + column
        count = self._counts[zone] = self._counts[zone] - 1
        layers = self._own[zone]
        if count < _ROOM:
            for place in range(layers.index(layer), count + 1):
                layers[place] = layers[place + 1]
            layers[count + 1] = None
        elif count == _ROOM:
            # The zone's own list has room again, but it is out of date.
            self.lists[zone] = layers
            for sprite in self._sprites:
                x = sprite.old_x
                y = sprite.old_y
                if x >> 5 <= column <= x + 16 >> 5 and y >> 5 <= row <= y + 16 >> 5:
                    count -= 1
                    layers[count] = sprite.layer
