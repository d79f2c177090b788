"""Makes a clean maze of the walls that a file gives, and says what that changed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from carom.maze import MAX_SIDE, Maze
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.source import Place, Source

# From a tile's column and row to its line and column in the file.
Locator = Callable[[int, int], Place]

# Fewer than this may be a note that happens to read as a maze.
FEWEST_SURE_TILES = 4
_NOTE_LINES = 4096
_SIDE_NAMES = {LEFT: "left", UP: "top", RIGHT: "right", DOWN: "bottom"}


class Edge(NamedTuple):
    column: int
    row: int
    side: int


def clean_maze(
    source: Source, width: int, wall_ids: Sequence[int], locate: Locator | None = None
) -> Maze:
    """`wall_ids` runs row by row from the top. A wall that is drawn once belongs in both tiles."""
    height = len(wall_ids) // width
    check_size(source, width, height)
    for find, one, many in (
        (
            one_sided_walls,
            "gave 1 one-sided wall its other side",
            "gave {} one-sided walls their other side",
        ),
        (border_gaps, "closed 1 gap in the border", "closed {} gaps in the border"),
    ):
        if edges := find(width, wall_ids):
            column, row, side = edges[0]
            what = f"{one}, at" if len(edges) == 1 else f"{many.format(len(edges))}, the first at"
            place = locate(column, row) if locate else ()
            source.warn(f"{what} the {_SIDE_NAMES[side]} of tile ({column}, {row})", *place)
    return Maze(width, height, bytes(wall_ids))


def check_size(source: Source, width: int, height: int, line: int | None = None) -> None:
    """For a reader to call before it builds anything as large as the maze."""
    if min(width, height) < 1:
        raise source.error("the maze has no tiles", line)
    if max(width, height) > MAX_SIDE:
        cause = f"the maze is {width}x{height} tiles; the limit is {MAX_SIDE}x{MAX_SIDE}"
        raise source.error(cause, line)


def check_length(source: Source, tile_lines: int = 0) -> None:
    """For a reader to call before it searches the lines. A drawing fits in the room for notes."""
    limit = tile_lines + _NOTE_LINES
    if len(source.lines) > limit:
        cause = f"the file has more lines than the limit of {MAX_SIDE}x{MAX_SIDE} tiles allows"
        raise source.error(f"{cause} ({limit}, with notes)", source.lines[limit].number)


def one_sided_walls(width: int, wall_ids: Sequence[int]) -> list[Edge]:
    """The inner edges on which two tiles disagree, in reading order."""
    edges = []
    for index, wall_id in enumerate(wall_ids):
        row, column = divmod(index, width)
        if column and bool(wall_id & LEFT) != bool(wall_ids[index - 1] & RIGHT):
            edges.append(Edge(column, row, LEFT))
        if row and bool(wall_id & UP) != bool(wall_ids[index - width] & DOWN):
            edges.append(Edge(column, row, UP))
    return edges


def border_gaps(width: int, wall_ids: Sequence[int]) -> list[Edge]:
    """The outer edges that have no wall, in reading order."""
    height = len(wall_ids) // width
    border = [Edge(0, row, LEFT) for row in range(height)]
    border += [Edge(width - 1, row, RIGHT) for row in range(height)]
    border += [Edge(column, 0, UP) for column in range(width)]
    border += [Edge(column, height - 1, DOWN) for column in range(width)]
    gaps = [edge for edge in border if not wall_ids[edge.row * width + edge.column] & edge.side]
    return sorted(gaps, key=lambda edge: (edge.row, edge.column))
