"""Balls and walls, compared as the pixels that the views put on the screen."""

import math
from types import SimpleNamespace

import pytest

from carom import TILE, Maze, Rng, World, random_maze
from carom.walls import RIGHT
from carom_handheld.layout import SIZES, Layout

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
    view = views.maze_view.MazeView(width, height)
    view.draw(layout, layout.wall_ids(0))
    bitmap, colours = view.grid.bitmap, view.grid.pixel_shader
    wall = next(index for index in range(len(colours)) if colours[index] == views.art.WALL)
    return {(x, y) for y in range(height) for x in range(width) if bitmap[x, y] == wall}


def ball_pixels(view, x, y):
    view.draw(SimpleNamespace(balls=[SimpleNamespace(x=x, y=y)]))
    sprite = view.group[0]
    side = range(sprite.tile_width)
    return {(sprite.x + x, sprite.y + y) for y in side for x in side if sprite.bitmap[x, y]}


def reach(layout):
    return layout.units(layout.ball) // 2 + layout.units(layout.wall) // 2


@pytest.mark.parametrize("side", [6, 7, 9, 11, 12, 26, 32, 104, 216])
def test_a_ball_against_each_wall_touches_it_without_overlap(views, side):
    layout = Layout(Maze(1, 1), side + 1, side + 1)
    walls = wall_pixels(views, layout, side + 1, side + 1)
    view = views.ball_view.BallView(layout, (0xFF0000,))
    gap = TILE // 2 - reach(layout)
    for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        ball = ball_pixels(view, TILE // 2 + dx * gap, TILE // 2 + dy * gap)
        assert not ball & walls
        assert {(x + dx, y + dy) for x, y in ball} & walls


@pytest.mark.parametrize(("tile", "wall", "diameter"), SIZES)
def test_a_ball_rolling_round_a_wall_end_never_overlaps_it(views, tile, wall, diameter):
    maze = Maze(2, 2, [RIGHT, 0, 0, 0])
    side = 2 * tile + wall
    layout = Layout(maze, side, side)
    assert layout.ball == diameter
    walls = wall_pixels(views, layout, side, side)
    view = views.ball_view.BallView(layout, (0xFF0000,))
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


def test_a_spark_shows_at_the_wall_and_then_goes(views):
    maze = Maze(1, 1)
    layout = Layout(maze, 26, 26)
    world = World(maze, thickness=layout.units(layout.wall))
    start = TILE - reach(layout) - 100
    world.add_ball(start, TILE // 2, 1000, 0, radius=layout.units(layout.ball) // 2)
    sparks = views.sparks.Sparks(layout)
    shown = []
    for _ in range(8):
        world.step()
        sparks.tick(world)
        shown.append([(s.x + 2, s.y + 2, s[0]) for s in sparks.group if not s.hidden])
    x, y, _ = shown[0][0]
    assert x in (23, 24)
    assert y in (12, 13)
    assert shown == [[(x, y, 0)]] * 3 + [[(x, y, 1)]] * 3 + [[]] * 2
