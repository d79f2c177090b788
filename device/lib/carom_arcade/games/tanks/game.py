"""Tanks: the rounds of a match, and their sounds."""

from __future__ import annotations

from micropython import const

from carom import ONE
from carom_arcade.games.tanks.arena import Arena
from carom_arcade.games.tanks.rules import (
    AHEAD,
    BACK,
    CRATE_TAKEN,
    DEFLECTED,
    FIRE,
    FIRED,
    KILLED,
    ROUND_OVER,
    SHELL_SPEED,
    SPECIAL_FIRED,
    STARTED,
    TURN_LEFT,
    TURN_RIGHT,
    Duel,
)
from carom_arcade.games.tanks.view import View
from carom_kit import Game, tunes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_arcade.games.tanks.lobby import Lobby
    from carom_arcade.games.tanks.opponent import Opponent

_WINNING_SCORE = const(5)
_SCORE_TICKS = const(60)  # How long the end of a round stays in view.

_BLAST = (60, 2, 48, 3, 55, 2, 43, 4, 36, 8)
_ZAP = (96, 2, 91, 2, 84, 2, 79, 2)
_FIRE_PITCH = const(55)
_BOUNCE_PITCH = const(72)
_CRATE_PITCH = const(88)
_SHIELD_PITCH = const(96)


class Tanks(Game):
    """The lobby sets the `arena`, and the opponent's `strength` and name, for each match."""

    about = "First to 5. Shells bounce: mind yours"
    ending = "Rookie, Veteran and Ace lie in ruins. The maze is yours!"
    controls = (("UP DOWN", "drive"), ("LEFT RIGHT", "turn"), ("A", "fire"))
    painter = "displayio"  # It is the quicker with many shells, and takes less heap.

    arena: Arena
    strength: int
    rival_name: str
    duel: Duel
    _opponent: Opponent
    _view: View

    def open(self) -> None:
        buttons = self.buttons
        self._orders = (
            (buttons.up, AHEAD),
            (buttons.down, BACK),
            (buttons.left, TURN_LEFT),
            (buttons.right, TURN_RIGHT),
            (buttons.a, FIRE),
        )
        self.unload()
        self._lobby().open()

    def start(self, level: Level) -> None:
        from carom_arcade.games.tanks.staging import show_arena, stage

        # The pictures are the largest objects, so they come before small ones split the heap.
        tanks = show_arena(self.screen, self.arena, self.strength)
        self.duel = Duel(self.arena, self.rng)
        self._view = stage(self.screen, self.duel, self.rival_name, tanks)
        self._ticks_over = 0

    def resume(self) -> None:
        """The opponent is made last, once the code that sets a level up has left room for it."""
        if not self._opponent:
            from carom_arcade.games.tanks.opponent import Opponent

            self._opponent = Opponent(self.duel, 1, self.strength)

    def suspend(self) -> None:
        """The opponent and its code give way to a dialog, and it thinks afresh afterwards."""
        self._opponent = None  # type: ignore[assignment]

    def unload(self) -> None:
        self.duel = self._view = self._opponent = None  # type: ignore[assignment]

    def restart(self) -> None:
        for tank in self.duel.tanks:
            tank.score = 0
        self.duel.start_round()
        self._show_new_round()

    def tick(self) -> None:
        if self._ticks_over:
            self._ticks_over += 1
            if self._ticks_over == _SCORE_TICKS:
                self._end_round()
            return
        duel = self.duel
        held = pressed = 0
        for button, order in self._orders:
            if button.ticks:
                held |= order * button.held
                pressed |= order * button.pressed
        before = duel.now
        duel.tick(held, pressed, self._opponent.orders())
        self._view.specials.tick()
        if duel.now > before:
            self._show_bounces()
        if duel.events:
            self._sound_events(duel.events)
        if duel.events & ROUND_OVER:
            self._view.show_scores()
            self._ticks_over = 1

    def draw(self) -> None:
        self._view.draw()

    def _end_round(self) -> None:
        own, other = self.duel.tanks[0].score, self.duel.tanks[1].score
        if max(own, other) < _WINNING_SCORE:
            self.duel.next_round()
            self._show_new_round()
            return
        self.suspend()
        self._lobby().end_match(own, other)

    def _lobby(self) -> Lobby:
        """It is not kept, so that its code is out of memory during a match."""
        from carom_arcade.games.tanks.lobby import Lobby

        return Lobby(self)

    def _show_new_round(self) -> None:
        self._ticks_over = 0
        self._view.show_scores()
        self._view.specials.tick()

    def _show_bounces(self) -> None:
        duel = self.duel
        for index in range(duel.world.contact_count):
            contact = duel.world.contacts[index]
            # A tank that leans on a wall makes contacts too.
            if contact.ball.radius == duel.shots[0].radius:
                self._view.sparks.at_contact(contact)
                loudness = min(contact.speed, SHELL_SPEED) * (ONE // 2) // SHELL_SPEED
                self.sound.blip(_BOUNCE_PITCH + min(contact.ball.bounces, 12), loudness)

    def _sound_events(self, events: int) -> None:
        sound = self.sound
        if events & KILLED:
            sound.play(_BLAST)
        elif events & STARTED:
            sound.play(tunes.START)
        elif events & ROUND_OVER:
            sound.play(tunes.WIN if self.duel.tanks[0].ball.alive else tunes.LOSE)
        elif events & SPECIAL_FIRED:
            sound.play(_ZAP)
        elif events & CRATE_TAKEN:
            sound.play(tunes.PICKUP)
        elif events & DEFLECTED:
            sound.blip(_SHIELD_PITCH)
        else:
            sound.blip(_FIRE_PITCH if events & FIRED else _CRATE_PITCH)
