"""Uses every name and argument that the manual of 0.1.0 gives for the engine and for packs."""

import carom.maze
import carom.targets
import carom.world
from carom import ONE, TILE, Maze, Rng, World, fixed, random_maze, rng, walls
from carom.level import Level
from carom.lookahead import LookAhead
from carom.pack import Pack, PackError
from carom.targets import HitTest


def show(owner, names):
    print(*[getattr(owner, name) for name in names.split()])


def show_ball(ball):
    show(ball, "x y vx vy radius bounces alive resting")


def run(world, steps):
    for _ in range(steps):
        world.step()
        for index in range(world.contact_count):
            show(world.contacts[index], "x y normal_x normal_y speed")
            show_ball(world.contacts[index].ball)


print(ONE, TILE, fixed.TURN, rng.MAX_SEED, carom.maze.MAX_SIDE, carom.targets.MAX_RADIUS)
show(carom.world, "MIN_REACH MAX_REACH MAX_SPEED MAX_GRAVITY")
show(walls, "LEFT UP RIGHT DOWN")
print([sorted(ids) for ids in (walls.HAS_LEFT, walls.HAS_UP, walls.HAS_RIGHT, walls.HAS_DOWN)])
print(walls.add_wall(wall_id=walls.LEFT, side=walls.DOWN))
print([(walls.to_classic(wall_id=n), walls.from_classic(number=n)) for n in range(16)])
print(fixed.times(value=-99999, fraction=ONE // 3), fixed.isqrt(value=99999))
print(fixed.sin(angle=300), fixed.cos(angle=300), Rng(seed=4).below(limit=32000))
print(list(random_maze(width=5, height=4, rng=Rng(3)).wall_ids()))

maze = Maze(width=3, height=2, walls=[7, 3, 14, 9, 8, 14])
maze.add_wall(column=1, row=0, side=walls.DOWN)
maze.remove_wall(column=0, row=0, side=walls.RIGHT)
print(maze.width, maze.height, maze.walls_at(column=1, row=1), list(maze.wall_ids()))

world = World(maze=maze, thickness=TILE // 16, max_contacts=2)
world.set_gravity(x=20, y=TILE // 256)
show(world, "thickness gravity_x gravity_y")
plain = world.add_ball(TILE // 2, TILE // 2, TILE // 9, TILE // 7)
ball = world.add_ball(
    x=TILE // 2,
    y=3 * TILE // 2,
    vx=TILE // 5,
    vy=0,
    radius=TILE // 5,
    restitution=ONE * 4 // 5,
    friction=ONE // 10,
    drag=ONE // 200,
    max_bounces=9,
    lifetime=25,
)
run(world, 30)
show_ball(ball)
world.place(ball=ball, x=TILE, y=TILE // 2, vx=100, vy=-100)
world.set_material(ball=ball, restitution=ONE // 2, friction=0)
world.launch(ball=ball, vx=TILE // 4, vy=0)
world.push(ball=ball, vx=0, vy=TILE // 50)
world.expire(ball=plain)
show_ball(plain)
print(world.maze is maze, len(world.balls))
world.remove_ball(ball=plain)
print(len(world.balls))

hits = HitTest(world=world)
print([hits.circle(ball=ball, x=x * TILE, y=TILE // 2, radius=TILE // 8) for x in range(3)])
print([hits.tile(ball=ball, column=column, row=0) for column in range(3)])
ahead = LookAhead(world=world, max_contacts=3)
ahead.follow(ball=ball)
print(ahead.advance(steps=100), HitTest(ahead).tile(ahead.ball, 2, 0))
ahead.place(ahead.ball, TILE // 2, TILE // 2)
ahead.launch(ahead.ball, -TILE, 0)
run(ahead, 1)
run(world, 10)
try:
    world.add_ball(TILE, TILE, restitution=ONE + 1)
except ValueError as error:
    print("restitution" in str(error))

with open("levels.pack", "rb") as file:
    pack = Pack(source=file)
    for index in range(len(pack)):
        level = pack.level(index=index)
        print(isinstance(level, Level), pack.name(index=index), level.name, level.markers)
        print(list(level.maze.wall_ids()), sorted(level.settings.items()))
try:
    Pack(b"no pack")
except PackError as error:
    print(isinstance(error, ValueError))
