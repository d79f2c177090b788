"""An arena from one of the player's own levels. It is imported only if there are any."""

from __future__ import annotations

from micropython import const

from carom.cropping import crop
from carom.level import GOAL, START
from carom.routes import UNREACHED, flood
from carom_arcade.games.tanks.arena import Arena

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from carom import Rng
    from carom.level import Level

_ENEMY = "E"
_CRATE = "C"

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
    is_whole = columns <= min(_MOST_COLUMNS, (room[0] - 1) // _SMALLEST_TILE) and rows <= min(
        _MOST_ROWS, (room[1] - 1) // _SMALLEST_TILE
    )
    if not is_whole:
        columns = min(columns, size[0])
        rows = min(rows, size[1])
    for _ in range(1 if is_whole else _PARTS_TRIED):
        left = rng.below(maze.width - columns + 1)
        top = rng.below(maze.height - rows + 1)
        part = crop(level, left, top, columns, rows)
        if not is_whole:
            part.markers = []
        arena = _furnish(part, rng, notify)
        if arena:
            if not is_whole:
                notify("Too big: cut to fit")
            if any(mark[0] not in START + GOAL + _ENEMY + _CRATE for mark in level.markers):
                notify("Only walls are used")
            return arena
    notify("No room: random maze")
    return None


def _furnish(level: Level, rng: Rng, notify: Callable[[str], None]) -> Arena | None:
    """An arena with the level's starts and drops, as far as they can be reached."""
    maze = level.maze
    starts, enemies, drops = (
        [row * maze.width + column for other, column, row in level.markers if other == kind]
        for kind in (START, _ENEMY, _CRATE)
    )
    start = starts[0] if starts else -1
    if enemies and not starts:
        for ring in flood(maze, enemies[0]):
            start = ring[-1]
    arena = Arena(maze.width, maze.height, maze.wall_ids(), start)
    if not arena.rebuild(rng):
        return None
    if starts and start != arena.routes.order[0]:
        notify("No room: start moved")
    if enemies:
        arena.rival = enemies[0]
        if arena.rival_start() != arena.rival:
            notify("No way: enemy moved")
    arena.drops = tuple(tile for tile in drops if arena.routes.steps[tile] != UNREACHED)
    if len(arena.drops) < len(drops):
        notify("Sealed crate gone")
    return arena
