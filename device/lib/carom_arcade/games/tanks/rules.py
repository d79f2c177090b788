"""The rules of a duel. Nothing here allocates once the duel is made."""

from __future__ import annotations

from micropython import const

from carom import TILE, World
from carom.targets import HitTest
from carom_arcade.games.tanks.headings import SINES, bearing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Ball, Rng
    from carom_arcade.games.tanks.arena import Arena

# The orders that drive a tank, as bits. The player's buttons and the opponent both give them.
AHEAD = const(1)
BACK = const(2)
TURN_LEFT = const(4)
TURN_RIGHT = const(8)
FIRE = const(16)

# Lengths are in 65536ths of a tile, and times in ticks.
FORWARD = const(2 * 65536 // 60)
BACKWARD = const(-5 * 65536 // 240)
SHELL_SPEED = const(9 * 65536 // 240)
BEAM_SPEED = const(12 * SHELL_SPEED)
_SHARD_SPEED = const(2 * SHELL_SPEED)
# 256ths of a turn in each tick of a press: slow at first, so that a tap aims finely.
TURNS = b"\x01\x00\x01\x00\x01\x01\x02\x02\x03"
# A tank starts this far off the way out of its tile, or a first shot would come straight back.
_ASKEW = const(16)

THICKNESS = const(65536 // 12)
_TANK_RADIUS = const(65536 * 7 // 32)
_HIT_RADIUS = const(65536 * 11 // 64)  # Less than the tank's, to be kind.
_SHELL_RADIUS = const(65536 // 20)
_CRATE_RADIUS = const(65536 // 5)
# A shot starts inside the tank's own circle, which no wall enters, so never beyond a wall.
MUZZLE = const(_TANK_RADIUS - _SHELL_RADIUS - 64)
# Only a beam can hit from farther off than this in one step.
_NEAR = const(_HIT_RADIUS + _SHELL_RADIUS + _SHARD_SPEED + 256)

SHELLS = const(5)
_SHARDS = const(8)
SPECIAL = const(2 * SHELLS)  # In `shots`, the beam or the bursting shell, and then the shards.
_SHELL_TICKS = const(600)
BEAM_TICKS = const(14)
_FUSE_TICKS = const(300)
_SHARD_TICKS = const(26)
_SHIELD_TICKS = const(720)
_SHIELD_FADE_TICKS = const(20)
_CRATE_TICKS = const(300)  # The least wait for a crate; the most is twice that.
READY_TICKS = const(50)
_FREEZE_TICKS = const(6)
# After a kill, the round goes on for between these two times, while a shot could change its result.
_SOONEST_END_TICKS = const(30)
_AFTER_KILL_TICKS = const(180)

# What a crate holds. The first two are also what `special` may be, and so is SHARDS.
LASER = const(1)
BURST = const(2)
SHIELD = const(3)
SHARDS = const(4)

# The bits of `events`.
FIRED = const(1)
SPECIAL_FIRED = const(2)
CRATE_DROPPED = const(4)
CRATE_TAKEN = const(8)
DEFLECTED = const(16)
KILLED = const(32)
ROUND_OVER = const(64)
STARTED = const(128)


class Tank:
    """`weapon` is LASER, BURST or 0, and `shield` the ticks that its shield has left."""

    def __init__(self, ball: Ball, shells: list[Ball]) -> None:
        self.ball = ball
        self.shells = shells
        self.score = self.heading = self.turning = self.held = self.weapon = self.shield = 0
        # The tank whose shot destroyed this one.
        self.killer: Tank | None = None

    def ammo(self) -> int:
        """How many more shells it may fire now."""
        count = 0
        for shell in self.shells:
            if not shell.alive:
                count += 1
        return count


class Duel:
    """Two `tanks`, of which the first is the player's, and the `shots` that they may fire.

    `now` counts the round's ticks, and the tanks may move from READY_TICKS on. One special weapon
    is about at a time: `special` is what is in flight, and `gunner` the tank that fired it.
    """

    def __init__(self, arena: Arena, rng: Rng) -> None:
        self.arena = arena
        self.rng = rng
        world = self.world = World(arena.maze, thickness=THICKNESS, max_contacts=2, gravity=False)
        self.shots = [
            world.add_ball(0, 0, radius=_SHELL_RADIUS, lifetime=_SHELL_TICKS)
            for _ in range(SPECIAL + _SHARDS)
        ]
        self.tanks = [
            Tank(world.add_ball(0, 0, radius=_TANK_RADIUS, restitution=0), shells)
            for shells in (self.shots[:SHELLS], self.shots[SHELLS:SPECIAL])
        ]
        self.gunner = self.tanks[0]
        # For each shot, the tick in which it was last fired.
        self.fired_at = [0] * len(self.shots)
        self.events = self.now = self.special = self.crate = self.crate_x = self.crate_y = 0
        self._hits = HitTest(world)
        self._frozen = self._special_left = self._crate_wait = self._round_left = 0
        self.next_round()

    def next_round(self) -> None:
        """Start a round in a new maze."""
        self.arena.rebuild(self.rng)
        self.start_round()

    def start_round(self) -> None:
        """Clear the maze, and put the tanks on their starts."""
        self.events = self.now = self.special = self.crate = 0
        self._frozen = self._special_left = self._round_left = 0
        self._crate_wait = _CRATE_TICKS // 2 + self.rng.below(_CRATE_TICKS // 2)
        for shot in self.shots:
            self.world.expire(shot)
        arena = self.arena
        routes = arena.routes
        tile = routes.order[0]
        ahead = routes.order[1]
        for tank in self.tanks:
            x = arena.middle_x(tile)
            y = arena.middle_y(tile)
            self.world.place(tank.ball, x, y)
            way = bearing(arena.middle_x(ahead) - x, arena.middle_y(ahead) - y)
            tank.heading = way + _ASKEW & 255
            tank.turning = tank.held = tank.weapon = tank.shield = 0
            tank.killer = None
            tile = arena.rival_start()
            ahead = routes.toward[tile]

    def tick(self, held: int, pressed: int, rival_held: int = 0) -> None:
        """Play a tick with the player's orders and the other tank's."""
        self.events = STARTED if self.now == READY_TICKS - 1 else 0
        if self._frozen:
            self._frozen -= 1
            return
        self.now += 1
        player, rival = self.tanks
        if self.now >= READY_TICKS:
            self._control(player, rival, held, pressed)
            self._control(rival, player, rival_held, rival_held & ~rival.held)
        # Hot path: most shots are dead or far from both tanks, and cost no call.
        one = player.ball
        other = rival.ball
        near = _NEAR + BEAM_SPEED if self.special == LASER else _NEAR
        for shot in self.shots:
            if shot.alive:
                if -near < shot.x - one.x < near and -near < shot.y - one.y < near:
                    self._strike(player, shot)
                if -near < shot.x - other.x < near and -near < shot.y - other.y < near:
                    self._strike(rival, shot)
        self.world.step()
        self._count_down()

    def _control(self, tank: Tank, other: Tank, held: int, pressed: int) -> None:
        ball = tank.ball
        if not ball.alive:
            return
        # A quick tap may be released again before this tick, and still counts.
        held |= pressed
        turn = held & (TURN_LEFT | TURN_RIGHT)
        if turn != tank.held & (TURN_LEFT | TURN_RIGHT):
            tank.turning = 0
        tank.held = held
        if turn and turn != TURN_LEFT | TURN_RIGHT:
            step = TURNS[tank.turning]
            tank.heading = tank.heading + (step if turn == TURN_RIGHT else -step) & 255
            if step < TURNS[-1]:
                tank.turning += 1
        speed = FORWARD if held & AHEAD else BACKWARD if held & BACK else 0
        vx = SINES[tank.heading + 64] * speed >> 12
        vy = SINES[tank.heading] * speed >> 12
        if vx != ball.vx or vy != ball.vy:
            self.world.launch(ball, vx, vy)
        block = other.ball
        if (
            block.alive
            and (block.x - ball.x >> 4) * vx + (block.y - ball.y >> 4) * vy > 0
            and self._hits.circle(ball, block.x, block.y, _TANK_RADIUS)
        ):
            self.world.launch(ball, 0, 0)
        if tank.shield:
            tank.shield -= 1
        if self.crate and self._hits.circle(ball, self.crate_x, self.crate_y, _CRATE_RADIUS):
            if self.crate == SHIELD:
                tank.shield = _SHIELD_TICKS
            else:
                tank.weapon = self.crate
            self.crate = 0
            self.events |= CRATE_TAKEN
        if pressed & FIRE:
            self._fire(tank)

    def _fire(self, tank: Tank) -> None:
        if self.special == BURST and self.gunner is tank:
            self._burst()
        elif tank.weapon:
            self.gunner = tank
            self.special = tank.weapon
            tank.weapon = 0
            self.events |= SPECIAL_FIRED
            if self.special == LASER:
                # From the centre, or a beam off a near wall could skip its own tank in one step.
                self._shoot(self.shots[SPECIAL], tank.ball, tank.heading, 0, BEAM_SPEED)
                self._special_left = BEAM_TICKS
            else:
                self._shoot(self.shots[SPECIAL], tank.ball, tank.heading, MUZZLE, SHELL_SPEED)
                self._special_left = _FUSE_TICKS
        else:
            for shell in tank.shells:
                if not shell.alive:
                    self._shoot(shell, tank.ball, tank.heading, MUZZLE, SHELL_SPEED)
                    self.events |= FIRED
                    return

    def _burst(self) -> None:
        shell = self.shots[SPECIAL]
        heading = bearing(shell.vx, shell.vy)
        for index in range(SPECIAL, SPECIAL + _SHARDS):
            self._shoot(self.shots[index], shell, heading, 0, _SHARD_SPEED)
            heading = heading + 256 // _SHARDS & 255
        self.special = SHARDS
        self._special_left = _SHARD_TICKS
        self.events |= SPECIAL_FIRED

    def _shoot(self, shot: Ball, start: Ball, heading: int, lead: int, speed: int) -> None:
        self.fired_at[self.shots.index(shot)] = self.now
        launch(self.world, shot, start, heading, lead, speed)

    def _strike(self, tank: Tank, shot: Ball) -> None:
        ball = tank.ball
        index = self.shots.index(shot)
        owner = self.tanks[index // SHELLS] if index < SPECIAL else self.gunner
        if not ball.alive or (owner is tank and not shot.bounces):
            return
        if not self._hits.circle(shot, ball.x, ball.y, _HIT_RADIUS):
            return
        self.world.expire(shot)
        if self.special == BURST and index == SPECIAL:
            self.special = self._special_left = 0
        if tank.shield:
            tank.shield = min(tank.shield, _SHIELD_FADE_TICKS)
            self.events |= DEFLECTED
            return
        self.world.expire(ball)
        tank.killer = owner
        tank.weapon = 0
        self.events |= KILLED
        self._frozen = _FREEZE_TICKS
        if not self._round_left:
            self._round_left = _AFTER_KILL_TICKS + 1

    def _count_down(self) -> None:
        if self._special_left:
            self._special_left -= 1
            if self.special == BURST and not self._special_left:
                self._burst()
            elif not self._special_left:
                self.special = 0
                for index in range(SPECIAL, SPECIAL + _SHARDS):
                    self.world.expire(self.shots[index])
        if self._round_left:
            self._round_left -= 1
            if self._round_left <= _AFTER_KILL_TICKS - _SOONEST_END_TICKS and self._is_settled():
                self._round_left = 0
            if not self._round_left:
                self.events |= ROUND_OVER
                for tank in self.tanks:
                    tank.score += tank.ball.alive
        elif not self.crate:
            self._crate_wait -= 1
            if self._crate_wait <= 0:
                self._drop_crate()

    def _is_settled(self) -> bool:
        for shot in self.shots:
            if shot.alive:
                return not (self.tanks[0].ball.alive or self.tanks[1].ball.alive)
        return True

    def _drop_crate(self) -> None:
        """Try a tile that the tanks can reach. If one is near it, the next tick tries another."""
        routes = self.arena.routes
        drops = self.arena.drops
        tile = (drops or routes.order)[self.rng.below(len(drops) or routes.reached)]
        self.crate_x = self.arena.middle_x(tile)
        self.crate_y = self.arena.middle_y(tile)
        armed = self.special
        for tank in self.tanks:
            armed |= tank.weapon
            if abs(tank.ball.x - self.crate_x) + abs(tank.ball.y - self.crate_y) < 2 * TILE:
                return
        self.crate = SHIELD if armed else 1 + self.rng.below(SHIELD)
        self._crate_wait = _CRATE_TICKS + self.rng.below(_CRATE_TICKS)
        self.events |= CRATE_DROPPED


def launch(world: World, shot: Ball, start: Ball, heading: int, lead: int, speed: int) -> None:
    """Set `shot` flying from `lead` ahead of the ball `start`."""
    cos = SINES[heading + 64]
    sin = SINES[heading]
    x = start.x + (cos * lead >> 12)
    y = start.y + (sin * lead >> 12)
    world.place(shot, x, y, cos * speed >> 12, sin * speed >> 12)
