"""The rules of one hole, with no drawing. One `tick` is a sixtieth of a second."""

from micropython import const

from carom import ONE, TILE, Ball, World
from carom.doors import Doors
from carom.fixed import isqrt, times
from carom.level import BUMPER, GOAL, KEYS, START, Level
from carom.vectors import length
from carom_arcade.games.golf.aim import Aim

# The markers that Golf adds. A slope points downhill, and scenery is meant to be walled in.
SAND = ":"
WATER = "~"
SLOPES = "<>^V"
SCENERY = "#*"
# What a tile can be made of. Of two in one tile, the later counts.
GROUNDS = SLOPES + SCENERY + SAND + WATER + BUMPER
# `ground` has 0 for the green, and otherwise 1 more than the index in GROUNDS.
LAST_SLOPE = const(4)
WET = const(8)
_BUMPER = const(9)

# The values of `phase`.
AIMING = const(0)
CHARGING = const(1)
ROLLING = const(2)
OVER = const(3)

# The bits of `events`.
PUTTED = const(1)
KNOCKED = const(2)  # A ball met a wall, as the world's first contact tells.
BUMPED = const(4)
LIPPED = const(8)
SPLASHED = const(16)
UNLOCKED = const(32)
HOLED = const(64)
PICKED_UP = const(128)
CLICKED = const(256)  # Two balls met.
TURNED = const(512)  # It is the turn of `player`.

RADIUS = const(11264)  # 11/64 tile.
RESTITUTION = ONE * 4 // 5
SINKING = const(15)  # Ticks from the cup's rim to out of sight.

# In units a step, lost or gained in each step.
_GREEN_ROLLING = const(56)
_SAND_ROLLING = const(300)
_SLOPE_PUSH = const(120)

# Lengths near a ball, a bumper or the cup are in 256ths of a tile, to keep their squares small.
_FINE = const(256)
_CUP_SQUARE = const(76 * 76)  # A radius of 0.3 tile, where the art has 0.27.
_CUP_SPEED = const(4400)  # The most that the very middle takes: enough to roll 2.6 tiles more.
_BUMPER_REACH = const(112)  # Its radius and the ball's.
_BALL_REACH = const(88)
_BALL_SHARE = const(95)  # The hundredths of their closing speed that pass from ball to ball.
_KICK = const(2400)  # What a bumper adds to the speed at which a ball comes off it.
_MOST_KICK = const(11000)

# A stroke ends when every ball has been slow for a while. On a slope, none would ever rest.
_SLOW = const(500)
_CALM_TICKS = const(20)
_NEWS_TICKS = const(36)  # It lasts this much longer after a holed, sunk or lifted ball.
_STROKE_TICKS = const(900)
_LEAST_LIMIT = const(8)  # So a hole's score is one digit, unless its par is over 5.


class Player:
    """`strokes` includes penalties. (`x`, `y`) is where the ball lay before the latest stroke.

    The ball is not alive before the player's first turn, in the water, or once they are `done`.
    `sinking` counts down while it drops into the cup.
    """

    def __init__(self, ball: Ball) -> None:
        self.ball = ball
        self.x = self.y = self.strokes = self.sinking = 0
        self.done = self.is_moving = self.is_lipped = False


