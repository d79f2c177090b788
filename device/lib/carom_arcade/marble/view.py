"""A course and its marble on the stage."""

from __future__ import annotations

from displayio import Bitmap, Palette, TileGrid
from micropython import const

from carom import TILE
from carom.walls import RIGHT
from carom_arcade.marble import pictures
from carom_arcade.marble.course import BUMPER, FLAG, HOLE, KEYS
from carom_arcade.marble.rules import (
    BUMPED,
    KNOCKED,
    RADIUS,
    RETURNING,
    SINKING,
    THICKNESS,
    UNLOCKED,
    WON,
    Rules,
)
from carom_handheld import art
from carom_handheld.layout import Layout
from carom_handheld.sparks import Sparks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.stage import Stage

# Pixels, by the stage's scale. A maze whose tiles would be smaller is shown in pages.
_SMALLEST_TILES = (10, 12)
_HOLE_SIZE = TILE * 5 // 8
_HOLE_RIM = const(0x487880)
# More share one layer over the whole floor, which is slower to draw but takes little heap.
_MOST_HOLE_SPRITES = const(12)
_BUMPER_SIZE = TILE * 9 // 16
_SPARK_SPEED = TILE // 24
_FLASH_TICKS = const(3)
_BLINK = const(4)  # A bit of a count of ticks.

# Where a sprite waits. One that is merely hidden is redrawn at every other refresh.
OUT_OF_SIGHT = const(-1000)


