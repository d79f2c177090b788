"""When a write from the PC may restart the board, and when it must.

A PC writes to the drive unasked, as when it indexes it, and that must not end a game. So
CircuitPython's auto-reload is off in a game. But code is loaded from the drive all the while, and
after a flash it may not suit the code in memory, so the runner checks the program before it loads.
"""

import os

import supervisor


def allow_reload(was_on: bool) -> None:
    """The setting outlasts the program, so the next one would never reload without this."""
    # Switching it on when it is on would cancel a reload that has begun.
    if not supervisor.runtime.autoreload:
        supervisor.runtime.autoreload = was_on


def mark_of(path: str) -> int:
    """A number that changes with a file's size or time, or 0 if there is no such file."""
    try:
        return int(sum(os.stat(path)))
    except OSError:
        return 0
