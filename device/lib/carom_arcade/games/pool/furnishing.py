"""Making the sprites of the balls and the aim, each time that play begins or goes on."""

from __future__ import annotations

from micropython import const

from carom_arcade.games.pool.view import hide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.pool.view import View
    from carom_kit import Screen

# With 16 balls these make 32 sprites in all. One more would double the lists that hold them.
_PATH_DOTS = const(4)
_ONWARD_DOTS = const(3)
_CUE_LENGTHS = const(3)


def furnish(screen: Screen, view: View) -> None:
    """`View.clear` takes them away again."""
    balls, cue, dot = view.pictures
    table = view.table
    view.path = [screen.sprite(dot) for _ in range(_PATH_DOTS)]
    view.balls = [screen.follow(ball, balls) for ball in table.balls]
    for sprite, ball in zip(view.balls, table.balls):
        sprite.frame = table.kind(ball)
    view.mark = screen.sprite(balls)
    view.onward = [screen.sprite(dot) for _ in range(_ONWARD_DOTS)]
    view.stick = [screen.sprite(cue) for _ in range(_CUE_LENGTHS)]
    view.hide_guide()
    hide(view.stick)
