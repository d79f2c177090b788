"""A level as text for people and as JSON for programs."""

from carom.level import GOAL, START, Level
from carom.walls import DOWN, RIGHT


def as_text(level: Level) -> str:
    """A heading, the settings, and a post drawing that reads back as the same maze."""
    maze = level.maze
    marks: dict[tuple[int, int], str] = {}
    for kind, column, row in level.markers:
        marks[column, row] = marks.get((column, row), "") + kind
    lines = [_printable(f"{level.name} ({maze.width}x{maze.height})")]
    lines += [_printable(f"{key}: {value}") for key, value in level.settings.items()]
    lines.append("+" + "---+" * maze.width)
    for row in range(maze.height):
        tiles, floor = "|", "+"
        for column in range(maze.width):
            wall_id = maze.walls_at(column, row)
            tiles += f"{marks.get((column, row), ''):^3.3}" + ("|" if wall_id & RIGHT else " ")
            floor += "---+" if wall_id & DOWN else "   +"
        lines += [tiles, floor]
    return "\n".join(lines)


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


def _printable(text: str) -> str:
    """`text` with control characters spelled out, so that a name cannot steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
