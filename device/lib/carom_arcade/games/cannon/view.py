"""Cannon on the screen: its props, the cannon, the ball, the preview and the last shot's ghost."""

from __future__ import annotations

from micropython import const

from carom_arcade.games.cannon.preview import DOTS, Preview
from carom_arcade.games.cannon.rules import FIRED, STRUCK
from carom_kit import GREEN, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.cannon.rules import Rules
    from carom_kit import Counter, Picture, Screen, Sparks, Sprite, Text

HEADINGS = const(24)  # The frames of the barrel, anticlockwise from the right.
_GHOST_DOTS = const(16)
_GHOST_GAP = const(81920)  # A tile and a quarter, across and down together.
_FLASH_TICKS = const(3)


class View:
    """`staging` gives it its parts. Call `tick` after the rules', and `draw` once a frame."""

    angle: Counter
    power: Counter
    pips: Text
    pip_rows: list[str]
    shots: Counter
    ghost_dot: Picture
    preview_dot: Picture
    props: list[Sprite]
    flash: Sprite
    barrel: Sprite
    wheel: Sprite
    wheel_drop: int  # How far below the barrel's middle the wheel is.
    sparks: Sparks

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._preview = Preview(rules)
        self._ghost_count = self._flown = self._flash_ticks = 0
        self._ghost: list[Sprite] = []
        self._dots: list[Sprite] = []
        self._kept: list[tuple[int, int]] = []  # The ghost's places, while it has no sprites.

    def add_dots(self, screen: Screen) -> None:
        """Make the sprites of the ghost and the preview, unless they are there."""
        if self._dots:
            return
        self._ghost = [screen.sprite(self.ghost_dot) for _ in range(_GHOST_DOTS)]
        self._dots = [screen.sprite(self.preview_dot) for _ in range(DOTS)]
        for dot in self._ghost + self._dots:
            dot.visible = False
        for index, (x, y) in enumerate(self._kept):
            _put(self._ghost[index], x, y)
        self._kept = []
        self._preview.forget()

    def remove_dots(self, screen: Screen) -> None:
        """They are the most numerous sprites, and a dialog may need their heap."""
        if not self._dots:
            return
        self._kept = [(dot.x, dot.y) for dot in self._ghost[: self._ghost_count]]
        for dots in (self._dots, self._ghost):
            while dots:
                screen.remove(dots.pop())

    def tick(self) -> None:
        rules = self._rules
        ball = rules.ball
        if rules.bounced:
            self.sparks.at_contact(rules.world.contacts[0])
        if self._flash_ticks:
            self._flash_ticks -= 1
            self.flash.visible = self._flash_ticks > 0
        if rules.events:
            self._show_events(rules.events)
        if ball.alive and self._ghost_count < _GHOST_DOTS:
            self._flown += abs(ball.vx) + abs(ball.vy)
            if self._flown > _GHOST_GAP:
                self._flown -= _GHOST_GAP
                _put(self._ghost[self._ghost_count], ball.x, ball.y)
                self._ghost_count += 1

    def draw(self) -> None:
        """The preview is traced here, so that a late frame does not trace twice as much."""
        rules = self._rules
        if self._dots and self._preview.tick():
            path = self._preview.path
            for index in range(DOTS):
                _put(self._dots[index], path[2 * index], path[2 * index + 1])
        aim = rules.aim
        self.angle.value = aim.angle
        self.barrel.frame = (aim.angle * HEADINGS + 180) // 360 % HEADINGS
        self.power.value = aim.power
        left = rules.bounces - rules.ball.bounces * rules.ball.alive
        self.pips.words = self.pip_rows[min(left, len(self.pip_rows) - 1)]

    def _show_events(self, events: int) -> None:
        rules = self._rules
        self._preview.forget()
        self.barrel.move(rules.x, rules.y)
        self.wheel.move(rules.x, rules.y + self.wheel_drop)
        self.shots.value = rules.shots
        self.shots.colour = GREEN if rules.shots <= rules.par else RED
        if events & FIRED:
            for index in range(self._ghost_count):
                self._ghost[index].visible = False
            self._ghost_count = self._flown = 0
            for dot in self._dots:
                dot.visible = False
        if events & STRUCK:
            self._flash_ticks = _FLASH_TICKS
            _put(self.flash, rules.struck.x, rules.struck.y)
        for index in range(len(self.props)):
            self.props[index].visible = rules.props[index].live


def _put(sprite: Sprite, x: int, y: int) -> None:
    sprite.move(x, y)
    sprite.visible = True
