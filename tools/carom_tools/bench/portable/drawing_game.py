"""A kit game that goes through what a painter must do. A moves it on to its next scene."""

from carom import TILE, Rng, World, random_maze
from carom.fixed import TURN, cos, sin, times
from carom.level import Level
from carom_kit import CYAN, GREEN, ORANGE, RED, VIOLET, Game

# Each scene's columns, rows and balls. The first is not timed, as it loads the code for the rest.
SCENES = ((9, 8, 0), (9, 8, 0), (40, 40, 0), (9, 8, 25), (9, 8, 60), (9, 8, 100))
BALL_COUNTS = [balls for _, _, balls in SCENES if balls]

_COLOURS = (RED, ORANGE, GREEN, CYAN, VIOLET)


def throw_balls(world: World, count: int, tile: int) -> None:
    """As Bounce starts them: 4 pixels across, at 1.25 pixels a tick."""
    rng = Rng(1)
    radius = 2 * TILE // tile
    speed = radius * 5 // 8
    for _ in range(count):
        angle = rng.below(TURN)
        x = rng.below(world.maze.width) * TILE + TILE // 2
        y = rng.below(world.maze.height) * TILE + TILE // 2
        world.add_ball(x, y, times(speed, cos(angle)), times(speed, sin(angle)), radius=radius)


class Drawing(Game):
    """B turns the page."""

    def open(self) -> None:
        self.scene = -1
        self.go_on()

    def go_on(self) -> None:
        self.scene += 1
        columns, rows, _ = SCENES[self.scene]
        self.play(Level("", random_maze(columns, rows, Rng(self.scene))))

    def start(self, level: Level) -> None:
        screen = self.screen
        screen.show(level, thickness=0, smallest=12)
        self.world = World(level.maze, thickness=screen.wall * TILE // screen.tile, gravity=False)
        throw_balls(self.world, SCENES[self.scene][2], screen.tile)
        for index, ball in enumerate(self.world.balls):
            screen.follow(ball, _COLOURS[index % len(_COLOURS)])

    def unload(self) -> None:
        self.world = None  # type: ignore[assignment]

    def tick(self) -> None:
        self.world.step()
        if self.buttons.a.pressed:
            self.go_on()
        elif self.buttons.b.pressed:
            self.screen.look_at(20 * TILE, 20 * TILE)
