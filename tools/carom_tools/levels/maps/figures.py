"""Finds a figure, the lines of one drawing, among the titles, banners and notes of a file."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, pairwise

from carom_tools.levels.maps.source import Line, blanked

Figure = list[Line]

# Marks, trails and walls may be letters, so a word needs some other letter.
_WORD = re.compile(r"(?i)[^\W\d_sgeox][^\W\d_]|[^\W\d_][^\W\d_sgeox]")
_SHORT_TITLE = re.compile(r"(?=[^|]*+$).*?(?<!\S)[^\W\d_]{2}")
_STRING = re.compile(r"""[ \[({+]*+["'](.*)["']""")
_STRING_END = re.compile(r"[ ,;+\\\])}]*")
_SLASHES = re.compile(r" *+//+")
_COMMENT_MARK = re.compile(r" *+[#*;%]{1,3}(?= |$)")
_COMMENT = re.compile(r" *##? [^\W\d_]{2}[^#]*")
_LEVEL_WALL = re.compile("[─━═╴╵╶╷╸╹╺╻]")
_FRAME_SIDES = "#*|│┃║█"
_STROKE = re.compile("[-+|_#*%@\u2500-\u25ff]")
# A rule of dashes, a heading such as "# 1", a count of mazes, or a size such as "11 11".
_PLAINLY_A_NOTE = re.compile(r"([-_=~─━═]) ?(\1 ?)*+|#+ *\d+|\d\d?|[1-9]\d{0,2}[ ,x]+[1-9]\d{0,2}")


def has_word(text: str) -> bool:
    return bool(_WORD.search(text))


def is_prose(text: str) -> bool:
    """A row may hold a few letters besides its marks, but hardly three different ones."""
    return len(set(filter(str.isalpha, text.lower())) - set("sgeox")) > 2


def is_comment(text: str) -> bool:
    return has_word(text) and bool(_COMMENT.fullmatch(text))


def commonest(values: Iterable[int], tie: Callable[[Iterable[int]], int] = min) -> int:
    """What most lines agree on, so that a slip is reported where it is."""
    counts = Counter(values)
    most = max(counts.values())
    return tie(value for value, count in counts.items() if count == most)


def spacing(figure: Sequence[Line]) -> int:
    """From one line's number to the next: 2 if pasting put a blank line after each."""
    steps = [below.number - above.number for above, below in pairwise(figure)]
    return max(1, min(steps)) if len(steps) > 1 else 1


def unwrapped(lines: Iterable[Line], comments: bool = True) -> list[Line]:
    """Without banners, or what holds a drawing in a program: the quotes of strings, and `//`.

    The `#` or `*` of `comments` goes too, for the styles in which neither is a wall.
    """
    bare = []
    for number, text in lines:
        text = text.removesuffix('"""').removesuffix("'''").removesuffix("```")
        if (found := _STRING.match(text)) and _STRING_END.fullmatch(text, found.end()):
            text = " " * found.start(1) + found[1].removesuffix("\\n")
        bare.append(Line(number, blanked(text.rstrip(), _SLASHES)))
    bare = _without_banners(bare)
    if comments:
        return _without_banners(Line(n, blanked(text, _COMMENT_MARK)) for n, text in bare)
    return bare


def _without_banners(given: Iterable[Line]) -> list[Line]:
    """Words in a frame, or a table of them, are notes however much they look like walls."""
    lines = [line for line in given if line.text]
    edges = [index for index, line in enumerate(lines) if _is_frame_edge(line.text.lstrip())]
    framed: set[int] = set()
    for above, below in pairwise(edges):
        inside = [line.text.lstrip() for line in lines[above + 1 : below]]
        if (
            all(text[0] in _FRAME_SIDES and text[-1] in _FRAME_SIDES for text in inside)
            and all(has_word(text) or not text[1:-1].strip() for text in inside)
            and any(map(has_word, inside))
            and not any(map(_LEVEL_WALL.search, inside))
            and lines[above].extent == lines[below].extent
            and not _goes_on(lines, above, -1)
            and not _goes_on(lines, below, 1)
        ):
            framed.update(range(above, below + 1))
    return [line for index, line in enumerate(lines) if index not in framed]


def _goes_on(lines: list[Line], edge: int, outward: int) -> bool:
    """Whether a row of tiles touches this edge of a frame, which is then part of a maze."""
    line = lines[edge + outward] if 0 <= edge + outward < len(lines) else lines[edge]
    is_tiles = " " in line.text.lstrip() and line.text[-1] == lines[edge].text[-1] != "+"
    return is_tiles and line.extent == lines[edge].extent and not has_word(line.text)


def _is_frame_edge(text: str) -> bool:
    if text[0] in _FRAME_SIDES:
        return len(text) > 2 and not text.strip(text[0])
    return len(text) > 2 and " " not in text and not has_word(text)


def find_figure(
    lines: list[Line],
    is_row: Callable[[str], bool],
    trim: Callable[[Figure], Figure],
    is_ragged: bool = False,
) -> Figure:
    """From the drawing's first line to its last, with any broken lines between and beside them.

    `trim` takes the rules and underlines off a run of rows, and leaves nothing of one that is no
    drawing. A broken line must not pass for a note, as that would leave a smaller maze.
    """
    runs = (list(run) for is_run, run in groupby(lines, lambda line: is_row(line.text)) if is_run)
    parts = [part for run in runs if (part := trim(run))]
    if not parts:
        return []
    first, last = lines.index(parts[0][0]), lines.index(parts[-1][-1])
    likeness = Likeness([line for part in parts for line in part], is_ragged)

    def reach(edge: int, outward: int) -> int:
        while True:
            ahead = [at for at in (edge + outward, edge + 2 * outward) if 0 <= at < len(lines)]
            taken = likeness.rows_beyond(lines[edge], [lines[at] for at in ahead])
            if not taken:
                return edge
            edge += outward * taken

    return lines[reach(first, -1) : reach(last, 1) + 1]


class Likeness:
    """What the rows of a figure are made of. Those of a ragged one may have any length."""

    def __init__(self, figure: Figure, is_ragged: bool) -> None:
        self.step = spacing(figure)
        self._is_ragged = is_ragged
        rows = [text for _, text in figure if not is_prose(text)]
        signs = set().union(*rows)
        self._strokes = set(filter(_STROKE.match, signs)) or signs & set("xX01")
        self._signs = set(" .SsGgEe").union(*(row for row in rows if self._strokes & set(row)))
        self._left = min(line.indent for line in figure if line.text)
        self._right = max(len(line.text) for line in figure)

    def rows_beyond(self, edge: Line, ahead: list[Line]) -> int:
        """How many of the next two lines beyond an `edge` of the figure could be rows of it."""
        near = {-(-abs(line.number - edge.number) // self.step): line for line in ahead[::-1]}
        touching, far = near.get(1, near.get(0)), near.get(2)
        is_row = touching is not None and self.could_be_row(touching, edge)
        if far is None or self._is_ragged or is_prose(far.text):
            return int(is_row)
        # A row of tiles may have little or nothing in it, and the border beyond may be broken too.
        is_open = " " in edge.text.lstrip()
        if touching is None:
            is_wide = len(far.text.lstrip()) >= max(self._right - self._left - 2, 6)
            return int(is_open and is_wide and self.could_be_row(far, edge))
        is_border = far.extent == edge.extent and self._signs.issuperset(far.text)
        is_tiles = is_open and self._signs.issuperset(touching.text)
        ends = {touching.text[touching.indent], touching.text[-1]}
        is_walled = ends <= self._strokes and len(set(edge.text.lstrip())) > 1
        if is_border and (is_row or is_walled or not is_prose(touching.text)):
            return 2
        return 2 if is_tiles and sum(map(far.text.count, self._strokes)) > 2 else int(is_row)

    def could_be_row(self, line: Line, neighbour: Line) -> bool:
        """A label may stand beside a row, so only what is in line with the figure counts."""
        whole, text = line.text.lstrip(), line.text[self._left : self._right].strip()
        drawn = sum(map(text.count, self._strokes))
        foreign = [char for char in text if char not in self._signs]
        is_aligned = line.extent == neighbour.extent
        is_lone_side = drawn == len(whole) == 1 and len(line.text) == self._right
        if is_lone_side or (self._is_ragged and self._signs.issuperset(whole)):
            return True
        if _PLAINLY_A_NOTE.fullmatch(whole) or _PLAINLY_A_NOTE.fullmatch(text):
            return False
        if is_aligned and len(whole) > 2 and {whole[0], whole[-1]} <= self._strokes - {"-", "_"}:
            return len(set(whole)) > 1
        if self._is_ragged:
            is_varied = whole.isalpha() or len(set(whole)) > 1
            is_full = is_aligned and " " not in whole and is_varied
            return not (is_prose(text) or is_comment(whole)) and (drawn > 0 or is_full)
        is_title = is_prose(text) or (has_word(text) and bool(_SHORT_TITLE.match(text)))
        is_rule = len(set(whole)) == 1 and len(text) == self._right - self._left
        return not (is_rule or is_title) and drawn + ("|" in text) > max(len(foreign), 1)

    def paragraphs(self, figure: Figure) -> list[Figure]:
        """`figure`, cut at each blank line and each note."""
        parts = [figure[:1]]
        for above, line in pairwise(figure):
            if not line.text or self._signs.issuperset(line.text) or self.could_be_row(line, above):
                if line.number - parts[-1][-1].number > self.step:
                    parts.append([])
                parts[-1].append(line)
        return parts


def with_open_row(figure: Figure) -> Figure:
    """Puts back a row of tiles that is blank because it runs from the entrance to the exit."""
    if not figure or len(figure) % 2 or len({line.extent for line in figure}) > 1:
        return figure
    if " " in figure[0].text.lstrip() + figure[-1].text.lstrip():
        return figure
    step = spacing(figure)
    for index in range(1, len(figure), 2):
        above, below = figure[index - 1 : index + 1]
        is_joined = " " in above.text.lstrip() + below.text.lstrip()
        if below.number - above.number >= 2 * step and (is_joined or len(figure) == 2):
            return [*figure[:index], Line(above.number + step, ""), *figure[index:]]
    return figure


def edges(texts: Iterable[str], pitch: int) -> set[str]:
    """All that stands between posts, if there is one every `pitch` characters."""
    return {text[at + 1 : at + pitch] for text in texts for at in range(0, len(text), pitch)}
