import math

import pytest

from carom import ONE, TILE, Maze, Rng, random_maze
from carom_arcade.games.bounce.rules import Rules


def entered(rules):
    rules.enter(random_maze(10, 8, Rng(2)), radius=TILE // 12, thickness=TILE // 12)
    return rules


def speeds(rules):
    return [math.hypot(ball.vx, ball.vy) for ball in rules.world.balls]


def test_the_number_of_balls_goes_from_1_to_100():
    rules = entered(Rules(Rng(1)))
    assert len(rules.world.balls) == 25
    for step, presses, count in [(1, 1, 30), (1, 20, 100), (-1, 1, 80), (-1, 20, 1)]:
        for _ in range(presses):
            rules.change_count(step)
        assert len(rules.world.balls) == count


def test_left_and_right_scale_every_speed_and_can_be_undone():
    rules = entered(Rules(Rng(1)))
    before = speeds(rules)
    rules.change_speed(1)
    assert speeds(rules) == pytest.approx([1.5 * speed for speed in before], rel=0.01)
    for step in [1] * 10 + [-1] * 10 + [1] * 2:
        rules.change_speed(step)
        rules.tick()
    assert speeds(rules) == pytest.approx(before, rel=0.02)


def test_number_and_speed_carry_over_to_the_next_maze():
    rules = entered(Rules(Rng(1)))
    rules.change_count(1)
    rules.change_speed(1)
    before = speeds(rules)
    assert speeds(entered(rules)) == pytest.approx(before, rel=0.01)


def test_gravity_keeps_each_ball_where_it_is_and_carries_over():
    rules = entered(Rules(Rng(1)))
    before = [(ball.x + ball.vx, ball.y + ball.vy) for ball in rules.world.balls]
    rules.switch_gravity()
    rules.tick()
    for ball, (x, y) in zip(rules.world.balls, before, strict=True):
        assert (ball.x, ball.y) == (x, y + rules.world.gravity_y // 2)
    assert entered(rules).world.gravity_y > 0
    rules.switch_gravity()
    assert rules.world.gravity_y == 0


def test_gravity_stays_as_it_was_while_the_board_lies_flat():
    rules = entered(Rules(Rng(1)))
    rules.switch_gravity()
    pull = rules.world.gravity_y
    rules.lean(ONE // 80, -ONE // 80)
    assert (rules.world.gravity_x, rules.world.gravity_y) == (0, pull)
    rules.lean(-ONE, 0)
    assert (rules.world.gravity_x, rules.world.gravity_y) == (-pull, 0)


def test_each_bounce_of_a_dropped_ball_is_quieter_and_higher():
    rules = Rules(Rng(1))
    rules.ball_count = 1
    rules.enter(Maze(1, 2), radius=TILE // 12, thickness=TILE // 12)
    rules.switch_gravity()
    rules.world.place(rules.world.balls[0], TILE // 2, TILE // 2)
    heard = []
    while not rules.world.balls[0].resting:
        rules.tick()
        heard += [(rules.loudness, rules.pitch)] if rules.loudness else []
    loudnesses, pitches = zip(*heard[:5], strict=True)
    assert list(loudnesses) == sorted(set(loudnesses), reverse=True)
    assert list(pitches) == sorted(set(pitches))
    assert rules.loudness == 0


def test_working_the_speed_under_gravity_never_passes_the_engines_limit():
    rules = Rules(Rng(1))
    rules.enter(Maze(1, 128), radius=TILE // 6, thickness=TILE // 6)
    rules.switch_gravity()
    for step in [-1, -1] + [0] * 150 + [1] * 8:
        rules.change_speed(step)
        rules.tick()
    assert rules.speed == 108
