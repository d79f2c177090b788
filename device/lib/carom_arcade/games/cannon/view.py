"""Cannon on the screen: its props, the cannon, the ball, the preview and the last shot's ghost."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.fixed import times
from carom.level import BUMPER, HOLE, KEYS, TARGET
from carom_arcade.games.cannon.preview import DOTS, Preview
from carom_arcade.games.cannon.rules import FIRED, GRAVITY, STRUCK
from carom_kit import BRICK, CYAN, GREY, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_arcade.games.cannon.rules import Rules
    from carom_kit import Picture, Screen, Sprite

_GHOST_DOTS = const(16)
_GHOST_GAP = const(81920)  # A tile and a quarter, across and down together.
_FLASH_TICKS = const(3)
_SMALLEST_PROP = const(7)  # In pixels.
_MOST_PIPS = const(8)  # With more bounces left than this, all pips are lit.

# The frames of art/props.png: first these three markers.
_PICTURED = TARGET + BUMPER + HOLE
_FLASH = const(3)
_CANNON = const(4)  # The next frame is the cannon upside down.
_FRAMES = const(6)


class View:
    """Call `tick` after each tick of the rules, and `draw` once a frame."""

    def __init__(self, screen: Screen, level: Level, rules: Rules) -> None:
        self._rules = rules
        screen.show(level, BRICK, thickness=rules.world.thickness)
        self._lay_top_line(screen)
        if (rules.world.gravity_x, rules.world.gravity_y) != (0, GRAVITY):
            _lay_gravity_sign(screen, rules)
        pixel = TILE // screen.tile
        bore = max(2, min((screen.tile + 2) // 4, 10))  # In pixels.
        self._bore = bore * pixel
        self._ghost = _hidden(screen, screen.disc(GREY, min(bore // 3 + 1, 3) * pixel), _GHOST_DOTS)
        props = screen.picture("props", max(TILE * 3 // 5, _SMALLEST_PROP * pixel), _FRAMES)
        keys = screen.keys() if rules.has_keys else props
        self._props = []
        for prop in rules.props:
            is_key = prop.kind in KEYS
            self._props.append(screen.sprite(keys if is_key else props, prop.x, prop.y))
            self._props[-1].frame = (KEYS if is_key else _PICTURED).index(prop.kind)
        (self._flash,) = _hidden(screen, props, 1)
        self._flash.frame = _FLASH
        self._dots = _hidden(screen, screen.disc(YELLOW, min(bore // 2 + 1, 4) * pixel), DOTS)
        screen.follow(rules.ball, screen.disc(WHITE, self._bore))
        # The barrel is two discs that overlap.
        disc = screen.disc(CYAN, self._bore)
        self._barrel = (screen.sprite(disc), screen.sprite(disc))
        self._cannon = screen.sprite(props)
        self._cannon.frame = _CANNON + (rules.world.gravity_y < 0)
        self._sparks = screen.sparks(2)
        self._preview = Preview(rules)
        self._ghost_count = self._flown = self._flash_ticks = 0
        self._barrel_angle = -1
        self.tick()

    def tick(self) -> None:
        rules = self._rules
        ball = rules.ball
        if rules.bounced:
            self._sparks.at_contact(rules.world.contacts[0])
        if self._flash_ticks:
            self._flash_ticks -= 1
            self._flash.visible = self._flash_ticks > 0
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
        if self._preview.tick():
            path = self._preview.path
            for index in range(DOTS):
                _put(self._dots[index], path[2 * index], path[2 * index + 1])
        aim = rules.aim
        if self._barrel_angle != aim.angle:
            self._barrel_angle = self._angle.value = aim.angle
            for index in range(2):
                out = self._bore * (6 + 3 * index) // 5
                x = rules.x + times(out, aim.cos)
                self._barrel[index].move(x, rules.y - times(out, aim.sin))
        self._power.value = aim.power
        left = rules.bounces - rules.ball.bounces * rules.ball.alive
        self._pips.words = self._pip_rows[min(left, len(self._pip_rows) - 1)]

    def _show_events(self, events: int) -> None:
        rules = self._rules
        self._preview.forget()
        self._barrel_angle = -1
        self._cannon.move(rules.x, rules.y)
        self._shots.value = rules.shots
        if events & FIRED:
            for index in range(self._ghost_count):
                self._ghost[index].visible = False
            self._ghost_count = self._flown = 0
            for dot in self._dots:
                dot.visible = False
        if events & STRUCK:
            self._flash_ticks = _FLASH_TICKS
            _put(self._flash, rules.struck.x, rules.struck.y)
        for index in range(len(self._props)):
            self._props[index].visible = rules.props[index].live

    def _lay_top_line(self, screen: Screen) -> None:
        """The angle and the power, a pip for each bounce left, and the shots against par."""
        pips = min(self._rules.bounces, _MOST_PIPS)
        self._pip_rows = ["●" * lit + "○" * (pips - lit) for lit in range(pips + 1)]
        self._angle = screen.counter("{}°", digits=3)
        self._power = screen.counter("P{}")
        self._pips = screen.text(self._pip_rows[-1])
        self._shots = screen.counter("{}/" + str(min(self._rules.par, 99)), YELLOW)


def _lay_gravity_sign(screen: Screen, rules: Rules) -> None:
    """An arrow and a multiple for each way that gravity pulls, at the edge that is then the top."""
    world = rules.world
    pulls = ((world.gravity_x, "←→"), (world.gravity_y, "↑↓"))
    words = [f"{arrows[pull > 0]}{abs(pull) / GRAVITY:.2g}g" for pull, arrows in pulls if pull]
    sign = screen.lettering(" ".join(words) or "0g", GREY)
    inset = (sign.height + screen.wall) * TILE // screen.tile // 2
    y = world.maze.height * TILE - inset if world.gravity_y < 0 else inset
    screen.sprite(sign, world.maze.width * TILE // 2, y)


def _hidden(screen: Screen, picture: Picture, count: int) -> list[Sprite]:
    sprites = [screen.sprite(picture) for _ in range(count)]
    for sprite in sprites:
        sprite.visible = False
    return sprites


def _put(sprite: Sprite, x: int, y: int) -> None:
    sprite.move(x, y)
    sprite.visible = True
