"""Balls in a random maze, drawn with displayio on any board that has a built-in screen.

On a PC: `carom play examples/4_on_screen`. On a board: copy this file, and `carom` into `lib`.
"""

import time

import board
import displayio
from bitmaptools import fill_region

from carom import TILE, Rng, World, random_maze
from carom.fixed import TURN, cos, sin, times
from carom.walls import LEFT, UP

TILE_PIXELS = 24
WALL_PIXELS = 2
BALL_PIXELS = 6
BALLS = 6
SPEED = TILE // 24
WALL_COLOUR = 0x80A0C0
BALL_COLOUR = 0xFFC020

display = board.DISPLAY  # type: ignore[attr-defined]
columns = (display.width - WALL_PIXELS) // TILE_PIXELS
rows = (display.height - WALL_PIXELS) // TILE_PIXELS
width = columns * TILE_PIXELS + WALL_PIXELS
height = rows * TILE_PIXELS + WALL_PIXELS

# The physics knows nothing of pixels.
rng = Rng(7)
maze = random_maze(columns, rows, rng)
world = World(maze, thickness=TILE * WALL_PIXELS // TILE_PIXELS)
for _ in range(BALLS):
    x = rng.below(columns) * TILE + TILE // 2
    y = rng.below(rows) * TILE + TILE // 2
    angle = rng.below(TURN)
    vx, vy = times(SPEED, cos(angle)), times(SPEED, sin(angle))
    world.add_ball(x, y, vx, vy, radius=TILE * BALL_PIXELS // TILE_PIXELS // 2)

palette = displayio.Palette(3)
palette[1], palette[2] = WALL_COLOUR, BALL_COLOUR
palette.make_transparent(0)

# The walls are drawn once: the right and bottom borders, then each tile's left and top.
walls = displayio.Bitmap(width, height, 2)
fill_region(walls, width - WALL_PIXELS, 0, width, height, 1)
fill_region(walls, 0, height - WALL_PIXELS, width, height, 1)
for row in range(rows):
    for column in range(columns):
        x, y = column * TILE_PIXELS, row * TILE_PIXELS
        if maze.walls_at(column, row) & LEFT:
            fill_region(walls, x, y, x + WALL_PIXELS, y + TILE_PIXELS + WALL_PIXELS, 1)
        if maze.walls_at(column, row) & UP:
            fill_region(walls, x, y, x + TILE_PIXELS + WALL_PIXELS, y + WALL_PIXELS, 1)

disc = displayio.Bitmap(BALL_PIXELS, BALL_PIXELS, 3)
fill_region(disc, 1, 0, BALL_PIXELS - 1, BALL_PIXELS, 2)
fill_region(disc, 0, 1, BALL_PIXELS, BALL_PIXELS - 1, 2)
sprites = [displayio.TileGrid(disc, pixel_shader=palette) for ball in world.balls]

group = displayio.Group(x=(display.width - width) // 2, y=(display.height - height) // 2)
group.append(displayio.TileGrid(walls, pixel_shader=palette))
for sprite in sprites:
    group.append(sprite)
display.auto_refresh = False
display.root_group = group


def corner(centre: int) -> int:
    """The first pixel of a ball's sprite, on either axis."""
    return (centre * TILE_PIXELS + TILE // 2) // TILE + (WALL_PIXELS - BALL_PIXELS) // 2


while True:
    world.step()
    for index in range(BALLS):
        sprites[index].x = corner(world.balls[index].x)
        sprites[index].y = corner(world.balls[index].y)
    display.refresh()
    time.sleep(1 / 60)
