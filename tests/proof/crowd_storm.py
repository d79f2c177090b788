"""Random crowds of colliding balls across the engine's limits, and things that happen to them.

This file also runs on MicroPython and on firmware, so it keeps to what a board has.
"""

from carom import ONE, TILE, Maze, Rng, World
from carom.world import MAX_GRAVITY, MAX_MASS, MAX_REACH, MAX_SPEED, MIN_REACH
from proof.storm import coordinate, signed, size

MOST_BALLS = 12


def crowd_maze(rng, longest):
    """Mostly small, so that balls meet. A long one takes their places to the largest numbers."""
    width = 1 + rng.below(longest if rng.below(20) == 0 else 4)
    height = 1 + rng.below(longest if width > 4 else 4)
    rarity = 3 + rng.below(12)
    walls = bytearray(width * height)
    for index in range(len(walls)):
        walls[index] = (rng.below(rarity) == 0) | (rng.below(rarity) == 0) << 1
    return Maze(width, height, walls)


class CrowdStorm:
    """A colliding world and its weather. `stir` allocates nothing.

    After `stir`, `thrown` is the ball that it put in a new place, or None.
    """

    def __init__(self, seed, longest=128):
        rng = self.rng = Rng(seed)
        maze = crowd_maze(rng, longest)
        thickness = size(rng, TILE // 2)
        bound = 1 + rng.below(30) if rng.below(10) == 0 else None
        self.world = World(
            maze, thickness=thickness, max_contacts=8, collide=True, max_collisions=bound
        )
        self.top_speed = MAX_SPEED if rng.below(4) == 0 else TILE // 2
        self.top_gravity = (0, 0, 0, TILE // 256, TILE // 32, MAX_GRAVITY)[rng.below(6)]
        self.tilting = rng.below(4) == 0
        self.posts = []
        self._tilt()
        self._add_balls(thickness)
        self.thrown = None

    def _add_balls(self, thickness):
        rng = self.rng
        maze = self.world.maze
        # A third of the crowds are of one size, and a third of one mass. A quarter lose nothing.
        one_size = rng.below(3) == 0
        heaviest = (1, 10, MAX_MASS)[rng.below(3)]
        lossy = rng.below(4) != 0
        reach = 0
        for _ in range(2 + rng.below(min(3 * maze.width * maze.height, MOST_BALLS - 1))):
            if not (reach and one_size):
                reach = MIN_REACH + size(rng, MAX_REACH - MIN_REACH)
                if rng.below(2):
                    reach = thickness // 2 + TILE // 16 + rng.below(TILE // 6)
            fixed = rng.below(12) == 0
            ball = self.world.add_ball(
                self._near_corner(maze.width),
                self._near_corner(maze.height),
                radius=max(reach - thickness // 2, 0),
                mass=1 + size(rng, heaviest - 1),
                fixed=fixed,
                restitution=ONE - size(rng, ONE) if lossy and rng.below(2) else ONE,
                ball_restitution=ONE - size(rng, ONE) if lossy and rng.below(4) == 0 else None,
                friction=size(rng, ONE) if lossy and rng.below(3) == 0 else 0,
                drag=size(rng, ONE // 8) if lossy and rng.below(8) == 0 else 0,
                rolling=size(rng, TILE // 4) >> 4 * rng.below(2) if rng.below(8) < lossy else 0,
                max_bounces=1 + rng.below(20) if rng.below(10) == 0 else None,
                lifetime=1 + rng.below(60) if rng.below(10) == 0 else None,
            )
            if fixed:
                self.posts.append(ball)
            else:
                self._throw(ball)

    def stir(self):
        """Perhaps tilt the world, throw or push a ball, or move a wall. True if a wall moved."""
        rng = self.rng
        self.thrown = None
        if self.tilting or rng.below(100) == 0:
            self._tilt()
        event = rng.below(50)
        ball = self.world.balls[rng.below(len(self.world.balls))]
        if event == 0 or not ball.alive:
            self._throw(ball)
        elif event <= 2 and ball not in self.posts:
            self.world.push(ball, signed(rng, self.top_speed), signed(rng, self.top_speed))
        elif event == 3:
            return self._swing_door(ball)
        return False

    def _tilt(self):
        top = self.top_gravity
        if top:
            self.world.set_gravity(signed(self.rng, top), signed(self.rng, top))

    def _near_corner(self, tiles):
        """A coordinate in the last four of `tiles`."""
        span = min(tiles, 4)
        return (tiles - span) * TILE + coordinate(self.rng, span)

    def _throw(self, ball):
        rng = self.rng
        maze = self.world.maze
        vx = vy = 0
        if ball not in self.posts:
            vx = signed(rng, self.top_speed)
            vy = signed(rng, self.top_speed) if rng.below(8) else vx
        x = self._near_corner(maze.width)
        self.world.place(ball, x, self._near_corner(maze.height), vx, vy)
        self.thrown = ball

    def _swing_door(self, ball):
        maze = self.world.maze
        column = ball.x // TILE
        row = ball.y // TILE
        side = 1 + self.rng.below(2)
        if (column if side == 1 else row) == 0:
            return False
        if maze.walls_at(column, row) & side:
            maze.remove_wall(column, row, side)
        else:
            maze.add_wall(column, row, side)
        return True
