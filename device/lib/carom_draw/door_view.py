"""A level's doors. Each is a bar in its key's colour, with a plate that has the key's shape."""

from __future__ import annotations

from carom import TILE
from carom.level import KEYS
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_draw.colours import ART
from carom_draw.sprite import Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_draw.layout import Layout
    from carom_draw.stage import Stage


class DoorView:
    """`doors` are as in `carom.doors`. The sides that they stand on are added to `doorways`."""

    def __init__(
        self,
        stage: Stage,
        layout: Layout,
        doors: list[tuple[str, int, int, int]],
        doorways: dict[int, int],
    ) -> None:
        from carom_draw.making import blank, read_picture

        self._maze = layout.maze
        self._doors = []
        plates = read_picture(ART + "doors", len(KEYS), max((5 * layout.tile + 4) // 8, 5))
        length = layout.tile + layout.wall
        for key, column, row, side in doors:
            number = KEYS.index(key)
            colour = plates._palette[plates._bitmap[number * plates._bitmap.height]]
            upright = side == RIGHT
            size = (layout.wall, length) if upright else (length, layout.wall)
            x = (2 * column + 1 + upright) * TILE // 2
            y = (2 * row + 2 - upright) * TILE // 2
            bar = Sprite(stage, layout, blank(size[0], size[1], (colour,)), x, y)
            plate = Sprite(stage, layout, plates, x, y)
            plate.frame = number
            self._doors.append((column, row, side, bar, plate))
            near = row * self._maze.width + column
            far = near + (1 if upright else self._maze.width)
            doorways[near] = doorways.get(near, 0) | (RIGHT if upright else DOWN)
            doorways[far] = doorways.get(far, 0) | (LEFT if upright else UP)

    def draw(self) -> None:
        """Show the doors that are shut and in view."""
        for column, row, side, bar, plate in self._doors:
            bar._is_visible = plate._is_visible = bool(self._maze.walls_at(column, row) & side)
            bar._place()
            plate._place()
