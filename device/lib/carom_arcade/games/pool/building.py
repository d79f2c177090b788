"""Making a table and its sight from a maze. It needs no screen."""

from __future__ import annotations

from micropython import const

from carom import TILE, World
from carom.walls import LEFT, UP
from carom_arcade.games.pool.sight import COARSE, Sight
from carom_arcade.games.pool.table import COLUMNS, CUSHION, ROLLING, ROWS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from carom import Maze
    from carom_arcade.games.pool.sight import Wall

THICKNESS = TILE // 4

# The number of balls and their radius, on a small screen and on a large one.
_BALLS = ((10, TILE * 32 // 100), (16, TILE * 265 // 1000))
_CLICK = const(31500)  # What two balls keep of their closing speed, as a fraction of ONE.
_MOUTH = const(150)  # How far from its middle a pocket takes a ball, in hundredths of its radius.
# A collision is slow on a board, so this spreads those of a break over many frames.
_MOST_COLLISIONS = const(2)
_MOST_CONTACTS = const(5)


def build(maze: Maze, is_large: bool) -> tuple[Table, Sight]:
    """The balls have yet to be racked."""
    count, radius = _BALLS[is_large]
    world = World(
        maze,
        thickness=THICKNESS,
        max_contacts=_MOST_CONTACTS,
        gravity=False,
        collide=True,
        max_collisions=_MOST_COLLISIONS,
    )
    for _ in range(count):
        world.add_ball(
            TILE, TILE, radius=radius, restitution=CUSHION, rolling=ROLLING, ball_restitution=_CLICK
        )
    reach = radius + THICKNESS // 2
    across = (reach, COLUMNS * TILE // 2, COLUMNS * TILE - reach)
    pockets = [(x, y) for y in (reach, ROWS * TILE - reach) for x in across]
    table = Table(world, pockets, radius * _MOUTH // 100)

    tile = TILE >> COARSE
    walls = [(False, x * tile, 0, ROWS * tile) for x in (0, COLUMNS)]
    walls += [(True, y * tile, 0, COLUMNS * tile) for y in (0, ROWS)]
    ends = []
    for is_level, line, start, end in _inner_walls(maze):
        walls.append((is_level, line * tile, start * tile, end * tile))
        for along in (start, end):
            ends.append((along * tile, line * tile) if is_level else (line * tile, along * tile))
    return table, Sight(table, walls, ends)


def _inner_walls(maze: Maze) -> Iterator[Wall]:
    """Each straight run of wall, in tiles."""
    for is_level, lines, span in ((True, ROWS, COLUMNS), (False, COLUMNS, ROWS)):
        for line in range(1, lines):
            start = 0
            for along in range(span + 1):
                if along == span or not (
                    maze.walls_at(along, line) & UP
                    if is_level
                    else maze.walls_at(line, along) & LEFT
                ):
                    if start < along:
                        yield is_level, line, start, along
                    start = along + 1
