"""Cannon: joins its rules to the buttons, the screen and the sound."""

from __future__ import annotations

from micropython import const

from carom import ONE
from carom.level import BUMPER, HOLE, TARGET
from carom_arcade.games.cannon import describe
from carom_arcade.games.cannon.aim import LESS, MORE, TURN_LEFT, TURN_RIGHT
from carom_arcade.games.cannon.rules import ENDED, FIRE, FIRED, RESET, STOP, STRUCK, Rules
from carom_arcade.games.cannon.view import View
from carom_kit import Game, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level

# The last hit freezes the ball, and then it flies on a little before the result.
_FREEZE_TICKS = const(6)
_WON_TICKS = const(30)
_LOUDEST_SPEED = const(10240)

_SHOT = (60, 2, 53, 2)
_SPRING = (67, 2, 74, 2, 79, 3)
_SWALLOWED = (64, 4, 59, 4, 52, 6)


class Cannon(Game):
    about = "Hit every target, and take the star."
    ending = "Not a target is left. Fire the salute!"
    controls = (("LEFT RIGHT", "angle"), ("UP DOWN", "power"), ("A", "fire"), ("B", "end; retry"))
    painter = "displayio"  # It is the quicker with the many dots of the preview.

    def __init__(self) -> None:
        buttons = self.buttons
        self._orders = (
            (buttons.up, MORE),
            (buttons.down, LESS),
            (buttons.left, TURN_LEFT),
            (buttons.right, TURN_RIGHT),
            (buttons.a, FIRE),
            (buttons.b, STOP),
        )

    def describe(self, result: int) -> str:
        return describe(result)

    def start(self, level: Level) -> None:
        played = level
        roams = False
        if self.levels.are_flashed:
            played, roams = self._improvise(level)
        self.rules = Rules(played, roams)
        self._view = self._stage(played)
        self._ticks_won = 0

    def _stage(self, level: Level) -> View:
        from carom_arcade.games.cannon.staging import stage

        return stage(self.screen, level, self.rules, self.levels.index)

    def _improvise(self, level: Level) -> tuple[Level, bool]:
        """A method of its own, so that this code can be forgotten while the level is made."""
        from carom_arcade.games.cannon.improvise import improvise

        played, roams, changes = improvise(level)
        level.settings["par"] = played.settings["par"]
        # Only the part that is played is kept, as the whole may take much heap.
        level.maze, level.markers = played.maze, played.markers
        for change in changes:
            self.notify(change)
        return played, roams

    def resume(self) -> None:
        self._view.add_dots(self.screen)

    def suspend(self) -> None:
        self._view.remove_dots(self.screen)

    def unload(self) -> None:
        self.rules = self._view = None  # type: ignore[assignment]

    def restart(self) -> None:
        if self.rules.targets or self._ticks_won >= _WON_TICKS:
            self._ticks_won = 0
            self.rules.restart()
            self._view.tick()
        else:
            self._report_win()  # A win stands even if the player restarts before its card.

    def tick(self) -> None:
        rules = self.rules
        self._ticks_won += not rules.targets
        if self._ticks_won == _WON_TICKS:
            self._report_win()
            return
        if 0 < self._ticks_won <= _FREEZE_TICKS:
            rules.events = rules.bounced = 0
        else:
            held = pressed = 0
            for button, order in self._orders:
                if button.ticks:
                    held |= order * button.held
                    pressed |= order * button.pressed
            rules.tick(held, pressed)
        self._view.tick()
        self._make_sound()

    def draw(self) -> None:
        self._view.draw()

    def _report_win(self) -> None:
        self._ticks_won = _WON_TICKS
        self.suspend()
        self.win(self.rules.shots, self.rules.stars())

    def _make_sound(self) -> None:
        rules = self.rules
        sound = self.sound
        events = rules.events
        if events & STRUCK:
            kind = rules.struck.kind
            if kind == TARGET:
                sound.blip(max(96 - 4 * rules.targets, 76))
            elif kind == BUMPER:
                sound.play(_SPRING)
            else:
                sound.play(_SWALLOWED if kind == HOLE else tunes.PICKUP)
        elif rules.bounced:
            speed = min(rules.world.contacts[0].speed, _LOUDEST_SPEED)
            sound.blip(60 + 2 * min(rules.ball.bounces, 8), speed * ONE // _LOUDEST_SPEED)
        elif events & FIRED:
            sound.play(_SHOT)
        elif events & (ENDED | RESET):
            sound.blip(55, ONE // 2)
