"""A duel on the screen."""

from __future__ import annotations

from micropython import const

from carom_arcade.games.tanks.headings import SINES
from carom_arcade.games.tanks.rules import BURST, READY_TICKS, ROUND_OVER
from carom_arcade.games.tanks.specials import Specials
from carom_kit import CYAN, GREEN, RED, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.tanks.rules import Duel, Tank
    from carom_kit import Counter, Screen, Sparks, Sprite, Text

HEADINGS = const(16)  # The frames of a tank, clockwise from the right.
WRECK = const(4)  # The last frame of a blast.
_BLAST_TICKS = const(5)  # To a frame.
_SIGHT = const(11)  # From the player's tank to the cross that shows its aim, in 16ths of a tile.
_WARNING_TICKS = const(120)  # A shield blinks for its last ticks.
_BLINK = const(8)  # It is shown while the round's ticks have this bit.

# The frames of art/result.png.
_WON = const(0)
_LOST = const(1)
_DRAW = const(2)

# At the left of the top line: by the shells left, or by the weapon in hand.
PIPS = ("○○○○○", "●○○○○", "●●○○○", "●●●○○", "●●●●○", "●●●●●")
_WEAPONS = ("", "LASER", "BURST")


class View:
    """`staging` adds its other parts. Tick `specials` with the duel, and `draw` once a frame."""

    supplies: Text
    scores: tuple[Counter, Counter]
    crate: Sprite
    sight: Sprite
    tanks: list[TankView]
    sparks: Sparks
    result: Sprite

    def __init__(self, screen: Screen, duel: Duel) -> None:
        self.specials = Specials(screen, duel)
        self._duel = duel
        self._crate_shown = -1

    def show_scores(self) -> None:
        """Once a round is over, this also shows its result."""
        duel = self._duel
        for side in range(2):
            self.scores[side].value = duel.tanks[side].score
        player, rival = duel.tanks
        self.result.frame = _WON if player.ball.alive else _LOST if rival.ball.alive else _DRAW
        self.result.visible = bool(duel.events & ROUND_OVER)

    def draw(self) -> None:
        duel = self._duel
        for tank in self.tanks:
            tank.draw(duel.now)
        player = duel.tanks[0]
        ball = player.ball
        x = ball.x + SINES[player.heading + 64] * _SIGHT
        self.sight.move(x, ball.y + SINES[player.heading] * _SIGHT)
        self.sight.visible = ball.alive
        if duel.crate != self._crate_shown:
            self._crate_shown = duel.crate
            self.crate.visible = duel.crate > 0
            self.crate.frame = max(duel.crate - 1, 0)
            self.crate.move(duel.crate_x, duel.crate_y)
        self._draw_supplies()

    def _draw_supplies(self) -> None:
        duel = self._duel
        player, rival = duel.tanks
        words = _WEAPONS[player.weapon]
        colour = GREEN
        if not player.ball.alive:
            words, colour = "HIT!", RED
        elif not (rival.ball.alive or duel.events & ROUND_OVER):
            words, colour = "DODGE", YELLOW  # Its shells can still kill.
        elif duel.special == BURST and duel.gunner is player:
            words = "AGAIN"  # A second press bursts the shell.
        elif not words:
            words, colour = PIPS[player.ammo()], CYAN
        self.supplies.words = words
        self.supplies.colour = colour


class TankView:
    """The `ring` and the `hull` follow the tank's ball. The `blast` takes over when it dies."""

    def __init__(self, tank: Tank, is_own: bool, ring: Sprite, hull: Sprite, blast: Sprite) -> None:
        self._tank = tank
        self._is_own = is_own
        self._ring = ring
        self._hull = hull
        self._blast = blast
        self._alive_at = 0

    def draw(self, now: int) -> None:
        tank = self._tank
        ball = tank.ball
        if ball.alive:
            self._alive_at = now
            self._hull.frame = (tank.heading + 8) // 16 % HEADINGS  # The nearest.
        else:
            self._blast.move(ball.x, ball.y)
            self._blast.frame = min(max(now - self._alive_at, 0) // _BLAST_TICKS, WRECK)
        self._blast.visible = not ball.alive
        # The ring is the shield. Before a round, it also shows the player which tank is theirs.
        blinks = tank.shield or (self._is_own and now < READY_TICKS)
        self._ring.visible = tank.shield > _WARNING_TICKS or bool(blinks and now & _BLINK)
