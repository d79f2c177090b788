"""Makes a hole out of any maze. Only the player's own levels need this."""

from micropython import const

from carom import Maze
from carom.cropping import crop
from carom.doors import Doors, door_marker
from carom.level import BUMPER, GOAL, HOLE, KEYS, START, TARGET, Level
from carom.routes import flood
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_arcade.games.golf.rules import GROUNDS, SAND, WATER

# The most that the smallest screen shows whole. All screens cut alike, so that results compare.
_COLUMNS = const(18)
_ROWS = const(16)
_MOST_FLOORS = const(100)
_MOST_LOCKS = const(12)  # Keys and doors together. Each is a sprite.
_TILES_A_STROKE = const(4)


def improvise(level: Level) -> "list[str]":
    """Give a level a tee, one cup that can be reached and a par. Returns what was changed."""
    changes: list[str] = []
    if not level.find_all(START):
        level.markers.append((START, 0, level.maze.height - 1))
        changes.append("Tee added")
    has_cup = any(mark[0] in GOAL + TARGET for mark in level.markers)
    _cut(level, changes)
    _furnish(level, changes)
    moves = _place_cup(level, has_cup, changes)
    if not level.settings.get("par", "").isdigit():
        level.settings["par"] = str(2 + moves // _TILES_A_STROKE)
    return changes


def _cut(level: Level, changes: "list[str]") -> None:
    """Keep the part round the tee."""
    whole = level.maze
    if whole.width <= _COLUMNS and whole.height <= _ROWS:
        return
    _, column, row = _first(level, START)
    width = min(whole.width, _COLUMNS)
    height = min(whole.height, _ROWS)
    left = max(0, min(column - width // 2, whole.width - width))
    top = max(0, min(row - height // 2, whole.height - height))
    part = crop(level, left, top, width, height)
    level.maze, level.markers = part.maze, part.markers
    changes.append("Too big: cut to fit")


def _furnish(level: Level, changes: "list[str]") -> None:
    """Keep only the markers that Golf can play with, and no more than the heap can hold."""
    doors = Doors(level)
    plates = [door_marker(*door) for door in doors.all]
    ends = [_first(level, START)] + [mark for mark in level.markers if mark[0] in GOAL + TARGET]
    locks = plates + [mark for mark in level.markers if mark[0] in KEYS]
    if len(locks) > _MOST_LOCKS:
        doors.open()
        locks = []
        changes.append("Too many keys, doors")
    floors: list[tuple[str, int, int]] = []
    for mark in level.markers:
        kind, column, row = mark
        change = ""
        if kind in WATER + BUMPER and any(end[1:] == mark[1:] for end in ends):
            change = "Tee or cup cleared"
        elif kind == BUMPER and is_corridor(level.maze.walls_at(column, row)):
            change = "Tight bumper removed"
        elif kind not in GROUNDS + HOLE:
            if kind not in START + GOAL + TARGET + KEYS and mark not in plates:
                change = "Odd markers ignored"
        elif len(floors) == _MOST_FLOORS:
            change = "Some floors left out"
        elif kind == HOLE:
            floors.append((SAND, column, row))
            change = "Holes are now sand"
        else:
            floors.append(mark)
        if change and change not in changes:
            changes.append(change)
    level.markers = ends + locks + floors


def is_corridor(walls: int) -> bool:
    """A ball cannot pass a bumper there."""
    return walls & (LEFT | RIGHT) == LEFT | RIGHT or walls & (UP | DOWN) == UP | DOWN


def _place_cup(level: Level, has_cup: bool, changes: "list[str]") -> int:
    """It is the first goal that can be reached, or else target, or else the farthest tile.

    Returns the moves to it, with a trip there and back for each key on the way.
    """
    width = level.maze.width
    moves_to, detours = _explore(level)
    marked = [mark for kind in GOAL + TARGET for mark in level.markers if mark[0] == kind]
    tiles = [row * width + column for _, column, row in marked]
    reached = [tile for tile in tiles if moves_to[tile] >= 0]
    if not reached:
        for kind, column, row in level.markers:
            if kind == BUMPER:
                moves_to[row * width + column] = -1
        reached.append(moves_to.index(max(moves_to)))
        changes.append("No way in: cup moved" if has_cup else "Cup added")
    elif len(marked) > 1 or marked[0][0] == TARGET:
        changes.append("One cup kept" if len(marked) > 1 else "Target is the cup")
    cup = reached[0]
    level.markers = [mark for mark in level.markers if mark not in marked]
    level.markers.append((GOAL, cup % width, cup // width))
    return moves_to[cup] + detours


def _explore(level: Level) -> "tuple[list[int], int]":
    """The moves from the tee to each tile on dry land, or -1; and the moves that keys add."""
    width, height = level.maze.width, level.maze.height
    doors = Doors(level)
    _, column, row = _first(level, START)
    start = row * width + column
    keys = ""
    detours = 0
    while True:
        doors.open(keys)
        dry = Maze(width, height, level.maze.wall_ids())
        doors.close()
        for kind, column, row in level.markers:
            if kind == WATER:
                for side in (LEFT, UP, RIGHT, DOWN):
                    dry.add_wall(column, row, side)
        moves_to = [-1] * (width * height)
        for moves, ring in enumerate(flood(dry, start)):
            for tile in ring:
                moves_to[tile] = moves
        known = keys
        for kind, column, row in level.markers:
            if kind in KEYS and kind not in keys and moves_to[row * width + column] >= 0:
                keys += kind
                detours += 2 * moves_to[row * width + column]
        if keys == known:
            return moves_to, detours


def _first(level: Level, kind: str) -> "tuple[str, int, int]":
    return next(mark for mark in level.markers if mark[0] == kind)
