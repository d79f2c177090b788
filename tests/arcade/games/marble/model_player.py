"""A model of a person on a d-pad, from which the pars are set.

It knows the route, as on a second try. But it sees the marble a quarter of a second late, misjudges
its place and speed, does not foresee a bumper's kick, and changes buttons at uneven moments, at
most ten times a second.
"""

import heapq
import math
import random
from itertools import permutations

from carom import TILE, World
from carom.routes import flood
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_arcade.games.marble import rules as marble
from carom_arcade.games.marble.course import BUMPER, FLAG, HOLE, KEYS

REACTION_TICKS = 15
HOLD_TICKS = (6, 10)
PLACE_ERROR = 0.05  # Tiles, as a standard deviation.
SPEED_ERROR = 0.15  # Of the speed, likewise.

# Tiles a second: on a straight, past a hazard, and into a bend.
CRUISE, WARY, CORNERING = 4.5, 2.2, 1.5
BRAKING = 4.0  # Tiles a second per second.

# The route is planned over points a quarter of a tile apart, as (x, y) in quarters.
STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def tilt_of(pad):
    """The tilt that the d-pad gives when it is pushed toward `pad`."""
    size = 181 if all(pad) else 256
    return pad[0] * size, pad[1] * size


class Chart:
    """Routes over a course, which keep clear of hazards. Runs of one course may share it."""

    def __init__(self, course):
        self.course = course
        width = course.maze.width
        self._middles = {t: (t % width * 4 + 2, t // width * 4 + 2) for t in course.things}
        self.hazards = {
            self._middles[tile]: things & (HOLE | BUMPER)
            for tile, things in course.things.items()
            if things & (HOLE | BUMPER)
        }
        self._fields = {}
        self.stops = self._shortest_tour()
        course.unlock(0)

    def _shortest_tour(self):
        course = self.course
        keys = [tile for tile, things in course.things.items() if things & KEYS]
        tours = []
        for count in range(len(keys) + 1):
            for order in permutations(keys, count):
                held, moves, here = 0, 0, course.start
                for stop in (*order, course.goal):
                    course.unlock(held)
                    rings = enumerate(flood(course.maze, here))
                    moves += next((n for n, ring in rings if stop in ring), math.inf)
                    held, here = held | course.things[stop] & KEYS, stop
                    if moves == math.inf:
                        break
                tours.append((moves, [*order, course.goal]))
        return min(tours)[1]

    def on_wall(self, x, y):
        """Whether a point is in a wall, with the doors as they are now."""
        maze = self.course.maze
        if not (0 < x < 4 * maze.width and 0 < y < 4 * maze.height):
            return True
        walls = maze.walls_at(x // 4, y // 4)
        if not (x % 4 or y % 4):
            return walls & (LEFT | UP) or maze.walls_at(x // 4 - 1, y // 4 - 1) & (RIGHT | DOWN)
        return (not x % 4 and walls & LEFT) or (not y % 4 and walls & UP)

    def in_sight(self, start, end):
        """Whether the marble could roll straight from one point to another, clear of all."""
        for share in (0.2, 0.4, 0.6, 0.8):
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            for near_x in (math.floor(x + 0.2), math.ceil(x - 0.2)):
                for near_y in (math.floor(y + 0.2), math.ceil(y - 0.2)):
                    if self.on_wall(near_x, near_y) or (near_x, near_y) in self.hazards:
                        return False
        return True

    def nearest_hazard(self, x, y):
        """Its distance in quarters, and its bit."""
        near = [
            (math.dist((x, y), middle), self.hazards[middle])
            for column in range(x // 4 - 1, x // 4 + 2)
            for row in range(y // 4 - 1, y // 4 + 2)
            if (middle := (column * 4 + 2, row * 4 + 2)) in self.hazards
        ]
        return min(near, default=(9, 0))

    def _toll(self, x, y):
        if self.on_wall(x, y):
            return math.inf
        gap, hazard = self.nearest_hazard(x, y)
        if hazard == BUMPER and gap < 1.7:
            return 500
        gap -= hazard == BUMPER
        toll = 200 if gap <= 0 else 1 + 5 / gap**3
        beside_wall = any(self.on_wall(x + dx, y + dy) for dx, dy in STEPS)
        if hazard == HOLE and gap < 5:
            lane = x % 4 == 2 or y % 4 == 2
            return toll + (lane and not beside_wall)
        return toll + 0.6 * beside_wall

    def field(self, keys):
        """For each point, the next on the way to the first stop that `keys` has not seen."""
        if keys not in self._fields:
            things = self.course.things
            stop = next(tile for tile in self.stops if things[tile] & (KEYS & ~keys | FLAG))
            end = self._middles[stop]
            onward, tolls, queue = {}, {}, [(0, end, end)]
            while queue:
                cost, point, then = heapq.heappop(queue)
                if point in onward:
                    continue
                onward[point] = then
                for dx, dy in STEPS:
                    other = point[0] + dx, point[1] + dy
                    if other not in onward:
                        toll = tolls.get(other) or tolls.setdefault(other, self._toll(*other))
                        if toll < math.inf:
                            heapq.heappush(queue, (cost + toll * math.hypot(dx, dy), other, point))
            self._fields[keys] = onward
        return self._fields[keys]


class ModelPlayer:
    """Plays one run. `pads` is the d-pad's direction at each tick so far."""

    def __init__(self, rules, chart, seed):
        self.rules = rules
        self.pads = []
        self.falls = 0
        self._chart = chart
        self._random = random.Random(seed)
        self._seen = []
        self._mind = World(rules.course.maze, thickness=rules.world.thickness)
        self._guess = self._mind.add_ball(
            0, 0, radius=marble.RADIUS, restitution=marble.RESTITUTION, drag=marble.DRAG
        )

    def play(self, most_ticks):
        """Whether it won before the clock showed `most_ticks`."""
        rules = self.rules
        ball = rules.ball
        pad, until = (0, 0), 0
        while not rules.won and max(rules.ticks, len(self.pads)) < most_ticks:
            self._seen.append((ball.x, ball.y, ball.vx, ball.vy))
            if len(self.pads) >= until:
                pad = self._choose()
                until = len(self.pads) + self._random.randint(*HOLD_TICKS)
            self.pads.append(pad)
            rules.tick(*tilt_of(pad))
            self.falls += bool(rules.events & marble.FELL)
        return rules.won

    def _imagine(self):
        """Where the marble will be halfway through the next press, in tiles and seconds."""
        then = max(len(self.pads) - REACTION_TICKS, 0)
        x, y, vx, vy = self._seen[then]
        gauss = self._random.gauss
        self._mind.place(
            self._guess,
            x + round(gauss(0, PLACE_ERROR) * TILE),
            y + round(gauss(0, PLACE_ERROR) * TILE),
            round(vx * gauss(1, SPEED_ERROR)),
            round(vy * gauss(1, SPEED_ERROR)),
        )
        for pad in self.pads[then:]:
            self._mind.set_gravity(*(tilt * marble.PULL // 256 for tilt in tilt_of(pad)))
            self._mind.step()
        guess = self._guess
        return guess.x / TILE, guess.y / TILE, guess.vx * 60 / TILE, guess.vy * 60 / TILE

    def _choose(self):
        if self.rules.falling:
            return 0, 0
        x, y, vx, vy = self._imagine()
        onward = self._chart.field(self.rules.keys)
        around = [(round(4 * x) + dx, round(4 * y) + dy) for dx, dy in [(0, 0), *STEPS]]
        route = [
            min((p for p in around if p in onward), key=lambda p: math.dist(p, (4 * x, 4 * y)))
        ]
        for _ in range(14):
            route.append(onward[route[-1]])
        aim = next((p for p in route[4:1:-1] if self._chart.in_sight(route[0], p)), route[1])
        aim_x, aim_y = aim[0] / 4 - x, aim[1] / 4 - y
        scale = self._pace(route) / (math.hypot(aim_x, aim_y) or 1)
        lean_x, lean_y = self._lean(route)
        need = (lean_x or aim_x * scale - vx), (lean_y or aim_y * scale - vy)
        least = max(0.3, 0.35 * max(map(abs, need)))
        return tuple((part > least) - (part < -least) for part in need)

    def _pace(self, route):
        """The speed from which it can still slow down for all that lies ahead."""
        pace = CRUISE
        for index in range(len(route) - 4):
            (ax, ay), (bx, by), (cx, cy) = route[max(index - 3, 0)], route[index], route[index + 4]
            lengths = math.hypot(bx - ax, by - ay) * math.hypot(cx - bx, cy - by)
            limit = WARY if self._chart.nearest_hazard(bx, by)[0] < 3 else CRUISE
            if (bx - ax) * (cx - bx) + (by - ay) * (cy - by) < 0.6 * lengths:
                limit = CORNERING
            pace = min(pace, math.sqrt(limit**2 + 2 * BRAKING * max(index - 2, 0) / 4))
        return pace

    def _lean(self, route):
        """A push on the wall, if the route is about to squeeze between one and a hole."""
        chart = self._chart
        for x, y in route[:6]:
            for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                if chart.hazards.get((x - dx, y - dy)) == HOLE and chart.on_wall(x + dx, y + dy):
                    here_x, here_y = route[0]
                    is_near = any(
                        chart.on_wall(here_x + n * dx, here_y + n * dy) for n in (1, 2, 3)
                    )
                    if is_near and (x - here_x) * dx + (y - here_y) * dy >= 0:
                        return 1.5 * dx, 1.5 * dy
        return 0, 0
