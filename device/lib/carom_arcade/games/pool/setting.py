"""Setting a game up: its table, its pictures and its top line."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom_arcade.games.pool.scenery import LARGE, drawing, show_table, size_of, units
from carom_arcade.games.pool.table import COLUMNS, MOST_POWER, ROWS
from carom_arcade.games.pool.view import BALL_FRAMES, CUE_HEADINGS, View
from carom_kit import RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom import Maze
    from carom_arcade.games.pool.sight import Sight
    from carom_arcade.games.pool.table import Table
    from carom_kit import Screen

# For each size of table, in pixels: a ball, a length of the cue, a dot and the gauge.
_SIZES = ((7, 11, 1, 5), (9, 11, 2, 5), (11, 13, 2, 10), (15, 17, 2, 10))
_WIDTH = const(13)  # Of the words between the counters.


def set_up(screen: Screen, maze: Maze, layout: int, players: tuple[str, str]) -> View:
    # The world comes first, so that the code which makes it is forgotten as the maze is shown.
    view = View(*_build(maze, size_of(screen) >= LARGE))
    show_table(screen, maze, layout)
    ball, stick, dot, gauge = _SIZES[size_of(screen)]
    view.pictures = (
        drawing(screen, "balls", ball, BALL_FRAMES),
        drawing(screen, "cue", stick, 2 * CUE_HEADINGS),
        screen.disc(WHITE, units(screen, dot)),
    )
    view.pace = units(screen, stick - 1)
    # The gauge stands a tile under the table, or at the foot of the screen if that is nearer.
    below = min(units(screen, (screen.height - gauge) // 2) - ROWS * TILE // 2, TILE * 5 // 4)
    picture = drawing(screen, "gauge", gauge, MOST_POWER)
    view.gauge = screen.sprite(picture, COLUMNS * TILE // 2, ROWS * TILE + below)
    _add_top_line(view, screen, players)
    return view


def _build(maze: Maze, is_large: bool) -> tuple[Table, Sight]:
    from carom_arcade.games.pool.building import build

    return build(maze, is_large)


def _add_top_line(view: View, screen: Screen, players: tuple[str, str]) -> None:
    solids = screen.counter("●", RED, 1)
    view.text = screen.text("", WHITE, _WIDTH)
    view.counters = [solids, screen.counter("{} o", YELLOW, 1)]
    view.names = []
    for name in players:
        margin = " " * ((_WIDTH - len(name)) // 2)
        plain = margin + name
        view.names.append([plain, plain, margin[1:] + "←" + name, plain + "→"])
