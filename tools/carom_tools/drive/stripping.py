"""Takes out of source what a board would read only to throw away. Every line keeps its number."""

import ast
import io
import re
import tokenize
import warnings
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

_NOTICE = re.compile(r"SPDX-|copyright|licen[cs]e|©", re.IGNORECASE)
_LOOKS_AT_ITSELF = re.compile(rb"__doc__|__annotations__")
_BLOCKS = ("body", "orelse", "finalbody")


class _Cut(NamedTuple):
    """Replaces the characters from `start` to `end`."""

    start: int
    end: int
    text: str


@lru_cache(maxsize=512)
def strip(source: bytes) -> bytes:
    """`source` without docstrings, comments, annotations and `if TYPE_CHECKING` blocks.

    A board keeps no docstring and evaluates no annotation, so the program does what it did before.
    Whatever might change it is left in, and so are licence notices. Source that does not parse is
    left alone, so that running it says why.
    """
    if _LOOKS_AT_ITSELF.search(source):
        return source
    try:
        # The line ends become \n, so a checkout on Windows gives the same bytes.
        text = io.TextIOWrapper(io.BytesIO(source), "utf-8-sig").read()
        with warnings.catch_warnings(action="ignore"):
            stripped = _apply(sorted(_Finder(text).cuts()), text)
            # Not every cut leaves valid source: one example is a comment after a backslash.
            compile(stripped, "stripped", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, tokenize.TokenError):
        return source
    return stripped.encode()


def _apply(cuts: list[_Cut], text: str) -> str:
    pieces, done = [], 0
    for cut in cuts:
        if cut.start >= done:  # Otherwise it is a comment within the last cut.
            pieces += [text[done : cut.start], cut.text]
            done = cut.end
    return "".join([*pieces, text[done:]])


class _Finder:
    """Finds what to cut from one file. Places are counted in characters from its start."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tree = ast.parse(text)
        self._type_blocks = set(_type_blocks(self._tree))
        self._lines = text.split("\n")
        self._line_starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._comments: list[tokenize.TokenInfo] = []
        self._operators: list[tuple[int, str]] = []
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            if token.type == tokenize.COMMENT:
                self._comments.append(token)
            elif token.type == tokenize.OP:
                self._operators.append((self._token_start(token), token.string))

    def cuts(self) -> Iterator[_Cut]:
        yield from self._comment_cuts()
        yield from self._cuts_within(self._tree, in_function=False)

    def _comment_cuts(self) -> Iterator[_Cut]:
        # A notice may run over several lines, of which only one says what it is.
        for _, run in groupby(enumerate(self._comments), lambda pair: pair[1].start[0] - pair[0]):
            comments = [comment for _, comment in run]
            if not any(_NOTICE.search(comment.string) for comment in comments):
                for comment in comments:
                    start = self._token_start(comment)
                    yield _Cut(self._before_spaces(start), start + len(comment.string), "")

    def _cuts_within(self, node: ast.AST, in_function: bool) -> Iterator[_Cut]:
        in_function |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        yield from map(self._annotation_cut, filter(_is_inert, _annotations(node)))
        for part in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            yield from self._cuts_within(part, in_function)
        for block in (getattr(node, field, []) for field in _BLOCKS):
            idle = [_is_idle(statement, in_function) for statement in block]
            needs_pass = node is not self._tree and all(idle)
            for statement, is_idle in zip(block, idle, strict=True):
                if is_idle or statement in self._type_blocks:
                    yield self._statement_cut(statement, needs_pass and statement is block[0])
                else:
                    yield from self._cuts_within(statement, in_function)

    def _statement_cut(self, statement: ast.stmt, needs_pass: bool) -> _Cut:
        start, end = self._span(statement)
        breaks = self._text.count("\n", start, end)
        before = self._text[self._line_starts[statement.lineno - 1] : start]
        after = self._text[end : self._line_starts[statement.lineno + breaks]]
        if after.lstrip().startswith((";", "\\")):
            return _Cut(start, end, "pass" + " \\\n" * breaks)
        if needs_pass or before.strip():
            return _Cut(start, end, "pass" + "\n" * breaks)
        return _Cut(self._before_spaces(start), end, "\n" * breaks)

    def _annotation_cut(self, annotation: ast.expr) -> _Cut:
        """From the `:` or `->` to the last of any brackets around the annotation."""
        start, end = self._span(annotation)
        sign = bisect_left(self._operators, (start, "")) - 1
        closer = bisect_left(self._operators, (end, ""))
        while self._operators[sign][1] == "(":
            end = self._operators[closer][0] + 1
            sign, closer = sign - 1, closer + 1
        start = self._before_spaces(self._operators[sign][0])
        return _Cut(start, end, " \\\n" * self._text.count("\n", start, end))

    def _span(self, node: ast.stmt | ast.expr) -> tuple[int, int]:
        assert node.end_lineno is not None
        assert node.end_col_offset is not None
        return (
            self._place(node.lineno, node.col_offset),
            self._place(node.end_lineno, node.end_col_offset),
        )

    def _place(self, line: int, byte: int) -> int:
        """The tree counts columns in bytes, though the tokenizer counts characters."""
        return self._line_starts[line - 1] + len(self._lines[line - 1].encode()[:byte].decode())

    def _token_start(self, token: tokenize.TokenInfo) -> int:
        return self._line_starts[token.start[0] - 1] + token.start[1]

    def _before_spaces(self, place: int) -> int:
        while place and self._text[place - 1] in " \t":
            place -= 1
        return place


def _is_idle(statement: ast.stmt, in_function: bool) -> bool:
    """Whether a board does nothing for this statement."""
    match statement:
        case ast.Expr(ast.Constant(str(text))):
            return not _NOTICE.search(text)
        case ast.AnnAssign(target=ast.Name(), value=None):
            return not in_function  # In a function, `name: int` makes the name local.
    return False


def _is_inert(annotation: ast.expr) -> bool:
    """Even if it never runs, `yield` makes its function a generator and `:=` makes a name local."""
    effects = ast.Yield | ast.YieldFrom | ast.NamedExpr
    return not any(isinstance(node, effects) for node in ast.walk(annotation))


def _type_blocks(module: ast.Module) -> Iterator[ast.stmt]:
    """Each `if TYPE_CHECKING:` that cannot run, as it comes straight after the name is set False.

    Only those at the top level count. In a function, even a block that never runs decides which
    names are local. A board's parser also takes up a `const` wherever it stands.
    """
    for pair in pairwise(module.body):
        match pair:
            case (
                ast.Assign([ast.Name("TYPE_CHECKING")], ast.Constant(False)),
                ast.If(ast.Name("TYPE_CHECKING"), orelse=[]) as block,
            ) if not any(getattr(node, "id", None) == "const" for node in ast.walk(block)):
                yield block


def _annotations(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.AnnAssign(value=None | ast.Call(ast.Name("const"))):
            # Without its annotation, a `const` would be folded and might no longer be a global.
            return []
        case ast.AnnAssign():
            return [node.annotation]
        case ast.FunctionDef(args=args) | ast.AsyncFunctionDef(args=args):
            parameters = (*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg)
            found = [parameter.annotation for parameter in parameters if parameter]
            return [annotation for annotation in (*found, node.returns) if annotation]
    return []
