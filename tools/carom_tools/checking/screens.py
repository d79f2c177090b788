"""How much of a maze each board shows."""

from collections.abc import Callable

from carom import Maze
from carom_draw.layout import Layout, fit
from carom_sim.hardware.boards import BOARDS

SOLUTION_BOARD = "pybadge"  # The one that `carom play` simulates unless it is told otherwise.

_TEXT_SIDE = 120  # Text is magnified once for each of these in the screen's shorter side.
_TOP_LINE = 12
_LARGEST_TILE = 48


def rooms() -> dict[str, tuple[int, int]]:
    """For each board, the `screen.width` and `screen.height` that a game finds."""
    return {
        name: (board.width, board.height - min(board.width, board.height) // _TEXT_SIDE * _TOP_LINE)
        for name, board in BOARDS.items()
    }


def name_boards(names: list[str]) -> str:
    return "every board" if len(names) == len(BOARDS) else ", ".join(names)


def layout_on(board: str, maze: Maze, thickness: int, smallest: Callable[[int], int]) -> Layout:
    """The arguments are those of `screen.show`, but `smallest` goes by the screen's width."""
    width, height = rooms()[board]
    return fit(maze, width, height, thickness, smallest(width), _LARGEST_TILE)


def paging(maze: Maze, thickness: int, smallest: Callable[[int], int]) -> list[str]:
    """A note of the boards that show it in pages, if any do."""
    paged = []
    for name in BOARDS:
        layout = layout_on(name, maze, thickness, smallest)
        if layout.columns < maze.width or layout.rows < maze.height:
            paged.append(name)
    return [f"it is shown a page at a time on {name_boards(paged)}"] if paged else []
