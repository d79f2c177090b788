"""Golf: joins its rules to the buttons, the screen and the sound."""

from __future__ import annotations

from micropython import const

from carom import ONE
from carom_arcade.games.golf.rules import (
    BUMPED,
    CLICKED,
    HOLED,
    KNOCKED,
    LIPPED,
    OVER,
    PICKED_UP,
    PUTTED,
    SPLASHED,
    UNLOCKED,
    Rules,
)
from carom_arcade.games.golf.view import View
from carom_kit import Game, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_arcade.games.golf.ceremony import Ceremony

_QUIETEST_SPEED = const(600)
_LOUDEST_SPEED = const(10240)

_DROP = (67, 2, 60, 3, 0, 5, 76, 4, 79, 4, 84, 10)
_GREAT_DROP = (67, 2, 60, 3, 0, 5, 76, 3, 79, 3, 84, 3, 88, 3, 91, 3, 96, 14)
_SPLASH = (79, 1, 55, 2, 72, 1, 52, 3, 64, 2, 48, 6)
_RATTLE = (70, 2, 66, 2, 70, 2)


class Golf(Game):
    """A round is the levels at the indices in `holes`. `scores` has the strokes of each finished.

    One player's own levels are no round but the kit's campaign, and then `holes` is empty.
    """

    about = "Sink the ball in few strokes."
    controls = (
        ("LEFT RIGHT", "aim"),
        ("UP DOWN", "swing round"),
        ("A", "power, putt"),
        ("B", "aim again"),
    )
    painter = "displayio"  # It leaves the heap that a hole needs for its floors.

    rules: Rules
    ceremony: Ceremony | None
    _view: View

    def __init__(self) -> None:
        self.players = 1
        self.holes = range(0)
        self.scores: list[list[int]] = []
        self.is_practice = False
        self.unload()

    def open(self) -> None:
        from carom_arcade.games.golf.lobby import enter

        enter(self)

    def describe(self, result: int) -> str:
        return f"{result} stroke" + "s" * (result != 1)

    def start(self, level: Level) -> None:
        if self.holes and len(self.scores) == len(self.holes):
            from carom_arcade.games.golf.ceremony import Ceremony

            self.ceremony = Ceremony(self, level)
            return
        if self.levels.are_flashed:
            self._improvise(level)
        from carom_arcade.games.golf.staging import show_ground

        show_ground(self.screen, level)
        if self.holes and "hint" in level.settings:
            self.notify(level.settings["hint"])

    def _improvise(self, level: Level) -> None:
        """A method of its own, so that this code can be forgotten while the level is made."""
        from carom_arcade.games.golf.improvise import improvise

        for change in improvise(level):
            self.notify(change)

    def resume(self) -> None:
        """The rest of a hole waits until now, when the code that lays floors has left the heap."""
        if self.rules or self.ceremony:
            return
        from carom_arcade.games.golf.staging import stage

        # The players take turns to tee off first.
        self.rules = Rules(self.level, self.players, len(self.scores) % self.players)
        self._view = View(self.rules)
        stage(self._view, self.screen, self.level, self.levels.index + 1)
        self._view.tick()

    def unload(self) -> None:
        self.rules = self._view = self.ceremony = None  # type: ignore[assignment]

    def restart(self) -> None:
        """A second try at any hole but the first makes the round practice."""
        if self.ceremony:
            self.ceremony.play_again()
            return
        if self.scores and any(player.strokes for player in self.rules.players):
            self.is_practice = True
            self.notify("Practice round")
        self.rules.restart()
        self._view.tick()

    def tick(self) -> None:
        if self.ceremony:
            self.ceremony.tick()
            return
        rules = self.rules
        if rules.phase == OVER:
            from carom_arcade.games.golf.lobby import end_hole

            end_hole(self)
            return
        buttons = self.buttons
        power = rules.aim.power
        rules.tick(
            buttons.x or buttons.right.pressed - buttons.left.pressed,
            buttons.down.pressed - buttons.up.pressed,
            buttons.a.pressed,
            buttons.b.pressed,
        )
        self._view.tick()
        if rules.events:
            self._make_sound(rules.events)
        elif power != rules.aim.power and not rules.aim.power % 4:
            self.sound.blip(60 + rules.aim.power, ONE // 4)

    def draw(self) -> None:
        if self.rules:
            self._view.draw()

    def _make_sound(self, events: int) -> None:
        rules = self.rules
        sound = self.sound
        if events & HOLED:
            sound.play(_GREAT_DROP if rules.subject.strokes < rules.par else _DROP)
        elif events & SPLASHED:
            sound.play(_SPLASH)
        elif events & PICKED_UP:
            sound.play(tunes.LOSE)
        elif events & UNLOCKED:
            sound.play(tunes.PICKUP)
        elif events & LIPPED:
            sound.play(_RATTLE)
        elif events & BUMPED:
            sound.blip(79)
        elif events & PUTTED:
            self._knock(72, rules.aim.speed)
        elif events & (KNOCKED | CLICKED):
            self._knock(88 if events & CLICKED else 60, rules.impact)

    def _knock(self, pitch: int, speed: int) -> None:
        if speed > _QUIETEST_SPEED:
            self.sound.blip(pitch, min(speed, _LOUDEST_SPEED) * ONE // _LOUDEST_SPEED)
