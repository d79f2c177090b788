"""Roll the white ball over every coin, and keep clear of the red guards."""

from carom import ONE, TILE, World
from carom.fixed import times
from carom.level import Level
from carom.targets import HitTest
from carom_kit import RED, SAND, YELLOW, Game, run, tunes

PUSH = TILE // 300  # The speed that a full tilt adds in one tick. A tile is TILE units long.
GUARD_SPEED = TILE // 45
SIZE = TILE // 5  # The radius of a ball or a coin.


class CoinRun(Game):
    title = "Starter"
    about = "Take every coin. Mind the guards."
    controls = (("UP DOWN LEFT RIGHT", "roll"),)

    def start(self, level: Level) -> None:
        screen = self.screen
        screen.show(level)
        screen.floor("~", SAND)
        coin = screen.picture("coin", 2 * SIZE)  # This is art/coin.png.
        self.coins = [screen.sprite(coin, x, y) for x, y in level.find_all("C")]
        self.world = World(level.maze)
        self.hits = HitTest(self.world)
        x, y = level.find("S")
        self.ball = self.world.add_ball(x, y, radius=SIZE, restitution=ONE // 2, drag=ONE // 40)
        screen.follow(self.ball)
        self.guards = []
        for x, y in level.find_all("X"):
            self.guards.append(self.world.add_ball(x, y, GUARD_SPEED, GUARD_SPEED, radius=SIZE))
            screen.follow(self.guards[-1], RED)
        self.taken = screen.counter("Coins", YELLOW)
        self.clock = screen.counter("Time", digits=3)
        self.ticks = 0
        self.tilt.level()

    def tick(self) -> None:
        ball = self.ball
        self.ticks += 1
        self.clock.value = self.ticks // 60
        self.world.push(ball, times(PUSH, self.tilt.x), times(PUSH, self.tilt.y))
        if self.level.has("~", ball.x, ball.y):
            self.world.push(ball, -ball.vx // 8, -ball.vy // 8)
        for coin in self.coins:
            if coin.visible and self.hits.circle(ball, coin.x, coin.y, SIZE):
                coin.visible = False
                self.taken.value += 1
                self.sound.play(tunes.PICKUP)
        if self.taken.value == len(self.coins):
            self.win(self.clock.value)
        for guard in self.guards:
            if self.hits.circle(ball, guard.x, guard.y, SIZE * 2 // 3):
                self.lose("A guard got you.")
        self.world.step()


run(CoinRun)
