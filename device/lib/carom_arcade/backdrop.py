"""The live maze behind the menu."""

from carom import TILE, Rng, World, random_maze
from carom.fixed import TURN, cos, sin, times
from carom_draw.screen import Screen
from carom_draw.stage import Stage
from carom_kit import CYAN, GREEN, ORANGE, RED, VIOLET

_ROWS = 7
_BALLS = 6
_BALL_PIXELS = 4
_WALL_PIXELS = 2
_SPEED = TILE // 20
_COLOURS = (RED, ORANGE, GREEN, CYAN, VIOLET)


class Backdrop:
    """It leaves two lines at the top for the logo, where a game leaves one."""

    def __init__(self, stage: Stage, seed: int) -> None:
        rng = Rng(seed)
        screen = self.screen = Screen(stage, "", lambda _: None, 2)
        tile = (screen.height - _WALL_PIXELS) // _ROWS
        maze = random_maze((screen.width - _WALL_PIXELS) // tile, _ROWS, rng)
        screen.show(maze, thickness=0)
        self._world = World(
            maze, thickness=TILE * screen.wall // screen.tile, max_contacts=0, gravity=False
        )
        for index in range(_BALLS):
            # They start down each side, where the menu does not hide them and no tile is sealed.
            angle = rng.below(TURN)
            ball = self._world.add_ball(
                index % 2 * (maze.width - 1) * TILE + TILE // 2,
                index % _ROWS * TILE + TILE // 2,
                times(_SPEED, cos(angle)),
                times(_SPEED, sin(angle)),
                radius=TILE * _BALL_PIXELS // screen.tile // 2,
            )
            screen.follow(ball, _COLOURS[index % len(_COLOURS)])

    def tick(self) -> None:
        self._world.step()
