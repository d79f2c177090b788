"""Ways to set up, run and turn over small scenes."""

from dataclasses import dataclass, field, replace

from hypothesis import strategies as st

from carom import ONE, TILE, Maze, World
from carom.world import MAX_GRAVITY, MAX_REACH, MAX_SPEED, MIN_REACH

from .warden import Warden

HALF = TILE // 2
REACH = 3 * TILE // 16  # With the default radius and thickness.


def maze_of(*rows):
    """A maze from rows of hexadecimal wall IDs."""
    return Maze(len(rows[0]), len(rows), [int(digit, 16) for digit in "".join(rows)])


def state(ball):
    return ball.x, ball.y, ball.vx, ball.vy


def contacts(world):
    """The last step's contacts, copied out as (x, y, normal x, normal y, speed)."""
    return [
        (contact.x, contact.y, contact.normal_x, contact.normal_y, contact.speed)
        for contact in world.contacts[: world.contact_count]
    ]


@dataclass(frozen=True)
class Scene:
    """One ball in a maze."""

    maze: Maze = field(repr=False)
    start: tuple
    gravity: tuple = (0, 0)
    reach: int = REACH
    options: dict = field(default_factory=dict)

    def build(self):
        world = World(self.maze, thickness=0, max_contacts=256)
        world.set_gravity(*self.gravity)
        return world, world.add_ball(*self.start, radius=self.reach, **self.options)

    def run(self, steps):
        """The ball's state at the start and after each step, and all contacts, under guard."""
        world, ball = self.build()
        warden = Warden(world)
        states, met = [state(ball)], []
        for _ in range(steps):
            warden.step()
            states.append(state(ball))
            met += contacts(world)
        return states, met

    def mirror(self, ball_state):
        x, y, vx, vy = ball_state
        return self.maze.width * TILE - x, y, -vx, vy

    def mirrored(self):
        width, height = self.maze.width, self.maze.height
        ids = [self.maze.walls_at(width - 1 - x, y) for y in range(height) for x in range(width)]
        maze = Maze(width, height, [i & 10 | (i & 1) << 2 | (i & 4) >> 2 for i in ids])
        gravity = (-self.gravity[0], self.gravity[1])
        return replace(self, maze=maze, start=self.mirror(self.start), gravity=gravity)

    def transposed(self):
        width, height = self.maze.width, self.maze.height
        ids = [self.maze.walls_at(x, y) for x in range(width) for y in range(height)]
        maze = Maze(height, width, [(i & 5) << 1 | (i & 10) >> 1 for i in ids])
        return replace(self, maze=maze, start=transpose(self.start), gravity=self.gravity[::-1])


def transpose(ball_state):
    x, y, vx, vy = ball_state
    return y, x, vy, vx


def sizes(limit):
    """Signed values up to `limit`, small and round ones as often as any."""
    round_values = st.builds(
        lambda n, shift: n * limit >> shift, st.integers(-1, 1), st.integers(0, 6)
    )
    return round_values | st.integers(-limit // 16, limit // 16) | st.integers(-limit, limit)


@st.composite
def scenes(draw, speed=MAX_SPEED, gravity=MAX_GRAVITY, rough=True):
    """Scenes whose ball starts clear of the walls, though often touching one or on a grid line."""
    width, height = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    ids = st.sampled_from([0, 0, 0, 1, 2, 3])
    maze = Maze(
        width, height, draw(st.lists(ids, min_size=width * height, max_size=width * height))
    )
    reach = draw(st.sampled_from([TILE // 12, REACH]) | st.integers(MIN_REACH, MAX_REACH))
    offsets = st.sampled_from([0, HALF, reach, TILE - reach]) | st.integers(0, TILE)
    x, y = (draw(st.integers(0, n - 1)) * TILE + draw(offsets) for n in (width, height))
    options = {"restitution": draw(st.just(ONE) | st.integers(0, ONE))}
    if rough:
        options["friction"] = draw(st.just(0) | st.integers(0, ONE))
        options["drag"] = draw(st.sampled_from([0, 0, 0, 1, ONE // 16]))
        options["max_bounces"] = draw(st.none() | st.integers(1, 30))
        options["lifetime"] = draw(st.none() | st.integers(1, 60))
    pull = draw(st.just((0, 0)) | st.tuples(sizes(gravity), sizes(gravity)))
    scene = Scene(maze, (x, y, draw(sizes(speed)), draw(sizes(speed))), pull, reach, options)
    return replace(scene, start=state(scene.build()[1]))
