"""Marble: its two modes, its controls and its sound."""

from __future__ import annotations

from micropython import const

from carom import ONE, TILE
from carom_arcade.games.marble import describe
from carom_arcade.games.marble.course import Course
from carom_arcade.games.marble.rules import (
    BUMPED,
    FELL,
    FULL_TILT,
    KNOCKED,
    SECOND,
    TENTH,
    UNLOCKED,
    Rules,
)
from carom_arcade.games.marble.view import WARNING_TICKS, View
from carom_kit import Game, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_arcade.games.marble.endless import Endless

_RETRY_TICKS = const(20)  # B must be held, so that a slip does not end a long run.
_PAGE_TICKS = const(16)  # The wait after a page turns.
_FREEZE_TICKS = const(8)  # The wait between the end of a run and its card.
# So many levels, or mazes of the endless mode, share a theme.
_RUN = const(6)
_ENDLESS_RUN = const(3)

_QUIETEST_KNOCK = TILE // 128
_LOUDEST_KNOCK = TILE // 12
_KNOCK_PITCH = const(60)
_WARNING_PITCH = const(91)
_BUMPER_PITCHES = (72, 76, 79, 84, 88, 91)
_FALL = (72, 3, 67, 3, 62, 3, 55, 7)


def stars(tenths: int, par: int) -> int:
    """Three within `par` seconds, two within half as long again, and one for finishing."""
    return 1 + (tenths <= 15 * par) + (tenths <= 10 * par)


class Marble(Game):
    """`endless` is the run of the endless mode, or None while the levels are played."""

    ending = "Every flag is yours. Endless mazes are waiting."

    def __init__(self) -> None:
        self.about = "Roll to the flag, against the clock."
        self.controls = [("UP DOWN LEFT RIGHT", "roll"), ("B", "hold: retry")]
        if self.tilt.has_sensor:
            self.about = "Tilt the board to roll to the flag."
            self.controls.append(("A", "set as flat"))
        self.endless: Endless | None = None

    def open(self) -> None:
        if self.direct or self.levels.are_flashed:
            self.play_campaign()
        else:
            self.offer_modes()

    def offer_modes(self) -> None:
        modes = (f"Play level {self._next_level() + 1}", "Levels", "Endless")
        self.ask("Marble", modes, self._play_mode, lit=2 * bool(self.endless))

    def describe(self, result: int) -> str:
        return describe(result)

    def start(self, level: Level) -> None:
        course = self._improvise(level) if self.levels.are_flashed else Course(level)
        endless = self.endless
        if endless:
            self._limit = endless.clock
            label, aim = f"#{endless.cleared + 1}", f"best {endless.best}"
            run = endless.cleared // _ENDLESS_RUN
        else:
            self._limit = 0
            self._par = int(level.settings["par"])
            label, aim = f"#{self.levels.index + 1}", f"par {self._par}"
            run = self.levels.index // _RUN
        self.rules = Rules(course)
        self._view = self._stage(label, aim, run)
        self._waiting = self._bumps = self._bumped_at = 0
        # Later mazes of an endless run follow at once, while the board may still be leaning.
        self._must_level = not (endless and endless.cleared)

    def unload(self) -> None:
        self.rules = self._view = None  # type: ignore[assignment]

    def restart(self) -> None:
        if self.endless:
            self.endless.start_run()
            return
        self.rules.restart()
        self._view.restart()
        self._waiting = self._bumped_at = 0
        self._must_level = True

    def tick(self) -> None:
        buttons = self.buttons
        rules = self.rules
        if buttons.b.held and buttons.b.ticks == _RETRY_TICKS:
            self.restart()
            return
        if self._must_level or buttons.a.pressed:
            self._must_level = False
            self.tilt.level()
        if self._waiting:
            self._waiting -= 1
            rules.events = 0
            if not self._waiting and self._is_over():
                self._finish()
        else:
            rules.tick(self.tilt.x * FULL_TILT // ONE, self.tilt.y * FULL_TILT // ONE)
            self._make_sound()
            if self._is_over():
                self._waiting = _FREEZE_TICKS
            elif self._view.turn_page():
                self._waiting = _PAGE_TICKS
        self._view.tick()

    def draw(self) -> None:
        self._view.draw(self._waiting)

    def _next_level(self) -> int:
        """The first of those with the fewest stars."""
        return min(range(len(self.levels)), key=self.levels.stars)

    def _play_mode(self, mode: int | None) -> None:
        self.endless = None
        if mode is None:
            self.leave()
        elif mode < 2:
            self.play_campaign(self.offer_modes, None if mode else self._next_level())
        else:
            from carom_arcade.games.marble.endless import Endless

            self.endless = Endless(self, self.offer_modes)
            self.endless.start_run()

    def _stage(self, label: str, aim: str, run: int) -> View:
        from carom_arcade.games.marble.staging import stage

        return stage(self.screen, self.rules, label, aim, self._limit, run)

    def _improvise(self, level: Level) -> Course:
        """A method of its own, so that this code can be forgotten while the level is made."""
        from carom_arcade.games.marble.goal import improvise

        return improvise(level, self.notify)

    def _is_over(self) -> bool:
        return self.rules.won or 0 < self._limit <= self.rules.ticks

    def _finish(self) -> None:
        if self.endless:
            self.endless.finish_maze(self.rules.won, self.rules.ticks)
        else:
            tenths = self.rules.ticks // TENTH
            self.win(tenths, stars(tenths, self._par))

    def _make_sound(self) -> None:
        sound = self.sound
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
        elif 0 < left <= WARNING_TICKS and not left % SECOND:
            sound.blip(_WARNING_PITCH)
        elif events & KNOCKED and rules.impact > _QUIETEST_KNOCK:
            sound.blip(_KNOCK_PITCH, min(rules.impact, _LOUDEST_KNOCK) * ONE // _LOUDEST_KNOCK)
