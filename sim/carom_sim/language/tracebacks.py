"""Tracebacks with only the device's frames, and the board's `traceback` module."""

# ruff: noqa: ANN401 (these take whatever device code passes)

import sys
import traceback
from collections.abc import Mapping
from types import TracebackType
from typing import Any

from carom_sim.language.errors import raise_as_on_board
from carom_sim.language.sources import is_device_frame

# With this for its instruction, an entry gets no ^^^ marks. They could be in the wrong columns, as
# the drive's copy of a library keeps only the line numbers of its source.
_NO_INSTRUCTION = -1


def drop_simulator_frames(error: BaseException, seen: frozenset[int] = frozenset()) -> None:
    """Take them out of the tracebacks of `error` and of the exceptions that led to it."""
    entries = list(traceback.walk_tb(error.__traceback__))
    kept, callee = None, None
    for frame, line in reversed(entries):
        # The call that changed the error's type is not in the program's source.
        if is_device_frame(frame) and callee is not raise_as_on_board.__code__:
            kept = TracebackType(kept, frame, _NO_INSTRUCTION, line)
        callee = frame.f_code
    error.__traceback__ = kept
    seen |= {id(error)}
    for link in ("__cause__", "__context__"):
        earlier = getattr(error, link)
        if earlier is None or id(earlier) in seen:
            continue
        was_raised = earlier.__traceback__ is not None
        drop_simulator_frames(earlier, seen)
        if was_raised and earlier.__traceback__ is None:  # It never left the simulator.
            setattr(error, link, None)


def board_functions(board_names: Mapping[str, str]) -> dict[str, Any]:
    """`board_names` gives the `__file__` of each source that has been compiled."""

    def format_exception(*arguments: Any, **options: Any) -> list[str]:
        """A program may draw this text or search it, so it has the board's names for files."""
        text = "".join(_format(*arguments, **options))
        for source, name in board_names.items():
            text = text.replace(f'"{source}"', f'"{name}"')
        return text.splitlines(keepends=True)

    return {"format_exception": format_exception, "print_exception": _print_exception}


def _print_exception(*arguments: Any, file: Any = None, **options: Any) -> None:
    """A board has one console, and the simulator's is standard output."""
    (file or sys.stdout).write("".join(_format(*arguments, **options)))


def _format(
    error: Any, /, value: Any = None, tb: Any = None, limit: int | None = None, chain: bool = True
) -> list[str]:
    """The older form of the call gives the type, the exception and its traceback."""
    error = error if value is None else value
    if not isinstance(error, BaseException):
        raise TypeError("invalid exception")
    drop_simulator_frames(error)
    return traceback.format_exception(error, limit=limit, chain=chain)
