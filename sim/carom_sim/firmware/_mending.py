"""Ways to change one device's copy of a Blinka class in place.

A subclass will not do: Blinka draws three times faster when its types are exactly its own.
"""

# ruff: noqa: ANN401 (these take whatever device code passes)

import sys
from collections.abc import Callable
from types import FunctionType, SimpleNamespace
from typing import Any

from carom_sim.compiler import DRIVE_PREFIX


def original(blinka_class: type) -> Any:
    """The class's members as they are now, for their replacements to call."""
    return SimpleNamespace(**vars(blinka_class))


def mends(blinka_class: type) -> Callable[[type], None]:
    """Decorates a class whose methods and properties are to replace Blinka's."""

    def mend(replacements: type) -> None:
        for name, member in vars(replacements).items():
            if isinstance(member, FunctionType):
                member.__qualname__ = f"{blinka_class.__name__}.{name}"  # For error messages.
            if isinstance(member, FunctionType | property):
                setattr(blinka_class, name, member)

    return mend


def convert(blinka_class: type, name: str, converter: Callable[[Any, str], object]) -> None:
    """Pass whatever is assigned to a property through `converter(value, name)`."""
    blinkas = getattr(blinka_class, name)

    def assign(self: object, value: object) -> None:
        blinkas.fset(self, converter(value, name))

    setattr(blinka_class, name, property(blinkas.fget, assign))


def truth(value: object, _name: str) -> bool:
    return bool(value)


def seal(blinka_class: Any) -> None:
    """Let device code set only properties. As on a board, its own subclasses stay open."""

    def set_attribute(self: object, name: str, value: object) -> None:
        if (
            sys._getframe(1).f_code.co_filename.startswith(DRIVE_PREFIX)
            and (type(self) is blinka_class or type(self).__module__.startswith("firmware."))
            and not isinstance(getattr(blinka_class, name, None), property)
        ):
            raise AttributeError(f"can't set attribute '{name}' of a {blinka_class.__name__}")
        object.__setattr__(self, name, value)

    blinka_class.__setattr__ = set_attribute
