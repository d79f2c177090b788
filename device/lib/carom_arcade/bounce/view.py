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
from carom_handheld.text import GLYPH_HEIGHT, GLYPH_WIDTH, Readout, line, shorten

_BALL_COLOURS = (0xFF6070, 0xFFA040, 0x70E878, 0x48E0F0, 0xE888FF)

_UP_DOWN = ("..#..", ".###.", "#####", ".....", "#####", ".###.", "..#..")
_LEFT_RIGHT = ("..#.#..", ".##.##.", "###.###", ".##.##.", "..#.#..")
# The gaps are for the arrows and the numbers.
_STATUS = "     balls  speed  "
# What A, B and MENU do, in fewer and fewer letters.
_ACTIONS = (("new maze", "gravity", "more"), ("maze", "fall", "more"), ("maze", "fall", ""))
_MARGIN = 2
# A name cut shorter than this would say nothing.
_SHORTEST_CUT_NAME = 10


class View:
    """All that is on the screen, in `scene`. `width` and `height` are the room for the maze."""

    def __init__(self, width: int, height: int, labels: tuple[str, str, str]) -> None:
        self.width = width
        self.height = height - 2 * GLYPH_HEIGHT
        self._maze = MazeView(self.width, self.height)
        self._arena = Group(y=GLYPH_HEIGHT)
        self._arena.append(self._maze.grid)

        foot = height - GLYPH_HEIGHT
        self._columns = (width - 2 * _MARGIN) // GLYPH_WIDTH
        self._status = Readout(_STATUS, art.TEXT, _MARGIN, 0)
        self._hints = _hints(labels, foot, self._columns)
        self.meter = Meter(_MARGIN, foot, self._columns)
        self._title = Group()
        self._head = _group(
            self._status.grid,
            _arrows(_UP_DOWN, _MARGIN, 3),
            _arrows(_LEFT_RIGHT, _column(11) - 3, 4),
            self._title,
        )
        self._volume = Readout("volume 0", art.TEXT, _column(2), 0)
        action = _column(13 + len(labels[1]))
        self._mute = line("mute", art.QUIET_TEXT, action, 0)
        self._muted = line("muted", art.TEXT, action, 0)
        self._sound = _group(
            _arrows(_LEFT_RIGHT, _MARGIN, 4),
            self._volume.grid,
            line(labels[1], art.ACCENT, _column(12), 0),
            self._mute,
            self._muted,
        )
        self._sound.hidden = True
        self.scene = _group(self._head, self._sound, self._hints, self.meter.grid, self._arena)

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

    def toggle_panel(self) -> None:
        """Swap the two lines of text for the volume and the meter, or back."""
        self.meter.toggle()
        self._head.hidden = self._hints.hidden = self.meter.running
        self._sound.hidden = not self.meter.running

    def show_sound(self, volume: int, muted: bool) -> None:
        self._volume.set_number(7, 1, volume)
        self._mute.hidden = muted
        self._muted.hidden = not muted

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
            self._title.append(line(text, art.QUIET_TEXT, x, 0))


def _hints(labels: tuple[str, str, str], y: int, columns: int) -> Group:
    """Each button's name, and after it what it does."""
    for actions in _ACTIONS:
        spare = columns - len(" ".join(tuple(labels) + actions).strip())
        if spare >= 0:
            break
    group = Group()
    column = 0
    for label, action in zip(labels, actions):
        group.append(line(label, art.ACCENT, _column(column), y))
        column += len(label) + 1
        if action:
            group.append(line(action, art.QUIET_TEXT, _column(column), y))
        column += len(action) + (2 if spare >= 2 else 1)
    return group


def _arrows(rows: tuple[str, ...], x: int, y: int) -> TileGrid:
    return TileGrid(art.picture(*rows), pixel_shader=art.inks(art.ACCENT), x=x, y=y)


def _group(*layers: "Group | TileGrid") -> Group:
    group = Group()
    for layer in layers:
        group.append(layer)
    return group


def _column(column: int) -> int:
    return _MARGIN + column * GLYPH_WIDTH
