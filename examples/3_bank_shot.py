"""Finds a bank shot at a target behind a wall by looking ahead, and then takes it."""

from carom import TILE, Maze, World
from carom.fixed import TURN, cos, sin, times
from carom.lookahead import LookAhead
from carom.targets import HitTest
from carom.walls import RIGHT

SPEED = TILE // 2  # Fast enough to jump over the target between two steps.
TARGET = (9 * TILE // 2, 5 * TILE // 2, TILE // 16)  # x, y and radius.

maze = Maze(5, 3)
maze.add_wall(2, 1, RIGHT)
maze.add_wall(2, 2, RIGHT)
world = World(maze)
shell = world.add_ball(TILE // 2, 5 * TILE // 2, radius=TILE // 16, max_bounces=2)

ahead = LookAhead(world)
rehearsal = HitTest(ahead)


def would_hit(vx: int, vy: int) -> bool:
    """Fire the shell's stand-in. The real world does not change."""
    ahead.follow(shell)
    ahead.launch(ahead.ball, vx, vy)
    while ahead.ball.alive:
        if rehearsal.circle(ahead.ball, *TARGET):
            return True
        ahead.step()
    return False


for angle in range(0, TURN, TURN // 256):
    vx, vy = times(SPEED, cos(angle)), times(SPEED, -sin(angle))  # y grows downward.
    if would_hit(vx, vy):
        print(f"aim {angle * 360 // TURN} degrees above level")
        world.launch(shell, vx, vy)
        break

hits = HitTest(world)
for step in range(1, 100):
    hit = hits.circle(shell, *TARGET)  # Asked before the step that it is about.
    world.step()
    if hit:
        print(f"hit in step {step}, after {shell.bounces} bounce")
        break
