"""Collects the walls and marks that a reader finds in a drawing, and makes a level of them."""

from carom.level import GOAL, START, Level
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.levels.maps.markers import Marker, in_reading_order, kind_of
from carom_tools.levels.maps.mending import check_size, clean_maze
from carom_tools.levels.maps.source import Source

# A line and a column in the file, counting from 1.
Place = tuple[int, int | None]

_WALL_SIGNS = "#_"


class Sheet:
    """An open floor of `width` by `height` tiles. Post (0, 0) is its top left corner."""

    def __init__(self, source: Source, width: int, height: int, line: int) -> None:
        check_size(source, width, height, line)
        self.width = width
        self.height = height
        self._source = source
        self._walls = bytearray(width * height)
        self._gaps: dict[tuple[int, int], Place] = {}
        self._marks: dict[tuple[str, int, int], Place] = {}
        self._own_markers: set[Marker] = set()

    def across(self, column: int, row: int, is_wall: bool, place: Place) -> None:
        """The edge that runs right from a post."""
        if not is_wall:
            if row in (0, self.height):
                self._gaps.setdefault(self._nearest(column, row), place)
            return
        if row < self.height:
            self._walls[row * self.width + column] |= UP
        if row:
            self._walls[(row - 1) * self.width + column] |= DOWN

    def upright(self, column: int, row: int, is_wall: bool, place: Place) -> None:
        """The edge that runs down from a post."""
        if not is_wall:
            if column in (0, self.width):
                self._gaps.setdefault(self._nearest(column, row), place)
            return
        if column < self.width:
            self._walls[row * self.width + column] |= LEFT
        if column:
            self._walls[row * self.width + column - 1] |= RIGHT

    def write(self, column: int, row: int, text: str, place: Place) -> None:
        """What stands in a tile, or in a gap beside it. A letter on its own may be a mark."""
        if self._source.own_game:
            kinds = set(filter(None, map(kind_of, text))) - {START, GOAL, *_WALL_SIGNS}
            self._own_markers.update((kind, *self._nearest(column, row)) for kind in kinds)
        letters = [char.upper() for char in text if char.isalpha()]
        if len(set(letters)) == 1 or set(letters) == {START, GOAL}:
            line, start = place
            for letter in letters:
                at = start and start + text.upper().index(letter)
                self._marks.setdefault((letter, *self._nearest(column, row)), (line, at))

    def level(self, exit_mark: str | None = None) -> Level:
        """`exit_mark` is a letter that stands for the goal in a drawing with no G."""
        starts = self._marked(START)
        if len(starts) > 1:
            raise self._source.error("a second start; a maze has one S", *self._marks[starts[1]])
        goals = self._marked(GOAL) or self._marked(exit_mark)
        others = self._marked("E") + self._marked("F")
        if starts and not goals and len(others) == 1 and not self._source.own_game:
            cause = f"ignored {others[0][0]!r}; a goal is marked with G"
            self._source.warn(cause, *self._marks[others[0]])
        markers = starts + [(GOAL, column, row) for _, column, row in goals]
        maze = clean_maze(
            self._source, self.width, self.height, self._walls, lambda *tile: self._gaps[tile]
        )
        return Level(self._source.name, maze, in_reading_order([*markers, *self._own_markers]))

    def _marked(self, letter: str | None) -> list[tuple[str, int, int]]:
        return [mark for mark in self._marks if mark[0] == letter]

    def _nearest(self, column: int, row: int) -> tuple[int, int]:
        return min(column, self.width - 1), min(row, self.height - 1)
