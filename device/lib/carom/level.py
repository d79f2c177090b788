"""A maze with what a game needs to play in it."""

from carom.maze import Maze

START = "S"
GOAL = "G"


class Level:
    """A named maze with markers and settings.

    A marker is `(kind, column, row)`, its kind one character: START, GOAL or a game's own.
    """

    def __init__(
        self,
        name: str,
        maze: Maze,
        markers: "list[tuple[str, int, int]] | None" = None,
        settings: "dict[str, str] | None" = None,
    ) -> None:
        self.name = name
        self.maze = maze
        self.markers = markers or []
        self.settings = settings or {}
