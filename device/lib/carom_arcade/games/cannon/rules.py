"""The rules of Cannon, with no drawing. One `tick` is a sixtieth of a second."""

from micropython import const

from carom import ONE, TILE, World
from carom.doors import Doors
from carom.level import BUMPER, HOLE, KEYS, START, TARGET, Level
from carom.targets import HitTest
from carom_arcade.games.cannon.aim import Aim

# The orders that `tick` takes beside those of the aim, as bits.
FIRE = const(16)
STOP = const(32)

# The bits of `events`.
FIRED = const(1)
STRUCK = const(2)  # The ball met the prop `struck`.
ENDED = const(4)
RESET = const(8)

# The markers that a ball can meet. Here a bumper is a spring.
STAR = "*"
OBSTACLES = BUMPER + HOLE
PROPS = TARGET + OBSTACLES + KEYS + STAR

GRAVITY = const(256)  # Units a step per step: 14 tiles a second per second.
_MOST_GRAVITY = const(2048)
_BOUNCES = const(8)
_KICK = const(11600)  # The speed at which a spring throws the ball up: enough for 4 tiles.
_PROP_RADIUS = const(23000)  # 0.35 tile, where the art has 0.3.
_SHOT_TICKS = const(600)
_ROLL_TICKS = const(30)
_RETRY_TICKS = const(24)
_TWO_STAR_SLACK = const(2)  # Shots over par, in a level that has no star to take.


class Prop:
    """A marker in the middle of its tile. It is `live` until the ball has used it up."""

    def __init__(self, kind: str, column: int, row: int) -> None:
        self.kind = kind
        self.x = column * TILE + TILE // 2
        self.y = row * TILE + TILE // 2
        self.live = True


class Rules:
    """A level in play. It needs a start, a target and a par, which `improvise` gives to any maze.

    If the cannon `roams`, it moves to the tile where each shot ends. Doors open in the level's
    own maze.
    """

    def __init__(self, level: Level, roams: bool = False) -> None:
        markers = level.markers
        self.props = [Prop(*marker) for marker in markers if marker[0] in PROPS]
        self.has_keys = any(prop.kind in KEYS for prop in self.props)
        self._doors = Doors(level)
        self._start = next(Prop(*marker) for marker in markers if marker[0] == START)
        self._roams = roams
        self.par = int(level.settings["par"])
        self.bounces = int(level.settings.get("bounces", _BOUNCES))
        world = self.world = World(level.maze, max_contacts=1)
        # The setting is one number for downward, or two for rightward and downward.
        pulls = ("0 " + level.settings.get("gravity", "1")).split()
        world.set_gravity(_gravity(pulls[-2]), _gravity(pulls[-1]))
        self.ball = world.add_ball(
            0, 0, restitution=ONE * 4 // 5, max_bounces=self.bounces, lifetime=_SHOT_TICKS
        )
        self._hits = HitTest(world)
        angle = 60 if 2 * self._start.x <= level.maze.width * TILE else 120
        self.aim = Aim(-angle if world.gravity_y < 0 else angle, 15)
        self.struck = self._start
        self._stop_ticks = self._rolled = 0
        self.restart()

    def restart(self) -> None:
        """Put all back but the aim, so that a player can go on refining a shot."""
        self.world.expire(self.ball)
        self.x = self._start.x
        self.y = self._start.y
        self.shots = self.targets = self.bounced = 0
        for prop in self.props:
            prop.live = True
            self.targets += prop.kind == TARGET
        self._doors.close()
        self.events = RESET

    def tick(self, held: int, pressed: int) -> None:
        """STOP ends the shot, or starts again if it is held. With no `targets` left, it is won."""
        self.events = self.bounced = 0
        self.aim.steer(held, pressed)
        self._stop_ticks = self._stop_ticks + 1 if held & STOP else 0
        world = self.world
        ball = self.ball
        if ball.alive:
            for prop in self.props:
                if prop.live and self._hits.circle(ball, prop.x, prop.y, _PROP_RADIUS):
                    self._strike(prop)
            world.step()
            self.bounced = world.contact_count
            if (world.gravity_y and not ball.vy) or (world.gravity_x and not ball.vx):
                self._rolled += 1
            if pressed & STOP or ball.resting or self._rolled > _ROLL_TICKS or not ball.alive:
                self._end_shot()
        elif pressed & FIRE and self.targets:
            world.place(ball, self.x, self.y, self.aim.vx, self.aim.vy)
            self.shots += 1
            self._rolled = 0
            self.events = FIRED
        if self._stop_ticks == _RETRY_TICKS and self.targets:
            self.restart()

    def stars(self) -> int:
        """One for the win, one for par, and one for taking every star that the level has."""
        over = self.shots - self.par
        left = [prop.live for prop in self.props if prop.kind == STAR]
        return 1 + (over <= 0) + (not any(left) if left else over <= _TWO_STAR_SLACK)

    def _strike(self, prop: Prop) -> None:
        self.events |= STRUCK
        self.struck = prop
        prop.live = False
        if prop.kind == TARGET:
            self.targets -= 1
        elif prop.kind == BUMPER:
            self.world.launch(self.ball, self.ball.vx, -_KICK)
        elif prop.kind == HOLE:
            self.world.expire(self.ball)
        elif prop.kind != STAR:
            self._doors.open(prop.kind)

    def _end_shot(self) -> None:
        self.events |= ENDED
        self.world.expire(self.ball)
        x = self.ball.x // TILE * TILE + TILE // 2
        y = self.ball.y // TILE * TILE + TILE // 2
        moves = self._roams
        for prop in self.props:
            if prop.kind in OBSTACLES:
                prop.live = True
                # The cannon must not stand on one: no shot would go where it was aimed.
                moves = moves and (prop.x != x or prop.y != y)
        if moves:
            self.x = x
            self.y = y


def _gravity(multiple: str) -> int:
    return max(-_MOST_GRAVITY, min(round(float(multiple) * GRAVITY), _MOST_GRAVITY))
