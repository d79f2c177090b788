"""Makes a level for Cannon out of any maze. Only the player's own levels need this."""

from micropython import const

from carom.cropping import crop
from carom.doors import Doors, door_marker
from carom.level import GOAL, START, TARGET, Level
from carom.routes import flood
from carom_arcade.games.cannon.rules import OBSTACLES, PROPS

# The most that the smallest screen shows whole. All screens cut alike, so that results compare.
_COLUMNS = const(18)
_ROWS = const(16)
_MOST_MARKERS = const(32)  # Each is a sprite, and a comparison at every tick.
_TILES_A_SHOT = const(5)  # How far along its route a cannon that roams is expected to get.


def improvise(level: Level) -> "tuple[Level, bool, list[str]]":
    """A level with a start, a target and a par; whether its cannon roams; and what was changed.

    No lob gets far in a maze that was not made for one, so there the cannon follows the ball.
    """
    whole = level.maze
    starts = [mark for mark in level.markers if mark[0] == START]
    _, column, row = starts[0] if starts else (START, 0, whole.height - 1)
    width = min(whole.width, _COLUMNS)
    height = min(whole.height, _ROWS)
    left = max(0, min(column - width // 2, whole.width - width))
    top = max(0, min(row - height // 2, whole.height - height))
    part = crop(level, left, top, width, height)
    start = (column - left, row - top)
    changes = ["Too big: cut to fit"] * (width < whole.width or height < whole.height)

    doors = Doors(part).all
    marks = [door_marker(*door) for door in doors]
    rings = enumerate(flood(part.maze, start[1] * width + start[0]))
    moves_to = {(tile % width, tile // width): moves for moves, ring in rings for tile in ring}
    for kind, column, row in part.markers:
        kind = TARGET if kind == GOAL else kind
        if kind == TARGET and not doors and (column, row) not in moves_to:
            changes.append("Sealed target gone")
        elif kind in OBSTACLES and (column, row) == start:
            changes.append("Start tile cleared")
        elif kind in PROPS:
            marks.append((kind, column, row))
    changes += ["Over 32 markers: cut"] * (len(marks) > _MOST_MARKERS)
    marks.sort(key=lambda mark: (mark[0] in OBSTACLES, mark[0] == TARGET, mark))
    del marks[_MOST_MARKERS:]

    # A door that either cut has left without its key or its marker must not stay as a wall.
    lost = {mark[0] for mark in level.markers} - {mark[0] for mark in marks}
    for door in doors:
        if door[0] in lost or door_marker(*door) not in marks:
            part.maze.remove_wall(*door[1:])
            marks = [mark for mark in marks if mark != door_marker(*door)]
            changes.append("Cut: a door opened")

    targets = sum(mark[0] == TARGET for mark in marks)
    is_for_cannon = level.settings.get("game", "").lower() == "cannon" or level.find_all(TARGET)
    roams = not (targets and is_for_cannon)
    if not targets:
        _, row, column = max((moves, y, x) for (x, y), moves in moves_to.items())
        marks.append((TARGET, column, row))
        changes.append("Target added" if starts else "Start, target added")
    elif not starts:
        changes.append("Start added")
    route = max(moves_to.get(mark[1:], 0) for mark in marks if mark[0] == TARGET)
    part.markers = marks + [(START, start[0], start[1])]
    part.settings.setdefault("par", str(max(targets, 1) + roams * route // _TILES_A_SHOT))
    # A change that was made many times is told once.
    changes = sorted(set(changes), key=changes.index)
    return part, roams, changes + ["Cannon follows ball"] * roams
