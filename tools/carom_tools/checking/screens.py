"""How much of a maze each board shows."""

from collections.abc import Callable

from carom import Maze
from carom_draw.layout import fit
from carom_sim.hardware.boards import BOARDS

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


def paging(maze: Maze, thickness: int, smallest: Callable[[int], int]) -> list[str]:
    """A note of the boards that show it in pages, if any do.

    The arguments are those of `screen.show`, but `smallest` is a function of the screen's width.
    """
    paged = []
    for name, (width, height) in rooms().items():
        layout = fit(maze, width, height, thickness, smallest(width), _LARGEST_TILE)
        if layout.columns < maze.width or layout.rows < maze.height:
            paged.append(name)
    return [f"it is shown a page at a time on {name_boards(paged)}"] if paged else []
