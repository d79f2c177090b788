"""The checks that the firmware makes on arguments, with its words and exception types."""

from typing import Any, TypeVar

_Kind = TypeVar("_Kind")


def of_type(value: object, kind: type[_Kind], name: str) -> _Kind:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    return value


def integer(value: object) -> int:
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    return int(value)


def in_range(value: object, low: int, high: int, name: str) -> int:
    if not low <= (number := integer(value)) <= high:
        raise ValueError(f"{name} must be {low}-{high}")
    return number


def at_least(value: object, low: int, name: str) -> int:
    if (number := integer(value)) < low:
        raise ValueError(f"{name} must be >= {low}")
    return number


def buffer_of(value: Any, *, writable: bool = False) -> memoryview:  # noqa: ANN401
    try:
        view = memoryview(value.encode() if isinstance(value, str) else value)
    except TypeError:
        view = None
    if view is None or (writable and view.readonly):
        raise TypeError("object with buffer protocol required")
    return view
