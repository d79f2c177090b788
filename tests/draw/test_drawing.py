"""Balls and walls, compared as the pixels that the views put on the screen."""

import math
from types import SimpleNamespace

import pytest
from carom_handheld.layout import SIZES, Layout

from carom import TILE, Maze, Rng, World, random_maze
from carom.walls import DOWN, RIGHT

CODE = """
    import time
    from carom_handheld import art, ball_view, maze_view, sparks
    while True:
        time.sleep(1)
"""


@pytest.fixture
def views(run):
    device = run(CODE)
    device.advance()
    return device.modules["__main__"]


def wall_pixels(views, layout, width, height):
    return shown_walls(views.maze_view.MazeView(layout, views.art.NIGHT), views, width, height)


def shown_walls(view, views, width, height):
    group, grid = view.group, view.group[0]
    size = grid.tile_width

    def is_wall(x, y):
        column, x = divmod((x - group.x) // group.scale, size)
        row, y = divmod((y - group.y) // group.scale, size)
        if not (0 <= column < grid.width and 0 <= row < grid.height):
            return False
        return grid.pixel_shader[grid.bitmap[x, grid[column, row] * size + y]] == views.art.NIGHT[2]

    return {(x, y) for y in range(height) for x in range(width) if is_wall(x, y)}


def ball_pixels(view, x, y):
    view.draw([SimpleNamespace(x=x, y=y)])
    sprite = view.group[0]
    side = range(sprite.tile_width)
    return {(sprite.x + x, sprite.y + y) for y in side for x in side if sprite.bitmap[x, y]}


def reach(layout):
    return layout.units(layout.ball) // 2 + layout.units(layout.wall) // 2


@pytest.mark.parametrize("side", [6, 7, 9, 11, 12, 26, 32, 104, 216])
def test_a_ball_against_each_wall_touches_it_without_overlap(views, side):
    layout = Layout(Maze(1, 1), side + 1, side + 1)
    walls = wall_pixels(views, layout, side + 1, side + 1)
    view = views.ball_view.BallView(layout)
    gap = TILE // 2 - reach(layout)
    for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        ball = ball_pixels(view, TILE // 2 + dx * gap, TILE // 2 + dy * gap)
        assert not ball & walls
        assert {(x + dx, y + dy) for x, y in ball} & walls


@pytest.mark.parametrize(("tile", "wall", "diameter"), SIZES)
def test_a_ball_rolling_round_a_wall_end_never_overlaps_it(views, tile, wall, diameter):
    maze = Maze(2, 2, [RIGHT, 0, 0, 0])
    side = 2 * max(tile, 6) + wall
    layout = Layout(maze, side, side)
    assert layout.ball == diameter
    walls = wall_pixels(views, layout, side, side)
    view = views.ball_view.BallView(layout)
    # The engine may let a ball sink in by this much.
    distance = reach(layout) - TILE // 512
    for degrees in range(181):
        x = TILE + round(distance * math.cos(math.radians(degrees)))
        y = TILE + round(distance * math.sin(math.radians(degrees)))
        assert not ball_pixels(view, x, y) & walls, degrees


def test_the_walls_drawn_are_the_mazes(views):
    maze = random_maze(9, 7, Rng(4))
    layout = Layout(maze, 160, 104)
    walls = wall_pixels(views, layout, 160, 104)
    half = layout.tile // 2
    for row in range(7):
        for column in range(9):
            x, y = layout.x + column * layout.tile, layout.y + row * layout.tile
            far_x, far_y = x + layout.tile, y + layout.tile
            middles = [(x, y + half), (x + half, y), (far_x, y + half), (x + half, far_y)]
            drawn = sum(1 << bit for bit, middle in enumerate(middles) if middle in walls)
            assert drawn == maze.walls_at(column, row)


@pytest.mark.parametrize("side", [RIGHT, DOWN])
def test_redrawing_a_changed_wall_gives_what_drawing_afresh_does(views, side):
    maze = random_maze(5, 4, Rng(4))
    layout = Layout(maze, 64, 52)
    view = views.maze_view.MazeView(layout, views.art.NIGHT)
    for change in (maze.remove_wall, maze.add_wall):
        for index in range(12):
            change(index % 4, index // 4, side)
            view.draw()
            assert shown_walls(view, views, 64, 52) == wall_pixels(views, layout, 64, 52)


def test_an_edge_that_the_maze_goes_on_beyond_is_dotted(views):
    layout = Layout(Maze(40, 1), 81, 20)
    layout.left = 5
    walls = wall_pixels(views, layout, 81, 20)
    for x in (layout.x, layout.x + 80):
        assert [y - layout.y for y in range(20) if (x, y) in walls] == [0, 2, 5, 8]


@pytest.mark.parametrize("side", [1, 2, 3, 4, 5, 9, 30])
def test_the_pictures_of_any_maze_take_under_nine_kilobytes(views, side):
    sheet = views.maze_view.MazeView(Layout(Maze(side, side), 320, 216), views.art.NIGHT).group[0]
    assert -(-sheet.bitmap.width // 16) * 4 * sheet.bitmap.height < 9000


@pytest.mark.parametrize("size", range(3, 24))
def test_a_disc_is_round_and_fills_its_square(views, size):
    bitmap = views.art.Bitmap(size, size, 2)
    views.art.disc(bitmap, 0, 0, size, 1)
    lit = {(x, y) for x in range(size) for y in range(size) if bitmap[x, y]}
    assert lit == {(y, size - 1 - x) for x, y in lit}
    assert (0, size // 2) in lit
    assert (0, 0) not in lit


def test_a_spark_shows_at_the_wall_and_then_goes(views):
    maze = Maze(1, 1)
    layout = Layout(maze, 26, 26)
    world = World(maze, thickness=layout.units(layout.wall))
    start = TILE - reach(layout) - 100
    world.add_ball(start, TILE // 2, 1000, 0, radius=layout.units(layout.ball) // 2)
    sparks = views.sparks.Sparks(layout, 2)
    shown = []
    for _ in range(8):
        world.step()
        sparks.tick()
        if world.contact_count:
            sparks.strike_wall(world.contacts[0])
        shown.append([(s.x + 2, s.y + 2, s[0]) for s in sparks.group if not s.hidden])
    x, y, _ = shown[0][0]
    assert x in (23, 24)
    assert y in (12, 13)
    assert shown == [[(x, y, 0)]] * 3 + [[(x, y, 1)]] * 3 + [[]] * 2
