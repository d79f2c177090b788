"""What moves on the screen while a hole is played. `staging` makes its parts."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.fixed import times
from carom_arcade.games.golf.aim import MAX_POWER
from carom_arcade.games.golf.rules import (
    AIMING,
    BUMPED,
    CHARGING,
    CLICKED,
    HOLED,
    KNOCKED,
    LAST_SLOPE,
    LIPPED,
    PICKED_UP,
    PUTTED,
    ROLLING,
    SINKING,
    SPLASHED,
    TURNED,
    UNLOCKED,
    WET,
)
from carom_kit import CYAN, GREY, RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import World
    from carom_arcade.games.golf.rules import Rules
    from carom_kit import Counter, Sparks, Sprite, Text

COLOURS = (WHITE, YELLOW, CYAN, RED)  # Of the players.
NAMES = ("P1", "P2", "P3", "P4")
# From 3 under par to 2 over.
_RESULTS = ("Albatross!", "Eagle!", "Birdie!", "Par", "Bogey", "Holed")

BALL_FRAMES = const(3)  # For each player: whole, and then sinking.
FLAG_FRAMES = const(3)
BURST_FRAMES = const(5)  # Of a splash, and then as many of confetti.
_BURST_TICKS = const(5)  # To a frame.
_WAVE_TICKS = const(12)
_FLASH_TICKS = const(3)
_SPARK_SPEED = const(4000)
_DOT_GAP = const(32768)  # So the preview is two and a half tiles long.


class View:
    """Call `tick` after each tick of the rules, and `draw` once a frame.

    The preview is traced by the one ball of `world`, which shares the hole's maze.
    """

    world: World
    # The top line. `news` goes back to `words` at each turn.
    news: Text
    words: str
    name: Text
    strokes: Counter
    # The sprites. Each key comes with its bit, and only a hole with bumpers has a `flash`.
    keys: list[tuple[Sprite, int]]
    flag: Sprite
    flag_y: int
    dots: list[Sprite]
    balls: list[Sprite]
    flash: Sprite
    burst: Sprite
    sparks: Sparks
    gauge: Sprite
    needle: Sprite
    reach: int  # From the middle of the gauge to either end of its scale.
    drop: int  # From the middle of the maze to the gauge.

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._ticks = self._flash_ticks = self._burst_ticks = 0
        self._angle = self._phase = -1

    def tick(self) -> None:
        self._ticks = (self._ticks + 1) % (FLAG_FRAMES * _WAVE_TICKS)
        if self._flash_ticks:
            self._flash_ticks -= 1
            self.flash.visible = self._flash_ticks > 0
        if self._burst_ticks:
            self._burst_ticks -= 1
            self.burst.visible = self._burst_ticks > 0
            if self._burst_ticks and not self._burst_ticks % _BURST_TICKS:
                self.burst.frame += 1
        if self.rules.events:
            self._show_events(self.rules.events)

    def draw(self) -> None:
        rules = self.rules
        phase = rules.phase
        self.flag.frame = self._ticks // _WAVE_TICKS
        if phase == ROLLING or phase != self._phase:
            self._show_balls()
        # All that follows a change of phase would not fit in one frame, so the gauge goes first.
        if phase != self._phase:
            self._phase = phase
            self._show_gauge()
            self._angle = -1
        elif phase == CHARGING:
            x = self.reach * (2 * rules.aim.power - MAX_POWER - 1) // (MAX_POWER - 1)
            _put(self.needle, self.gauge.x + x, self.gauge.y)
        elif self._angle != rules.aim.angle:
            self._angle = rules.aim.angle
            self._show_preview()
            self.strokes.value = rules.player.strokes

    def _show_events(self, events: int) -> None:
        rules = self.rules
        player = rules.subject
        x = player.ball.x
        y = player.ball.y
        if events & KNOCKED and rules.impact > _SPARK_SPEED:
            self.sparks.at_contact(rules.world.contacts[0])
        if not events & ~(KNOCKED | CLICKED | PUTTED):
            return
        if events & (LIPPED | UNLOCKED | PICKED_UP):
            self.sparks.at(x, y)
        if events & (UNLOCKED | TURNED):
            for sprite, key in self.keys:
                sprite.visible = not rules.keys & key
        if events & BUMPED:
            self._flash_ticks = _FLASH_TICKS
            _put(self.flash, x - x % TILE + TILE // 2, y - y % TILE + TILE // 2)
        if events & HOLED:
            result = _RESULTS[max(0, min(player.strokes - rules.par + 3, len(_RESULTS) - 1))]
            self._celebrate(BURST_FRAMES, rules.x, rules.y)
            self._say("Hole in one!" if player.strokes == 1 else result, YELLOW)
        elif events & SPLASHED:
            self._celebrate(0, x, y)
        elif events & PICKED_UP:
            self._say("Picked up", RED)
        elif events & TURNED:
            self._say(self.words, GREY)
            self._phase = -1
        if events & (HOLED | TURNED):
            index = rules.players.index(player)
            self.name.words = NAMES[index] if len(self.balls) > 1 else ""
            self.name.colour = COLOURS[index]
        else:
            player = rules.player
        self.strokes.value = player.strokes
        self.strokes.colour = RED if player.strokes + 1 >= rules.limit else WHITE

    def _say(self, words: str, colour: int) -> None:
        self.news.words = words
        self.news.colour = colour

    def _celebrate(self, frame: int, x: int, y: int) -> None:
        self._burst_ticks = BURST_FRAMES * _BURST_TICKS
        self.burst.frame = frame
        _put(self.burst, x, y)

    def _show_balls(self) -> None:
        """A holed ball slides to the middle of the cup as it shrinks, and the flag hops."""
        rules = self.rules
        hop = 0
        for index in range(len(self.balls)):
            sprite = self.balls[index]
            player = rules.players[index]
            ball = player.ball
            left = player.sinking
            if left:
                hop = left * (SINKING - left) * (TILE // 160)
                x = rules.x + (ball.x - rules.x) * left // SINKING
                sprite.move(x, rules.y + (ball.y - rules.y) * left // SINKING)
                sprite.frame = index * BALL_FRAMES + (SINKING - left) * BALL_FRAMES // SINKING
            elif ball.alive and (sprite.x != ball.x or sprite.y != ball.y or not sprite.visible):
                sprite.move(ball.x, ball.y)
                sprite.frame = index * BALL_FRAMES
            sprite.visible = ball.alive or left > 0
        if self.flag.y != self.flag_y - hop:
            self.flag.y = self.flag_y - hop

    def _show_preview(self) -> None:
        """It shows while aiming, up to any slope, water or bumper, past which it may be false."""
        rules = self.rules
        player = rules.player
        world = self.world
        ball = world.balls[0]
        vx = times(_DOT_GAP, rules.aim.x)
        world.place(ball, player.x, player.y, vx, times(_DOT_GAP, rules.aim.y))
        frame = rules.players.index(player)
        lie = rules.tile_at(player.x, player.y)
        is_true = rules.phase == AIMING
        for dot in self.dots:
            if is_true:
                world.step()
                dot.move(ball.x, ball.y)
                dot.frame = frame
            dot.visible = is_true
            tile = rules.tile_at(ball.x, ball.y)
            ground = rules.ground[tile]
            is_true = is_true and (tile == lie or not ground or LAST_SLOPE < ground < WET)

    def _show_gauge(self) -> None:
        """It stands at the top or the bottom of the screen, whichever is farther from the ball."""
        rules = self.rules
        self.needle.visible = False
        middle = rules.world.maze.height * TILE // 2
        self.gauge.y = middle + (self.drop if rules.player.y < middle else -self.drop)
        self.gauge.visible = rules.phase == CHARGING


def _put(sprite: Sprite, x: int, y: int) -> None:
    sprite.move(x, y)
    sprite.visible = True
