"""Makes a level for Cannon out of any maze. Only the player's own levels need this."""

from micropython import const

from carom import Maze
from carom.level import Level
from carom_arcade.cannon.rules import DOORS, PROPS
from carom_arcade.flood import flood

# The most that the smallest screen shows whole. All screens cut alike, so that results compare.
_COLUMNS = const(18)
_ROWS = const(16)
_MOST_MARKERS = const(32)  # Each is a sprite, and a comparison at every tick.
_TILES_A_SHOT = const(5)  # How far along its route a cannon that roams is expected to get.


def improvise(level: Level) -> "tuple[Level, bool, list[str]]":
    """A level with a start, a target and a par; whether its cannon roams; and lines to show.

    No lob gets far in a maze that was not made for one, so there the cannon follows the ball.
    """
    whole = level.maze
    starts = [mark for mark in level.markers if mark[0] == "S"]
    _, x, y = starts[0] if starts else ("S", 0, whole.height - 1)
    width = min(whole.width, _COLUMNS)
    height = min(whole.height, _ROWS)
    left = max(0, min(x - width // 2, whole.width - width))
    top = max(0, min(y - height // 2, whole.height - height))
    walls = [whole.walls_at(left + at % width, top + at // width) for at in range(width * height)]
    maze = Maze(width, height, walls)
    start = (y - top) * width + x - left

    marks = []
    for kind, x, y in level.markers:
        kind = kind.replace("G", "T")
        x -= left
        y -= top
        # A door in the new border would lead nowhere.
        inside = 0 <= x < width - ("a" <= kind <= "i") and 0 <= y < height - (kind >= "r")
        if inside and kind in PROPS + DOORS and not (kind in "BH" and y * width + x == start):
            marks.append((kind, x, y))
    tiles = {tile: moves for moves, ring in enumerate(flood(maze, start)) for tile in ring}
    if not any(mark[0] in DOORS for mark in marks):
        marks = [mark for mark in marks if mark[0] != "T" or mark[2] * width + mark[1] in tiles]
    is_cut = len(walls) < whole.width * whole.height or len(marks) > _MOST_MARKERS
    marks.sort(key=lambda mark: (mark[0] in "BH", mark[0] == "T", mark))
    del marks[_MOST_MARKERS:]

    targets = sum(mark[0] == "T" for mark in marks)
    roams = not targets or not (
        level.settings.get("game", "").lower() == "cannon"
        or any(mark[0] == "T" for mark in level.markers)
    )
    if not targets:
        _, farthest = max((moves, tile) for tile, moves in tiles.items())
        marks.append(("T", farthest % width, farthest // width))
    route = max(tiles.get(y * width + x, 0) for kind, x, y in marks if kind == "T")
    marks.append(("S", start % width, start // width))
    settings = {"par": str(max(targets, 1) + roams * route // _TILES_A_SHOT)}
    settings.update(level.settings)
    notice = ["Too big: cut to fit"] * is_cut + ["Cannon follows ball"] * roams
    return Level(level.name, maze, marks, settings), roams, notice
