"""Reads drawings made of box glyphs: a grid of posts, a glyph a post, or a glyph a tile.

┌───┬───────┐    ┌┬─┐    ╷┌╴
│   │       │    │╵╶┤    └┴╴
│   ╵   ╶───┤    └──┘
│           │
└───────────┘
"""

import re
import unicodedata
from functools import partial
from itertools import pairwise, product
from math import gcd

from carom.level import Level
from carom.maze import MAX_SIDE
from carom.walls import DOWN, LEFT, RIGHT, UP
from carom_tools.errors import InputError
from carom_tools.levels.maps import figures
from carom_tools.levels.maps.figures import Figure, has_word, spacing
from carom_tools.levels.maps.sheet import STEPS, Sheet, lattice
from carom_tools.levels.maps.source import Line, Place, Source

_ACROSS = LEFT | RIGHT
_UPRIGHT = UP | DOWN
_ARM_WORDS = {
    "LEFT": LEFT,
    "UP": UP,
    "RIGHT": RIGHT,
    "DOWN": DOWN,
    "HORIZONTAL": _ACROSS,
    "VERTICAL": _UPRIGHT,
}
# Unicode's names list each glyph's arms, whatever its weight.
_ARMS = {
    glyph: sum(_ARM_WORDS.get(word, 0) for word in unicodedata.name(glyph).split())
    for glyph in map(chr, range(0x2500, 0x2580))
    if "DIAGONAL" not in unicodedata.name(glyph)
}
_GLYPHS = "".join(_ARMS)
_GLYPH = re.compile(f"[{_GLYPHS}]")
_NOT_A_RULE = re.compile(f"[{''.join(glyph for glyph in _ARMS if _ARMS[glyph] != _ACROSS)}]")
_JUNCTION = re.compile(f"[{''.join(glyph for glyph in _ARMS if _ARMS[glyph] & _UPRIGHT)}]")
_MARKS_ALONE = re.compile(r"[ .·*SsGgEe]*$")
_WIDEST_LIKELY_PITCH = 6


def find(source: Source, lines: list[Line]) -> Figure:
    figure = figures.find_figure(lines, _is_row, partial(_trim, source.format == "box-passages"))
    # A row that is open at both ends leaves no arm pointing at it.
    restored = figures.with_open_row(figure)
    for above, line in pairwise(restored):
        if not line.text and any(_ARMS.get(char, 0) & DOWN for char in above.text):
            return figure
    return figure if source.format in ("box-compact", "box-passages") else restored


def _is_row(text: str) -> bool:
    first = text.lstrip()[0]
    if _ARMS.get(first, 0) & _UPRIGHT or _MARKS_ALONE.match(text):
        return True
    return bool(_GLYPH.search(text)) and not has_word(text)


def _trim(is_passages: bool, run: Figure) -> Figure:
    drawn = [index for index, line in enumerate(run) if _NOT_A_RULE.search(line.text)]
    if not drawn or (len(drawn) == 1 and not is_passages and has_word(run[drawn[0]].text)):
        return []
    figure = run[_border(run, drawn[0], -1) : _border(run, drawn[-1], 1) + 1]
    # A listing of files has branches too, but words on every line.
    return [] if all(has_word(line.text) for line in figure) else figure


def _border(run: Figure, edge: int, outward: int) -> int:
    """Without wall ends, a border beside an entrance and an exit looks like a rule."""
    inner = run[edge].text.lstrip()
    for index in (edge + outward, edge + 2 * outward):
        if 0 <= index < len(run) and _GLYPH.search(run[index].text):
            is_aligned = run[index].extent == run[edge].extent and " " in inner
            is_beyond_tiles = abs(run[index].number - run[edge].number) == 2 * spacing(run)
            is_on_tiles = {_ARMS.get(char, 0) for char in inner} == {0, _UPRIGHT}
            return index if is_on_tiles or (is_aligned and is_beyond_tiles) else edge
    return edge


def read_figure(source: Source, figure: Figure) -> Level:
    picture = _Picture(source, figure)
    if source.format == "box-passages":
        return _read_passages(source, picture)
    _check_for_second_drawing(picture)
    across, down = _find_pitch(source, picture)
    if down == 1:
        return _read_compact(source, picture, across)
    return _read_grid(source, picture, across, down)


