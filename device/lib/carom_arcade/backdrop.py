"""The live maze behind the menu."""

from carom import TILE, Rng, World, random_maze
from carom.fixed import TURN, cos, sin, times
from carom_arcade.stage import Stage
from carom_handheld import art
from carom_handheld.ball_view import BallView
from carom_handheld.layout import Layout, columns_to_fill
from carom_handheld.text import GLYPH_HEIGHT

_ROWS = 7
_BALLS = 14
_SPEED = TILE // 20


class Backdrop:
    """It leaves a line more than a game does, for the logo."""

    def __init__(self, stage: Stage, seed: int) -> None:
        rng = Rng(seed)
        drop = GLYPH_HEIGHT * stage.scale
        height = stage.height - drop
        maze = random_maze(columns_to_fill(_ROWS, stage.width, height), _ROWS, rng)
        layout = Layout(maze, stage.width, height)
        layout.y += drop
        stage.lay_maze(layout, art.NIGHT)
        self._view = BallView(layout)
        stage.sprites.append(self._view.group)
        self._world = World(maze, thickness=layout.units(layout.wall), max_contacts=0)
        for index in range(_BALLS):
            # Down each side, where the menu does not hide them and no tile is sealed off.
            angle = rng.below(TURN)
            self._world.add_ball(
                index % 2 * (maze.width - 1) * TILE + TILE // 2,
                index % _ROWS * TILE + TILE // 2,
                times(_SPEED, cos(angle)),
                times(_SPEED, sin(angle)),
                radius=layout.units(layout.ball) // 2,
            )
        self.step()

    def step(self) -> None:
        self._world.step()
        self._view.draw(self._world.balls)
