"""Standard output and standard error, when they are closed or full, or a pipe's reader has gone."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast


class Stream:
    """Passes text on until that fails, and drops it from then on. `fault` is the failure.

    If the stream `is_needed`, a write after a fault raises BrokenPipeError to end the command.
    """

    def __init__(self, stream: TextIO | None, *, is_needed: bool) -> None:
        self.is_needed = is_needed
        self.fault: OSError | None = None
        self._is_closed = stream is None
        # This also takes the closed stream's number, which a file of the user's might get.
        self._stream = stream or open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
        if isinstance(self._stream, io.TextIOWrapper):
            # A level's name may hold characters that the terminal's encoding lacks.
            self._stream.reconfigure(errors="backslashreplace")

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if self._is_closed:
            self.fault = OSError(errno.EBADF, "it is closed")
        self._try(lambda: self._stream.write(text))
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        self._try(self._stream.flush)

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except OSError as error:
            self.fault = self.fault or error
            # Python flushes once more on exit, which would complain again.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
        if self.fault and self.is_needed:
            raise BrokenPipeError(errno.EPIPE, self.fault.strerror)


@contextmanager
def guarded_streams() -> Iterator[Stream]:
    """Gives standard output. Losing standard error never ends a command."""
    output, errors = Stream(sys.stdout, is_needed=True), Stream(sys.stderr, is_needed=False)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        yield output


def go_on_without_output() -> None:
    """For a command whose output is only a report of work that must not stop half way."""
    if isinstance(sys.stdout, Stream):
        sys.stdout.is_needed = False
