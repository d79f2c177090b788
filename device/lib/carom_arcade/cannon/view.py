"""Cannon on the stage: the maze and its props, the cannon, the ball, the preview and the ghost."""

from __future__ import annotations

from displayio import Bitmap, TileGrid
from micropython import const

from carom import TILE
from carom.fixed import times
from carom_arcade.cannon.preview import DOTS, Preview
from carom_arcade.cannon.rules import DOORS, FIRED, PROPS, STRUCK
from carom_handheld import art
from carom_handheld.layout import Layout
from carom_handheld.sparks import Sparks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from carom_arcade.cannon.rules import Rules
    from carom_arcade.stage import Stage

_GHOST_DOTS = const(30)
_GHOST_GAP = const(49152)  # Three quarters of a tile, across and down together.
_FLASH_TICKS = const(3)

# A target, a spring, a hole, a key, a flash and the cannon.
_PICTURES = (
    "..###.....#.....###.........*..*..*..###..",
    ".#***#...###...#ooo#..#......*.*.*..#####.",
    "#*###*#.##.##.#ooooo##.#......***..###o###",
    "#*#*#*###.*.###ooooo##.#####*******##o*o##",
    "#*###*#..***..#ooooo##.#.#.#..***..###o###",
    ".#***#..**.**..#ooo#..#..#.#.*.*.*..#####.",
    "..###...........###.........*..*..*##...##",
)
_KEY_COLOURS = (art.ACCENT, art.CYAN, art.ORANGE)
_COLOURS = {"T": art.RED, "B": art.GREEN, "H": art.QUIET_TEXT}
_KEY = const(3)
_FLASH = const(4)
_CANNON = const(5)


