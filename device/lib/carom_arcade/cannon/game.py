"""Cannon's loop, which joins its rules to its view and sound."""

from __future__ import annotations

from micropython import const

from carom_arcade import tunes
from carom_arcade.campaign import Campaign
from carom_arcade.cannon.hud import Hud
from carom_arcade.cannon.rules import ENDED, FIRED, RESET, STRUCK, Rules
from carom_arcade.cannon.view import View
from carom_handheld import DOWN, FULL, LEFT, RIGHT, UP, A, B, art
from carom_handheld.text import GLYPH_HEIGHT, line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_arcade.arcade import Arcade
    from carom_handheld.sound import Sound

_CONTROLS = ((LEFT | RIGHT, "angle"), (UP | DOWN, "power"), (A, "fire"), (B, "end shot"))
# The last hit freezes the ball, and then it flies on a little before the result.
_FREEZE_TICKS = const(6)
_WON_TICKS = const(30)
_TWO_STAR_SLACK = const(2)  # Shots over par.
_SPEED_PER_LOUDNESS = const(40)

_SHOT = bytes((60, 2, 53, 2))
_SPRING = bytes((67, 2, 74, 2, 79, 3))
_HOLE = bytes((64, 4, 59, 4, 52, 6))


def play(arcade: Arcade) -> None:
    """Run Cannon until the player leaves."""
    arcade.introduce("Hit every target. Hold B to retry.", _CONTROLS)
    campaign = Campaign(arcade, lambda shots: f"{shots} shot" + "s" * (shots != 1))
    while level := campaign.next_level():
        _play_level(arcade, campaign, _enter(arcade, level))


def _enter(arcade: Arcade, level: Level) -> Rules:
    if not arcade.pack:
        return Rules(level)
    from carom_arcade.cannon.improvise import improvise

    level, roams, notice = improvise(level)
    # It stays until the first press.
    for row, text in enumerate(notice, 1):
        arcade.stage.boxes.append(line(text, art.ACCENT, 3, row * GLYPH_HEIGHT))
    return Rules(level, roams)


def _play_level(arcade: Arcade, campaign: Campaign, rules: Rules) -> None:
    """Return when the player asks for another level."""
    buttons = arcade.handheld.buttons
    view = View(arcade.stage, rules)
    hud = Hud(arcade.stage, rules, view.room)
    view.draw()
    hud.draw()
    arcade.begin()
    won = 0
    while True:
        for _ in range(arcade.frame()):
            # A win stands even if the player restarts before its card.
            gave_up = arcade.tick() and rules.targets
            while buttons.pressed and len(arcade.stage.boxes):
                arcade.stage.boxes.pop()
            won += not rules.targets
            if gave_up or won == _WON_TICKS:
                if not (campaign.gave_up() if gave_up else _report_win(campaign, rules)):
                    return
                won = 0
                rules.restart()
                arcade.resume()
            elif 0 < won <= _FREEZE_TICKS:
                rules.events = rules.bounced = 0
            else:
                rules.tick(buttons.held, buttons.pressed)
            view.tick()
            _sound(arcade.handheld.sound, rules)
        view.draw()
        hud.draw()


def _report_win(campaign: Campaign, rules: Rules) -> bool:
    over = rules.shots - rules.par
    return campaign.won(rules.shots, 1 + (over <= _TWO_STAR_SLACK) + (over <= 0), str(rules.par))


def _sound(sound: Sound, rules: Rules) -> None:
    events = rules.events
    if events & STRUCK:
        kind = rules.struck.kind
        if kind == "T":
            sound.blip(max(96 - 4 * rules.targets, 76))
        else:
            sound.play(_SPRING if kind == "B" else _HOLE if kind == "H" else tunes.PICKUP)
    elif rules.bounced:
        speed = rules.world.contacts[0].speed
        sound.blip(60 + 2 * min(rules.ball.bounces, 8), speed // _SPEED_PER_LOUDNESS)
    elif events & FIRED:
        sound.play(_SHOT)
    elif events & (ENDED | RESET):
        sound.blip(55, FULL // 2)
