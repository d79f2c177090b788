"""The most markers that a board's heap has room for. docs/check.md states them."""

from carom.doors import Doors
from carom.level import GOAL, KEYS, Level

# A board reads a level whole before its game can cut it. Marble also keeps them all in play.
# The empty name is for a level that names no game.
_MOST_MARKERS = {"": 256, "cannon": 256, "golf": 256, "pool": 256, "tanks": 256, "marble": 128}
_MOST_MARBLE_SPRITES = 32


def excess(level: Level, game: str) -> str | None:
    """Why the level is too rich for a board, if it is."""
    limit = _MOST_MARKERS.get(game)
    count, things = len(level.markers), "markers"
    if limit and count <= limit and game == "marble":
        count = len(Doors(level).all) + sum(kind in KEYS + GOAL for kind, _, _ in level.markers)
        limit, things = _MOST_MARBLE_SPRITES, "keys, doors and flags"
    if not limit or count <= limit:
        return None
    return (
        f"it has {count} {things}, and a board has memory for {limit} in "
        f"{game.title() or 'the arcade'}; take some out"
    )
