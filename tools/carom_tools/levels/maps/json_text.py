"""JSON as people paste it, and the place in the file of any value in it."""

import json
import re
from collections.abc import Sequence
from functools import cached_property

import json_source_map

from carom_tools.levels.maps.source import Place, Source, place_in

# The keys and indexes that lead to a value.
Steps = Sequence[str | int]

# What Python and word processors make of quotes.
_QUOTES = str.maketrans("'\u2018\u2019\u201c\u201d", '"""""')
_LOOSE = re.compile(r'("(?:[^"\\]++|\\.)*+"?)|//[^\n]*+|;|,(?=\s*+[\]}])')
# To place every value of a longer text would take many seconds.
_MOST_PLACED_CHARACTERS = 300_000


def with_plain_quotes(text: str) -> str:
    return text if '"' in text else text.translate(_QUOTES)


class JsonText:
    """The `value` from `start` to `end`, with its keys in lower case.

    It may have `//` comments, last commas, and semicolons for commas.
    """

    def __init__(self, source: Source, text: str, start: int) -> None:
        self.source = source
        self.text = text[:start] + _LOOSE.sub(_tidy, text[start:])
        self.repeated_keys: list[str] = []
        self._start = start
        decoder = json.JSONDecoder(object_pairs_hook=self._object, strict=False)
        try:
            self.value, self.end = decoder.raw_decode(self.text, start)
        except json.JSONDecodeError as error:
            raise source.error(f"broken JSON: {error.msg}", error.lineno, error.colno) from error
        except (ValueError, RecursionError) as error:
            cause = "broken JSON: nested too deeply, or a number is too long"
            raise source.error(cause, *place_in(text, start)) from error

    def place(self, steps: Steps) -> Place:
        """The line and column that `steps` lead to, or of the last value found on the way."""
        for count in range(len(steps), -1, -1):
            at = self._offsets.get("".join(f"/{step}" for step in steps[:count]))
            if at is not None:
                if self.text[at] == '"' and steps[count:] and isinstance(steps[count], int):
                    at += 1 + int(steps[count])
                return place_in(self.text, at)
        return None, None

    @cached_property
    def _offsets(self) -> dict[str, int]:
        text = self.text[self._start : self.end]
        try:
            places = json_source_map.calculate(text) if len(text) <= _MOST_PLACED_CHARACTERS else {}
        except (json_source_map.errors.BaseError, RecursionError):
            return {}
        return {path.lower(): self._start + at.value_start.position for path, at in places.items()}

    def _object(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        fields: dict[str, object] = {}
        for key, value in pairs:
            self.repeated_keys += [key] * (key.lower() in fields)
            fields[key.lower()] = value
        return fields


def _tidy(found: re.Match[str]) -> str:
    """As long as what it replaces, so that all else keeps its place. Strings stay as they are."""
    return found[1] or ("," if found[0] == ";" else " " * len(found[0]))