class _Picture:
    """The arms of every glyph. (0, 0) is the top left corner of all the glyphs."""

    def __init__(self, source: Source, figure: Figure) -> None:
        self._source = source
        self.figure = figure
        spans = [
            (found.start(), max(map(line.text.rfind, _GLYPHS)))
            for line in figure
            if (found := _GLYPH.search(line.text))
        ]
        self._left = min(start for start, _ in spans)
        self.width = max(end for _, end in spans) + 1 - self._left
        self.height = len(figure)
        if self.width > 8 * MAX_SIDE + 1 or self.height > 4 * MAX_SIDE + 1:
            limit = f"the limit of {MAX_SIDE}x{MAX_SIDE} tiles"
            raise source.error(f"the drawing is larger than {limit}", figure[0].number)
        self.texts = [line.text[self._left :][: self.width].ljust(self.width) for line in figure]
        self.rows = [bytes(_ARMS.get(char, 0) for char in text) for text in self.texts]

    def arms(self, x: int, y: int) -> int:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else 0

    def joins(self, x: int, y: int, side: int) -> bool:
        """Whether a glyph has this arm, and its neighbour has one to meet it."""
        dx, dy = STEPS[side]
        opposite = (side << 2 | side >> 2) & 15
        return bool(self.arms(x, y) & side and self.arms(x + dx, y + dy) & opposite)

    def place(self, x: int, y: int) -> Place:
        return self.figure[y].number, self._left + x + 1

    def error(self, cause: str, x: int, y: int) -> InputError:
        return self._source.error(cause, *self.place(x, y))


def _find_pitch(source: Source, picture: _Picture) -> tuple[int, int]:
    """How many columns and how many lines it is from one post to the next."""
    if source.format == "box-compact":
        return 1 + (source.tile_width or 0), 1
    if picture.height == 1 or picture.width == 1:
        raise _ambiguous(picture)
    post_rows = [y for y, row in enumerate(picture.rows) if set(row) - {0, _UPRIGHT}]
    down = gcd(*post_rows)
    is_tight = any(bytes([_UPRIGHT] * 2) in row for row in picture.rows)
    down = 1 if is_tight or not down else 3 if down == 3 < picture.height - 1 else 2 - down % 2
    if source.tile_width:
        return source.tile_width + 1, down
    junctions = [[x for x, arms in enumerate(row) if arms & _UPRIGHT] for row in picture.rows]
    span = picture.width - 1
    longest = gcd(span, *(x for row in junctions for x in row))
    if longest == 1 and down > 1:
        # Some line has slipped. The top border will show which.
        longest = gcd(*junctions[0]) or 1
    if longest == 1:
        return 1, 1
    across = next(
        (
            pitch
            for pitch in range(longest, 1, -1)
            if longest % pitch == 0 and _fits(picture, pitch)
        ),
        longest if down > 1 else 1,
    )
    if down == 1 and (across == span or across == 1):
        return 1, 1
    if across > (_WIDEST_LIKELY_PITCH if down > 1 else 2):
        cause = "the walls do not show how wide a tile is; give --tile-width N"
        advice = cause if down > 1 else f"a line may be missing, or {cause}"
        raise picture.error(f"{advice}, or --format box-compact for a glyph a post", 0, 0)
    if down > 1 and (across in (4, 6) or across != longest):
        cause = f"took the tiles to be {across - 1} wide; --tile-width N sets another width"
        source.warn(cause, picture.figure[0].number)
    return across, down


def _fits(picture: _Picture, pitch: int) -> bool:
    """Whether no wall ends between posts. An edge that is merely spoilt is reported later."""
    return not any(
        _GLYPH.search(edge) and " " in (edge[0], edge[-1]) and not _JUNCTION.search(edge)
        for edge in figures.edges(picture.texts, pitch)
    )


def _check_for_second_drawing(picture: _Picture) -> None:
    for y, (above, below) in enumerate(pairwise(picture.rows), 1):
        is_parted = not any(arms & DOWN for arms in above) and not any(arms & UP for arms in below)
        is_closed = all(arms & RIGHT for arms in above[:-1])
        if is_parted and above[0] & UP and below[0] & DOWN and is_closed:
            raise picture.error("a second drawing starts here, and a file holds one", 0, y)


def _ambiguous(picture: _Picture) -> InputError:
    return picture.error(
        "these lines may be walls or passages; give --format box-compact or box-passages", 0, 0
    )


def _start_sheet(source: Source, picture: _Picture, across: int, down: int) -> Sheet:
    width, spare = divmod(picture.width - 1, across)
    if spare:
        y = next(y for y, row in enumerate(picture.rows) if row[-1])
        cause = f"this line does not end on a post, after whole tiles {across - 1} wide"
        raise picture.error(cause, picture.width - 1, y)
    height, spare = divmod(picture.height - 1, down)
    if spare:
        raise picture.error("this row of tiles has no row of posts below", 0, picture.height - 1)
    return Sheet(source, width, height, picture.figure[0].number)


