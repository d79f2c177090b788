import pytest

from carom import TILE, Maze
from carom_draw.layout import fit

ROOMS = [(128, 116), (160, 116), (240, 216), (320, 216)]
SIDES = [1, 2, 3, 8, 9, 16, 17, 18, 32, 36, 53, 127, 128]
SMALLEST, LARGEST = 6, 48


@pytest.fixture(scope="module")
def mazes():
    return [Maze(width, height) for width in SIDES for height in SIDES]


@pytest.mark.parametrize("thickness", [0, TILE // 8])
@pytest.mark.parametrize(("width", "height"), ROOMS)
def test_any_maze_is_legible_centred_and_as_large_as_fits(mazes, width, height, thickness):
    for maze in mazes:
        layout = fit(maze, width, height, thickness, SMALLEST, LARGEST)
        spare_x = width - layout.columns * layout.tile - layout.wall
        spare_y = height - layout.rows * layout.tile - layout.wall
        assert min(spare_x, spare_y) >= 0
        assert (layout.x, layout.y) == (spare_x // 2, spare_y // 2)
        assert max(SMALLEST, 6 * layout.wall) <= layout.tile <= LARGEST
        is_whole = (layout.columns, layout.rows) == (maze.width, maze.height)
        assert is_whole == (SMALLEST * maze.width < width and SMALLEST * maze.height < height)
        if is_whole and layout.tile < LARGEST:
            # A pixel more for each tile, and the thicker wall that may go with it, is too much.
            # Magnified tiles grow by magnified pixels.
            assert (
                spare_x < (maze.width + 1) * layout.zoom
                or spare_y < (maze.height + 1) * layout.zoom
            )
