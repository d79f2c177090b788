"""Bounce: its controls, its tour of mazes, and its balls on the screen."""

from __future__ import annotations

import gc

from carom import TILE, random_maze
from carom.level import Level
from carom_arcade.games.bounce.rules import SPEEDS, Rules
from carom_kit import CYAN, GREEN, ORANGE, RED, VIOLET, YELLOW, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_kit import Sprite

_RANDOM_MAZE_ROWS = 8
_SPARKS = 3
# The heap that a ball and its sprite take, and what must be left for a new maze or the settings.
_BALL_BYTES = 450
_SPARE_BYTES = 12_000
# Each maze takes the next: the floor's two colours, the walls' and their shade.
_THEMES = (
    (0x182848, 0x203050, 0x88B0F0, 0x3860A8),
    (0x381838, 0x402040, 0xE898C8, 0x904878),
    (0x103830, 0x184038, 0x90E0B0, 0x388068),
    (0x382018, 0x402820, 0xF8C878, 0x986038),
)
_COLOURS = (RED, ORANGE, GREEN, CYAN, VIOLET)

# Sizes in pixels. A maze whose tiles would be under the smallest is played a part at a time.
_SMALLEST_TILE = 6
_PART_ROWS = 16
_SMALLEST_PART_TILE = 8
_THICKEST_WALL = 2
# A ball's diameter, for tiles from this size up. Each is the largest that stays clear of a wall
# end once both are rounded to pixels. Balls stay small because every moving pixel costs time.
BALL_SIZES = ((12, 4), (9, 3), (0, 2))


class Bounce(Game):
    """It visits each level that the player flashed, then a random maze, and goes round again."""

    about = "Nothing to win. Just watch."
    controls = (
        ("UP DOWN", "more, fewer"),
        ("LEFT RIGHT", "speed"),
        ("A", "new maze"),
        ("B", "gravity"),
    )
    painter = "displayio"  # It is the quicker with many small balls.

    def open(self) -> None:
        self.rules = Rules(self.rng)
        self._visits = self.levels.index
        self._play_next()

    def start(self, level: Level) -> None:
        screen = self.screen
        theme = _THEMES[(self._visits - 1) % len(_THEMES)]
        screen.show(level.maze, theme, thickness=0, smallest=_SMALLEST_TILE)
        # With no score to compare across boards, Bounce can size its physics to match its pixels.
        diameter = next(size for tile, size in BALL_SIZES if screen.tile >= tile)
        self.rules.enter(
            level.maze,
            radius=diameter * TILE // screen.tile // 2,
            thickness=screen.wall * TILE // screen.tile,
        )
        self._sparks = screen.sparks(_SPARKS)
        self._sprites: list[Sprite] = []
        self._count = screen.counter("{} balls", digits=3)
        self._gravity = screen.text(" ", YELLOW)
        self._speed = screen.counter("speed", digits=1)
        self._show_settings()

    def unload(self) -> None:
        self._sprites.clear()
        self._sparks = None  # type: ignore[assignment]

    def restart(self) -> None:
        self.rules.scatter()

    def tick(self) -> None:
        rules = self.rules
        buttons = self.buttons
        if buttons.a.pressed:
            self._play_next()
            return
        self._obey_buttons()
        # A held d-pad would count as a tilt, and here it has other work.
        if rules.gravity and self.tilt.has_sensor and not (buttons.x or buttons.y):
            rules.lean(self.tilt.x, self.tilt.y)
        rules.tick()
        world = rules.world
        for index in range(min(world.contact_count, _SPARKS)):
            self._sparks.at_contact(world.contacts[index])
        if rules.loudness:
            self.sound.blip(rules.pitch, rules.loudness)

    def _obey_buttons(self) -> None:
        buttons = self.buttons
        more = buttons.up.pressed - buttons.down.pressed
        faster = buttons.right.pressed - buttons.left.pressed
        if more > 0 and not self._has_room(self.rules.next_count() - self.rules.ball_count):
            self.notify("No room for more")
        elif more:
            self.rules.change_count(more)
        if faster:
            self.rules.change_speed(faster)
        if buttons.b.pressed:
            self.rules.switch_gravity()
        if more or faster or buttons.b.pressed:
            self._show_settings()

    def _has_room(self, balls: int) -> bool:
        need = balls * _BALL_BYTES + _SPARE_BYTES
        # What is counted as free leaves out garbage, and a collection takes two frames.
        if balls and gc.mem_free() < need:  # type: ignore[attr-defined]
            gc.collect()
        return not balls or gc.mem_free() >= need  # type: ignore[attr-defined]

    def _show_settings(self) -> None:
        """This allocates only if there are more balls than before."""
        rules = self.rules
        sprites = self._sprites
        while len(sprites) > rules.ball_count:
            self.screen.remove(sprites.pop())
        while len(sprites) < rules.ball_count:
            colour = _COLOURS[len(sprites) % len(_COLOURS)]
            sprites.append(self.screen.follow(rules.world.balls[len(sprites)], colour))
        self._count.value = rules.ball_count
        self._gravity.words = "↓" if rules.gravity else " "
        self._speed.value = SPEEDS.index(rules.speed) + 1

    def _play_next(self) -> None:
        lap, index = divmod(self._visits, len(self.levels) + 1)
        self._visits += 1
        if index < len(self.levels):
            self.play(self._part_of(self.levels[index], lap))
            return
        tile = (self.screen.height - _THICKEST_WALL) // _RANDOM_MAZE_ROWS
        columns = (self.screen.width - _THICKEST_WALL) // tile
        self.play(Level("", random_maze(columns, _RANDOM_MAZE_ROWS, self.rng)))

    def _part_of(self, level: Level, lap: int) -> Level:
        """The whole level if it fits. If not, each lap takes its next part, in reading order."""
        from carom.cropping import crop

        screen = self.screen
        maze = level.maze
        is_narrow = maze.width * _SMALLEST_TILE < screen.width
        if is_narrow and maze.height * _SMALLEST_TILE < screen.height:
            return Level(level.name, maze)
        tile = max(screen.height // _PART_ROWS, _SMALLEST_PART_TILE)
        columns = min(maze.width, (screen.width - _THICKEST_WALL) // tile)
        rows = min(maze.height, (screen.height - _THICKEST_WALL) // tile)
        across = (maze.width + columns - 1) // columns
        parts = across * ((maze.height + rows - 1) // rows)
        part = lap % parts
        # The last part of a row or column overlaps the one before, so that it too fills the screen.
        left = min(part % across * columns, maze.width - columns)
        top = min(part // across * rows, maze.height - rows)
        self.notify(f"Part {part + 1} of {parts}")
        name = f"{level.name[:10]} {part + 1}/{parts}"
        return Level(name, crop(level, left, top, columns, rows).maze)
