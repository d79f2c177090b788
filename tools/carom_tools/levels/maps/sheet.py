"""Collects the walls and marks that a reader finds in a drawing, and makes a level of them."""

from collections.abc import Iterator

from carom.level import GOAL, START, Level
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.markers import Marker, in_reading_order, kind_of
from carom_tools.levels.maps.mending import check_size, clean_maze
from carom_tools.levels.maps.source import Place, Source

STEPS = {LEFT: (-1, 0), UP: (0, -1), RIGHT: (1, 0), DOWN: (0, 1)}


def lattice(text: str, columns: range, post: int = 1) -> Iterator[tuple[int, int, str]]:
    """A line cut at the `columns` of its posts: each piece's x, its index and its characters."""
    for x, at in enumerate(columns):
        yield 2 * x, at, text[at : at + post]
        if at != columns[-1]:
            yield 2 * x + 1, at + post, text[at + post : at + columns.step]


class Sheet:
    """An open floor of `width` by `height` tiles, on a lattice of 2n+1 points each way.

    Where x and y are both even there is a post, where both are odd a tile, and elsewhere an edge.
    """

    def __init__(self, source: Source, width: int, height: int, line: int) -> None:
        check_size(source, width, height, line)
        self.width = width
        self.height = height
        self.markers: list[Marker] = []  # Other than the marks S and G.
        self._source = source
        self._walls: set[tuple[int, int]] = set()
        self._gaps: dict[tuple[int, int], Place] = {}
        self._marks: dict[Marker, Place] = {}

    def is_border(self, x: int, y: int) -> bool:
        return x in (0, 2 * self.width) or y in (0, 2 * self.height)

    def draw(self, x: int, y: int, is_wall: bool, place: Place) -> None:
        """An edge, or all four edges of a tile."""
        if x % 2 and y % 2:
            for dx, dy in STEPS.values() if is_wall else ():
                self._walls.add((x + dx, y + dy))
        elif is_wall:
            self._walls.add((x, y))
        elif (x + y) % 2 and self.is_border(x, y):
            self._gaps.setdefault(self._tile(x, y), place)

    def write(self, x: int, y: int, text: str, place: Place) -> None:
        """What stands in a tile, or in a gap beside it. A letter on its own may be a mark."""
        if self._source.own_game:
            kinds = set(filter(None, map(kind_of, text))) - {START, GOAL, "#", "_"}
            self.markers += [(kind, *self._tile(x, y)) for kind in kinds]
        letters = [char.upper() for char in text if char.isalpha()]
        if len(set(letters)) == 1 or set(letters) == {START, GOAL}:
            line, start = place
            for letter in letters:
                at = start and start + text.upper().index(letter)
                self._marks.setdefault((letter, *self._tile(x, y)), (line, at))

    def level(self, exit_mark: str | None = None) -> Level:
        """`exit_mark` is a letter that stands for the goal in a drawing with no G."""
        source = self._source
        starts = self._marked(START)
        if len(starts) > 1:
            raise source.error("a second start; a maze has one S", *self._marks[starts[1]])
        goals = self._marked(GOAL) or self._marked(exit_mark)
        others = self._marked("E") + self._marked("F")
        if starts and not goals and len(others) == 1 and not source.own_game:
            cause = f"ignored {others[0][0]!r}; a goal is marked with G"
            source.warn(cause, *self._marks[others[0]])
        wall_ids = [
            sum(side for side, (dx, dy) in STEPS.items() if (x + dx, y + dy) in self._walls)
            for y in range(1, 2 * self.height, 2)
            for x in range(1, 2 * self.width, 2)
        ]
        maze = clean_maze(source, self.width, wall_ids, lambda *tile: self._gaps[tile])
        markers = starts + [(GOAL, column, row) for _, column, row in goals] + self.markers
        return Level(source.name, maze, in_reading_order(markers))

    def _marked(self, letter: str | None) -> list[Marker]:
        return [mark for mark in self._marks if mark[0] == letter]

    def _tile(self, x: int, y: int) -> tuple[int, int]:
        return min(x // 2, self.width - 1), min(y // 2, self.height - 1)
