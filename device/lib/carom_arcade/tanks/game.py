"""Tanks' loop: the rounds of a match, and their sounds."""

from __future__ import annotations

from micropython import const

from carom_arcade import tunes
from carom_arcade.tanks import rules
from carom_arcade.tanks.opponent import Opponent
from carom_arcade.tanks.view import View
from carom_arcade.unloading import unload
from carom_handheld import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade
    from carom_arcade.tanks.arena import Arena
    from carom_arcade.tanks.lobby import Result
    from carom_handheld.layout import Layout
    from carom_handheld.sound import Sound

_WINNING_SCORE = const(5)
_SCORE_TICKS = const(45)  # How long the end of a round stays in view.

_BLAST = const(b"\x3c\x02\x30\x03\x37\x02\x2b\x04\x24\x08")
_ZAP = const(b"\x60\x02\x5b\x02\x54\x02\x4f\x02")
_FIRE_PITCH = const(55)
_BOUNCE_PITCH = const(72)
_CRATE_PITCH = const(88)
_SHIELD_PITCH = const(96)


def play(arcade: Arcade) -> None:
    """Play matches until the player leaves."""
    result = None
    while True:
        result = _play_match(arcade, *_visit_lobby(arcade, result))


def _visit_lobby(arcade: Arcade, result: Result | None) -> tuple[int, str, Arena, Layout]:
    """A match needs the heap that the lobby's code takes."""
    from carom_arcade.tanks.lobby import next_match

    match = next_match(arcade, result)
    unload("carom_arcade.tanks.lobby carom_arcade.tanks.own_arena")
    return match


def _play_match(arcade: Arcade, strength: int, name: str, arena: Arena, layout: Layout) -> Result:
    duel = rules.Duel(arena, arcade.rng)
    opponent = Opponent(duel, 1, strength)
    view = View(arcade.stage, layout, duel, name)
    view.draw()
    arcade.begin()
    player, rival = duel.tanks
    while True:
        if not _play_round(arcade, duel, opponent, view):
            player.score = rival.score = 0
            view.show_scores()
            duel.start_round()
        elif max(player.score, rival.score) < _WINNING_SCORE:
            duel.next_round()
            view.maze.draw()
        else:
            return strength, player.score, rival.score
        view.specials.tick()
        view.draw()
        arcade.resume()


def _play_round(arcade: Arcade, duel: rules.Duel, opponent: Opponent, view: View) -> bool:
    """Return whether it was played to its end, and not restarted."""
    buttons = arcade.handheld.buttons
    sound = arcade.handheld.sound
    over = 0
    while over < _SCORE_TICKS:
        for _ in range(arcade.frame()):
            if arcade.tick():
                return False
            view.sparks.tick()
            if over:
                over += 1
                continue
            now = duel.now
            duel.tick(buttons.held, buttons.pressed, opponent.buttons())
            view.specials.tick()
            if duel.now > now:
                _show_bounces(duel, view, sound)
            if duel.events:
                _sound_events(duel, sound)
            if duel.events & rules.ROUND_OVER:
                view.show_scores()
                over = 1
        view.draw()
    return True


def _show_bounces(duel: rules.Duel, view: View, sound: Sound) -> None:
    for index in range(duel.world.contact_count):
        contact = duel.world.contacts[index]
        # A tank that leans on a wall makes contacts too.
        if contact.ball.radius == duel.shots[0].radius:
            view.sparks.strike_wall(contact)
            loudness = min(contact.speed * (FULL // 2) // rules.SHELL_SPEED, FULL // 2)
            sound.blip(_BOUNCE_PITCH + min(contact.ball.bounces, 12), loudness)


def _sound_events(duel: rules.Duel, sound: Sound) -> None:
    events = duel.events
    if events & rules.KILLED:
        sound.play(_BLAST)
    elif events & rules.STARTED:
        sound.play(tunes.START)
    elif events & rules.ROUND_OVER:
        sound.play(tunes.WIN if duel.tanks[0].ball.alive else tunes.LOSE)
    elif events & rules.SPECIAL_FIRED:
        sound.play(_ZAP)
    elif events & rules.CRATE_TAKEN:
        sound.play(tunes.PICKUP)
    elif events & rules.DEFLECTED:
        sound.blip(_SHIELD_PITCH)
    else:
        sound.blip(_FIRE_PITCH if events & rules.FIRED else _CRATE_PITCH)
