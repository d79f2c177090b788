"""Setting a level of Cannon up on the screen. None of this is needed in play."""

from __future__ import annotations

from micropython import const

from carom import TILE
from carom.level import BUMPER, HOLE, KEYS, TARGET, Level
from carom_arcade.games.cannon.rules import GRAVITY, STAR
from carom_arcade.games.cannon.view import HEADINGS, View
from carom_kit import GREY, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom_arcade.games.cannon.rules import Rules
    from carom_kit import Picture, Screen

# For each run of levels: the sky's colour twice, the walls' and their shade. Its number names its
# pictures: art/rock1.png for solid ground, and art/sky1.png for what hangs in the sky.
_THEMES = (
    (0x284878, 0x284878, 0x70C060, 0x287040),  # Hills.
    (0x582848, 0x582848, 0xF8D8A0, 0xA05038),  # A canyon at dusk.
    (0x101830, 0x101830, 0xD0D8E8, 0x586890),  # The moon.
    (0x281828, 0x281828, 0xC07860, 0x784040),  # A castle.
)
_RUN = const(6)
_SKY = "~"
_SKY_GAP = const(5)  # In every other row of the sky, one tile in so many has a picture.
_BUSY = const(16)  # A level with more markers has a plain sky, which spares the eye and the heap.

_SMALLEST_PROP = const(7)  # In pixels.
_MOST_PIPS = const(8)  # With more bounces left than this, all pips are lit.

# The frames of art/props.png: first these markers.
_PICTURED = TARGET + BUMPER + HOLE + STAR
_FLASH = const(4)
_WHEEL = const(5)


def stage(screen: Screen, level: Level, rules: Rules, index: int) -> View:
    """`index` is the level's place in its pack, which chooses the theme."""
    barrel = _show_ground(screen, level, index)
    view = View(rules)
    _lay_top_line(view, screen, rules)
    if (rules.world.gravity_x, rules.world.gravity_y) != (0, GRAVITY):
        _lay_gravity_sign(screen, rules)
    pixel = TILE // screen.tile
    bore = max(2, min((screen.tile + 2) // 4, 10))  # In pixels.
    view.ghost_dot = screen.disc(GREY, min(bore // 3 + 1, 3) * pixel)
    view.preview_dot = screen.disc(YELLOW, min(bore // 2 + 1, 4) * pixel)
    props = screen.picture("props", max(TILE * 3 // 5, _SMALLEST_PROP * pixel), _WHEEL + 1)
    keys = screen.keys() if rules.has_keys else props
    view.props = []
    for prop in rules.props:
        is_key = prop.kind in KEYS
        view.props.append(screen.sprite(keys if is_key else props, prop.x, prop.y))
        view.props[-1].frame = (KEYS if is_key else _PICTURED).index(prop.kind)
    view.flash = screen.sprite(props)
    view.flash.visible = False
    view.flash.frame = _FLASH
    screen.follow(rules.ball, screen.disc(WHITE, bore * pixel))
    view.barrel = screen.sprite(barrel)
    view.wheel = screen.sprite(props)
    view.wheel.frame = _WHEEL
    view.wheel_drop = TILE // 6 * (-1 if rules.world.gravity_y < 0 else 1)
    view.sparks = screen.sparks(2)
    view.tick()
    return view


def _show_ground(screen: Screen, level: Level, index: int) -> Picture:
    """Returns the barrel's picture. It is large, so it is read before the heap is in pieces."""
    run = index // _RUN % len(_THEMES)
    maze = level.maze
    taken = [(column, row) for _, column, row in level.markers]
    shown = Level(level.name, maze, list(level.markers))
    has_sky = len(taken) <= _BUSY
    for row in range(0, maze.height * 2 // 3 if has_sky else 0, 2):
        for column in range((index + row * 3 // 2) % _SKY_GAP, maze.width, _SKY_GAP):
            if (column, row) not in taken:
                shown.markers.append((_SKY, column, row))
    screen.show(shown, _THEMES[run])
    barrel = screen.picture("barrel", TILE * 7 // 8, HEADINGS)
    if has_sky:
        screen.floor(_SKY, screen.picture(f"sky{run + 1}", TILE * 3 // 4))
    screen.solid(f"rock{run + 1}")
    return barrel


def _lay_top_line(view: View, screen: Screen, rules: Rules) -> None:
    """The angle and the power, a pip for each bounce left, and the shots against par."""
    pips = min(rules.bounces, _MOST_PIPS)
    view.pip_rows = ["●" * lit + "○" * (pips - lit) for lit in range(pips + 1)]
    view.angle = screen.counter("{}°", digits=3)
    view.power = screen.counter("P{}")
    view.pips = screen.text(view.pip_rows[-1])
    view.shots = screen.counter("{}/" + str(min(rules.par, 99)))


def _lay_gravity_sign(screen: Screen, rules: Rules) -> None:
    """An arrow and a multiple for each way that gravity pulls, at the edge that is then the top."""
    world = rules.world
    pulls = ((world.gravity_x, "←→"), (world.gravity_y, "↑↓"))
    words = [f"{arrows[pull > 0]}{abs(pull) / GRAVITY:.2g}g" for pull, arrows in pulls if pull]
    sign = screen.lettering(" ".join(words) or "0g", GREY)
    inset = (sign.height + screen.wall) * TILE // screen.tile // 2
    y = world.maze.height * TILE - inset if world.gravity_y < 0 else inset
    screen.sprite(sign, world.maze.width * TILE // 2, y)
