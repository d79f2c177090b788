"""A board's classes, which ask less of a program than CPython's do."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import builtins
from functools import partial
from types import CodeType
from typing import Any


def build_class(*arguments: Any, metaclass: Any = type, **options: Any) -> Any:
    """A class that has no `__init__` ignores the arguments of a call."""
    maker = partial(_ignoring_slots, metaclass)
    made: Any = builtins.__build_class__(*arguments, metaclass=maker, **options)
    if made.__init__ is object.__init__ and made.__new__ is object.__new__:

        def new(kind: Any, /, *values: Any, **named: Any) -> Any:
            following = super(made, kind).__new__
            is_plain = following is object.__new__
            return following(kind) if is_plain else following(kind, *values, **named)

        made.__new__ = staticmethod(new)
    return made


def _ignoring_slots(metaclass: Any, name: str, bases: Any, body: Any, /, **options: Any) -> Any:
    """To a board `__slots__` is an attribute like any other."""
    slots = body.pop("__slots__", None)
    made = metaclass(name, bases, body, **options)
    if slots is not None:
        made.__slots__ = slots
    return made


def without_mangling(code: CodeType, prefixes: tuple[str, ...] = ()) -> CodeType:
    """Inside `class Foo`, CPython turns the name `__x` into `_Foo__x`. A board does not."""
    if "__qualname__" in code.co_names and "__module__" in code.co_names:  # It is a class's body.
        prefixes = (f"_{code.co_name.lstrip('_')}__",)
    names = tuple(
        name[len(prefixes[0]) - 2 :] if name.startswith(prefixes) else name
        for name in code.co_names
    )
    constants = tuple(
        without_mangling(constant, prefixes) if isinstance(constant, CodeType) else constant
        for constant in code.co_consts
    )
    return code.replace(co_names=names, co_consts=constants)