def _read_grid(source: Source, picture: _Picture, across: int, down: int) -> Level:
    """Only what is between posts counts, as many sets of glyphs have no wall ends."""
    sheet = _start_sheet(source, picture, across, down)
    for line, text in enumerate(picture.texts):
        y = 2 * (line // down) + bool(line % down)
        for x, at, piece in lattice(text, range(0, picture.width, across)):
            arms, place = picture.rows[line][at : at + len(piece)], picture.place(at, line)
            if x % 2 and y % 2 and any(arms):
                at += len(arms) - len(arms.lstrip(b"\0"))
                raise picture.error("this wall is not in line with the posts", at, line)
            if x % 2 and set(arms) not in ({0}, {_ACROSS}):
                raise picture.error(f"{piece!r} is only part of a wall", at, line)
            sheet.draw(x, y, any(arms), place)
            if x % 2 + y % 2 + sheet.is_border(x, y) > 1:
                sheet.write(x, y, piece, place)
    return sheet.level()


def _read_compact(source: Source, picture: _Picture, across: int) -> Level:
    sheet = _start_sheet(source, picture, across, 1)
    for y, text in enumerate(picture.texts):
        if mark := re.search("(?i)[sg]", text):
            cause = "with a glyph a post there is no tile to mark; a row of posts may be missing"
            raise picture.error(cause, mark.start(), y)
    _check_ends(source, picture)
    gaps = 0
    for row, column, side in product(
        range(sheet.height + 1), range(sheet.width + 1), (RIGHT, DOWN)
    ):
        x, y = 2 * column + (side == RIGHT), 2 * row + (side == DOWN)
        if x <= 2 * sheet.width and y <= 2 * sheet.height:
            is_wall = picture.joins(column * across, row, side)
            sheet.draw(x, y, is_wall, picture.place(column * across, row))
            gaps += not is_wall and sheet.is_border(x, y)
    if not source.format:
        # Walls with a gap or two are in pieces that each have an end at the border.
        if gaps > 2 or (gaps and _may_be_passages(picture, gaps)):
            raise _ambiguous(picture)
        cause = "read each glyph as a post with its walls; --format box-passages reads it as a tile"
        source.warn(cause, picture.figure[0].number)
    return sheet.level()


def _may_be_passages(picture: _Picture, gaps: int) -> bool:
    """Passages join every glyph, which an entrance and an exit in walls do not."""
    if gaps == 1 and picture.width + picture.height > 12:
        return False
    reached = {(0, 0)}
    frontier = [(0, 0)]
    while frontier:
        x, y = frontier.pop()
        for side, (dx, dy) in STEPS.items():
            if picture.joins(x, y, side) and (x + dx, y + dy) not in reached:
                reached.add((x + dx, y + dy))
                frontier.append((x + dx, y + dy))
    return len(reached) == picture.width * picture.height


def _check_ends(source: Source, picture: _Picture) -> None:
    """Double lines have no wall ends, so a straight glyph may stand for one."""
    has_ends = any(arms in STEPS for row in picture.rows for arms in row)
    loose = (
        (x, y)
        for y, x, side in product(range(picture.height), range(picture.width), STEPS)
        if picture.arms(x, y) & side and not picture.joins(x, y, side)
    )
    for count, (x, y) in enumerate(loose):
        is_straight = picture.arms(x, y) in (_ACROSS, _UPRIGHT)
        if not source.format and (has_ends or not is_straight):
            cause = f"an arm of {picture.texts[y][x]!r} meets no other"
            raise picture.error(f"{cause}; --format box-compact leaves such arms out", x, y)
        if not count:
            source.warn("left out arms that meet no other, the first here", *picture.place(x, y))


def _read_passages(source: Source, picture: _Picture) -> Level:
    across = 1 + (source.tile_width or 0)
    width = (picture.width - 1) // across + 1
    sheet = Sheet(source, width, picture.height, picture.figure[0].number)
    for y, text in enumerate(picture.texts):
        for column, x in enumerate(range(0, picture.width, across)):
            arms, place = picture.arms(x, y), picture.place(x, y)
            sheet.write(2 * column + 1, 2 * y + 1, text[x], place)
            # A mark hides its tile's arms, so there the neighbours speak for it.
            for side, (dx, dy) in STEPS.items():
                is_inner = 0 <= x + dx < picture.width and 0 <= y + dy < picture.height
                if is_inner and arms & side and not picture.joins(x, y, side):
                    if not picture.texts[y + dy][x + dx].isalpha():
                        raise picture.error(f"an arm of {text[x]!r} meets no other", x, y)
                elif is_inner and text[x].isalpha():
                    continue
                sheet.draw(2 * column + 1 + dx, 2 * y + 1 + dy, not arms & side, place)
    return sheet.level()
