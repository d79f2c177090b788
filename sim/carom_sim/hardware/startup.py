"""Which files a board runs when it starts, and what it remembers from one run to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

# Each list is in the board's order of preference.
BOOT_NAMES = ("boot.py", "boot.txt")
PROGRAM_NAMES = (
    "code.txt", "code.py", "main.py", "main.txt",
    # An editor that hides endings may have added a second one.
    "code.txt.py", "code.py.txt", "code.txt.txt", "code.py.py",
    "main.txt.py", "main.py.txt", "main.txt.txt", "main.py.py",
)  # fmt: skip


def startup_file(files: Iterable[str], names: Iterable[str] = PROGRAM_NAMES) -> str | None:
    """The one of a drive's `files` that a board would run. Letter case does not count."""
    spellings = {file.lower(): file for file in files}
    return next((spellings[name] for name in names if name in spellings), None)


@dataclass
class NextCode:
    """What `supervisor.set_next_code_file` asked for.

    A run ends in "success", an "error" or a "reload". The two sets hold such endings.
    """

    file: str | None = None
    folder: str | None = None
    reloads_on: frozenset[str] = frozenset()
    sticks_on: frozenset[str] = frozenset()


@dataclass
class Startup:
    """A reset clears this, and a reload keeps it."""

    is_booting: bool = False  # While boot.py runs, USB has not started.
    has_reloaded: bool = False
    next_code: NextCode | None = None
    last_traceback: str | None = None
    usb_choices: dict[str, Any] = field(default_factory=dict)  # boot.py's, by the module's name.
    calendar_shift: int = 0  # How many seconds `rtc` has put the calendar forward.
    sleep_memory: bytearray = field(default_factory=bytearray)
    wake_alarm: dict[str, Any] | None = None  # The attributes of the one that ended a deep sleep.
