"""Setting a course of Marble up on the screen. None of this is needed in play."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom import level as markers
from carom_arcade.games.marble.course import BUMPER, FLAG, HOLE, KEYS
from carom_arcade.games.marble.rules import RADIUS
from carom_arcade.games.marble.view import MARBLE_FRAMES, View, middle
from carom_kit import GREEN, GREY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.marble.course import Course
    from carom_arcade.games.marble.rules import Rules
    from carom_kit import Screen

# A maze whose tiles would be under this many pixels is shown in pages: on a small screen, and on
# a large one.
_SMALLEST_TILES = (10, 12)
_LARGE_SCREEN = const(240)

# For each run of levels: the floor's two colours, the walls' and their shade.
_THEMES = (
    (0x885838, 0x906040, 0xF8D8A0, 0x582818),  # Wood.
    (0x287058, 0x307860, 0xC8E8A0, 0x184830),  # A garden.
    (0x3068A8, 0x3870B0, 0xE8F0F8, 0x284078),  # Ice.
    (0x683858, 0x704060, 0xE8C8C0, 0x402038),  # A temple.
)

_HOLE_SIZE = TILE * 5 // 8
_BUMPER_SIZE = TILE * 9 // 16
_FLAG_SIZE = TILE * 3 // 4


def stage(screen: Screen, rules: Rules, label: str, aim: str, limit: int, run: int) -> View:
    """The top line has `label`, the clock and `aim`. `run` chooses the theme."""
    view = View(screen, rules, aim, limit)
    screen.text(label, GREY)
    view.clock = screen.counter(digits=5, decimals=1)
    view.aim = screen.text(aim, GREY)

    course = rules.course
    theme = _THEMES[run % len(_THEMES)]
    screen.show(course.level, theme, smallest=_SMALLEST_TILES[screen.width >= _LARGE_SCREEN])
    screen.solid(theme[-1])
    _furnish(view, screen, course)
    view.marble = screen.sprite(screen.picture("marble", 2 * RADIUS, MARBLE_FRAMES))
    view.sparks = screen.sparks(1)
    view.pointer = None
    if screen.columns < course.maze.width or screen.rows < course.maze.height:
        view.pointer = screen.sprite(screen.lettering("←→↑↓", GREEN, frames=4))
    view.restart()
    return view


def _furnish(view: View, screen: Screen, course: Course) -> None:
    """Holes and bumpers are floors, so any number of them takes the same heap."""
    things = course.things
    found = 0
    for bits in things.values():
        found |= bits
    if found & HOLE:
        screen.floor(markers.HOLE, screen.picture("hole", _HOLE_SIZE))
    if found & BUMPER:
        screen.floor(markers.BUMPER, screen.picture("bumper", _BUMPER_SIZE))
        view.flash = screen.sprite(screen.picture("flash", _BUMPER_SIZE))
        view.flash.visible = False
    flag = screen.picture("flag", _FLAG_SIZE)
    keys = screen.keys() if found & KEYS else flag
    view.keys = []
    for tile in sorted(things):
        x = middle(tile % course.maze.width)
        y = middle(tile // course.maze.width)
        if things[tile] & FLAG:
            screen.sprite(flag, x, y)
        for number in range(keys.frames if things[tile] & KEYS else 0):
            if things[tile] >> number & 1:
                # A key stands above a bumper, which it would otherwise hide.
                key = screen.sprite(keys, x, y - TILE // 2 * bool(things[tile] & BUMPER))
                key.frame = number
                view.keys.append((key, 1 << number))
