"""Setting a hole up on the screen. None of this is needed in play."""

from __future__ import annotations

from micropython import const

from carom import TILE, World
from carom.level import BUMPER, GOAL, KEYS, START
from carom_arcade.games.golf.rules import (
    GROUNDS,
    RADIUS,
    RESTITUTION,
    SCENERY,
    SLOPES,
)
from carom_arcade.games.golf.view import BALL_FRAMES, BURST_FRAMES, COLOURS, FLAG_FRAMES, View
from carom_kit import GREY, SAND, WATER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from carom.level import Level
    from carom_kit import Picture, Screen, Sprite

# For each value of the setting `course`: the green's two colours, the walls' and their shade.
_THEMES = {
    "meadow": (0x308848, 0x389450, 0xF8F0D8, 0x885030),
    "canyon": (0xA05038, 0xA85C40, 0xF8E8C8, 0x582838),
    "starlight": (0x383070, 0x403880, 0xB8C0F8, 0x6058B0),
}
# The scenery is in art/small/ and art/large/, for tiles of 14 and 26 pixels.
_LARGEST_TILE = const(26)
_LARGE_TILE = const(20)

_MARK_SIZE = TILE * 3 // 4
_BUMPER_SIZE = TILE * 9 // 16
_DOTS = const(5)
_NEWS_COLUMNS = const(12)
_MOST_SHOWN = const(99)
# The gauge is so many pixels tall on a small screen and on a large one, whatever the tile is.
_GAUGE_HEIGHTS = (9, 15)
_LARGE_SCREEN = const(240)


def show_clubhouse(screen: Screen, level: Level) -> None:
    """Draw an empty level with scenery along its top and bottom."""
    for column in range(level.maze.width):
        for row in (0, level.maze.height - 1):
            level.markers.append((SCENERY[column % 2], column, row))
    show_ground(screen, level)


def stage(view: View, screen: Screen, level: Level, number: int) -> None:
    """Give a view its parts, on the ground that is shown.

    `number` is the level's place among the holes, from 1.
    """
    rules = view.rules
    view.world = World(level.maze, max_contacts=0, gravity=False)
    view.world.add_ball(0, 0, radius=RADIUS, restitution=RESTITUTION)

    view.words = f"#{min(number, _MOST_SHOWN)} par {min(rules.par, _MOST_SHOWN)}"
    view.news = screen.text(view.words, GREY, _NEWS_COLUMNS)
    view.name = screen.text("", width=2)
    view.strokes = screen.counter("{}/" + str(min(rules.limit, _MOST_SHOWN)))

    screen.sprite(screen.picture("tee", _MARK_SIZE), *level.find(START))
    x, y = level.find(GOAL)
    screen.sprite(screen.picture("cup", TILE * 5 // 8), x, y)
    # The pole is in the middle of its picture, and its foot in the cup.
    flag = screen.picture("flag", TILE * 6 // 7, FLAG_FRAMES)
    view.flag_y = y - (flag.height - 2) * TILE // screen.tile // 2
    view.flag = screen.sprite(flag, x, view.flag_y)
    view.keys = _lay_keys(screen, level) if rules.locks else []
    if level.find_all(BUMPER):
        view.flash = _hidden(screen, screen.picture("flash", _BUMPER_SIZE))
    dot = screen.picture("dot", TILE // 5, len(COLOURS))
    view.dots = [_hidden(screen, dot) for _ in range(_DOTS)]
    ball = screen.picture("ball", TILE // 2, len(COLOURS) * BALL_FRAMES)
    view.balls = [_hidden(screen, ball) for _ in rules.players]
    view.sparks = screen.sparks(1)
    view.burst = _hidden(screen, screen.picture("burst", TILE, 2 * BURST_FRAMES))

    height = _GAUGE_HEIGHTS[screen.width >= _LARGE_SCREEN] * TILE // screen.tile
    gauge = screen.picture("gauge", height)
    view.gauge = _hidden(screen, gauge)
    view.needle = _hidden(screen, screen.picture("needle", height))
    view.reach = (gauge.width - 5) * TILE // screen.tile // 2  # All but its rim is the scale.
    view.drop = (screen.height - gauge.height - 4) * TILE // screen.tile // 2
    view.gauge.x = level.maze.width * TILE // 2


def show_ground(screen: Screen, level: Level) -> None:
    course = level.settings.get("course", "").lower()
    if course not in _THEMES:
        course = "meadow"
    screen.show(level, _THEMES[course], largest=_LARGEST_TILE)
    scenery = ("large/" if screen.tile >= _LARGE_TILE else "small/") + course
    kinds = {kind for kind, _, _ in level.markers}
    # Of two floors in one tile the later shows, so they are in the order of the rules' GROUNDS.
    looks = ("left", "right", "up", "down", scenery + "1", scenery + "2", SAND, WATER, "bumper")
    for index, look in enumerate(looks):
        kind = GROUNDS[index]
        if kind in kinds:
            size = _BUMPER_SIZE if kind == BUMPER else _MARK_SIZE * (kind in SLOPES)
            screen.floor(kind, screen.picture(look, size) if size else look)


def _lay_keys(screen: Screen, level: Level) -> list[tuple[Sprite, int]]:
    picture = screen.keys()
    keys = []
    for number, kind in enumerate(KEYS):
        for x, y in level.find_all(kind):
            sprite = screen.sprite(picture, x, y)
            sprite.frame = number
            keys.append((sprite, 1 << number))
    return keys


def _hidden(screen: Screen, picture: Picture) -> Sprite:
    sprite = screen.sprite(picture)
    sprite.visible = False
    return sprite
