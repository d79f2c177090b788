"""A game's own saved values. docs/saves.md has the format."""

from __future__ import annotations

import json

from micropython import const

from carom_draw import mistake

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from carom_kit._runner import Runner

    Value = TypeVar("Value")

_LONGEST_NAME = const(24)


class Saves:
    """Values that outlast the power. Their names belong to the game, so no other can meet them."""

    def __init__(self, runner: Runner, owner: str) -> None:
        self._runner = runner
        self._owner = owner

    def get(self, name: str, default: Value) -> Value:
        """The value that was put under `name`, or `default`."""
        data = self._runner.handheld.saves.get(self._full_name(name))
        return json.loads(data.decode()) if data else default

    def put(self, name: str, value: object) -> bool:
        """Save a number, string or bool, or a list or dict of those. It can take 0.1 s.

        If it cannot be written, the screen says "Not saved" and this returns False.
        """
        _check_value(value)
        return self._runner.save({self._full_name(name): json.dumps(value).encode()})

    def _full_name(self, name: str) -> str:
        # With no slash in a name, no two owners can make the same full name. The kit's own
        # names begin with a dot.
        is_short = isinstance(name, str) and 0 < len(name) <= _LONGEST_NAME
        if not is_short or "/" in name or name.startswith("."):
            raise mistake("saves", name)
        return self._owner + "/" + name


def _check_value(value: object) -> None:
    """A board's `json` would write anything at all, and then fail to read it."""
    if isinstance(value, dict) and all(isinstance(key, str) for key in value):
        value = list(value.values())
    if isinstance(value, (list, tuple)):
        for item in value:
            _check_value(item)
    elif not (
        value is None
        or isinstance(value, (bool, int, str))
        or (isinstance(value, float) and value - value == 0)  # Neither infinite nor NaN.
    ):
        raise mistake("put", value)
