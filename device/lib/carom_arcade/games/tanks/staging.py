"""Setting a duel up on the screen. None of this is needed in play."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.level import START, Level
from carom_arcade.games.tanks.rules import SHELLS
from carom_arcade.games.tanks.view import HEADINGS, PIPS, WRECK, TankView, View
from carom_kit import CYAN, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.tanks.arena import Arena
    from carom_arcade.games.tanks.rules import Duel
    from carom_kit import Picture, Screen, Sprite

# For each opponent: the ground's colour twice, the walls' and their shade. A chequer would take
# more heap than Tanks can spare.
_THEMES = (
    (0x406038, 0x406038, 0xD0B070, 0x584020),  # A field.
    (0x906840, 0x906840, 0xF8E8C8, 0x582818),  # A desert.
    (0x505878, 0x505878, 0xD0D8E8, 0x283050),  # A fort.
)
_LARGEST_TILE = const(32)
_TANK_SIZE = TILE * 19 // 32


def show_arena(screen: Screen, arena: Arena, strength: int) -> list[Picture]:
    """Show the maze, and return the pictures of the player's tank and the opponent's."""
    width = arena.maze.width
    start = arena.routes.order[0]
    level = Level("", arena.maze, [(START, start % width, start // width)])
    screen.show(level, _THEMES[strength], largest=_LARGEST_TILE)
    if 0 < arena.routes.reached < len(arena.walls):
        screen.solid(_THEMES[strength][-1])
    return [screen.picture(name, _TANK_SIZE, HEADINGS) for name in ("player", "rival")]


def stage(screen: Screen, duel: Duel, name: str, tanks: list[Picture]) -> View:
    """`name` is the opponent's, and `tanks` is from `show_arena`."""
    view = View(screen, duel)
    view.supplies = screen.text(PIPS[SHELLS], CYAN)
    view.scores = (screen.counter("You", CYAN, 1), screen.counter(name, RED, 1))
    view.crate = screen.sprite(screen.picture("crates", TILE * 9 // 16, 3))
    view.sight = screen.sprite(screen.picture("sight", TILE // 6))
    player, rival = duel.tanks
    for tank, colour in ((player, CYAN), (rival, RED)):
        disc = screen.disc(colour, TILE // 7)
        for shell in tank.shells:
            screen.follow(shell, disc)
    ring = screen.picture("ring", TILE * 11 // 16)
    blast = screen.picture("blast", TILE * 3 // 4, WRECK + 1)
    view.tanks = [
        TankView(
            tank,
            tank is player,
            screen.follow(tank.ball, ring),
            screen.follow(tank.ball, hull),
            _hidden(screen, blast),
        )
        for tank, hull in ((rival, tanks[1]), (player, tanks[0]))
    ]
    view.sparks = screen.sparks(2)
    view.result = _hidden(screen, screen.picture("result", TILE, 3))
    view.result.move(duel.arena.maze.width * TILE // 2, duel.arena.maze.height * TILE // 2)
    return view


def _hidden(screen: Screen, picture: Picture) -> Sprite:
    sprite = screen.sprite(picture)
    sprite.visible = False
    return sprite
