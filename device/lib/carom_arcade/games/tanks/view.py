"""A duel on the screen."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom_arcade.games.tanks.headings import SINES
from carom_arcade.games.tanks.rules import BURST, READY_TICKS, ROUND_OVER, SHELLS, THICKNESS
from carom_arcade.games.tanks.specials import Specials
from carom_kit import CYAN, FIELD, GREEN, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Maze
    from carom_arcade.games.tanks.rules import Duel, Tank
    from carom_kit import Picture, Screen

_LARGEST_TILE = const(32)
_SIGHT = const(10)  # From the player's tank to the dot that shows its aim, in 16ths of a tile.

# The frames of a tank: its headings, clockwise from the right, and then these two.
_BLAST = const(16)
_WRECK = const(17)
_BLAST_TICKS = const(14)
_WARNING_TICKS = const(120)  # A shield blinks for its last ticks.
_BLINK = const(8)  # It is shown while the round's ticks have this bit.

# At the left of the top line: by the shells left, or by the weapon in hand.
_PIPS = ("○○○○○", "●○○○○", "●●○○○", "●●●○○", "●●●●○", "●●●●●")
_WEAPONS = ("", "LASER", "BURST")


def show_arena(screen: Screen, maze: Maze) -> list[Picture]:
    """Show the maze, and return the pictures of the player's tank and the opponent's."""
    screen.show(maze, FIELD, thickness=THICKNESS, largest=_LARGEST_TILE)
    return [screen.picture(name, frames=_WRECK + 1) for name in ("player", "rival")]


class View:
    """Tick `specials` with the duel, and `draw` once a frame. `tanks` is from `show_arena`."""

    def __init__(self, screen: Screen, duel: Duel, name: str, tanks: list[Picture]) -> None:
        self._duel = duel
        self._supplies = screen.text(_PIPS[SHELLS], CYAN)
        self._scores = (screen.counter("You", CYAN, 1), screen.counter(name, RED, 1))
        self._crate = screen.sprite(screen.picture("crates", TILE * 9 // 16, 3))
        self._sight = screen.sprite(screen.disc(WHITE, TILE // 16))
        player, rival = duel.tanks
        for tank, colour in ((player, CYAN), (rival, RED)):
            disc = screen.disc(colour, TILE // 7)
            for shell in tank.shells:
                screen.follow(shell, disc)
        self.specials = Specials(screen, duel)
        ring = screen.picture("ring", TILE * 19 // 32)
        self._tanks = (
            _TankView(screen, rival, tanks[1], ring, False),
            _TankView(screen, player, tanks[0], ring, True),
        )
        self.sparks = screen.sparks(2)
        self._crate_shown = -1

    def show_scores(self) -> None:
        for side in range(2):
            self._scores[side].value = self._duel.tanks[side].score

    def draw(self) -> None:
        duel = self._duel
        for tank in self._tanks:
            tank.draw(duel.now)
        player = duel.tanks[0]
        ball = player.ball
        x = ball.x + SINES[player.heading + 64] * _SIGHT
        self._sight.move(x, ball.y + SINES[player.heading] * _SIGHT)
        self._sight.visible = ball.alive
        if duel.crate != self._crate_shown:
            self._crate_shown = duel.crate
            self._crate.visible = duel.crate > 0
            self._crate.frame = max(duel.crate - 1, 0)
            self._crate.move(duel.crate_x, duel.crate_y)
        word = self._word()
        self._supplies.words = word or _PIPS[player.ammo()]
        self._supplies.colour = GREEN if word else CYAN

    def _word(self) -> str:
        """What stands in place of the pips, if anything."""
        duel = self._duel
        player, rival = duel.tanks
        if not player.ball.alive:
            return "LOST" if rival.ball.alive else "DRAW"
        if not rival.ball.alive:
            # Its shells can still kill until the round is over.
            return "WON!" if duel.events & ROUND_OVER else "DODGE"
        if duel.special == BURST and duel.gunner is player:
            return "AGAIN"  # A second press bursts the shell.
        return _WEAPONS[player.weapon]


class _TankView:
    def __init__(
        self, screen: Screen, tank: Tank, hull: Picture, ring: Picture, is_own: bool
    ) -> None:
        self._tank = tank
        self._is_own = is_own
        self._ring = screen.follow(tank.ball, ring)
        self._hull = screen.sprite(hull)
        self._alive_at = 0

    def draw(self, now: int) -> None:
        tank = self._tank
        self._hull.move(tank.ball.x, tank.ball.y)
        if tank.ball.alive:
            self._alive_at = now
            self._hull.frame = (tank.heading + 8) // 16 % _BLAST  # The nearest of its headings.
        else:
            self._hull.frame = _WRECK if now > self._alive_at + _BLAST_TICKS else _BLAST
        # The ring is the shield. Before a round, it also shows the player which tank is theirs.
        blinks = tank.shield or (self._is_own and now < READY_TICKS)
        self._ring.visible = tank.shield > _WARNING_TICKS or bool(blinks and now & _BLINK)
