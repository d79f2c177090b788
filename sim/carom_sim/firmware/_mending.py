"""Ways to change one device's copy of a Blinka class in place.

A subclass will not do: Blinka draws three times faster when its types are exactly its own.
"""

# ruff: noqa: ANN401 (these take whatever device code passes)

import re
import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType, SimpleNamespace
from typing import Any

from carom_sim.language.sources import is_device_frame

_FIRMWARE = frozenset(("bitmaptools", "busdisplay", "displayio", "firmware", "vectorio"))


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
        kind = type(self)
        if is_device_frame(sys._getframe(1)):
            if kind is blinka_class or kind.__module__.startswith("firmware."):
                if not isinstance(getattr(blinka_class, name, None), property):
                    raise AttributeError(
                        f"can't set attribute '{name}' of a {blinka_class.__name__}"
                    )
            elif name in _private_names(blinka_class) and _TwoValues.store(self, name, value):
                return
        object.__setattr__(self, name, value)

    blinka_class.__setattr__ = set_attribute


@cache
def _private_names(blinka_class: type) -> frozenset[str]:
    """Those that its code uses. The core's classes have none, so a subclass may take any."""
    members = (member for kind in blinka_class.__mro__ for member in vars(kind).values())
    functions = (member.fget if isinstance(member, property) else member for member in members)
    codes = (function.__code__ for function in functions if isinstance(function, FunctionType))
    return frozenset(name for code in codes for name in code.co_names if re.match("_[a-z]", name))


class _TwoValues:
    """An attribute, such as `_x`, that has one value for Blinka and another for a subclass."""

    def __init__(self, name: str) -> None:
        self._name, self._own_name = name, f"own {name}"

    @classmethod
    def store(cls, owner: object, name: str, value: object) -> bool:
        """Set the subclass's value. False if its class has another use for the name."""
        if not hasattr(type(owner), name):
            setattr(type(owner), name, cls(name))
        attribute = getattr(type(owner), name)
        if isinstance(attribute, cls):
            vars(owner)[attribute._own_name] = value
        return isinstance(attribute, cls)

    def __get__(self, owner: object, _kind: type | None = None) -> object:
        if owner is None:
            return self
        package = sys._getframe(1).f_globals.get("__name__", "").partition(".")[0]
        try:
            return vars(owner)[self._name if package in _FIRMWARE else self._own_name]
        except KeyError:
            raise AttributeError(f"object has no attribute '{self._name}'") from None

    def __set__(self, owner: object, value: object) -> None:
        vars(owner)[self._name] = value
