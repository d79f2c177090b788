"""Bounce under random buttons and tilt, on any Python."""

from carom import TILE, Rng, random_maze
from carom_arcade.bounce.rules import Bounce
from carom_handheld import FULL, LEFT, RIGHT, B

BUTTONS = (LEFT, RIGHT, RIGHT, B)


def run(locked):
    """The balls at the end, and the sum of all that was heard."""
    rng = Rng(5)
    rules = Bounce(Rng(1))
    rules.enter(random_maze(10, 8, rng), radius=TILE // 12, thickness=TILE // 12)
    heard = 0
    with locked:
        for tick in range(3000):
            if tick == 1500:
                rules.scatter()
            if rules.gravity and tick % 90 == 0:
                rules.lean(rng.below(2 * FULL) - FULL, rng.below(2 * FULL) - FULL)
            rules.tick(0 if tick % 60 else BUTTONS[rng.below(4)])
            heard += rules.loudness and rules.loudness + rules.pitch
    return heard, [(ball.x, ball.y, ball.vx, ball.vy) for ball in rules.world.balls]
