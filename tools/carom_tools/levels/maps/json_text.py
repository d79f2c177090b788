"""JSON as people paste it, and the place in the file of any value in it."""

import json
import re
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from carom_tools.levels.maps.source import Source, place_in

# The keys and indexes that lead to a value.
Steps = Sequence[str | int]

STRING = r'"(?:[^"\\]++|\\.)*+"'
# What Python and word processors make of quotes.
_QUOTES = str.maketrans("'\u2018\u2019\u201c\u201d", '"""""')
_LOOSE = re.compile(rf"{STRING}|//[^\n]*+|;|,(?=\s*+[\]}}])|\"[\s\S]*+")
_BETWEEN = re.compile(r"[\s,:]*+")


def with_plain_quotes(text: str) -> str:
    return text if '"' in text else text.translate(_QUOTES)


class JsonText:
    """The value at `start`. It may have `//` comments, last commas, and semicolons for commas."""

    def __init__(self, source: Source, text: str, start: int) -> None:
        self.source = source
        self.text = text[:start] + _LOOSE.sub(_tidy, text[start:])
        self.start = start

    def decode(self, make_object: Callable[[list[tuple[str, Any]]], object]) -> tuple[object, int]:
        """The value, and where it ends."""
        decoder = json.JSONDecoder(object_pairs_hook=make_object, strict=False)
        try:
            return decoder.raw_decode(self.text, self.start)
        except json.JSONDecodeError as error:
            cause = f"broken JSON: {error.msg}"
            raise self.source.error(cause, error.lineno, error.colno) from error
        except (ValueError, RecursionError) as error:
            cause = "broken JSON: nested too deeply, or a number is too long"
            raise self.source.error(cause, *self.place(())) from error

    def place(self, steps: Steps, start: int | None = None) -> tuple[int, int]:
        """The line and column that `steps` lead to, or of the last value found on the way."""
        at = self.start if start is None else start
        for step in steps:
            member = self._member(at, step)
            if member is None:
                break
            at = member
        return place_in(self.text, at)

    def _member(self, at: int, step: str | int) -> int | None:
        opening = self.text[at]
        if opening == '"' and isinstance(step, int):
            return at + 1 + step
        if opening not in "[{":
            return None
        decode = json.JSONDecoder(strict=False).raw_decode
        at += 1
        for index in count():
            at = self._skip(at)
            if self.text[at] in "]}":
                break
            name: str | int = index
            if opening == "{":
                key, at = decode(self.text, at)
                name, at = key.lower(), self._skip(at)
            if name == step:
                return at
            _, at = decode(self.text, at)
        return None

    def _skip(self, at: int) -> int:
        found = _BETWEEN.match(self.text, at)
        return found.end() if found else at


def _tidy(found: re.Match[str]) -> str:
    """As long as what it replaces, so that all else keeps its place."""
    token = found[0]
    return token if token[0] == '"' else "," if token == ";" else " " * len(token)