class View:
    """Call `tick` after each tick of the rules, and `draw` once a frame."""

    def __init__(self, stage: Stage, rules: Rules) -> None:
        self._rules = rules
        course = rules.course
        smallest = _SMALLEST_TILES[stage.scale > 1]
        layout = self.layout = Layout(course.maze, stage.width, stage.height, THICKNESS, smallest)
        # Doors are sprites, so the walls are always drawn with them open.
        course.unlock(KEYS)
        self._walls = stage.lay_maze(layout, art.LAGOON)
        course.unlock(rules.keys)
        self._group = stage.sprites
        # Each is a sprite, the key that takes it away or 0, and its middle in units.
        self._fixtures: list[tuple[TileGrid, int, int, int]] = []
        self._bumpers: dict[int, TileGrid] = {}
        self._bumper_inks = art.inks(art.VIOLET, art.PANEL, art.VIOLET)
        self._flash_inks = art.inks(art.TEXT, art.TEXT, art.ACCENT)
        self._holes: TileGrid | None = None
        self._furnish()
        size = self._size = max(layout.pixels(2 * RADIUS), 4)
        inks = art.inks(art.QUIET_TEXT, 0xD0D8E8, 0xFFFFFF)
        self._marble = TileGrid(pictures.marble(size), pixel_shader=inks, tile_height=size)
        self._lit = self._marble
        self._flash_ticks = 0
        self._sparks = Sparks(layout, 1)
        self._group.append(self._marble)
        self._group.append(self._sparks.group)
        self.arrange()

    def _furnish(self) -> None:
        course = self._rules.course
        layout = self.layout
        dot = min((layout.tile + 1) // 10, 4)
        hole = pictures.target(layout.pixels(_HOLE_SIZE), (dot + 1) // 2)
        bumper = pictures.target(layout.pixels(_BUMPER_SIZE), dot, dot)
        inks = art.inks(_HOLE_RIM, art.BACKDROP)
        if sum(bool(things & HOLE) for things in course.things.values()) <= _MOST_HOLE_SPRITES:
            self._scatter(HOLE, hole, inks)
        else:
            self._holes = TileGrid(
                pictures.floor_and(hole, layout.tile),
                pixel_shader=inks,
                width=layout.columns,
                height=layout.rows,
                tile_height=layout.tile,
                x=layout.x + layout.wall // 2,
                y=layout.y + layout.wall // 2,
            )
            self._group.append(self._holes)
            self._dig()
        self._scatter(BUMPER, bumper, self._bumper_inks)
        self._scatter(FLAG, pictures.flag(dot), art.inks(art.GREEN, art.TEXT))
        used = 0
        for things in list(course.things.values()) + [door[0] for door in course.doors]:
            used |= things
        for number in range(9):
            key = 1 << number
            if not used & key:
                continue
            colours = pictures.KEY_COLOURS
            inks = art.inks(colours[number % len(colours)], art.LAGOON[0])
            self._scatter(key, pictures.key(number, dot), inks)
            for lock, column, row, side in course.doors:
                if lock == key:
                    upright = side == RIGHT
                    door = pictures.door(number, dot, layout.tile, layout.wall, upright)
                    self._add(door, inks, key, 2 * column + upright, 2 * row + (not upright))

    def _scatter(self, thing: int, bitmap: Bitmap, inks: Palette) -> None:
        width = self.layout.maze.width
        for tile, things in self._rules.course.things.items():
            if things & thing:
                # A key stands above a bumper that it would hide.
                y = tile // width * 2 - bool(thing & KEYS and things & BUMPER)
                sprite = self._add(bitmap, inks, thing & KEYS, tile % width * 2, y)
                if thing == BUMPER:
                    self._bumpers[tile] = sprite

    def _add(self, bitmap: Bitmap, inks: Palette, key: int, x: int, y: int) -> TileGrid:
        """`x` and `y` are in half tiles from the middle of the first."""
        sprite = TileGrid(bitmap, pixel_shader=inks)
        self._group.append(sprite)
        self._fixtures.append((sprite, key, (x + 1) * TILE // 2, (y + 1) * TILE // 2))
        return sprite

    def _dig(self) -> None:
        layout = self.layout
        things = self._rules.course.things
        if self._holes is not None:
            for row in range(layout.rows):
                first = (layout.top + row) * layout.maze.width + layout.left
                for column in range(layout.columns):
                    hole = things.get(first + column, 0) & HOLE
                    self._holes[row * layout.columns + column] = hole // HOLE

    def turn_page(self) -> None:
        """Show the part of the maze that the layout now has in view."""
        self._rules.course.unlock(KEYS)
        self._walls.draw()
        self._rules.course.unlock(self._rules.keys)
        self._dig()
        self._sparks.follow_layout()
        self.arrange()

    def arrange(self) -> None:
        """Put every sprite in its place, for a new page or a new try."""
        layout = self.layout
        self._offset_x = layout.offset_x(self._size)
        self._offset_y = layout.offset_y(self._size)
        for sprite, key, x, y in self._fixtures:
            if key & self._rules.keys or not (
                0 <= x - layout.left * TILE <= layout.columns * TILE
                and 0 <= y - layout.top * TILE <= layout.rows * TILE
            ):
                sprite.y = OUT_OF_SIGHT
            else:
                sprite.x = (x * layout.tile + layout.offset_x(sprite.tile_width)) // TILE
                sprite.y = (y * layout.tile + layout.offset_y(sprite.tile_height)) // TILE
        self.draw(0)

    def tick(self) -> None:
        rules = self._rules
        events = rules.events
        self._sparks.tick()
        if self._flash_ticks:
            self._flash_ticks -= 1
            if events & BUMPED or not self._flash_ticks:
                self._lit.pixel_shader = self._bumper_inks
        if events & BUMPED:
            self._lit = self._bumpers[rules.tile]
            self._lit.pixel_shader = self._flash_inks
            self._flash_ticks = _FLASH_TICKS
        if events & UNLOCKED:
            for sprite, key, _, _ in self._fixtures:
                if key & rules.keys:
                    sprite.y = OUT_OF_SIGHT
        if events & (UNLOCKED | WON):
            self._sparks.strike(rules.ball.x, rules.ball.y)
        elif events & KNOCKED and rules.impact > _SPARK_SPEED:
            self._sparks.strike_wall(rules.world.contacts[0])

    def draw(self, waiting: int) -> None:
        """The marble blinks while `waiting` counts down, so that the eye finds it."""
        rules = self._rules
        x = rules.ball.x
        y = rules.ball.y
        frame = 0
        if rules.falling > RETURNING:
            # It slides to the middle of the hole as it shrinks.
            sunk = RETURNING + SINKING - rules.falling
            frame = sunk * pictures.MARBLE_FRAMES // SINKING
            x += (TILE // 2 - x % TILE) * sunk // SINKING
            y += (TILE // 2 - y % TILE) * sunk // SINKING
        else:
            waiting += rules.falling
        marble = self._marble
        marble.x = (x * self.layout.tile + self._offset_x) // TILE
        marble.y = (y * self.layout.tile + self._offset_y) // TILE
        marble.hidden = bool(waiting & _BLINK)
        if marble[0] != frame:
            marble[0] = frame
