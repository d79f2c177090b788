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


def check_program(marks: "list[tuple[str, float]]") -> None:
    """Restart if a file's size or time has changed. A flash changes one before any library."""
    try:
        for path, mark in marks:
            if sum(os.stat(path)) != mark:
                supervisor.reload()
    except OSError:
        supervisor.reload()
