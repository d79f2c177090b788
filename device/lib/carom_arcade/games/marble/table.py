"""One course in play: steering, the clock on the hud, and sound."""

from __future__ import annotations

from carom_handheld.text import GLYPH_WIDTH, line, write_number
from micropython import const

from carom import TILE
from carom_arcade import tunes
from carom_arcade.games.marble.rules import BUMPED, FELL, KNOCKED, SECOND, UNLOCKED, Rules
from carom_arcade.games.marble.view import OUT_OF_SIGHT, View
from carom_handheld import DOWN, FULL, LEFT, RIGHT, UP, A, B, art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade
    from carom_arcade.games.marble.course import Course

TENTH = SECOND // 10

_SENSOR_GAIN = const(3)  # Full tilt is 20 degrees, at which the screen is still easy to see.
_RETRY_TICKS = const(20)  # B must be held, so that a slip does not end a long run.
_PAGE_TICKS = const(16)  # The wait after a page turns.
_FREEZE_TICKS = const(8)
_WARNING_TICKS = 5 * SECOND

_QUIETEST_KNOCK = TILE // 128
_LOUDEST_KNOCK = TILE // 12
_KNOCK_PITCH = const(60)
_WARNING_PITCH = const(91)
_BUMPER_PITCHES = (72, 76, 79, 84, 88, 91)
_FALL = bytes((72, 3, 67, 3, 62, 3, 55, 7))


class Table:
    """Puts `course` on the stage. With a `limit`, in ticks, the clock counts down from that."""

    def __init__(
        self, arcade: Arcade, course: Course, label: str, aim: str, limit: int = 0
    ) -> None:
        self._arcade = arcade
        self._limit = limit
        self.rules = Rules(course)
        stage = arcade.stage
        stage.clear()
        self._view = View(stage, self.rules)
        self._pages = None
        if self._view.layout.parts > 1:
            from carom_arcade.games.marble.pages import Pages

            self._pages = Pages(stage, self._view.layout, self.rules)
        self._tenths = self._bumps = self._bumped_at = 0
        right = stage.text_width - len(aim) * GLYPH_WIDTH
        self._clock = line("   0.0", art.TEXT, stage.text_width // 2 - 4 * GLYPH_WIDTH - 2, 0)
        fine = ("-2s" if limit else "+2s") + " " * (len(aim) - 3)
        self._fine = line(fine, art.RED, right, 0)
        stage.hud.append(self._clock)
        stage.hud.append(line(label, art.QUIET_TEXT, 0, 0))
        stage.hud.append(line(aim, art.QUIET_TEXT, right, 0))
        stage.hud.append(self._fine)
        self._follow()
        self._draw(0)

    def restart(self) -> None:
        self.rules.restart()
        self._bumped_at = 0
        self._view.arrange()
        if self._follow():
            self._arcade.show()
        self._draw(0)
        self._arcade.resume()

    def play(self) -> bool:
        """Play until the goal or the limit. Returns False if the player gave up first."""
        arcade = self._arcade
        buttons = arcade.handheld.buttons
        rules = self.rules
        waiting = holding = 0
        while True:
            for _ in range(arcade.frame()):
                if arcade.tick():
                    return False
                holding = holding + 1 if buttons.held & B and (holding or buttons.pressed) else 0
                if holding == _RETRY_TICKS:
                    arcade.wants_levels = False
                    return False
                if waiting:
                    waiting -= 1
                    if not waiting and self._is_over():
                        return True
                    rules.events = 0
                else:
                    self._roll()
                    if self._is_over():
                        waiting = _FREEZE_TICKS
                    elif self._follow():
                        arcade.show()
                        waiting = _PAGE_TICKS
                        break
                self._view.tick()
            self._draw(waiting)

    def _is_over(self) -> bool:
        return self.rules.won or 0 < self._limit <= self.rules.ticks

    def _follow(self) -> bool:
        if not (self._pages and self._pages.follow()):
            return False
        self._view.turn_page()
        return True

    def _roll(self) -> None:
        handheld = self._arcade.handheld
        tilt = handheld.tilt
        if handheld.buttons.pressed & A:
            tilt.level()
        # The d-pad overrules the sensor while it is held.
        use_sensor = tilt.use_sensor
        tilt.use_sensor = use_sensor and not handheld.buttons.held & (UP | DOWN | LEFT | RIGHT)
        tilt.poll()
        gain = _SENSOR_GAIN if tilt.use_sensor else 1
        tilt.use_sensor = use_sensor
        self.rules.tick(tilt.x * gain, tilt.y * gain)
        self._sound()

    def _sound(self) -> None:
        sound = self._arcade.handheld.sound
        rules = self.rules
        events = rules.events
        left = self._limit - rules.ticks
        if events & FELL:
            sound.play(_FALL)
        elif events & UNLOCKED or rules.won:
            sound.play(tunes.PICKUP)
        elif events & BUMPED:
            in_a_row = self._bumped_at and rules.ticks - self._bumped_at < SECOND
            self._bumps = min(self._bumps + 1, len(_BUMPER_PITCHES) - 1) if in_a_row else 0
            self._bumped_at = rules.ticks
            sound.blip(_BUMPER_PITCHES[self._bumps])
        elif 0 < left <= _WARNING_TICKS and not left % SECOND:
            sound.blip(_WARNING_PITCH)
        elif events & KNOCKED and rules.impact > _QUIETEST_KNOCK:
            sound.blip(_KNOCK_PITCH, rules.impact * FULL // _LOUDEST_KNOCK)

    def _draw(self, waiting: int) -> None:
        rules = self.rules
        self._view.draw(waiting)
        self._fine.y = 0 if rules.falling else OUT_OF_SIGHT
        tenths = (max(self._limit - rules.ticks, 0) if self._limit else rules.ticks) // TENTH
        if tenths != self._tenths:
            self._tenths = tenths
            write_number(self._clock, 0, 4, tenths // 10)
            write_number(self._clock, 5, 1, tenths % 10)
