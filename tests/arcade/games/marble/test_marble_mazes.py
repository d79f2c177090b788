"""Finding the goal of any maze, and making the endless mode's."""

import os

import pytest

from arcade.games.marble.solutions import model_runs
from carom import Maze, Rng
from carom.level import Level
from carom.walls import RIGHT
from carom_arcade.games.marble.course import BUMPER, FLAG, HOLE, KEYS, Course
from carom_arcade.games.marble.goal import find_goal
from carom_arcade.games.marble.mazes import generate, top_up
from carom_tools.levels.authoring.generating import generated_level
from proof.distances import distances

EVERYTHING = HOLE | BUMPER | KEYS
SEEDS = range(300 if os.environ.get("CAROM_LONG") else 20)


def features_of(course):
    found = 0
    for things in course.things.values():
        found |= things
    return found


def test_the_largest_maze_without_marks_runs_from_bottom_left_to_the_farthest_tile():
    maze = generated_level("", 128, 128, 1).maze
    course = Course(Level("", maze))
    moves = find_goal(course)
    far = distances(maze, 127 * 128)
    assert course.start == 127 * 128
    assert moves == far[course.goal] == max(far.values())
    assert course.things == {course.goal: FLAG}


@pytest.mark.parametrize(
    ("markers", "goal"),
    [
        ([("G", 1, 0)], 1),
        ([("G", 4, 0)], 2),
        ([("G", 4, 0), ("G", 1, 0)], 1),
        ([("G", 4, 0), ("a", 2, 0), ("1", 1, 0)], 4),
        ([("G", 4, 0), ("a", 2, 0), ("1", 3, 0)], 2),
        ([("a", 2, 0), ("1", 1, 0)], 5),
        ([("a", 5, 0), ("r", 0, 0), ("1", 1, 0)], 2),
    ],
)
def test_the_goal_is_always_one_that_can_be_reached(markers, goal):
    maze = Maze(6, 1)
    maze.add_wall(2, 0, RIGHT)
    course = Course(Level("", maze, markers))
    find_goal(course)
    assert course.goal == goal
    assert maze.walls_at(2, 0) & RIGHT


def test_endless_mazes_grow_to_fill_the_smallest_screen():
    mazes = [generate(number, 0, Rng(1))[0].maze for number in (0, 1, 6, 13, 200)]
    sizes = [(maze.width, maze.height) for maze in mazes]
    assert sizes == [(5, 4), (6, 5), (8, 7), (12, 10), (12, 10)]


@pytest.mark.parametrize("features", [0, HOLE, HOLE | BUMPER, EVERYTHING])
def test_endless_mazes_have_only_the_features_that_were_met_and_start_with_none(features):
    assert features_of(generate(0, features, Rng(1))[0]) == FLAG
    found = features_of(generate(12, features, Rng(1))[0])
    for feature in (HOLE, BUMPER, KEYS):
        assert bool(found & feature) == bool(features & feature)


def test_every_endless_maze_can_be_finished_round_its_bumpers_and_only_with_its_keys():
    for seed in SEEDS:
        rng = Rng(seed)
        for number in range(16):
            course, _ = generate(number, EVERYTHING, rng)
            bumpers = [tile for tile, things in course.things.items() if things & BUMPER]
            keys = 0
            while course.goal not in (near := distances(course.maze, course.start, bumpers)):
                found = sum(course.things.get(tile, 0) & KEYS for tile in near)
                assert found != keys, (seed, number)
                keys = found
                course.unlock(keys)
            assert keys == features_of(course) & KEYS, (seed, number)


def test_the_model_player_clears_many_mazes_but_the_clock_wins_in_the_end():
    rng = Rng(1)
    clock = cleared = 0
    while cleared < 30:
        course, moves = generate(cleared, EVERYTHING, rng)
        clock = top_up(clock, cleared, moves)
        (player,) = model_runs(course, [cleared])
        assert player.rules.won
        clock -= player.rules.ticks
        if clock <= 0:
            break
        cleared += 1
    assert 8 <= cleared < 30


def test_no_generated_hole_lies_beside_a_door():
    rng = Rng(1)
    doors = 0
    for number in range(6, 40):
        course, _ = generate(number, EVERYTHING, rng)
        width = course.maze.width
        for _, column, row, side in course.doors.all:
            doors += 1
            tile = row * width + column
            for beside in (tile, tile + (1 if side == RIGHT else width)):
                assert not course.things.get(beside, 0) & HOLE
    assert doors > 30
