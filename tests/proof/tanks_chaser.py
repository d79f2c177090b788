"""A plain player of Tanks to measure the opponent against. It never dodges and never banks."""

from carom import TILE
from carom.lookahead import LookAhead
from carom.routes import Routes
from carom_arcade.games.tanks.headings import bearing, turn_between
from carom_arcade.games.tanks.rules import (
    AHEAD,
    BURST,
    FIRE,
    MUZZLE,
    SHELL_SPEED,
    SPECIAL,
    TURN_LEFT,
    TURN_RIGHT,
    TURNS,
    launch,
)

RELOAD_TICKS = 15  # Four presses a second.
TOUCH = TILE // 5  # A shell that passes this near to a tank's centre hits it.


class Chaser:
    """Drives by the shortest way, and turns and fires whenever a straight shell would hit.

    It has no reaction time and no limit on its thinking, its aim is exact, and it takes a shot
    only if the engine shows that no wall is in the way.
    """

    def __init__(self, duel, side, reload=RELOAD_TICKS):
        self.duel = duel
        self.tank = duel.tanks[side]
        self.foe = duel.tanks[1 - side].ball
        self.reload = reload
        self.ahead = LookAhead(duel.world)
        self.routes = Routes(duel.arena.maze)
        self.wait = 0

    def orders(self):
        duel, tank = self.duel, self.tank
        self.wait -= 1
        if not (tank.ball.alive and self.foe.alive):
            return 0
        if duel.special == BURST and duel.gunner is tank:
            shell = duel.shots[SPECIAL]
            near = abs(shell.x - self.foe.x) + abs(shell.y - self.foe.y) < TILE
            return FIRE if near and not tank.held & FIRE else self.chase()
        aim = bearing(self.foe.x - tank.ball.x, self.foe.y - tank.ball.y)
        if not (tank.weapon or tank.ammo()) or not self.has_line(aim):
            return self.chase()
        if self.wait <= 0 and self.has_line(tank.heading):
            self.wait = self.reload
            return FIRE | self.steer(aim)
        return self.steer(aim)

    def has_line(self, heading):
        ball, ghost = self.tank.ball, self.ahead.ball
        self.ahead.follow(self.tank.shells[0])
        launch(self.ahead, ghost, ball, heading, MUZZLE, SHELL_SPEED)
        x, y = self.foe.x - ghost.x >> 4, self.foe.y - ghost.y >> 4
        speed = SHELL_SPEED >> 4
        along = (x * ghost.vx + y * ghost.vy) // SHELL_SPEED
        aside = (x * ghost.vy - y * ghost.vx) // SHELL_SPEED
        if along < 0 or abs(aside) > TOUCH >> 4:
            return False
        self.ahead.advance(along // speed)
        return not ghost.bounces

    def chase(self):
        ball, arena = self.tank.ball, self.duel.arena
        goal = arena.tile_at(self.foe.x, self.foe.y)
        if goal != self.routes.order[0] or self.duel.now < 2 or not self.routes.reached:
            self.routes.start(goal)
            self.routes.spread(len(arena.walls))
        tile = self.routes.toward[arena.tile_at(ball.x, ball.y)]
        heading = bearing(arena.middle_x(tile) - ball.x, arena.middle_y(tile) - ball.y)
        on_course = abs(turn_between(self.tank.heading, heading)) < 32
        return self.steer(heading) | (AHEAD if on_course else 0)

    def steer(self, heading):
        turn = turn_between(self.tank.heading, heading)
        side = TURN_RIGHT if turn > 0 else TURN_LEFT
        step = TURNS[self.tank.turning] if self.tank.held & side else 1
        return side if turn and abs(turn) >= step else 0
