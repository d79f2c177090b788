"""A program of a user's own: it prints its input, and steers a ball through a packed level."""

import random
import time

import board
import displayio
import keypad
import microcontroller

from carom import ONE, TILE, Rng, World
from carom.maze import MAX_SIDE
from carom.pack import Pack
from carom.walls import RIGHT
from carom_handheld.profiles import PROFILES

with open("carom_levels.pack", "rb") as file:
    level = Pack(source=file).level(index=0)
level.maze.remove_wall(column=2, row=0, side=RIGHT)
world = World(maze=level.maze, thickness=TILE // 8)
ball = world.add_ball(x=TILE // 2, y=TILE // 2, restitution=ONE * 4 // 5)
print(level.name, MAX_SIDE, PROFILES["ugame22"].labels, microcontroller.nvm[0])
print(random.getrandbits(16), Rng(seed=5).below(limit=1000))

palette = displayio.Palette(1)
palette[0] = 0xFFFFFF
dot = displayio.TileGrid(displayio.Bitmap(4, 4, 1), pixel_shader=palette)
board.DISPLAY.root_group = group = displayio.Group()
group.append(dot)
keys = keypad.Keys([board.SW_A, board.SW_RIGHT], value_when_pressed=False)
while True:
    event = keys.events.get()
    if event:
        print(event.key_number, event.pressed, ball.x, ball.y, ball.bounces)
        world.push(ball, vx=event.key_number * TILE // 16, vy=TILE // 20)
    world.step()
    dot.x, dot.y = ball.x * 50 // TILE, ball.y * 50 // TILE
    time.sleep(0.016)
