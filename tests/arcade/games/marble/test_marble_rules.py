import math

import pytest

from carom import TILE, Maze
from carom.level import Level
from carom.walls import DOWN, RIGHT
from carom_arcade.games.marble import rules as marble
from carom_arcade.games.marble.course import Course
from carom_arcade.games.marble.rules import FULL_TILT, Rules


def corridor(tiles, doors=()):
    """One row of tiles, a marker or a space to each, and doors as (kind, column)."""
    maze = Maze(len(tiles), 1)
    markers = [(kind, column, 0) for column, kinds in enumerate(tiles) for kind in kinds.strip()]
    for kind, column in doors:
        maze.add_wall(column, 0, RIGHT)
        markers.append((kind, column, 0))
    return Rules(Course(Level("", maze, markers)))


def roll(rules, x, y, ticks, until=0):
    """Returns all the events on the way."""
    events = 0
    for _ in range(ticks):
        rules.tick(x, y)
        events |= rules.events
        if events & until:
            break
    return events


def test_the_clock_waits_for_more_than_a_tremor_and_stops_at_the_goal():
    rules = corridor("S  G")
    roll(rules, 20, -20, 100)
    assert (rules.ticks, rules.ball.x) == (0, TILE // 2)
    roll(rules, FULL_TILT, 0, 300, until=marble.WON)
    at_the_goal = rules.ticks
    assert rules.won
    assert not roll(rules, FULL_TILT, 0, 10)
    assert rules.ticks == at_the_goal


def test_the_marble_rolls_on_when_let_go_and_then_rests_in_silence():
    rules = corridor("S" + " " * 9)
    roll(rules, FULL_TILT, 0, 30)
    let_go = rules.ball.x
    roll(rules, 0, 0, 600)
    assert rules.ball.x - let_go > 2 * TILE
    assert rules.ball.resting
    roll(rules, FULL_TILT, FULL_TILT, 600)
    assert not roll(rules, FULL_TILT, FULL_TILT, 60)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_stick_or_sensor_is_no_quicker_than_the_d_pad(sign):
    pulls = set()
    for tilt in (181, FULL_TILT, 3 * FULL_TILT):
        rules = corridor("S ")
        rules.tick(sign * tilt, sign * tilt)
        pulls.add((rules.world.gravity_x, rules.world.gravity_y))
    assert len(pulls) == 1


def test_a_hole_costs_two_seconds_and_gives_the_marble_back_next_door_with_its_keys():
    rules = corridor("S1  H G")
    roll(rules, FULL_TILT, 0, 300, until=marble.FELL)
    on_the_rim = rules.ticks
    again = corridor("S1    G")
    roll(again, FULL_TILT, 0, on_the_rim - 2 * marble.SECOND - 1)
    assert again.ball.x == rules.ball.x
    roll(rules, 0, 0, 36)
    assert not rules.falling
    assert (rules.ball.x, rules.ball.vx, rules.keys) == (7 * TILE // 2, 0, 1)


@pytest.mark.parametrize("tremor", [0, 20])
def test_a_tilt_that_is_held_does_not_fall_into_the_same_hole_again(tremor):
    rules = corridor("S  H G")
    roll(rules, FULL_TILT, 0, 300, until=marble.FELL)
    assert not roll(rules, FULL_TILT - tremor, tremor, 600)
    assert rules.ball.x == 5 * TILE // 2
    roll(rules, -FULL_TILT, 0, 20)
    assert rules.ball.vx < 0


@pytest.mark.parametrize("lean", [1, -1])
def test_a_marble_that_hugs_a_wall_passes_holes(lean):
    rules = corridor("S HHH G")
    assert not roll(rules, 181, lean * 181, 300) & marble.FELL
    assert rules.won


@pytest.mark.parametrize("run_up", range(1, 14))
def test_no_speed_jumps_a_hole_or_passes_a_bumper(run_up):
    for thing, event in (("H", marble.FELL), ("B", marble.BUMPED)):
        rules = corridor("S" + " " * run_up + thing + " G")
        assert roll(rules, FULL_TILT, 0, 600) & event
        assert not rules.won


def test_a_bumper_kicks_harder_than_it_was_hit():
    rules = corridor(" SB")
    roll(rules, FULL_TILT // 3, 0, 300, until=marble.BUMPED)
    assert rules.ball.vx * 60 / TILE == pytest.approx(-5.4, abs=0.2)


def test_a_glancing_kick_keeps_the_speed_along_the_bumper():
    rules = Rules(Course(Level("", Maze(5, 5), [("B", 2, 2)])))
    rules.world.place(rules.ball, TILE, TILE * 21 // 10, TILE // 12, 0)
    rules.ticks = 1
    roll(rules, 0, 0, 100, until=marble.BUMPED)
    assert rules.ball.vy < -TILE // 20
    assert math.hypot(rules.ball.vx, rules.ball.vy) > TILE // 11


def test_a_key_opens_its_own_doors_only_and_a_restart_shuts_them():
    rules = corridor("S1   G", doors=[("a", 2), ("b", 4)])
    assert roll(rules, 181, 181, 400) & marble.UNLOCKED
    assert 4 * TILE < rules.ball.x < 5 * TILE
    rules.restart()
    assert (rules.ticks, rules.keys, rules.ball.x) == (0, 0, TILE // 2)
    assert rules.course.maze.walls_at(2, 0) & RIGHT


def test_a_door_in_a_level_wall_opens_downward():
    maze = Maze(1, 3)
    maze.add_wall(0, 1, DOWN)
    markers = [("S", 0, 0), ("9", 0, 1), ("z", 0, 1), ("G", 0, 2)]
    assert roll(Rules(Course(Level("", maze, markers))), 0, FULL_TILT, 200) & marble.WON


@pytest.mark.parametrize(
    ("tiles", "events"),
    [
        (["S", "1B"], marble.UNLOCKED | marble.BUMPED),
        (["S", "1H"], marble.UNLOCKED | marble.FELL),
        (["S", "GH"], marble.WON),
        (["S", "GB"], marble.WON),
        (["SH", "T", "G"], marble.WON),
        (["SB", "~", "G"], marble.WON),
    ],
)
def test_markers_that_share_a_tile_or_belong_to_another_game(tiles, events):
    assert roll(corridor(tiles), FULL_TILT, 0, 200) & ~marble.KNOCKED == events