class Rules:
    """A hole in play. The level needs a start, a goal and a par, which `improvise` can give it.

    It is the turn of `player`, and the one at index `first` tees off. `events` is what the last
    tick brought, and `subject` the player whose ball made the latest. `impact` is the speed of
    the last knock. `keys` has a bit for each key that is taken, and `locks` has those bits by tile.
    Doors open in the level's own maze.
    """

    phase: int
    player: Player

    def __init__(self, level: Level, players: int = 1, first: int = 0) -> None:
        self._width = level.maze.width
        self.ground = bytearray(self._width * level.maze.height)
        self.locks: dict[int, int] = {}
        for kind, column, row in level.markers:
            tile = row * self._width + column
            self.ground[tile] = max(self.ground[tile], GROUNDS.find(kind) + 1)
            if kind in KEYS:
                self.locks[tile] = self.locks.get(tile, 0) | 1 << KEYS.index(kind)
        self._start = level.find(START)
        self.x, self.y = level.find(GOAL)
        self._goal = self.tile_at(self.x, self.y)
        self.par = int(level.settings["par"])
        self.limit = max(_LEAST_LIMIT, self.par * 3 // 2)
        self._doors = Doors(level)
        world = self.world = World(level.maze, max_contacts=1, gravity=False)
        self.players = [
            Player(
                world.add_ball(0, 0, radius=RADIUS, restitution=RESTITUTION, rolling=_GREEN_ROLLING)
            )
            for _ in range(players)
        ]
        self.aim = Aim()
        self._first = first
        self._ticks = self._calm = self._normal_x = self._normal_y = 0
        self.restart()

    def restart(self) -> None:
        for player in self.players:
            self.world.expire(player.ball)
            player.x, player.y = self._start
            player.strokes = player.sinking = 0
            player.done = player.is_moving = False
        self.events = self.impact = 0
        self.unlock(0)
        self._pass_to(self._first)

    def tile_at(self, x: int, y: int) -> int:
        return y // TILE * self._width + x // TILE

    def unlock(self, keys: int) -> None:
        """Open the doors of the keys that have these bits, and shut all others."""
        self.keys = keys
        for number in range(len(KEYS)):
            if keys >> number & 1:
                self._doors.open(KEYS[number])
            else:
                self._doors.close(KEYS[number])

    def tick(self, turn: int = 0, swing: int = 0, go: bool = False, back: bool = False) -> None:
        """`turn` and `swing` steer the aim. `go` takes the next step, and `back` undoes it."""
        self.events = 0
        if self.phase == ROLLING:
            self._roll()
        elif self.phase == AIMING:
            self.aim.steer(turn, swing)
            if go:
                self.aim.restart()
                self.phase = CHARGING
        elif self.phase == CHARGING:
            if go:
                self.putt()
            elif back:
                self.aim.restart()
                self.phase = AIMING
            else:
                self.aim.charge()

    def putt(self) -> None:
        """Strike the ball as `aim` says."""
        aim = self.aim
        player = self.subject = self.player
        player.strokes += 1
        player.is_moving = True
        self.world.launch(player.ball, times(aim.speed, aim.x), times(aim.speed, aim.y))
        self.phase = ROLLING
        self.events = PUTTED
        self._ticks = self._calm = 0

    def _roll(self) -> None:
        self._ticks += 1
        self._calm += 1
        for player in self.players:
            ball = player.ball
            if not ball.alive:
                player.sinking -= player.sinking > 0
                continue
            self._meet_balls(player)
            if player.is_moving or not ball.resting:
                player.is_moving = True
                self._meet_ground(player)
                if self._calm > 0 and abs(ball.vx) + abs(ball.vy) > _SLOW:
                    self._calm = 0
        self.world.step()
        if self.world.contact_count:
            self.impact = self.world.contacts[0].speed
            self.events |= KNOCKED
        if self._calm >= _CALM_TICKS or (self._ticks >= _STROKE_TICKS and self._calm >= 0):
            self._end_stroke()

    def _meet_ground(self, player: Player) -> None:
        world = self.world
        ball = player.ball
        tile = self.tile_at(ball.x, ball.y)
        ground = self.ground[tile]
        if self.locks.get(tile, 0) & ~self.keys:
            self.unlock(self.keys | self.locks[tile])
            self._tell(player, UNLOCKED)
        world.set_rolling(ball, _SAND_ROLLING if LAST_SLOPE < ground < WET else _GREEN_ROLLING)
        if 0 < ground <= LAST_SLOPE:
            push = -_SLOPE_PUSH if ground & 1 else _SLOPE_PUSH
            world.push(ball, push * (ground <= 2), push * (ground > 2))
        if ground == WET:
            player.strokes += player is self.player
            self._take_off(player, SPLASHED)
        elif ground == _BUMPER:
            self._meet_bumper(player)
        elif tile == self._goal:
            self._meet_cup(player)
        else:
            player.is_lipped = False

    def _meet_cup(self, player: Player) -> None:
        """The nearer the middle, the faster a ball may be. Any other is turned as it leaves."""
        ball = player.ball
        x = (self.x - ball.x) // _FINE
        y = (self.y - ball.y) // _FINE
        depth = _CUP_SQUARE - x * x - y * y
        vx = ball.vx
        vy = ball.vy
        if depth <= 0:
            player.is_lipped = False
        elif ball.speed * _CUP_SQUARE <= _CUP_SPEED * depth:
            player.done = True
            player.sinking = SINKING
            self._take_off(player, HOLED)
        elif not player.is_lipped and x * vx + y * vy <= 2 * (vx * vx + vy * vy) // _FINE // 3:
            # It is about to pass the middle. The rim swings it toward the cup's side by 18
            # degrees, and takes a fifth of its speed.
            player.is_lipped = True
            side = 1 if vx * y >= vy * x else -1
            self.world.launch(ball, (3 * vx - side * vy) // 4, (3 * vy + side * vx) // 4)
            self._tell(player, LIPPED)

    def _meet_bumper(self, player: Player) -> None:
        """It is small enough to be met only from its own tile."""
        ball = player.ball
        x = (ball.x % TILE - TILE // 2) // _FINE
        y = (ball.y % TILE - TILE // 2) // _FINE
        closing = self._touch(x, y, ball.vx, ball.vy, _BUMPER_REACH)
        if closing > 0:
            self._push(ball, closing + min(closing + _KICK, _MOST_KICK))
            self._tell(player, BUMPED)

    def _meet_balls(self, player: Player) -> None:
        """Knock a ball against those of the players before this one, so each pair meets once."""
        ball = player.ball
        for rival in self.players:
            if rival is player:
                return
            other = rival.ball
            x = (ball.x - other.x) // _FINE
            y = (ball.y - other.y) // _FINE
            if abs(x) + abs(y) < 2 * _BALL_REACH and other.alive:
                closing = self._touch(x, y, ball.vx - other.vx, ball.vy - other.vy, _BALL_REACH)
                if closing > 0:
                    self._push(ball, closing * _BALL_SHARE // 100)
                    self._push(other, -closing * _BALL_SHARE // 100)
                    self.impact = closing
                    self.events |= CLICKED

    def _touch(self, x: int, y: int, vx: int, vy: int, reach: int) -> int:
        """How fast a ball at (`x`, `y`) from a round thing hit it in the last step, or 0.

        The engine's collisions and hit tests would take 14,000 bytes of heap, which a hole needs
        for its floors. A putt moves less than a ball's width in a step, so this is enough.
        """
        depth = reach * reach - x * x - y * y
        if depth <= 0:
            return 0
        speed = length(vx, vy) or 1
        past = (x * vx + y * vy) // speed  # How far it is beyond its nearest approach.
        if past >= speed // _FINE - 1:  # It was already leaving when the step began.
            return 0
        # Go back along the path to where the two first touched, which gives the normal.
        back = past + isqrt(past * past + depth)
        self._normal_x = (x - back * vx // speed) * ONE // reach
        self._normal_y = (y - back * vy // speed) * ONE // reach
        return -times(vx, self._normal_x) - times(vy, self._normal_y)

    def _push(self, ball: Ball, speed: int) -> None:
        """Along the normal of the last `_touch`."""
        self.world.push(ball, times(speed, self._normal_x), times(speed, self._normal_y))

    def _tell(self, player: Player, event: int) -> None:
        self.subject = player
        self.events |= event

    def _take_off(self, player: Player, event: int) -> None:
        self.world.expire(player.ball)
        self._calm = -_NEWS_TICKS
        self._tell(player, event)

    def _end_stroke(self) -> None:
        for player in self.players:
            ball = player.ball
            player.is_moving = False
            if ball.alive:
                self.world.launch(ball, 0, 0)
                # One that was stopped just as it reached the water goes back too.
                if self.ground[self.tile_at(ball.x, ball.y)] != WET:
                    player.x = ball.x
                    player.y = ball.y
            if player.strokes and not player.done:
                self.world.place(ball, player.x, player.y)
        player = self.player
        if player.strokes >= self.limit and not player.done:
            player.strokes = self.limit + 1
            player.done = True
            self._take_off(player, PICKED_UP)
        else:
            self._pass_to(self.players.index(player) + 1)

    def _pass_to(self, first: int) -> None:
        """Give the turn to the next player who is not done, from this index on."""
        self.phase = OVER
        count = len(self.players)
        for index in range(first, first + count):
            player = self.players[index % count]
            if not player.done:
                self.player = player
                self.world.place(player.ball, player.x, player.y)
                self.aim.face(self.x - player.x, self.y - player.y)
                self.aim.restart()
                self.phase = AIMING
                self._tell(player, TURNED)
                return
