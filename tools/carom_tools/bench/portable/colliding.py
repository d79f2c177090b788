"""The worlds in which balls hit each other: a break at pool, and crowds of one density."""

from carom import ONE, TILE, Ball, Maze, Rng, World
from carom.fixed import TURN, cos, sin, times

from .scenes import SPEED

# The cue ball's speed across the table in each break: a full hit, and a cut to either side.
AIMS = (0, TILE // 128, -TILE // 48)
# By the number of balls, the width and height of a room with two tiles for each.
CROWDS = {16: (8, 4), 40: (10, 8), 80: (16, 10), 160: (20, 16)}

_POOL_RADIUS = TILE // 6
_RACK_ROW = _POOL_RADIUS * 1733 // 1000  # Just over the root of 3, so that neighbours touch.


def pool_break(aim: int, max_collisions: "int | None") -> World:
    """A cue ball on its way to a tight rack of fifteen, on a table of 8x4 tiles."""
    world = World(Maze(8, 4), gravity=False, collide=True, max_collisions=max_collisions)
    cue = _add_pool_ball(world, 2 * TILE, 2 * TILE)
    for row in range(5):
        for across in range(-row, row + 1, 2):
            _add_pool_ball(world, 6 * TILE + row * _RACK_ROW, 2 * TILE + across * _POOL_RADIUS)
    world.launch(cue, TILE // 2, aim)
    return world


def crowd(balls: int) -> World:
    """Elastic balls in an empty room, each starting somewhere in a black tile of a chessboard."""
    width, height = CROWDS[balls]
    rng = Rng(1)
    world = World(Maze(width, height), gravity=False, collide=True)
    for row in range(height):
        for column in range(row % 2, width, 2):
            x = column * TILE + TILE // 4 + 2 * rng.below(TILE // 4)
            y = row * TILE + TILE // 4 + 2 * rng.below(TILE // 4)
            angle = rng.below(TURN)
            world.add_ball(x, y, times(SPEED, cos(angle)), times(SPEED, sin(angle)))
    return world


def _add_pool_ball(world: World, x: int, y: int) -> Ball:
    return world.add_ball(
        x,
        y,
        radius=_POOL_RADIUS,
        restitution=ONE * 4 // 5,
        ball_restitution=ONE * 19 // 20,
        rolling=TILE // 1024,
    )
