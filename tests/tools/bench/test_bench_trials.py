"""The trials of hit tests, breaks and crowds set up what they are named for."""

import itertools
import math
from types import SimpleNamespace

import pytest

from carom.targets import HitTest
from carom_tools.bench.portable import timing
from carom_tools.bench.portable.colliding import AIMS, CROWDS, crowd, pool_break
from carom_tools.bench.portable.hit_tests import (
    STEPS,
    TARGET_RADIUS,
    TARGETS,
    before_step,
    target_centre,
)
from carom_tools.bench.portable.scenes import SCENES, SPEED


def gaps(world):
    return [
        math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius
        for a, b in itertools.combinations(world.balls, 2)
    ]


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize("target", TARGETS)
def test_only_a_hit_hits_and_only_a_far_target_is_not_grazed(step, target):
    x, y = target_centre(step, target)
    world, *balls = before_step(step)
    hits = HitTest(world)
    for ball in balls:
        assert hits.circle(ball, x, y, TARGET_RADIUS) == (target == "hit")
        assert hits.circle(ball, x, y, TARGET_RADIUS + 100) == (target != "far")
        assert not hits.circle(ball, x, y, TARGET_RADIUS - 100)


@pytest.mark.parametrize(
    ("step", "slanted"), [("free", []), ("face", [False]), ("wall_end", [True])]
)
def test_the_tested_step_has_the_bounce_that_it_is_named_for(step, slanted):
    world, ball, _ = before_step(step)
    assert ball.bounces == 0
    world.step()
    contacts = [each for each in world.contacts[: world.contact_count] if each.ball is ball]
    assert [bool(each.normal_x and each.normal_y) for each in contacts] == slanted


def test_rolling_balls_slow_down_but_none_has_stopped_when_the_timing_ends():
    (scene,) = (scene for scene in SCENES if scene.name == "rolling")
    _, world = scene.build("carom", 1)
    for _ in range(scene.warm_up + scene.steps):
        world.step()
    assert all(SPEED / 2 < math.hypot(ball.vx, ball.vy) < SPEED * 0.7 for ball in world.balls)


@pytest.mark.parametrize("aim", AIMS)
@pytest.mark.parametrize("bound", timing.COLLISION_BOUNDS)
def test_a_break_scatters_a_tight_rack(aim, bound):
    world = pool_break(aim, bound)
    assert len(world.balls) == 16
    assert min(gaps(world)) >= 0
    assert sum(gap < 16 for gap in gaps(world)) == 30
    starts = [(ball.x, ball.y) for ball in world.balls]
    for _ in range(100):
        world.step()
    assert sum((b.x, b.y) != start for b, start in zip(world.balls, starts, strict=True)) > 12


def test_a_break_reports_its_median_step_and_its_worst(monkeypatch):
    durations = itertools.chain([0, 900, 0, 1], itertools.cycle([0, 5]))
    clock = SimpleNamespace(monotonic_ns=itertools.accumulate(durations).__next__)
    monkeypatch.setattr(timing, "time", clock)
    tally = timing.time_breaks(None)
    assert (tally.median_ns, tally.worst_ns) == (5, 900)
    assert tally.work > 100 * len(AIMS)


def test_a_break_that_never_rests_gets_no_figures(monkeypatch):
    monkeypatch.setattr(timing, "_LONGEST_BREAK", 20)
    with pytest.raises(RuntimeError, match="still moving after 20 steps"):
        timing.time_breaks(None)


@pytest.mark.parametrize("balls", CROWDS)
def test_every_crowd_has_one_density_and_as_many_collisions_for_each_ball(balls):
    world = crowd(balls)
    assert len(world.balls) == balls == world.maze.width * world.maze.height / 2
    assert min(gaps(world)) > 0
    steps = 16_000 // balls
    collisions = 0
    for _ in range(steps):
        world.step()
        collisions += sum(each.other is not None for each in world.contacts[: world.contact_count])
    assert 0.01 < collisions / 16_000 < 0.04
