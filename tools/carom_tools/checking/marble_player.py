"""A model of a person on a d-pad, from which Marble's pars are set.

It knows the route, as on a second try. But it sees the marble a quarter of a second late, misjudges
its place and speed, does not foresee a bumper's kick, and changes buttons at uneven moments, at
most ten times a second.
"""

import math
import random

from carom import TILE, World
from carom_arcade.games.marble import rules as marble
from carom_arcade.games.marble.course import HOLE
from carom_tools.checking.marble_chart import STEPS, Chart, LostError, Point

Pad = tuple[int, int]  # The way that the d-pad is pushed: -1, 0 or 1, rightward and downward.

REACTION_TICKS = 15
HOLD_TICKS = (6, 10)
PLACE_ERROR = 0.05  # Tiles, as a standard deviation.
SPEED_ERROR = 0.15  # Of the speed, likewise.

# Tiles a second: on a straight, past a hazard, and into a bend.
CRUISE, WARY, CORNERING = 4.5, 2.2, 1.5
BRAKING = 4.0  # Tiles a second per second.


def tilt_of(pad: Pad) -> tuple[int, int]:
    """The tilt that the d-pad gives when it is pushed toward `pad`."""
    size = 181 if all(pad) else 256
    return pad[0] * size, pad[1] * size


class ModelPlayer:
    """Plays one run. `pads` is the d-pad's direction at each tick so far."""

    def __init__(self, rules: marble.Rules, chart: Chart, seed: int) -> None:
        self.rules = rules
        self.pads: list[Pad] = []
        self.falls = 0
        self._chart = chart
        self._random = random.Random(seed)
        self._seen: list[tuple[int, int, int, int]] = []
        self._mind = World(rules.course.maze, thickness=rules.world.thickness)
        self._guess = self._mind.add_ball(
            0, 0, radius=marble.RADIUS, restitution=marble.RESTITUTION, drag=marble.DRAG
        )

    def play(self, most_ticks: int) -> bool:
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

    def _imagine(self) -> tuple[float, float, float, float]:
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

    def _choose(self) -> Pad:
        if self.rules.falling:
            return 0, 0
        x, y, vx, vy = self._imagine()
        onward = self._chart.field(self.rules.keys)
        around = [(round(4 * x) + dx, round(4 * y) + dy) for dx, dy in [(0, 0), *STEPS]]
        around = [point for point in around if point in onward]
        if not around:
            raise LostError
        route = [min(around, key=lambda point: math.dist(point, (4 * x, 4 * y)))]
        for _ in range(14):
            route.append(onward[route[-1]])
        aim = next((p for p in route[4:1:-1] if self._chart.in_sight(route[0], p)), route[1])
        aim_x, aim_y = aim[0] / 4 - x, aim[1] / 4 - y
        scale = self._pace(route) / (math.hypot(aim_x, aim_y) or 1)
        lean_x, lean_y = self._lean(route)
        need = (lean_x or aim_x * scale - vx), (lean_y or aim_y * scale - vy)
        least = max(0.3, 0.35 * max(map(abs, need)))
        across, down = ((part > least) - (part < -least) for part in need)
        return across, down

    def _pace(self, route: list[Point]) -> float:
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

    def _lean(self, route: list[Point]) -> tuple[float, float]:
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
