"""A course and its marble on the screen."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom_arcade.games.marble.rules import (
    BUMPED,
    KNOCKED,
    RETURNING,
    SECOND,
    SINKING,
    TENTH,
    UNLOCKED,
    WON,
    Rules,
)
from carom_kit import GREY, RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit import Counter, Screen, Sparks, Sprite, Text

# With this little left, the clock blinks red. From twice as much on, it is yellow.
WARNING_TICKS = 5 * SECOND

MARBLE_FRAMES = const(3)  # Whole, and then sinking.
_SPARK_SPEED = TILE // 24
_FLASH_TICKS = const(3)
_BLINK = const(4)  # The marble is hidden while a count of ticks has this bit.


class View:
    """`staging` gives it its parts. Call `tick` after the rules', and `draw` once a frame.

    The top line shows `aim`, unless the marble is falling. With a `limit`, the clock counts down.
    """

    clock: Counter
    aim: Text
    keys: list[tuple[Sprite, int]]  # Each with its key's bit.
    flash: Sprite
    marble: Sprite
    sparks: Sparks
    pointer: Sprite | None  # Only a maze in pages has one.

    def __init__(self, screen: Screen, rules: Rules, aim: str, limit: int) -> None:
        self._screen = screen
        self._rules = rules
        self._limit = limit
        self._aim_words = aim
        self._fine_words = "-2s" if limit else "+2s"
        self._flash_ticks = 0

    def restart(self) -> None:
        self.turn_page()
        self._point()
        self._show_keys()

    def turn_page(self) -> bool:
        """Keep the marble in view, and return whether that took another page."""
        ball = self._rules.ball
        if not (self.pointer and self._screen.look_at(ball.x, ball.y)):
            return False
        self._point()
        return True

    def tick(self) -> None:
        rules = self._rules
        events = rules.events
        if events & BUMPED:
            width = rules.course.maze.width
            self.flash.move(middle(rules.tile % width), middle(rules.tile // width))
            self.flash.visible = True
            self._flash_ticks = _FLASH_TICKS
        elif self._flash_ticks:
            self._flash_ticks -= 1
            self.flash.visible = self._flash_ticks > 0
        if events & UNLOCKED:
            self._show_keys()
        if events & (UNLOCKED | WON):
            self.sparks.at(rules.ball.x, rules.ball.y)
        elif events & KNOCKED and rules.impact > _SPARK_SPEED:
            self.sparks.at_contact(rules.world.contacts[0])

    def draw(self, waiting: int) -> None:
        """The marble blinks while `waiting` counts down, so that the eye finds it."""
        rules = self._rules
        x = rules.ball.x
        y = rules.ball.y
        frame = 0
        if rules.falling > RETURNING:
            # It slides to the middle of the hole as it shrinks.
            sunk = RETURNING + SINKING - rules.falling
            frame = sunk * MARBLE_FRAMES // SINKING
            x += (TILE // 2 - x % TILE) * sunk // SINKING
            y += (TILE // 2 - y % TILE) * sunk // SINKING
        else:
            waiting += rules.falling
        self.marble.move(x, y)
        self.marble.frame = frame
        self.marble.visible = not waiting & _BLINK
        self.aim.words = self._fine_words if rules.falling else self._aim_words
        self.aim.colour = RED if rules.falling else GREY
        ticks = max(self._limit - rules.ticks, 0) if self._limit else rules.ticks
        self.clock.value = ticks // TENTH
        is_short = self._limit and ticks <= 2 * WARNING_TICKS
        is_red = ticks <= WARNING_TICKS and not 0 < ticks % SECOND < SECOND // 3
        self.clock.colour = WHITE if not is_short else RED if is_red else YELLOW

    def _show_keys(self) -> None:
        for sprite, key in self.keys:
            sprite.visible = not self._rules.keys & key

    def _point(self) -> None:
        """If the goal is on another page, an arrow stands at the rim, on the line toward it."""
        pointer = self.pointer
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


def middle(line: int) -> int:
    """The place of the middle of a column or a row."""
    return line * TILE + TILE // 2


def _toward_rim(first: int, shown: int, share: int, whole: int) -> int:
    """On one axis, the place that is `share` / `whole` from a page's middle to its last tile's."""
    return (2 * first + shown) * TILE // 2 + (shown - 1) * TILE // 2 // whole * share
