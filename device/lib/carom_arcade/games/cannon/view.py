"""Cannon on the screen: its props, the cannon, the ball, the preview and the last shot's ghost."""

from __future__ import annotations

from micropython import const

from carom_arcade.games.cannon.preview import DOTS, Preview
from carom_arcade.games.cannon.rules import FIRED, STRUCK
from carom_kit import GREEN, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.cannon.rules import Rules
    from carom_kit import Counter, Sparks, Sprite, Text

HEADINGS = const(24)  # The frames of the barrel, anticlockwise from the right.
GHOST_DOTS = const(16)
_GHOST_GAP = const(81920)  # A tile and a quarter, across and down together.
_FLASH_TICKS = const(3)


class View:
    """`staging` gives it its parts. Call `tick` after the rules', and `draw` once a frame."""

    angle: Counter
    power: Counter
    pips: Text
    pip_rows: list[str]
    shots: Counter
    ghost: list[Sprite]
    props: list[Sprite]
    flash: Sprite
    dots: list[Sprite]
    barrel: Sprite
    wheel: Sprite
    wheel_drop: int  # How far below the barrel's middle the wheel is.
    sparks: Sparks

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._preview = Preview(rules)
        self._ghost_count = self._flown = self._flash_ticks = 0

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
        if ball.alive and self._ghost_count < GHOST_DOTS:
            self._flown += abs(ball.vx) + abs(ball.vy)
            if self._flown > _GHOST_GAP:
                self._flown -= _GHOST_GAP
                _put(self.ghost[self._ghost_count], ball.x, ball.y)
                self._ghost_count += 1

    def draw(self) -> None:
        """The preview is traced here, so that a late frame does not trace twice as much."""
        rules = self._rules
        if self._preview.tick():
            path = self._preview.path
            for index in range(DOTS):
                _put(self.dots[index], path[2 * index], path[2 * index + 1])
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
                self.ghost[index].visible = False
            self._ghost_count = self._flown = 0
            for dot in self.dots:
                dot.visible = False
        if events & STRUCK:
            self._flash_ticks = _FLASH_TICKS
            _put(self.flash, rules.struck.x, rules.struck.y)
        for index in range(len(self.props)):
            self.props[index].visible = rules.props[index].live


def _put(sprite: Sprite, x: int, y: int) -> None:
    sprite.move(x, y)
    sprite.visible = True
