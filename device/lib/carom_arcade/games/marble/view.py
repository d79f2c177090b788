"""A course and its marble on the screen."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom import level as markers
from carom_arcade.games.marble.course import BUMPER, FLAG, HOLE, KEYS
from carom_arcade.games.marble.rules import (
    BUMPED,
    KNOCKED,
    RADIUS,
    RETURNING,
    SECOND,
    SINKING,
    TENTH,
    UNLOCKED,
    WON,
    Rules,
)
from carom_kit import GREEN, GREY, RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit import Screen, Sprite

# A maze whose tiles would be under this many pixels is shown in pages: on a small screen, and on
# a large one.
_SMALLEST_TILES = (10, 12)
_LARGE_SCREEN = const(240)

# For each run of levels: the floor's two colours, the walls' and their shade.
_THEMES = (
    (0x885838, 0x906040, 0xF8D8A0, 0x582818),  # Wood.
    (0x287058, 0x307860, 0xC8E8A0, 0x184830),  # A garden.
    (0x3068A8, 0x3870B0, 0xE8F0F8, 0x284078),  # Ice.
    (0x683858, 0x704060, 0xE8C8C0, 0x402038),  # A temple.
)

# With this little left, the clock blinks red. From twice as much on, it is yellow.
WARNING_TICKS = 5 * SECOND

_HOLE_SIZE = TILE * 5 // 8
_BUMPER_SIZE = TILE * 9 // 16
_FLAG_SIZE = TILE * 3 // 4
_MARBLE_FRAMES = const(3)  # Whole, and then sinking.
_SPARK_SPEED = TILE // 24
_FLASH_TICKS = const(3)
_BLINK = const(4)  # The marble is hidden while a count of ticks has this bit.


class View:
    """Call `tick` after each tick of the rules, and `draw` once a frame.

    The top line has `label`, the clock and `aim`. With a `limit`, the clock counts down from that.
    `run` chooses the theme.
    """

    def __init__(
        self, screen: Screen, rules: Rules, label: str, aim: str, limit: int, run: int
    ) -> None:
        self._screen = screen
        self._rules = rules
        self._limit = limit
        screen.text(label, GREY)
        self._clock = screen.counter(digits=5, decimals=1)
        self._aim_words = aim
        self._aim = screen.text(aim, GREY)
        self._fine_words = "-2s" if limit else "+2s"

        course = rules.course
        smallest = _SMALLEST_TILES[screen.width >= _LARGE_SCREEN]
        theme = _THEMES[run % len(_THEMES)]
        screen.show(course.level, theme, smallest=smallest)
        screen.solid(theme[-1])
        self._furnish()
        self._marble = screen.sprite(screen.picture("marble", 2 * RADIUS, _MARBLE_FRAMES))
        self._sparks = screen.sparks(1)
        self._pointer = None
        if screen.columns < course.maze.width or screen.rows < course.maze.height:
            self._pointer = screen.sprite(screen.lettering("←→↑↓", GREEN, frames=4))
        self._flash_ticks = 0
        self.restart()

    def restart(self) -> None:
        self.turn_page()
        self._point()
        self._show_keys()

    def turn_page(self) -> bool:
        """Keep the marble in view, and return whether that took another page."""
        ball = self._rules.ball
        if not (self._pointer and self._screen.look_at(ball.x, ball.y)):
            return False
        self._point()
        return True

    def tick(self) -> None:
        rules = self._rules
        events = rules.events
        if events & BUMPED:
            self._flash.move(self._middle_x(rules.tile), self._middle_y(rules.tile))
            self._flash.visible = True
            self._flash_ticks = _FLASH_TICKS
        elif self._flash_ticks:
            self._flash_ticks -= 1
            self._flash.visible = self._flash_ticks > 0
        if events & UNLOCKED:
            self._show_keys()
        if events & (UNLOCKED | WON):
            self._sparks.at(rules.ball.x, rules.ball.y)
        elif events & KNOCKED and rules.impact > _SPARK_SPEED:
            self._sparks.at_contact(rules.world.contacts[0])

    def draw(self, waiting: int) -> None:
        """The marble blinks while `waiting` counts down, so that the eye finds it."""
        rules = self._rules
        x = rules.ball.x
        y = rules.ball.y
        frame = 0
        if rules.falling > RETURNING:
            # It slides to the middle of the hole as it shrinks.
            sunk = RETURNING + SINKING - rules.falling
            frame = sunk * _MARBLE_FRAMES // SINKING
            x += (TILE // 2 - x % TILE) * sunk // SINKING
            y += (TILE // 2 - y % TILE) * sunk // SINKING
        else:
            waiting += rules.falling
        self._marble.move(x, y)
        self._marble.frame = frame
        self._marble.visible = not waiting & _BLINK
        self._aim.words = self._fine_words if rules.falling else self._aim_words
        self._aim.colour = RED if rules.falling else GREY
        ticks = max(self._limit - rules.ticks, 0) if self._limit else rules.ticks
        self._clock.value = ticks // TENTH
        is_short = self._limit and ticks <= 2 * WARNING_TICKS
        is_red = ticks <= WARNING_TICKS and not 0 < ticks % SECOND < SECOND // 3
        self._clock.colour = WHITE if not is_short else RED if is_red else YELLOW

    def _furnish(self) -> None:
        """Holes and bumpers are floors, so any number of them takes the same heap."""
        screen = self._screen
        things = self._rules.course.things
        found = 0
        for bits in things.values():
            found |= bits
        if found & HOLE:
            screen.floor(markers.HOLE, screen.picture("hole", _HOLE_SIZE))
        if found & BUMPER:
            screen.floor(markers.BUMPER, screen.picture("bumper", _BUMPER_SIZE))
            self._flash = screen.sprite(screen.picture("flash", _BUMPER_SIZE))
            self._flash.visible = False
        flag = screen.picture("flag", _FLAG_SIZE)
        keys = screen.keys() if found & KEYS else flag
        self._keys: list[tuple[Sprite, int]] = []  # Each with its key's bit.
        for tile in sorted(things):
            x = self._middle_x(tile)
            y = self._middle_y(tile)
            if things[tile] & FLAG:
                screen.sprite(flag, x, y)
            for number in range(keys.frames if things[tile] & KEYS else 0):
                if things[tile] >> number & 1:
                    # A key stands above a bumper, which it would otherwise hide.
                    key = screen.sprite(keys, x, y - TILE // 2 * bool(things[tile] & BUMPER))
                    key.frame = number
                    self._keys.append((key, 1 << number))

    def _show_keys(self) -> None:
        for sprite, key in self._keys:
            sprite.visible = not self._rules.keys & key

    def _point(self) -> None:
        """If the goal is on another page, an arrow stands at the rim, on the line toward it."""
        pointer = self._pointer
        if not pointer:
            return
        screen = self._screen
        course = self._rules.course
        # From the middle of the page to the goal, in half tiles.
        x = 2 * (course.goal % course.maze.width - screen.left) + 1 - screen.columns
        y = 2 * (course.goal // course.maze.width - screen.top) + 1 - screen.rows
        # The same in fractions of the way to the rim, which is at `columns * rows`.
        across = x * screen.rows
        down = y * screen.columns
        far = max(abs(across), abs(down))
        pointer.visible = far > screen.columns * screen.rows
        if pointer.visible:
            pointer.frame = int(x > 0) if abs(across) > abs(down) else 2 + (y > 0)
            pointer.move(
                _toward_rim(screen.left, screen.columns, across, far),
                _toward_rim(screen.top, screen.rows, down, far),
            )

    def _middle_x(self, tile: int) -> int:
        return tile % self._rules.course.maze.width * TILE + TILE // 2

    def _middle_y(self, tile: int) -> int:
        return tile // self._rules.course.maze.width * TILE + TILE // 2


def _toward_rim(first: int, shown: int, share: int, whole: int) -> int:
    """On one axis, the place that is `share` / `whole` from a page's middle to its last tile's."""
    return (2 * first + shown) * TILE // 2 + (shown - 1) * TILE // 2 // whole * share
