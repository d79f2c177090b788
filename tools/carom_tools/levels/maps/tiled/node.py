"""An XML element or a JSON object of a Tiled file, whose values are checked as they are read."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from carom_tools.errors import InputError
from carom_tools.levels.maps.json_text import JsonText
from carom_tools.levels.maps.source import Place, Source

Fields = dict[str, Any]

# The field in which an XML element keeps its line. All other keys are in lower case.
LINE = "Line"
_MAX_NUMBER = 1 << 32


@dataclass
class Node:
    """Each getter gives a sound value, or an error with its place.

    A default of None means that the field must be there. In `json`, `steps` lead to the node.
    """

    source: Source
    fields: Fields
    json: JsonText | None = None
    steps: tuple[str | int, ...] = ()

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def text(self, key: str, default: str | None = "") -> str:
        value = self._get(key, default)
        if not isinstance(value, str):
            raise self._wrong(key, "text")
        # JSON can spell half a character, which no pack could hold.
        return value.encode(errors="replace").decode()

    def number(self, key: str, default: float | None = 0) -> float:
        try:
            number = float(self._get(key, default))
        except (TypeError, ValueError, OverflowError):
            number = math.nan
        if not abs(number) < _MAX_NUMBER:
            raise self._wrong(key, "a number of up to 32 bits")
        return number

    def integer(self, key: str, default: int | None = None, least: int | None = 0) -> int:
        number = self.number(key, default)
        if not number.is_integer() or (least is not None and number < least):
            raise self._wrong(key, "a whole number" + f" from {least} up" * (least is not None))
        return int(number)

    def flag(self, key: str, default: bool) -> bool:
        value = self._get(key, default)
        if value not in (True, False, "1", "0", "true", "false"):
            raise self._wrong(key, "true or false")
        return value in (True, "1", "true")

    def child(self, key: str) -> "Node":
        """An empty node if there is none."""
        value = self.fields.get(key, {})
        if not isinstance(value, dict):
            raise self._wrong(key, "an object")
        return Node(self.source, value, self.json, (*self.steps, key))

    def children(self, key: str) -> "list[Node]":
        items = self.fields.get(key, [])
        if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
            raise self._wrong(key, "a list of objects")
        return [Node(self.source, x, self.json, (*self.steps, key, i)) for i, x in enumerate(items)]

    def properties(self) -> "Iterator[tuple[str, str | None, Node]]":
        """Each custom property's name in lower case, and its text. A class or a list has none."""
        if isinstance(table := self.fields.get("properties"), dict):
            # Before Tiled 1.2, JSON held them as one object.
            nodes = [replace(self, fields={"name": key, "value": table[key]}) for key in table]
        else:
            nodes = self.children("properties")
        for node in nodes:
            value = node.fields.get("value", "")
            text = node.text("value").strip() if isinstance(value, str) else None
            if isinstance(value, int | float):
                text = str(value).lower().removesuffix(".0")
            yield node.text("name", None).strip().lower(), text, node

    def property_texts(self) -> dict[str, str]:
        return {key: text for key, text, _ in self.properties() if text is not None}

    def class_name(self) -> str:
        """Tiled 1.9 calls it class; all other versions call it type."""
        return self.text("class") or self.text("type")

    def place(self, *steps: str | int) -> Place:
        """`steps` lead to a value, which in JSON may be far from the opening brace."""
        if self.json:
            line, column = self.json.place((*self.steps, *steps))
            return line, column if steps else None
        return self.fields.get(LINE), None

    def error(self, cause: str, *steps: str | int) -> InputError:
        return self.source.error(cause, *self.place(*steps))

    def warn(self, cause: str) -> None:
        self.source.warn(cause, *self.place())

    def _get(self, key: str, default: object) -> Any:  # noqa: ANN401
        if key not in self.fields and default is None:
            raise self.error(f"{key!r} is missing")
        return self.fields.get(key, default)

    def _wrong(self, key: str, wanted: str) -> InputError:
        value = self.fields[key]
        found = "" if isinstance(value, dict | list) else f", not {ascii(value)[:40]}"
        return self.error(f"{key[:40]!r} must be {wanted}{found}", key)
