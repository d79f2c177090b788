"""Reports an exception that ended the device code."""

from collections.abc import Callable
from itertools import groupby
from traceback import StackSummary, TracebackException
from types import FrameType

from carom_sim.language.errors import as_on_board
from carom_sim.language.sources import Sources
from carom_sim.language.tracebacks import drop_simulator_frames


class CrashError(Exception):
    """The device code raised `error`. The message is its traceback, as a user should read it."""

    def __init__(self, error: BaseException, sources: Sources) -> None:
        error = as_on_board(error)
        drop_simulator_frames(error)
        report = TracebackException.from_exception(error)
        _shorten(report, sources.is_library)
        super().__init__("".join(report.format()).rstrip())
        self.error = error
        self._sources = sources

    def is_in_library(self, frame: FrameType) -> bool:
        return self._sources.is_library(frame.f_code.co_filename)


class _ShortStack(StackSummary):
    """Counts the library calls that led to the user's code, and lists those that followed it."""

    is_library: Callable[[str], bool]

    def format(self, **_: object) -> list[str]:
        groups = groupby(self, lambda frame: self.is_library(frame.filename))
        runs = [(in_library, StackSummary(frames)) for in_library, frames in groups]
        lines = []
        for number, (in_library, frames) in enumerate(runs, start=1):
            if in_library and number < len(runs):
                plural = "s" if len(frames) > 1 else ""
                lines.append(f"  [{len(frames)} library call{plural} left out]\n")
            else:
                lines += frames.format()
        return lines


def _shorten(report: TracebackException, is_library: Callable[[str], bool]) -> None:
    report.stack = stack = _ShortStack(report.stack)
    stack.is_library = is_library
    for earlier in (report.__cause__, report.__context__):
        if earlier is not None:
            _shorten(earlier, is_library)
