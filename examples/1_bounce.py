"""A ball in a small maze. Prints each bounce, until the sixth ends the ball's life."""

from carom import TILE, Maze, World
from carom.walls import RIGHT

maze = Maze(4, 3)  # An empty room, four tiles by three.
maze.add_wall(1, 1, RIGHT)  # A wall in the middle, with two round ends.

# The engine has only integers: a tile is TILE units long, and a speed is in units a step.
world = World(maze)
ball = world.add_ball(TILE // 2, TILE // 2, TILE // 16, TILE // 32, max_bounces=6)

step = 0
while ball.alive:
    world.step()
    step += 1
    for index in range(world.contact_count):
        contact = world.contacts[index]
        print(f"step {step}: bounce at ({contact.x / TILE:.2f}, {contact.y / TILE:.2f})")
