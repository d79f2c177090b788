"""What comes between matches: the result, and the choice of opponent and arena."""

from __future__ import annotations

from micropython import const

from carom_arcade import Leave, tunes
from carom_arcade.dialog import Dialog
from carom_arcade.tanks.arena import Arena
from carom_arcade.tanks.rules import THICKNESS
from carom_handheld import DOWN, LEFT, RIGHT, UP, A
from carom_handheld.layout import Layout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.arcade import Arcade

    # Of a match: the opponent's strength, the player's score and the opponent's.
    Result = tuple[int, int, int]

_NAMES = const(("Rookie", "Veteran", "Ace"))
_DEAF_TICKS = const(30)
# About how large a tile is. Larger ones would cost too much heap, and their tanks too much time.
_SMALL_TILE = const(22)
_LARGE_TILE = const(30)
_PLAIN_TILE = const(25)  # Larger ones are drawn magnified, which saves 2,600 bytes.


def next_match(arcade: Arcade, last: Result | None) -> tuple[int, str, Arena, Layout]:
    """The opponent's strength and name, and where to play. Raises Leave if the player would not."""
    saves = arcade.handheld.saves
    # The strength last chosen, and a bit for each that has been beaten.
    saved = saves.get("tanks")
    strength, beaten = (saved if len(saved) > 1 else bytes((arcade.direct, 0)))[:2]
    strength %= len(_NAMES)
    if last is None:
        controls = ((UP | DOWN, "drive"), (LEFT | RIGHT, "turn"), (A, "fire"))
        arcade.introduce("First to 5. Shells bounce: mind yours", controls)
        arcade.brief()
        choice = "Play" if arcade.direct else "Opponent"
    else:
        strength, own, other = last
        beaten |= (own > other) << strength
        saves.put({"tanks": bytes((strength, beaten))})
        choice = _show_result(arcade, _NAMES[strength], own, other)
    arcade.stage.clear()
    if choice == "Opponent":
        arcade.show()
        names = [f"{_NAMES[at]:8}{' *'[beaten >> at & 1]}" for at in range(len(_NAMES))]
        strength = arcade.ask("Your opponent", names, (), strength)
        if strength < 0:
            raise Leave
        saves.put({"tanks": bytes((strength, beaten))})
    arena, layout = _lay_out(arcade, choice == "Next arena")
    return strength, _NAMES[strength], arena, layout


def _show_result(arcade: Arcade, name: str, own: int, other: int) -> str:
    options = ["Play again", "Opponent", "Leave"]
    if arcade.pack and len(arcade.pack) > 1:
        options.insert(1, "Next arena")
    title = "You win!" if own > other else name + " wins"
    card = Dialog(arcade.stage, title, options, (f"{own} - {other}",))
    choice = options[arcade.run(card, _DEAF_TICKS, tunes.WIN if own > other else tunes.LOSE)]
    if choice == "Leave":
        raise Leave
    return choice


def _lay_out(arcade: Arcade, moves_on: bool) -> tuple[Arena, Layout]:
    stage = arcade.stage
    tile = _LARGE_TILE if stage.scale > 1 else _SMALL_TILE
    size = (min((stage.width + 4) // tile, 12), min(stage.height // tile, 9))
    arena = None
    if arcade.pack:
        from carom_arcade.tanks.own_arena import next_arena, own_arena

        if moves_on:
            arcade.first = next_arena(arcade.pack, arcade.first)
        level = arcade.pack.level(arcade.first)
        arcade.title = level.name
        arena = own_arena(level, arcade.rng, size, (stage.width, stage.height))
    arena = arena or Arena(*size)
    width = min(stage.width, (arena.maze.width + 1) * tile)
    height = min(stage.height, (arena.maze.height + 1) * tile)
    layout = Layout(arena.maze, width, height, THICKNESS, plain=_PLAIN_TILE)
    layout.x += (stage.width - width) // 2
    layout.y += (stage.height - height) // 2
    return arena, layout
