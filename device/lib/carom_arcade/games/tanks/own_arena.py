"""An arena from one of the player's own levels. It is imported only if there are any."""

from __future__ import annotations

from micropython import const

from carom.cropping import crop
from carom.level import GOAL, START
from carom_arcade.games.tanks.arena import Arena

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom import Rng
    from carom.level import Level

# A level is played whole up to this size, if its tiles then have this many pixels.
_MOST_COLUMNS = const(12)
_MOST_ROWS = const(10)
_SMALLEST_TILE = const(12)
_PARTS_TRIED = const(6)


def own_arena(
    level: Level,
    rng: Rng,
    size: tuple[int, int],
    room: tuple[int, int],
    notify: Callable[[str], None],
) -> Arena | None:
    """The level whole if it fits a `room` of pixels, or else a random part of it, of `size`.

    Returns None if the tanks could not be put apart and still reach each other.
    It calls `notify` with each way in which the arena differs from the level.
    """
    maze = level.maze
    columns = maze.width
    rows = maze.height
    start = -1
    if columns > min(_MOST_COLUMNS, (room[0] - 1) // _SMALLEST_TILE) or rows > min(
        _MOST_ROWS, (room[1] - 1) // _SMALLEST_TILE
    ):
        columns = min(columns, size[0])
        rows = min(rows, size[1])
    else:
        for kind, column, row in level.markers:
            if kind == START:
                start = row * columns + column
    for _ in range(1 if columns * rows == maze.width * maze.height else _PARTS_TRIED):
        left = rng.below(maze.width - columns + 1)
        top = rng.below(maze.height - rows + 1)
        walls = crop(level, left, top, columns, rows).maze.wall_ids()
        arena = Arena(columns, rows, walls, start)
        if arena.rebuild(rng):
            if columns < maze.width or rows < maze.height:
                notify("Too big: cut to fit")
            if start not in (-1, arena.routes.order[0]):
                notify("No room: start moved")
            if any(mark[0] not in START + GOAL for mark in level.markers):
                notify("Only walls are used")
            return arena
    notify("No room: random maze")
    return None
