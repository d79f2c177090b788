"""The first half of setting a game up: the pictures and the top line.

The balls come later, in `furnishing`. Their code would leave no room for that which reads pictures.
"""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom_arcade.games.pool.scenery import drawing, show_table, size_of, units
from carom_arcade.games.pool.table import COLUMNS, MOST_POWER, ROWS
from carom_arcade.games.pool.view import BALL_FRAMES, CUE_HEADINGS, View
from carom_kit import RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Maze
    from carom_kit import Screen

# For each size of table, in pixels: a ball, a sign, a length of the cue, a dot and the gauge.
_SIZES = ((7, 13, 11, 1, 5), (9, 15, 13, 2, 5), (11, 19, 17, 2, 10), (15, 25, 21, 2, 10))
_PIPS = const(7)
_NAME_WIDTH = const(6)


def set_up(screen: Screen, maze: Maze, layout: int, players: tuple[str, str]) -> View:
    view = View()
    view.holes = show_table(screen, maze, layout)
    ball, sign, stick, dot, gauge = _SIZES[size_of(screen)]
    view.pictures = (
        drawing(screen, "balls", ball, BALL_FRAMES),
        drawing(screen, "shaft", stick, CUE_HEADINGS),
        drawing(screen, "butt", stick, CUE_HEADINGS),
        drawing(screen, "signs", sign, 2),
        screen.disc(WHITE, units(screen, dot)),
        screen.disc(YELLOW, units(screen, dot)),
    )
    view.pace = units(screen, stick - 2)
    # The gauge stands a tile under the table, or at the foot of the screen if that is nearer.
    below = min(units(screen, (screen.height - gauge) // 2) - ROWS * TILE // 2, TILE * 5 // 4)
    picture = drawing(screen, "gauge", gauge, MOST_POWER)
    view.gauge = screen.sprite(picture, COLUMNS * TILE // 4, ROWS * TILE + below)
    _add_top_line(view, screen, players)
    return view


def _add_top_line(view: View, screen: Screen, players: tuple[str, str]) -> None:
    """The solids are counted at the left, and the rings at the right."""
    parts = ((RED, _PIPS), (WHITE, _NAME_WIDTH), (YELLOW, _PIPS))
    view.texts = [screen.text("", colour, width) for colour, width in parts]
    counts = range(_PIPS + 1)
    view.pips = [["●" * n for n in counts], [" " * (_PIPS - n) + "o" * n for n in counts]]
    view.names = [
        [
            " " * ((_NAME_WIDTH + 1 - len(words)) // 2) + words
            for words in (name, "", "←" + name, name + "→")
        ]
        for name in players
    ]
