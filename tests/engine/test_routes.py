from itertools import islice

import pytest

from carom import Maze, Rng, random_maze
from carom.routes import UNREACHED, Routes, flood
from carom.walls import RIGHT
from proof.distances import distances

EACH_SIZE = pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1), (2, 2), (16, 16), (30, 30)])


def mazes(size):
    return Maze(*size), random_maze(*size, Rng(1)), random_maze(*size, Rng(2))


@EACH_SIZE
def test_the_flood_gives_each_reachable_tile_once_at_its_distance(size):
    for maze in mazes(size):
        rings = list(flood(maze, 0))
        found = [(tile, moves) for moves, ring in enumerate(rings) for tile in ring]
        assert sorted(found) == sorted(distances(maze, 0).items())
        assert rings == [sorted(ring) for ring in rings]


@EACH_SIZE
@pytest.mark.parametrize("stride", [1, 7, 1000])
def test_routes_are_the_shortest_however_the_search_is_spread(size, stride):
    tiles = size[0] * size[1]
    for maze in mazes(size):
        routes = Routes(maze)
        for goal in (0, tiles - 1):
            routes.start(goal)
            calls = 1
            while routes.spread(stride):
                calls += 1
            far = distances(maze, goal)
            assert calls == -(-len(far) // stride)
            assert list(routes.steps) == [far.get(tile, UNREACHED) for tile in range(tiles)]
            assert [far[tile] for tile in routes.order[: routes.reached]] == sorted(far.values())
            for tile in far.keys() - {goal}:
                assert far[routes.toward[tile]] == far[tile] - 1
                assert routes.toward[tile] in list(islice(flood(maze, tile), 2))[1]


def test_routes_see_a_wall_that_changes_unless_they_have_walls_of_their_own():
    maze = Maze(3, 1)
    live, own = Routes(maze), Routes(maze, bytearray(maze.wall_ids()))
    maze.add_wall(1, 0, RIGHT)
    for routes in (live, own):
        routes.start(0)
        routes.spread(3)
    assert (list(live.steps), list(own.steps)) == ([0, 1, UNREACHED], [0, 1, 2])


def test_a_tile_outside_the_maze_is_refused():
    with pytest.raises(ValueError, match="start must be an integer from 0 to 5, not 6"):
        next(flood(Maze(3, 2), 6))
    with pytest.raises(ValueError, match="goal must be an integer from 0 to 5, not -1"):
        Routes(Maze(3, 2)).start(-1)
