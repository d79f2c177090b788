"""A ball drops onto a trapdoor and comes to rest. The door opens, and then the room tilts."""

from carom import ONE, TILE, Maze, World
from carom.walls import DOWN

GRAVITY = TILE // 256  # In units a step per step.

maze = Maze(3, 4)
maze.add_wall(0, 1, DOWN)
world = World(maze)
ball = world.add_ball(TILE // 2, TILE // 2, restitution=ONE * 4 // 5, friction=ONE // 10)


def settle(event: str) -> None:
    world.step()
    steps = 1
    while not ball.resting:
        world.step()
        steps += 1
    print(f"{event}: at rest at ({ball.x / TILE:.4f}, {ball.y / TILE:.4f}) after {steps} steps")


world.set_gravity(0, GRAVITY)
settle("dropped")

maze.remove_wall(0, 1, DOWN)
settle("door opened")

world.set_gravity(GRAVITY // 2, GRAVITY)
settle("tilted")
