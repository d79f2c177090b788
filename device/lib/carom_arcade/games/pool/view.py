"""What moves on the screen besides the balls: the cue, its guide, the marks and the top line."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.fixed import cos, sin
from carom_arcade.games.pool.rules import SOLIDS
from carom_arcade.games.pool.sight import Sight
from carom_arcade.games.pool.table import COLUMNS, ROWS
from carom_kit import RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.pool.table import Table
    from carom_kit import Counter, Picture, Screen, Sprite, Text

# The frames of the balls' picture. The first four are the kinds of ball.
_SHRUNK = const(4)  # The four kinds again, as they fall.
STAR = const(9)  # The one before is a burst.
_GHOST = const(10)  # The next is crossed out.
HAND = const(12)
CROSS = const(13)
BALL_FRAMES = const(14)
CUE_HEADINGS = const(16)  # In half a turn. The picture has them all thin, and then all thick.

_FRAME_TICKS = const(5)
POT_TICKS = const(4 * _FRAME_TICKS)
_FLASH_TICKS = const(3)
_COLOURS = (WHITE, WHITE, RED, YELLOW)  # By set.


class View:
    """`setting` and `furnishing` give it these, so that their code is out of memory in play."""

    pictures: tuple[Picture, ...]
    # To spare the heap, this is by turns the ghost ball, a flash, a falling ball and a cross.
    mark: Sprite
    path: list[Sprite]  # The dots from the cue ball to the ghost.
    onward: list[Sprite]  # The dots beyond it.
    stick: list[Sprite]  # The lengths of the cue, from its tip.
    pace: int  # How long each is.
    gauge: Sprite
    text: Text
    counters: list[Counter]  # Of the solids and the rings that are left.
    names: list[list[str]]  # By player, and then by set: with an arrow to its counter.

    def __init__(self, table: Table, sight: Sight) -> None:
        self.table = table
        self.sight = sight
        self.balls: list[Sprite] = []  # It is empty until `furnish`.
        self._ticks_left = 0

    def clear(self, screen: Screen) -> None:
        """Take away the sprites of the balls and the aim."""
        for sprites in (self.balls, self.path, self.onward, self.stick, [self.mark]):
            while sprites:
                screen.remove(sprites.pop())

    def show_turn(self) -> None:
        rules = self.table.rules
        self.text.words = self.names[rules.turn][rules.own]
        self.text.colour = _COLOURS[rules.own]
        self.show_counts()

    def show_counts(self) -> None:
        for index in range(2):
            self.counters[index].value = self.table.rules.left[SOLIDS + index]

    def show_mark(self, frame: int, x: int, y: int) -> None:
        self.mark.frame = frame
        self.mark.move(x, y)
        self.mark.visible = True

    def show_guide(self, heading: int) -> None:
        sight = self.sight
        cue = self.table.cue
        sight.look(cue.x, cue.y, heading)
        ball = sight.ball
        is_foul = ball is not None and not self.table.is_wanted(ball)
        self.show_mark(_GHOST + is_foul, sight.x, sight.y)
        gap = sight.distance // (len(self.path) + 1)
        _lay(self.path, cue.x, cue.y, heading, gap, gap)
        start = ball or sight
        _lay(self.onward, start.x, start.y, sight.way, TILE * 5 // 8, TILE * 3 // 8)

    def show_stick(self, heading: int, drawn: int) -> None:
        """It is `drawn` back from the ball by so many notches of power."""
        cue = self.table.cue
        back = cue.radius + self.pace // 2 + drawn * (TILE // 14)
        _lay(self.stick, cue.x, cue.y, heading, -back, -self.pace)
        frame = (heading + 64) // 128 % CUE_HEADINGS
        for sprite in self.stick:
            sprite.frame = frame + CUE_HEADINGS * (sprite is self.stick[-1])

    def hide_guide(self) -> None:
        self.mark.visible = False
        self._ticks_left = 0
        hide(self.path)
        hide(self.onward)

    def start_effect(self, frame: int, x: int, y: int) -> None:
        """A STAR is a flash, which gives way to a pot. A kind of ball is a pot."""
        if frame != STAR or not self._ticks_left:
            self._ticks_left = _FLASH_TICKS if frame == STAR else POT_TICKS
            self.show_mark(frame, x, y)

    def tick(self) -> None:
        """A potted ball slides over its hole and shrinks, and then the hole twinkles."""
        if not self._ticks_left:
            return
        self._ticks_left -= 1
        mark = self.mark
        stage = self._ticks_left // _FRAME_TICKS
        if stage > 1:
            pocket = self.table.pocket
            x = pocket % 3 * (COLUMNS * TILE // 2)
            mark.move((mark.x + x) // 2, (mark.y + pocket // 3 * ROWS * TILE) // 2)
        if stage < 3:
            mark.frame = mark.frame | _SHRUNK if stage == 2 else STAR - stage
        mark.visible = self._ticks_left > 0


def hide(sprites: list[Sprite]) -> None:
    for sprite in sprites:
        sprite.visible = False


def _lay(sprites: list[Sprite], x: int, y: int, heading: int, first: int, gap: int) -> None:
    """Show sprites in a row, from a distance `first` along a line."""
    across = cos(heading) >> 5
    down = sin(heading) >> 5
    for sprite in sprites:
        sprite.move(x + (first * across >> 10), y + (first * down >> 10))
        sprite.visible = True
        first += gap
