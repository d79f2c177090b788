"""The scenes, and each method set up in them."""

from carom import ONE, TILE, Maze, Rng, World, random_maze
from carom.fixed import TURN, cos, sin, times

from .classic import ClassicWorld
from .substep import SubstepWorld

BALLS = 25
ROOM_SIDE = 8

# A 24th of a tile, rounded up so that sub-stepping needs just one piece at the reference speed.
RADIUS = TILE // 24 + 1
REACH = 2 * RADIUS  # The walls are as thick as a ball.
SPEED = TILE // 12


class Scene:
    """Balls at some speed in a random maze, timed for `steps` after `warm_up` in `seeds` mazes."""

    def __init__(
        self,
        name: str,
        methods: "tuple[str, ...]",
        *,
        seeds: int,
        warm_up: int,
        steps: int,
        speed: int = SPEED,
        gravity: int = 0,
        restitution: int = ONE,
        drag: int = 0,
        rolling: int = 0,
    ) -> None:
        self.name = name
        self.methods = methods
        self.seeds = range(1, seeds + 1)
        self.warm_up = warm_up
        self.steps = steps
        self.speed = speed
        self.gravity = gravity
        self.restitution = restitution
        self.drag = drag
        self.rolling = rolling

    def build(self, method: str, seed: int) -> "tuple[Maze, World | ClassicWorld | SubstepWorld]":
        """A seed gives every method the same maze and the same balls."""
        rng = Rng(seed)
        maze = random_maze(10, 8, rng)
        serves = _serves(maze, self.speed, rng)
        return maze, make_world(
            method,
            maze,
            serves,
            self.gravity,
            restitution=self.restitution,
            drag=self.drag,
            rolling=self.rolling,
        )


_ALL_METHODS = ("carom", "classic", "substep")
_INTEGER_METHODS = ("carom", "substep")  # `classic` has no forces, and its bounces are elastic.

REFERENCE = Scene("reference", _ALL_METHODS, seeds=4, warm_up=8, steps=120)
SCENES = (
    REFERENCE,
    Scene("gravity", _INTEGER_METHODS, seeds=2, warm_up=24, steps=60, gravity=TILE // 256),
    Scene("fast", _ALL_METHODS, seeds=2, warm_up=4, steps=30, speed=6 * SPEED),
    Scene("lossy", _INTEGER_METHODS, seeds=3, warm_up=8, steps=60, restitution=ONE * 4 // 5),
    Scene("drag", _INTEGER_METHODS, seeds=3, warm_up=8, steps=60, drag=ONE // 200),
    Scene("rolling", ("carom",), seeds=3, warm_up=8, steps=60, rolling=TILE // 2048),
)


def make_world(
    method: str,
    maze: Maze,
    serves: "list[tuple[int, int, int, int]]",
    gravity: int = 0,
    *,
    restitution: int = ONE,
    drag: int = 0,
    rolling: int = 0,
) -> "World | ClassicWorld | SubstepWorld":
    """`method`'s world, with a ball for each (x, y, vx, vy) in `serves`."""
    if method == "carom":
        world = World(maze, thickness=2 * RADIUS)
        world.set_gravity(0, gravity)
        for x, y, vx, vy in serves:
            world.add_ball(
                x, y, vx, vy, radius=RADIUS, restitution=restitution, drag=drag, rolling=rolling
            )
        return world
    other = (
        ClassicWorld(maze, REACH)
        if method == "classic"
        else SubstepWorld(maze, REACH, gravity, restitution, drag)
    )
    for x, y, vx, vy in serves:
        other.add_ball(x, y, vx, vy)
    return other


def rooms(side: int, balls: int, seed: int) -> "World | ClassicWorld | SubstepWorld":
    """Carom in a square maze that repeats one closed room, with balls spread over the copies.

    The same 25 serves repeat too, so that contacts are as frequent at every size.
    """
    rng = Rng(seed)
    room = random_maze(ROOM_SIDE, ROOM_SIDE, rng)
    in_room = _serves(room, SPEED, rng)
    copies = side // ROOM_SIDE
    ids = room.wall_ids()
    rows = [ids[first : first + ROOM_SIDE] * copies for first in range(0, len(ids), ROOM_SIDE)]
    serves = []
    for index in range(balls):
        x, y, vx, vy = in_room[index % BALLS]
        x += rng.below(copies) * ROOM_SIDE * TILE
        y += rng.below(copies) * ROOM_SIDE * TILE
        serves.append((x, y, vx, vy))
    return make_world("carom", Maze(side, side, b"".join(rows) * copies), serves)


def _serves(maze: Maze, speed: int, rng: Rng) -> "list[tuple[int, int, int, int]]":
    serves = []
    for _ in range(BALLS):
        x = rng.below(maze.width) * TILE + TILE // 2
        y = rng.below(maze.height) * TILE + TILE // 2
        angle = rng.below(TURN)
        serves.append((x, y, times(speed, cos(angle)), times(speed, sin(angle))))
    return serves
