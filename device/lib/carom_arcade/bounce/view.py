"""Bounce on the screen: the maze between two lines of text."""

from displayio import Group, TileGrid

from carom import World
from carom_arcade.bounce.rules import SPEEDS, Bounce
from carom_handheld import art
from carom_handheld.ball_view import BallView
from carom_handheld.layout import Layout
from carom_handheld.maze_view import MazeView
from carom_handheld.meter import Meter
from carom_handheld.sparks import Sparks
from carom_handheld.text import GLYPH_HEIGHT, GLYPH_WIDTH, Readout, label, shorten

_BALL_COLOURS = (0xFF6070, 0xFFA040, 0x70E878, 0x48E0F0, 0xE888FF)

_UP_DOWN = ("..#..", ".###.", "#####", ".....", "#####", ".###.", "..#..")
_LEFT_RIGHT = ("..#.#..", ".##.##.", "###.###", ".##.##.", "..#.#..")
# The gaps are for the arrows and the numbers.
_STATUS = "     balls  speed  "
_MARGIN = 2
# A name cut shorter than this would say nothing.
_SHORTEST_CUT_NAME = 10


class View:
    """All that is on the screen, in `scene`. `width` and `height` are the room for the maze."""

    def __init__(self, width: int, height: int, menu_name: str) -> None:
        self.width = width
        self.height = height - 2 * GLYPH_HEIGHT
        self._maze = MazeView(self.width, self.height)
        self._arena = Group(y=GLYPH_HEIGHT)
        self._arena.append(self._maze.grid)

        foot = height - GLYPH_HEIGHT
        self._columns = (width - 2 * _MARGIN) // GLYPH_WIDTH
        self._status = Readout(_STATUS, art.TEXT, _MARGIN, 0)
        self._hints = _hints(menu_name, foot, self._columns)
        self.meter = Meter(_MARGIN, foot, self._columns)
        self._title = Group()
        arrows = art.inks(art.ACCENT)
        self.scene = Group()
        for layer in (
            self._status.grid,
            TileGrid(art.picture(*_UP_DOWN), pixel_shader=arrows, x=_MARGIN, y=3),
            TileGrid(art.picture(*_LEFT_RIGHT), pixel_shader=arrows, x=_column(11) - 3, y=4),
            self._title,
            self._hints,
            self.meter.grid,
            self._arena,
        ):
            self.scene.append(layer)

    def enter(self, layout: Layout, part: int, wall_ids: bytearray, name: str) -> None:
        """Show a new maze, or one part of it."""
        self._maze.draw(layout, wall_ids)
        self._sparks = Sparks(layout)
        self._balls = BallView(layout, _BALL_COLOURS)
        while len(self._arena) > 1:
            self._arena.pop()
        self._arena.append(self._sparks.group)
        self._arena.append(self._balls.group)
        self._set_title(name or "Bounce", f" {part + 1}/{layout.parts}" if layout.parts > 1 else "")

    def toggle_meter(self) -> None:
        """Swap the controls at the foot for the meter, or back."""
        self.meter.toggle()
        self._hints.hidden = self.meter.running

    def show_settings(self, rules: Bounce) -> None:
        self._status.set_number(1, 3, rules.ball_count)
        self._status.set_number(18, 1, SPEEDS.index(rules.speed) + 1)

    def tick(self, world: World) -> None:
        """Call after each step, as the next one overwrites its contacts."""
        self._sparks.tick(world)

    def draw(self, world: World) -> None:
        """Call before each refresh."""
        self._balls.draw(world)

    def _set_title(self, name: str, suffix: str) -> None:
        """Right-align as much of the name as fits beside the status, and then the suffix."""
        if len(self._title):
            self._title.pop()
        room = self._columns - len(_STATUS) - 1
        if room - len(suffix) < min(len(name), _SHORTEST_CUT_NAME):
            name = ""
        text = (shorten(name, room - len(suffix)) + suffix).strip()
        if 0 < len(text) <= room:
            x = self.width - _MARGIN - len(text) * GLYPH_WIDTH
            self._title.append(label(text, art.QUIET_TEXT, x, 0))


def _hints(menu_name: str, y: int, columns: int) -> Group:
    """Each button's name, and after it what it does."""
    group = Group()
    column = 0
    roomy = len(f"A new maze  {menu_name} stats") <= columns
    for button, action in (("A", "new maze" if roomy else "maze"), (menu_name, "stats")):
        group.append(label(button, art.ACCENT, _column(column), y))
        column += len(button) + 1
        group.append(label(action, art.QUIET_TEXT, _column(column), y))
        column += len(action) + 2
    return group


def _column(column: int) -> int:
    return _MARGIN + column * GLYPH_WIDTH
