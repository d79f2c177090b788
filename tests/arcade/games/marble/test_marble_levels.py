from statistics import median

import pytest

from arcade.games.marble.solutions import LEVELS, model_runs, stored_tilts
from carom import TILE
from carom_arcade.games.marble import rules as marble
from carom_arcade.games.marble.course import Course
from carom_arcade.games.marble.endless import FIRST_LEVELS
from carom_arcade.games.marble.rules import SECOND, Rules
from carom_tools.levels.maps import read_maps

each_level = pytest.mark.parametrize("path", LEVELS, ids=lambda path: path.stem)


def test_there_are_24_levels_that_read_without_warnings_and_fit_the_screen(capsys):
    levels = read_maps(LEVELS)
    assert capsys.readouterr().err == ""
    assert len({level.name for level in levels}) == 24
    for level in levels:
        assert len(level.name) <= 16
        assert len(level.settings.get("hint", "")) <= 36
        assert level.maze.width <= 12
        assert level.maze.height <= 10
        assert {"S", "G"} <= {kind for kind, _, _ in level.markers}


def test_holes_bumpers_and_keys_come_in_where_the_endless_mode_expects():
    courses = [Course(level) for level in read_maps(LEVELS)]
    for feature, first in FIRST_LEVELS:
        has_it = [any(things & feature for things in course.things.values()) for course in courses]
        assert has_it.index(True) == first


@each_level
def test_the_stored_solution_wins_within_par_without_a_fall(path):
    (level,) = read_maps([path])
    rules = Rules(Course(level))
    for tilt in stored_tilts(path):
        rules.tick(*tilt)
        assert not rules.events & marble.FELL
    assert rules.won
    assert rules.ticks <= int(level.settings["par"]) * SECOND


@each_level
def test_a_player_with_slow_eyes_and_coarse_thumbs_always_finishes_and_mostly_makes_par(path):
    (level,) = read_maps([path])
    par = int(level.settings["par"]) * SECOND
    # These are not the seeds from which the pars were set.
    runs = [player.rules for player in model_runs(Course(level), range(100, 103))]
    assert all(rules.won and rules.ticks <= 2 * par for rules in runs)
    assert par / 2 < median(rules.ticks for rules in runs) <= par


@each_level
def test_no_level_is_won_within_par_by_holding_one_direction(path):
    (level,) = read_maps([path])
    rules = Rules(Course(level))
    winners = []
    for tilt in [(x, y) for x in (-256, 0, 256) for y in (-256, 0, 256) if x or y]:
        rules.restart()
        for _ in range(min(int(level.settings["par"]), 12) * SECOND):
            rules.tick(*tilt)
        winners += [tilt] * rules.won
    # The first is there to be won at once.
    assert bool(winners) == (path == LEVELS[0])


def test_no_held_direction_gets_past_the_first_holes_of_tightrope():
    (level,) = read_maps([LEVELS[20]])
    rules = Rules(Course(level))
    for tilt in [(256, -256), (256, 0), (256, 256)]:
        rules.restart()
        for _ in range(10 * SECOND):
            rules.tick(*tilt)
        assert rules.ball.x < 5 * TILE
