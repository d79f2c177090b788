import math

import pytest

from carom import TILE, Rng, random_maze
from carom_arcade.bounce.rules import Bounce
from carom_handheld import DOWN, LEFT, RIGHT, UP


def entered(rules):
    rules.enter(random_maze(10, 8, Rng(2)), radius=TILE // 12, thickness=TILE // 12)
    return rules


def speeds(rules):
    return [math.hypot(ball.vx, ball.vy) for ball in rules.world.balls]


def test_up_and_down_change_the_number_of_balls_from_1_to_100():
    rules = entered(Bounce(Rng(1)))
    assert len(rules.world.balls) == 25
    for button, presses, count in [(UP, 1, 30), (UP, 20, 100), (DOWN, 1, 75), (DOWN, 20, 1)]:
        for _ in range(presses):
            rules.tick(button)
        assert len(rules.world.balls) == count


def test_left_and_right_scale_every_speed_and_can_be_undone():
    rules = entered(Bounce(Rng(1)))
    before = speeds(rules)
    rules.tick(RIGHT)
    assert speeds(rules) == pytest.approx([1.5 * speed for speed in before], rel=0.01)
    for button in [RIGHT] * 10 + [LEFT] * 10 + [RIGHT] * 2:
        rules.tick(button)
    assert speeds(rules) == pytest.approx(before, rel=0.02)


def test_number_and_speed_carry_over_to_the_next_maze():
    rules = entered(Bounce(Rng(1)))
    rules.tick(UP | RIGHT)
    before = speeds(rules)
    assert speeds(entered(rules)) == pytest.approx(before, rel=0.01)
