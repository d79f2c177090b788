"""All that CircuitPython keeps of MicroPython's own module."""

from typing import TypeVar

__all__ = ["const"]

_Value = TypeVar("_Value")


def const(value: _Value) -> _Value:
    return value
