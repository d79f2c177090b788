"""What moves on the screen besides the balls: the cue, its guide, the signs and the top line."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.fixed import cos, sin, times
from carom_arcade.games.pool.rules import RINGS, SOLIDS
from carom_kit import RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Ball, Contact
    from carom_arcade.games.pool.sight import Sight
    from carom_arcade.games.pool.table import Table
    from carom_kit import Picture, Sprite, Text

# The frames of the balls' picture. Each kind has three, from whole to nearly gone.
FRAMES_A_BALL = const(3)
_TWINKLE = const(12)  # And the next.
_GHOST = const(14)  # The next is crossed out.
BALL_FRAMES = const(16)
# The frames of the signs' picture.
HAND = const(0)
CROSS = const(1)
CUE_HEADINGS = const(16)  # In half a turn.

_FRAME_TICKS = const(4)
_POT_TICKS = const(5 * _FRAME_TICKS)
_COLOURS = (WHITE, WHITE, RED, YELLOW)  # By set.


class View:
    """`setting` and `furnishing` give it these, so that their code is out of memory in play."""

    table: Table
    pictures: tuple[Picture, ...]
    balls: list[Sprite]
    holes: list[Sprite]
    effect: Sprite  # A ball that falls, or a flash.
    ghost: Sprite
    path: list[Sprite]  # The dots from the cue ball to the ghost.
    onward: list[Sprite]  # The dots beyond it.
    stick: list[Sprite]  # The lengths of the cue, from its tip.
    pace: int  # How long each is.
    gauge: Sprite
    sign: Sprite
    texts: list[Text]
    pips: list[list[str]]  # By set, and then by the balls left.
    names: list[list[str]]  # By player, and then by set: with an arrow to its pips.

    def __init__(self) -> None:
        self._ticks_left = self._first_frame = 0

    def show_turn(self) -> None:
        rules = self.table.rules
        name = self.names[rules.turn][rules.own]
        self.say(self.pips[0][rules.left[SOLIDS]], name, self.pips[1][rules.left[RINGS]])
        self.texts[1].colour = _COLOURS[rules.own]

    def say(self, left: str, middle: str, right: str) -> None:
        self.texts[0].words = left
        self.texts[1].words = middle
        self.texts[2].words = right

    def show_guide(self, sight: Sight, heading: int) -> None:
        table = self.table
        cue = table.cue
        sight.look(cue.x, cue.y, heading)
        self.ghost.move(sight.x, sight.y)
        self.ghost.visible = True
        ball = sight.ball
        self.ghost.frame = _GHOST + (ball is not None and not table.is_wanted(ball))
        gap = max(sight.distance - cue.radius, 0) // (len(self.path) + 1)
        _lay(self.path, cue.x, cue.y, heading, cue.radius // 2 + gap, gap)
        start = ball or sight
        _lay(self.onward, start.x, start.y, sight.way, cue.radius + TILE // 4, TILE // 3)

    def show_stick(self, heading: int, drawn: int) -> None:
        """It is `drawn` back from the ball by so many notches of power."""
        cue = self.table.cue
        back = cue.radius + self.pace // 2 + drawn * (TILE // 14)
        _lay(self.stick, cue.x, cue.y, heading, -back, -self.pace)
        for sprite in self.stick:
            sprite.frame = (heading + 64) // 128 % CUE_HEADINGS

    def show_sign(self, frame: int, x: int, y: int) -> None:
        self.sign.frame = frame
        self.sign.move(x, y)
        self.sign.visible = True

    def hide_guide(self) -> None:
        self.ghost.visible = self.sign.visible = False
        _hide(self.path)
        _hide(self.onward)

    def hide_stick(self) -> None:
        _hide(self.stick)

    def start_pot(self, ball: Ball) -> None:
        self._first_frame = self.table.kind(ball) * FRAMES_A_BALL
        self._ticks_left = _POT_TICKS
        self.effect.move(ball.x, ball.y)

    def flash(self, contact: Contact) -> None:
        """Show the last frame of a pot where a ball has hit something, unless a pot is showing."""
        if not self._ticks_left:
            self._ticks_left = _FRAME_TICKS
            radius = contact.ball.radius
            x = contact.x - times(radius, contact.normal_x)
            self.effect.move(x, contact.y - times(radius, contact.normal_y))

    def tick(self) -> None:
        """A potted ball slides over its hole and shrinks, and then the hole twinkles."""
        if not self._ticks_left:
            return
        self._ticks_left -= 1
        effect = self.effect
        stage = (_POT_TICKS - 1 - self._ticks_left) // _FRAME_TICKS
        if stage < FRAMES_A_BALL:
            hole = self.holes[self.table.pocket]
            effect.move((effect.x + hole.x) // 2, (effect.y + hole.y) // 2)
            effect.frame = self._first_frame + stage
        else:
            effect.frame = _TWINKLE + stage - FRAMES_A_BALL
        effect.visible = self._ticks_left > 0


def _hide(sprites: list[Sprite]) -> None:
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
