"""A level as text for people and as JSON for programs."""

from carom.level import GOAL, START, Level
from carom_tools.levels.authoring.text import drawing
from carom_tools.levels.maps.settings import VERSION, VERSION_KEY


def as_text(level: Level) -> str:
    """A heading, the settings, and a post drawing, which together read back as the same level."""
    lines = [f"{level.name} ({level.maze.width}x{level.maze.height})"]
    if level.settings or any(kind not in (START, GOAL) for kind, _, _ in level.markers):
        settings = {VERSION_KEY: VERSION, "name": level.name, **level.settings}
        lines += [f"{key}: {value}" for key, value in settings.items()]
    return "\n".join([*map(printable, lines), *drawing(level)])


def as_json(level: Level) -> dict[str, object]:
    """Walls as a hex digit a tile and a string a row; places as [column, row], in reading order."""
    maze = level.maze
    digits = "".join(f"{wall_id:x}" for wall_id in maze.wall_ids())
    starts = _places(level, START)
    return {
        "width": maze.width,
        "height": maze.height,
        "walls": [digits[at : at + maze.width] for at in range(0, len(digits), maze.width)],
        "start": starts[0] if starts else None,
        "goals": _places(level, GOAL),
    }


def _places(level: Level, wanted: str) -> list[list[int]]:
    places = sorted((row, column) for kind, column, row in level.markers if kind == wanted)
    return [[column, row] for row, column in places]


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that a name cannot steer the terminal."""
    return "".join(char if is_printable(char) else ascii(char)[1:-1] for char in text)


def is_printable(char: str) -> bool:
    """Joiners and direction marks show nothing themselves, but are part of a word's spelling."""
    return char.isprintable() or "\u200c" <= char <= "\u200f"
