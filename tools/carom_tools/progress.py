"""Telling the user how far a slow run has come."""

import sys
import time

_TERMINAL_SECONDS = 0.2
_LOG_SECONDS = 10


class Progress:
    """On standard error: one line that is redrawn on a terminal, and a line now and then if not."""

    def __init__(self, task: str, patience: float = 0) -> None:
        """Nothing is shown in the first `patience` seconds."""
        self._task = task
        self._on_terminal = sys.stderr.isatty()
        self._began = time.monotonic()
        self._due = self._began + patience
        self._width = 0

    def show(self, state: str) -> None:
        now = time.monotonic()
        if now < self._due:
            return
        self._due = now + (_TERMINAL_SECONDS if self._on_terminal else _LOG_SECONDS)
        line = f"{self._task}: {state} ({now - self._began:.0f} s)"
        if self._on_terminal:
            print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(line)
        else:
            print(line, file=sys.stderr, flush=True)

    def clear(self) -> None:
        """Make way for other output."""
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
