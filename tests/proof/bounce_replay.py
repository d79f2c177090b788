"""Bounce under random buttons and tilt, on any Python."""

from carom import ONE, TILE, Rng, random_maze
from carom_arcade.games.bounce.rules import Rules

# What a press does to the speed. At 0 it switches gravity.
STEPS = (-1, 1, 1, 0)


def run(locked):
    """The balls at the end, and the sum of all that was heard."""
    rng = Rng(5)
    rules = Rules(Rng(1))
    rules.enter(random_maze(10, 8, rng), radius=TILE // 12, thickness=TILE // 12)
    heard = 0
    with locked:
        for tick in range(3000):
            if tick == 1500:
                rules.scatter()
            if rules.gravity and tick % 90 == 0:
                rules.lean((rng.below(512) - 256) * ONE // 256, (rng.below(512) - 256) * ONE // 256)
            if tick % 60 == 0:
                step = STEPS[rng.below(4)]
                if step:
                    rules.change_speed(step)
                else:
                    rules.switch_gravity()
            rules.tick()
            heard += rules.loudness and rules.loudness + rules.pitch
    return heard, [(ball.x, ball.y, ball.vx, ball.vy) for ball in rules.world.balls]
