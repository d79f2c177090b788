"""Getting a ball out of a wall."""

from carom._ball import Ball
from carom._heading import Heading
from carom._sides import DOWN, LEFT, RIGHT, UP
from carom._wall_end import set_against
from carom.fixed import TILE
from carom.maze import Maze

_SUNK = 8  # Units of overlap with a wall end that are only the rounding of a contact.
_inward = Heading()


def move_to_free_point(ball: Ball, maze: Maze) -> None:
    """Move `ball` to the nearest point of its own tile where it overlaps no wall."""
    # On a grid line, the ball is in the tile that it is heading into.
    column = max(0, min((ball.x - (ball.vx < 0)) // TILE, maze.width - 1))
    row = max(0, min((ball.y - (ball.vy < 0)) // TILE, maze.height - 1))
    cell = maze._cells[row * maze.width + column]
    left = column * TILE
    top = row * TILE
    reach = ball._reach

    if cell & LEFT:
        ball.x = max(ball.x, left + reach)
    if cell & RIGHT:
        ball.x = min(ball.x, left + TILE - reach)
    if cell & UP:
        ball.y = max(ball.y, top + reach)
    if cell & DOWN:
        ball.y = min(ball.y, top + TILE - reach)

    # Reach is under half a tile, so only the nearest corner can matter.
    rightward = ball.x - left >= TILE // 2
    downward = ball.y - top >= TILE // 2
    if cell & 16 << (rightward + 2 * downward):
        corner_x = left + TILE * rightward
        corner_y = top + TILE * downward
        x = abs(ball.x - corner_x)
        y = abs(ball.y - corner_y)
        free = reach - _SUNK
        if x < free and y < free and x * x < free * free - y * y:
            if not (x or y):
                ball.x += -1 if rightward else 1
                ball.y += -1 if downward else 1
            set_against(ball, corner_x, corner_y, _inward)
