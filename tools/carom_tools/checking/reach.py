"""Which tiles a ball could get to if only walls and doors stood in its way."""

from collections.abc import Collection

from carom.doors import Doors
from carom.level import KEYS, Level
from carom.routes import flood
from carom.walls import RIGHT

Place = tuple[int, int]  # A column and a row.


def places(level: Level, kinds: str) -> list[Place]:
    return [(column, row) for kind, column, row in level.markers if kind in kinds]


def reach(level: Level, start: Place, keys: Collection[str] = ()) -> set[Place]:
    """The tiles that can be reached from `start`, with `keys` and those that lie on the way."""
    doors = Doors(level)
    width = level.maze.width
    held = set(keys)
    while True:
        doors.open("".join(held))
        rings = flood(level.maze, start[1] * width + start[0])
        tiles = {(tile % width, tile // width) for ring in rings for tile in ring}
        found = {kind for kind, *place in level.markers if kind in KEYS and tuple(place) in tiles}
        if found <= held:
            doors.close()
            return tiles
        held |= found


def why_cut_off(level: Level, start: Place, place: Place, thing: str) -> str:
    """The cause, for a `thing` such as "target" whose place is not in `reach`."""
    subject = f"the {thing} at {place}"
    if place not in reach(level, start, KEYS):
        return f"{subject} is walled in"
    inside = reach(level, start)
    shut = sorted(
        {
            key
            for key, x, y, side in Doors(level).all
            if ((x, y) in inside) != (((x + 1, y) if side == RIGHT else (x, y + 1)) in inside)
        }
    )
    key = next((key for key in shut if place in reach(level, start, key)), shut[0])
    lying = places(level, key)
    if not lying:
        return f"{subject} is behind door {key}, which has no key"
    is_behind_own = lying[0] in reach(level, start, key)
    where = "is behind its own door" if is_behind_own else "cannot be reached"
    return f"{subject} needs key {key}, and that key, at {lying[0]}, {where}"