class View:
    """Call `tick` after each tick of the rules, and `draw` once a frame."""

    def __init__(self, stage: Stage, rules: Rules) -> None:
        self._rules = rules
        self._group = stage.sprites
        self._inks: dict[int, Palette] = {}
        layout = Layout(rules.world.maze, stage.width, stage.height, rules.world.thickness)
        # The pixels between the ceiling and the floor.
        self.room = range(layout.y + layout.wall, layout.y + layout.rows * layout.tile)
        self._tile = layout.tile
        self._left = layout.offset_x(0)
        self._top = layout.offset_y(0)
        # Doors are sprites, so the maze is drawn without them.
        for key in range(9):
            rules.open_doors(key)
        stage.lay_maze(layout, art.BRICK)
        rules.restart()

        size = max(2, min((layout.tile + 2) // 4, 10))
        self._bore = layout.units(size)
        ball = _disc(size)
        self._ghost = self._add(_disc(min(size // 3 + 1, 3)), art.QUIET_TEXT, _GHOST_DOTS)
        self._doors = [self._add_door(ball, *door) for door in rules.doors]
        sheet = art.picture(*_PICTURES, scale=min(layout.tile // 10, 4) or 1)
        self._props = []
        for prop in rules.props:
            colour = _COLOURS.get(prop.kind) or _KEY_COLOURS[(int(prop.kind) - 1) % 3]
            self._props += self._add(sheet, colour, 1)
            self._move(self._props[-1], prop.x, prop.y)
        self._dots = self._add(_disc(min(size // 2 + 1, 4)), art.ACCENT, DOTS)
        self._ball = self._add(ball, art.TEXT, 1)[0]
        self._barrel = self._add(ball, art.CYAN, 2)
        self._cannon = self._add(sheet, art.CYAN, 1)[0]
        self._cannon[0] = _CANNON
        self._cannon.flip_y = rules.world.gravity_y < 0
        self._sparks = Sparks(layout, 2)
        self._group.append(self._sparks.group)
        self._preview = Preview(rules)
        self._laid = self._flown = self._flash = 0
        self._angle = -1
        self.tick()

    def tick(self) -> None:
        rules = self._rules
        ball = rules.ball
        self._sparks.tick()
        if rules.bounced:
            self._sparks.strike_wall(rules.world.contacts[0])
        if rules.events or self._flash == 1:
            self._show_events(rules.events)
        self._flash = max(self._flash - 1, 0)
        if ball.alive and self._laid < _GHOST_DOTS:
            self._flown += abs(ball.vx) + abs(ball.vy)
            if self._flown > _GHOST_GAP:
                self._flown -= _GHOST_GAP
                self._move(self._ghost[self._laid], ball.x, ball.y)
                self._laid += 1

    def draw(self) -> None:
        """The preview is traced here, so that a late frame does not trace twice as much."""
        rules = self._rules
        if rules.ball.alive:
            self._move(self._ball, rules.ball.x, rules.ball.y)
        if self._preview.tick():
            path = self._preview.path
            for index in range(DOTS):
                self._move(self._dots[index], path[2 * index], path[2 * index + 1])
        aim = rules.aim
        if self._angle != aim.angle:
            self._angle = aim.angle
            # The barrel is two discs that overlap.
            for index in range(2):
                out = self._bore * (6 + 3 * index) // 5
                x = rules.x + times(out, aim.cos)
                self._move(self._barrel[index], x, rules.y - times(out, aim.sin))

    def _show_events(self, events: int) -> None:
        rules = self._rules
        if events:
            self._preview.forget()
            self._angle = -1
        if events & FIRED:
            self._laid = self._flown = 0
            for dot in self._ghost:
                _show(dot, False)
            for dot in self._dots:
                _show(dot, False)
        if events & STRUCK:
            self._flash = _FLASH_TICKS + 1
        _show(self._ball, rules.ball.alive)
        self._move(self._cannon, rules.x, rules.y)
        for index in range(len(self._props)):
            prop = rules.props[index]
            sprite = self._props[index]
            flashes = prop is rules.struck and events & STRUCK > 0
            picture = _FLASH if flashes else min(PROPS.find(prop.kind), _KEY)
            if sprite[0] != picture:
                sprite[0] = picture
            _show(sprite, prop.live or flashes)
        for index in range(len(self._doors)):
            key = DOORS.find(rules.doors[index][0]) % 9
            _show(self._doors[index], not rules.keys >> key & 1)

    def _add(self, bitmap: Bitmap, colour: int, count: int) -> list[TileGrid]:
        """New square sprites, hidden until they are moved."""
        inks = self._inks.setdefault(colour, art.inks(colour, art.TEXT, art.BACKDROP))
        sprites = [
            TileGrid(bitmap, pixel_shader=inks, tile_width=bitmap.height) for _ in range(count)
        ]
        for sprite in sprites:
            sprite.hidden = True
            self._group.append(sprite)
        return sprites

    def _add_door(self, bead: Bitmap, kind: str, column: int, row: int) -> TileGrid:
        """A string of beads in its key's colour."""
        down, key = divmod(DOORS.find(kind), 9)
        beads = (self._tile + bead.width // 2) // bead.width
        door = TileGrid(bead, pixel_shader=art.inks(_KEY_COLOURS[key % 3]), width=beads)
        door.transpose_xy = not down
        self._move(door, (2 * column + 2 - down) * TILE // 2, (2 * row + 1 + down) * TILE // 2)
        middle = (beads - 1) * bead.width // 2
        door.x -= middle * down
        door.y -= middle * (not down)
        self._group.append(door)
        return door

    def _move(self, sprite: TileGrid, x: int, y: int) -> None:
        half = sprite.tile_width * (TILE // 2)
        sprite.x = (x * self._tile + self._left - half) // TILE
        sprite.y = (y * self._tile + self._top - half) // TILE
        if sprite.hidden:
            sprite.hidden = False


def _show(sprite: TileGrid, visible: bool) -> None:
    # Setting `hidden` redraws a sprite even if it is the same.
    if sprite.hidden == visible:
        sprite.hidden = not visible


def _disc(size: int) -> Bitmap:
    bitmap = Bitmap(size, size, 2)
    art.disc(bitmap, 0, 0, size, 1)
    return bitmap
