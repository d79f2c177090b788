"""Finds a figure, the lines of one drawing, among the titles, banners and notes of a file."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from carom_tools.levels.maps.source import Line

Figure = list[Line]

# Marks, trails and walls may be letters, so a word needs some other letter.
_WORD = re.compile(r"(?i)[^\W\d_sgeox][^\W\d_]|[^\W\d_][^\W\d_sgeox]")
_STRING = re.compile(r"""[ \[({+]*+["'](.*)["']""")
_STRING_END = re.compile(r"[ ,;+\\\])}]*")
_SLASHES = re.compile(r" *+//+")
_COMMENT_MARK = re.compile(r" *+[#*;%]{1,3}(?= |$)")
_LEVEL_WALL = re.compile("[─━═╴╵╶╷╸╹╺╻]")
_FRAME_SIDES = "#*|│┃║█"


def has_word(text: str) -> bool:
    return bool(_WORD.search(text))


def indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())


def extent(line: Line) -> tuple[int, int]:
    """The indexes of a line's first and last characters."""
    return indent(line), len(line.text) - 1


def commonest(values: Iterable[int], tie: Callable[[Iterable[int]], int] = min) -> int:
    """What most lines agree on, so that a slip is reported where it is."""
    counts = Counter(values)
    most = max(counts.values())
    return tie(value for value, count in counts.items() if count == most)


def unwrapped(lines: Iterable[Line]) -> list[Line]:
    """Without what holds a drawing in a program: the quotes of strings, and `//`."""
    return [line for line in map(_unwrap, lines) if line.text]


def _unwrap(line: Line) -> Line:
    text = line.text.removesuffix('"""').removesuffix("'''").removesuffix("```")
    if (found := _STRING.match(text)) and _STRING_END.fullmatch(text, found.end()):
        text = " " * found.start(1) + found[1].removesuffix("\\n")
    return _blank(Line(line.number, text.rstrip()), _SLASHES)


def uncommented(lines: Iterable[Line]) -> list[Line]:
    """Without the `#` or `*` of a comment, for the styles in which neither is a wall."""
    return [bare for line in lines if (bare := _blank(line, _COMMENT_MARK)).text]


def _blank(line: Line, prefix: re.Pattern[str]) -> Line:
    found = prefix.match(line.text)
    if not found:
        return line
    return Line(line.number, (" " * found.end() + line.text[found.end() :]).rstrip())


def without_banners(lines: list[Line]) -> list[Line]:
    """Words in a frame, or a table of them, are notes however much they look like walls."""
    framed: set[int] = set()
    above = None
    for index, line in enumerate(lines):
        if _is_frame_edge(line):
            if above is not None and _is_banner(lines[above : index + 1]):
                framed.update(range(above, index + 1))
            above = index
    return [line for index, line in enumerate(lines) if index not in framed]


def _is_frame_edge(line: Line) -> bool:
    text = line.text.lstrip()
    if text[0] in _FRAME_SIDES:
        return len(text) > 2 and not text.strip(text[0])
    return len(text) > 2 and " " not in text and not has_word(text)


def _is_banner(lines: list[Line]) -> bool:
    inside = [line.text.lstrip() for line in lines[1:-1]]
    return (
        all(text[0] in _FRAME_SIDES and text[-1] in _FRAME_SIDES for text in inside)
        and all(has_word(text) or not text[1:-1].strip() for text in inside)
        and any(map(has_word, inside))
        and not any(map(_LEVEL_WALL.search, inside))
        and extent(lines[0]) == extent(lines[-1])
    )


def find_figure(
    lines: list[Line], is_row: Callable[[str], bool], trim: Callable[[Figure], Figure]
) -> Figure:
    """From the drawing's first line to its last, with any broken lines between.

    `trim` takes the rules and underlines off a run of rows, and leaves nothing of one that is no
    drawing.
    """
    rows = [is_row(line.text) for line in lines]
    parts = [part for run in _runs(lines, rows) if (part := trim(run))]
    if not parts:
        return []
    first, last = lines.index(parts[0][0]), lines.index(parts[-1][-1])

    # A broken line must not pass for a note, leaving a smaller maze.
    def reach(edge: int, step: int) -> int:
        def continues(index: int) -> bool:
            is_there = 0 <= index < len(lines) and rows[index]
            return is_there and extent(lines[index]) == extent(lines[edge])

        index = edge + 2 * step
        if not (continues(index) and _is_spoilt_row(*lines[min(edge, index) :][:3])):
            return edge
        while continues(index + step):
            index += step
        return index

    return lines[reach(first, -1) : reach(last, 1) + 1]


def _runs(lines: list[Line], rows: list[bool]) -> Iterator[Figure]:
    run: Figure = []
    for line, is_row in zip(lines, rows, strict=True):
        if is_row:
            run.append(line)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _is_spoilt_row(above: Line, line: Line, below: Line) -> bool:
    if above.number + below.number != 2 * line.number:
        return False
    text = line.text.lstrip()
    signs = set(above.text + below.text + _FRAME_SIDES + " 0")
    is_framed = text[0] in signs and text[-1] in signs and extent(line) == extent(above)
    return is_framed or 3 * sum(map(text.count, signs)) >= 2 * len(text) > 4


def spacing(figure: Sequence[Line]) -> int:
    """From one line's number to the next: 2 if pasting put a blank line after each."""
    steps = [below.number - above.number for above, below in pairwise(figure)]
    return max(1, min(steps)) if len(steps) > 1 else 1


def with_open_row(figure: Figure) -> Figure:
    """Puts back a row of tiles that is blank because it runs from the entrance to the exit."""
    borders = figure[0].text.lstrip() + figure[-1].text.lstrip()
    if len(figure) % 2 or " " in borders or len({extent(line) for line in figure}) > 1:
        return figure
    step = spacing(figure)
    for index in range(1, len(figure), 2):
        above, below = figure[index - 1 : index + 1]
        is_joined = " " in above.text.lstrip() + below.text.lstrip()
        if below.number - above.number >= 2 * step and (is_joined or len(figure) == 2):
            return [*figure[:index], Line(above.number + step, ""), *figure[index:]]
    return figure
