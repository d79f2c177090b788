"""Tanks: the choice of opponent, the rounds of a match, and their sounds."""

from __future__ import annotations

from micropython import const

from carom import ONE
from carom.level import Level
from carom_arcade.games.tanks import rules
from carom_arcade.games.tanks.arena import Arena
from carom_arcade.games.tanks.opponent import Opponent
from carom_arcade.games.tanks.view import View, show_arena
from carom_kit import Game, tunes

_NAMES = ("Rookie", "Veteran", "Ace")
_WINNING_SCORE = const(5)
_SCORE_TICKS = const(45)  # How long the end of a round stays in view.

# About how many pixels a tile has, on a small screen and on a large one. Larger tiles would cost
# too much heap, and their tanks too much time.
_TILES = (22, 30)
_LARGE_SCREEN = const(240)

_BLAST = (60, 2, 48, 3, 55, 2, 43, 4, 36, 8)
_ZAP = (96, 2, 91, 2, 84, 2, 79, 2)
_FIRE_PITCH = const(55)
_BOUNCE_PITCH = const(72)
_CRATE_PITCH = const(88)
_SHIELD_PITCH = const(96)


class Tanks(Game):
    """It saves the `strength` last chosen, and in `beaten` a bit for each that has been beaten."""

    about = "First to 5. Shells bounce: mind yours"
    controls = (("UP DOWN", "drive"), ("LEFT RIGHT", "turn"), ("A", "fire"))

    duel: rules.Duel
    _opponent: Opponent
    _view: View

    def open(self) -> None:
        buttons = self.buttons
        self._orders = (
            (buttons.up, rules.AHEAD),
            (buttons.down, rules.BACK),
            (buttons.left, rules.TURN_LEFT),
            (buttons.right, rules.TURN_RIGHT),
            (buttons.a, rules.FIRE),
        )
        self._strength = self.saves.get("strength", int(self.direct)) % len(_NAMES)
        if self.direct:
            self._play_match()
        else:
            self._offer_opponents()

    def start(self, level: Level) -> None:
        # This frees the last match's heap before the next is made.
        self.duel = self._opponent = self._view = None  # type: ignore[assignment]
        # The pictures are the largest objects, so they come before small ones split the heap.
        tanks = show_arena(self.screen, level.maze)
        self.duel = rules.Duel(self._arena, self.rng)
        self._opponent = Opponent(self.duel, 1, self._strength)
        self._view = View(self.screen, self.duel, _NAMES[self._strength], tanks)
        self._ticks_over = 0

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
        if duel.events & rules.ROUND_OVER:
            self._view.show_scores()
            self._ticks_over = 1

    def draw(self) -> None:
        self._view.draw()

    def _offer_opponents(self) -> None:
        beaten = self.saves.get("beaten", 0)
        names = [f"{name:8}" + " ★"[beaten >> at & 1] for at, name in enumerate(_NAMES)]
        self.ask("Your opponent", names, self._meet, lit=self._strength)

    def _meet(self, strength: int | None) -> None:
        if strength is None:
            self.leave()
            return
        self._strength = strength
        self.saves.put("strength", strength)
        self._play_match()

    def _play_match(self) -> None:
        screen = self.screen
        tile = _TILES[screen.width >= _LARGE_SCREEN]
        size = (min((screen.width + 4) // tile, 12), min(screen.height // tile, 9))
        name = ""
        arena = None
        if self.levels.are_flashed:
            from carom_arcade.games.tanks.own_arena import own_arena

            level = self.levels[self.levels.index]
            name = level.name
            arena = own_arena(level, self.rng, size, (screen.width, screen.height))
        self._arena = arena or Arena(*size)
        self.play(Level(name, self._arena.maze))

    def _end_round(self) -> None:
        own, other = self.duel.tanks[0].score, self.duel.tanks[1].score
        if max(own, other) < _WINNING_SCORE:
            self.duel.next_round()
            self._show_new_round()
            return
        if own > other:
            self.saves.put("beaten", self.saves.get("beaten", 0) | 1 << self._strength)
        self.sound.play(tunes.WIN if own > other else tunes.LOSE)
        self._options = ["Play again"] + ["Next arena"] * (len(self.levels) > 1)
        self._options += ["Opponent", "Leave"]
        title = "You win!" if own > other else _NAMES[self._strength] + " wins"
        self.ask(title, self._options, self._go_on, f"{own} - {other}")

    def _go_on(self, index: int | None) -> None:
        choice = self._options[-1 if index is None else index]
        if choice == "Leave":
            self.leave()
        elif choice == "Opponent":
            self._offer_opponents()
        else:
            if choice == "Next arena":
                self._find_next_arena()
            self._play_match()

    def _find_next_arena(self) -> None:
        """Go on to the next flashed level that is not another game's, if there is one."""
        levels = self.levels
        for later in range(levels.index + 1, levels.index + len(levels)):
            if levels[later % len(levels)].settings.get("game", "tanks").lower() == "tanks":
                levels.index = later % len(levels)
                return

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
                loudness = min(contact.speed, rules.SHELL_SPEED) * (ONE // 2) // rules.SHELL_SPEED
                self.sound.blip(_BOUNCE_PITCH + min(contact.ball.bounces, 12), loudness)

    def _sound_events(self, events: int) -> None:
        sound = self.sound
        if events & rules.KILLED:
            sound.play(_BLAST)
        elif events & rules.STARTED:
            sound.play(tunes.START)
        elif events & rules.ROUND_OVER:
            sound.play(tunes.WIN if self.duel.tanks[0].ball.alive else tunes.LOSE)
        elif events & rules.SPECIAL_FIRED:
            sound.play(_ZAP)
        elif events & rules.CRATE_TAKEN:
            sound.play(tunes.PICKUP)
        elif events & rules.DEFLECTED:
            sound.blip(_SHIELD_PITCH)
        else:
            sound.blip(_FIRE_PITCH if events & rules.FIRED else _CRATE_PITCH)
