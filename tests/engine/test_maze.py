import pytest

from carom import Maze, Rng, random_maze
from carom.walls import DOWN, LEFT, RIGHT, UP


def digits(maze):
    return "".join(f"{wall_id:x}" for wall_id in maze.wall_ids())


def test_an_empty_maze_has_only_its_border():
    assert digits(Maze(3, 3)) == "32610498c"
    assert digits(Maze(1, 1)) == "f"


def test_a_wall_that_one_tile_has_its_neighbour_gets():
    assert digits(Maze(3, 2, [RIGHT, 0, 0, 0, 0, UP])) == "73e98e"
    assert digits(Maze(3, 2, [0, LEFT, DOWN, 0, 0, 0])) == "73e98e"


def test_walls_added_and_removed_leave_the_maze_as_if_built_that_way():
    rng = Rng(5)
    maze = Maze(5, 5)
    for _ in range(300):
        column, row, side = 1 + rng.below(3), 1 + rng.below(3), 1 << rng.below(4)
        adding = rng.below(3) == 0
        (maze.add_wall if adding else maze.remove_wall)(column, row, side)
        assert bool(maze.walls_at(column, row) & side) == adding
        assert maze._cells == Maze(5, 5, maze.wall_ids())._cells


def test_the_border_cannot_be_opened():
    maze = Maze(2, 2)
    with pytest.raises(ValueError, match=r"tile \(1, 0\) is the border"):
        maze.remove_wall(1, 0, RIGHT)
    assert digits(maze) == "369c"


def test_a_random_maze_depends_on_its_seed_alone():
    assert digits(random_maze(4, 4, Rng(1))) == "32265d945fb49aac"
    assert len({digits(random_maze(10, 8, Rng(seed))) for seed in range(200)}) == 200


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Maze(129, 1), "width must be an integer from 1 to 128, not 129"),
        (lambda: Maze(1, 0), "height must be an integer from 1 to 128, not 0"),
        (lambda: Maze(2, 2, [0]), "walls must hold 4 IDs, one a tile, not 1"),
        (lambda: Maze(2, 2, 5), "walls must be bytes or a list of wall IDs, not 5"),
        (lambda: random_maze(4, 4, 7), "rng must be an Rng, not 7"),
        (lambda: Maze(1, 1, [16]), "ID in walls must be an integer from 0 to 15, not 16"),
        (lambda: Maze(2, 2).walls_at(2, 0), "column must be an integer from 0 to 1, not 2"),
        (lambda: Maze(2, 2).add_wall(0, -1, UP), "row must be an integer from 0 to 1, not -1"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()
