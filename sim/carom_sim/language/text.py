"""How a board writes a value as text, where that differs from CPython."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import re
from collections import OrderedDict
from collections.abc import Callable
from types import FunctionType
from typing import Any

from carom_sim.hardware.os_errors import ERROR_MESSAGES

_PRECISION = re.compile(r"\.\d+(?=[bdoxX]?$)")


class _Text:
    """Each of its two forms is made only when asked for, since one may be built from the other."""

    def __init__(self, plain: Callable[[], str], written: Callable[[], str]) -> None:
        self._plain, self._written = plain, written

    def __str__(self) -> str:
        return self._plain()

    def __repr__(self) -> str:
        return self._written()

    def __format__(self, specification: str) -> str:
        return format(str(self), specification)


class _Integer(int):
    def __format__(self, specification: str) -> str:
        """A board ignores a precision that is given for an int."""
        return int.__format__(self, _PRECISION.sub("", specification))


def shown(value: Any) -> Any:
    """A stand-in that CPython writes as a board writes `value`. Most values are their own."""
    kind = type(value)
    if kind in (str, int, float):
        return value
    if kind in (list, tuple):
        return kind(map(shown, value))
    if kind is dict:
        return {key: shown(item) for key, item in value.items()}
    if kind is OrderedDict:
        return _text(f"OrderedDict({shown(dict(value))!r})")
    if kind is type:
        return _text(f"<class '{value.__name__}'>")
    return _exception(value) if isinstance(value, BaseException) else value


def formatted(value: Any) -> Any:
    """Like `shown`, for a value that is given to a format specification."""
    return _Integer(value) if type(value) is int else shown(value)


def board_print(*values: Any, **options: Any) -> None:
    print(*map(shown, values), **options)


def board_repr(value: Any, /) -> str:
    return repr(shown(value))


def board_format(template: str | bytes, /, *values: Any, **named: Any) -> str | bytes:
    if isinstance(template, bytes):
        return str(board_format(template.decode(), *values, **named)).encode()
    return template.format(*map(formatted, values), **{k: formatted(v) for k, v in named.items()})


def _text(text: str) -> _Text:
    return _Text(lambda: text, lambda: text)


def _exception(error: BaseException) -> _Text:
    kind, arguments = type(error), shown(error.args)
    has_own_str = isinstance(kind.__str__, FunctionType) or isinstance(error, SyntaxError)
    has_own_repr = isinstance(kind.__repr__, FunctionType)
    return _Text(
        lambda: str(error) if has_own_str else _message(kind, arguments),
        lambda: repr(error) if has_own_repr else f"{kind.__name__}{arguments!r}",
    )


def _message(kind: type, arguments: tuple[Any, ...]) -> str:
    match arguments:
        case (int(number), *details) if kind is OSError and len(details) < 2:
            if message := ERROR_MESSAGES.get(number):
                more = [str(detail) for detail in details if detail != message]
                return ": ".join([f"[Errno {number}] {message}", *more])
    return repr(arguments) if len(arguments) > 1 else "".join(map(str, arguments))
