"""A JSON file whose values know their place in it, so that a refusal can name that place."""

import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from carom_tools.errors import InputError
from carom_tools.levels.maps.source import Source

_MAX_BYTES = 16 * 1024 * 1024
_MAX_SHOWN = 40  # Characters of a value that a message quotes.


class _Number(float):
    """Any JSON number, however long, with the text that it was written as."""

    def __init__(self, text: str) -> None:
        self.text = text


@dataclass(frozen=True)
class Value:
    """`data` as it stands at `place`, such as `balls[2] vx`."""

    source: Source
    place: str
    data: object

    def part(self, place: str, data: object) -> "Value":
        return Value(self.source, place, data)

    def refusal(self, need: str) -> InputError:
        return self.source.error(f"{self.place} must be {need}, not {shown(self.data)}")

    def number(self, low: float, high: float, unit: str = "") -> float:
        # Written so that NaN fails too.
        if not (isinstance(self.data, float) and low <= self.data <= high):
            raise self.refusal(f"a number from {low:g} to {high:g} {unit}".rstrip())
        return self.data

    def whole_number(self, low: int, high: int) -> int:
        data = self.data
        if not (isinstance(data, float) and low <= data <= high and data.is_integer()):
            raise self.refusal(f"a whole number from {low} to {high}")
        return int(data)

    def flag(self) -> bool:
        if not isinstance(self.data, bool):
            raise self.refusal("true or false")
        return self.data

    def items(self, need: str) -> "list[Value]":
        if not isinstance(self.data, list):
            raise self.refusal(need)
        return [self.part(f"{self.place}[{index}]", item) for index, item in enumerate(self.data)]

    def vector(self, *names: str, **optional: float) -> "list[Value]":
        """The items of a list with one for each of `names`, which may go on with the `optional`."""
        every = [*names, *optional]
        if not (isinstance(self.data, list) and len(names) <= len(self.data) <= len(every)):
            need = f"a list of {len(names)} numbers, [{', '.join(names)}]"
            if optional:
                need += f", or of {len(every)} with {' and '.join(optional)}"
            raise self.refusal(need)
        defaults = list(optional.values())[len(self.data) - len(names) :]
        pairs = zip(every, self.data + defaults, strict=True)
        return [self.part(f"{self.place} {name}", item) for name, item in pairs]


def load(path: Path, place: str) -> Value:
    """The whole of a file, to be called `place`. Every number in it is a float."""
    try:
        with path.open("rb") as file:
            source = Source(path, file.read(_MAX_BYTES + 1))
    except OSError as error:
        raise InputError(f"{path}: cannot read: {error.strerror}") from error
    if len(source.data) > _MAX_BYTES:
        raise source.error(f"the file is larger than the limit of {_MAX_BYTES >> 20} MiB")
    if not source.text.strip():
        raise source.error("the file is empty")

    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        for key, count in Counter(key for key, _ in pairs).items():
            if count > 1:
                raise source.error(f"the key {shown(key)} is given more than once")
        return dict(pairs)

    try:
        data = json.loads(
            source.text,
            object_pairs_hook=without_repeats,
            parse_int=_Number,
            parse_float=_Number,
            parse_constant=_Number,
        )
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise source.error(f"this is not JSON: {cause}", error.lineno, error.colno) from error
    except RecursionError as error:
        raise source.error("the brackets are nested too deeply") from error
    return Value(source, place, data)


def shown(data: object) -> str:
    """A value in a few words that are safe to print."""
    if isinstance(data, list):
        return f"a list of {len(data)}" if data else "an empty list"
    if isinstance(data, dict):
        return "an object"
    text = data.text if isinstance(data, _Number) else json.dumps(data)
    return text if len(text) <= _MAX_SHOWN else f"{text[:_MAX_SHOWN]}..."
