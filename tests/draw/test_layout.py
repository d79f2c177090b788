import pytest
from carom_arcade.games.bounce.tour import cut_out
from carom_handheld.layout import Layout, columns_to_fill

from carom import Maze, Rng, random_maze

ROOMS = [(128, 116), (160, 116), (240, 216), (320, 216)]
SIDES = [1, 2, 3, 8, 9, 16, 17, 18, 32, 36, 53, 127, 128]


@pytest.fixture(scope="module")
def mazes():
    return [Maze(width, height) for width in SIDES for height in SIDES]


@pytest.mark.parametrize(("width", "height"), ROOMS)
def test_any_maze_is_legible_centred_and_as_large_as_fits(mazes, width, height):
    for maze in mazes:
        layout = Layout(maze, width, height)
        spare_x = width - layout.columns * layout.tile - layout.wall
        spare_y = height - layout.rows * layout.tile - layout.wall
        assert min(spare_x, spare_y) >= 0
        assert (layout.x, layout.y) == (spare_x // 2, spare_y // 2)
        assert layout.tile >= 2 * (layout.wall + layout.ball)
        assert (layout.parts == 1) == (6 * maze.width < width and 6 * maze.height < height)
        if layout.parts == 1:
            # A pixel more for each tile, and the thicker wall that may go with it, is too much.
            # Magnified tiles grow by magnified pixels.
            assert (
                spare_x < (maze.width + 1) * layout.zoom
                or spare_y < (maze.height + 1) * layout.zoom
            )


def test_the_parts_of_a_large_maze_cover_it():
    maze = random_maze(50, 20, Rng(1))
    layout = Layout(maze, 160, 104)
    assert (layout.columns, layout.rows, layout.parts) == (19, 12, 6)
    corners = [(left, top) for top in (0, 8) for left in (0, 19, 31)]
    for part, (left, top) in enumerate(corners):
        expected = [maze.walls_at(left + x, top + y) for y in range(12) for x in range(19)]
        assert cut_out(layout, part).wall_ids() == Maze(19, 12, expected).wall_ids()
        assert (layout.left, layout.top) == (left, top)


@pytest.mark.parametrize(("width", "height"), ROOMS)
def test_a_maze_made_to_fill_leaves_less_than_a_tile_each_way(width, height):
    layout = Layout(Maze(columns_to_fill(8, width, height), 8), width, height)
    assert 2 * max(layout.x, layout.y) < layout.tile
