"""Tanks' loop: the choice of opponent, the rounds of a match, and their sounds."""

from __future__ import annotations

from micropython import const

from carom_arcade import tunes
from carom_arcade.dialog import Dialog
from carom_arcade.tanks import rules
from carom_arcade.tanks.arena import Arena
from carom_arcade.tanks.opponent import Opponent
from carom_arcade.tanks.view import View
from carom_handheld import DOWN, FULL, LEFT, RIGHT, UP, A
from carom_handheld.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade
    from carom_handheld.sound import Sound

_NAMES = const(("Rookie", "Veteran", "Ace"))
_WINNING_SCORE = const(5)
_SCORE_TICKS = const(45)  # How long the end of a round stays in view.
_DEAF_TICKS = const(30)
# About how large a tile is. Larger ones would cost too much heap, and their tanks too much time.
_SMALL_TILE = const(22)
_LARGE_TILE = const(30)
_PLAIN_TILE = const(25)  # Larger ones are drawn magnified, which saves 2,600 bytes.

_BLAST = const(b"\x3c\x02\x30\x03\x37\x02\x2b\x04\x24\x08")
_ZAP = const(b"\x60\x02\x5b\x02\x54\x02\x4f\x02")
_FIRE_PITCH = const(55)
_BOUNCE_PITCH = const(72)
_CRATE_PITCH = const(88)
_SHIELD_PITCH = const(96)


def play(arcade: Arcade) -> None:
    """Play matches until the player leaves."""
    arcade.introduce(
        "First to 5. Shells bounce: mind yours",
        ((UP | DOWN, "drive"), (LEFT | RIGHT, "turn"), (A, "fire")),
    )
    arcade.brief()
    # The strength last chosen, and a bit for each that has been beaten.
    saved = arcade.handheld.saves.get("tanks")
    strength, beaten = (saved[0] % len(_NAMES), saved[1]) if len(saved) > 1 else (-1, 0)
    index = max(arcade.first, 0)
    choice = "" if arcade.direct else "Opponent"
    if strength < 0:
        strength = int(arcade.direct)
    while choice != "Leave":
        arcade.stage.clear()
        if choice == "Opponent":
            arcade.show()
            names = [f"{_NAMES[at]:8}{' *'[beaten >> at & 1]}" for at in range(len(_NAMES))]
            strength = arcade.ask("Your opponent", names, (), strength)
            if strength < 0:
                return
            arcade.handheld.saves.put({"tanks": bytes((strength, beaten))})
        elif choice == "Next arena" and arcade.pack:
            from carom_arcade.tanks.own_arena import next_arena

            index = next_arena(arcade.pack, index)
        own, other = _play_match(arcade, index, strength)
        if own > other:
            beaten |= 1 << strength
            arcade.handheld.saves.put({"tanks": bytes((strength, beaten))})
        options = ["Play again", "Opponent", "Leave"]
        if arcade.pack and len(arcade.pack) > 1:
            options.insert(1, "Next arena")
        title = "You win!" if own > other else _NAMES[strength] + " wins"
        card = Dialog(arcade.stage, title, options, (f"{own} - {other}",))
        choice = options[arcade.run(card, _DEAF_TICKS, tunes.WIN if own > other else tunes.LOSE)]


def _lay_out(arcade: Arcade, index: int) -> tuple[Arena, Layout]:
    stage = arcade.stage
    tile = _LARGE_TILE if stage.scale > 1 else _SMALL_TILE
    size = (min((stage.width + 4) // tile, 12), min(stage.height // tile, 9))
    arena = None
    if arcade.pack:
        from carom_arcade.tanks.own_arena import own_arena

        arcade.title = arcade.pack.name(index)
        arena = own_arena(arcade.pack.level(index), arcade.rng, size, (stage.width, stage.height))
    arena = arena or Arena(*size)
    width = min(stage.width, (arena.maze.width + 1) * tile)
    height = min(stage.height, (arena.maze.height + 1) * tile)
    layout = Layout(arena.maze, width, height, rules.THICKNESS, plain=_PLAIN_TILE)
    layout.x += (stage.width - width) // 2
    layout.y += (stage.height - height) // 2
    return arena, layout


def _play_match(arcade: Arcade, index: int, strength: int) -> tuple[int, int]:
    """Return the player's score and the opponent's."""
    arena, layout = _lay_out(arcade, index)
    duel = rules.Duel(arena, arcade.rng)
    opponent = Opponent(duel, 1, strength)
    view = View(arcade.stage, layout, duel, _NAMES[strength])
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
            return player.score, rival.score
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
