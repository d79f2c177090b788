import os

import pytest

from arcade.games.cannon import survey
from carom import Maze
from carom_arcade.games.cannon.rules import FIRE, STOP, Rules
from carom_tools.levels.maps import read_maps

LONG = os.environ.get("CAROM_LONG")
# Every 13th setting is spread evenly over the angles, and over the 50 powers.
SAMPLE = survey.SETTINGS if LONG else survey.SETTINGS[::13]
# For each level, the shot of its solution to replace for three stars, and the angle and power.
STAR_SHOTS = [
    (0, 310, 50), (0, 34, 50), (0, 114, 46), (0, 118, 35), (1, 58, 40), (0, 48, 48),
    (0, 48, 40), (0, 116, 47), (0, 36, 35), (0, 34, 17), (0, 64, 41), (0, 328, 21),
    (0, 84, 37), (0, 152, 50), (0, 326, 50), (0, 250, 41), (0, 62, 50), (0, 304, 50),
    (0, 314, 33), (1, 58, 41), (0, 132, 47), (0, 302, 30), (1, 130, 44), (1, 52, 49),
]  # fmt: skip


def levels(first=0):
    names = [path.stem for path in survey.SOURCES]
    return pytest.mark.parametrize("index", range(first, len(names)), ids=names[first:])


def test_the_24_levels_read_without_warnings_and_fit_the_screens(capsys):
    shipped = read_maps(survey.SOURCES)
    assert len(shipped) == 24
    assert capsys.readouterr().err == ""
    for level in shipped:
        assert len(level.name) <= 16
        assert len(level.settings["hint"]) <= 36
        assert level.maze.height <= level.maze.width <= 12
        assert 1 <= int(level.settings["par"]) <= 3


def test_the_first_level_is_an_empty_room_with_one_target():
    level = survey.load(0)
    assert sorted(kind for kind, _, _ in level.markers) == ["*", "S", "T"]
    assert level.maze.wall_ids() == Maze(level.maze.width, level.maze.height).wall_ids()


@levels()
def test_the_stored_solution_wins_at_par(index):
    rules = Rules(survey.load(index))
    survey.stored_shots(rules, index)
    assert (rules.targets, rules.shots) == (0, rules.par)


def stars_for(index, shots):
    """Each shot flies until it is spent, or for as long after a win as the game lets it."""
    rules = Rules(survey.load(index))
    for setting in shots:
        rules.aim.set(*setting)
        rules.tick(FIRE, FIRE)
        while rules.ball.alive and rules.targets:
            rules.tick(0, STOP * (rules.ball.bounces > 4))
    for _ in range(23):
        rules.tick(0, 0)
    assert not rules.targets
    return rules.stars()


@levels()
def test_the_plain_way_earns_two_stars_and_a_finer_shot_earns_three(index):
    shots = [shot[0] for shot in survey.stored_shots(Rules(survey.load(index)), index)]
    assert stars_for(index, shots) == 2
    number, *setting = STAR_SHOTS[index]
    shots[number] = setting
    assert stars_for(index, shots) == 3


@levels(3)
def test_at_most_one_random_shot_in_twenty_wins(index):
    assert survey.luck(Rules(survey.load(index)), SAMPLE) <= 0.05


def test_the_sample_tells_a_level_that_falls_to_luck():
    assert survey.luck(Rules(survey.load(1)), SAMPLE) > 0.1


@levels()
def test_each_shot_of_par_may_be_a_tap_off(index):
    level = survey.load(index)
    rules = Rules(level)
    for setting, done, wanted in survey.stored_shots(rules, index):
        for off in survey.window_of(level):
            assert wanted <= survey.gain(rules, survey.nudged(setting, *off), done), (setting, off)


@levels()
def test_each_shot_of_par_can_be_learnt_from_the_ghost(index):
    rules = Rules(survey.load(index))
    for shot in survey.stored_shots(rules, index):
        assert len(survey.learning(rules, *shot)) >= 5, shot[0]


def test_corner_kiss_cannot_be_won_without_a_wall_end():
    rules = Rules(survey.load(14))
    wins = 0
    # With no gravity, power does not change the path.
    for angle in range(0, 360, 2):
        contact = rules.world.contacts[0]
        shot = survey.fly(rules, (angle, 30))
        glances = [rules.bounced and contact.normal_x and contact.normal_y for _ in shot]
        assert rules.targets or any(glances), angle
        wins += not rules.targets
    assert wins
