"""What a game's checker is given, and what it answers."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

from carom.level import Level

Verdict = Literal["winnable", "unwinnable", "unknown"]
# The names of the buttons that are held in each frame from power-on, such as ("UP", "A").
Presses = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Glance:
    """What can be seen without a search. Each entry is a sentence that begins in lower case."""

    # Each proves that the level cannot be won as it was drawn.
    faults: list[str] = field(default_factory=list)
    # What the game will change or leave out. `pack`, `play` and `flash` warn of these and faults.
    changes: list[str] = field(default_factory=list)
    # What only `check` says, such as the boards on which the level is shown in pages.
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Finding:
    """How a search ended. It is `unwinnable` only with proof, and `unknown` if it gave up."""

    verdict: Verdict
    reason: str = ""  # Such as "won in 2 shots".
    par: int | None = None  # A suggestion, in the game's own measure.
    solution: Presses | None = None
    seed: int | None = None  # For a solution that wins only with this one.


class Effort:
    """How long a search may take, and a way to say how far it has come."""

    def __init__(self, seconds: float, show: Callable[[str], None] = lambda _: None) -> None:
        """Only the processor's time counts, so that a busy PC gives the same answers."""
        self.show = show
        self._seconds = seconds
        self._began = time.process_time()

    def is_spent(self, share: float = 1) -> bool:
        """Whether this share of the time has gone. Ask every few milliseconds."""
        return time.process_time() - self._began >= share * self._seconds


class Checker(Protocol):
    """A game's module in this package. Each call gets a copy of the level, and may change it."""

    def glance(self, level: Level) -> Glance:
        """This must be quick."""

    def search(self, level: Level, effort: Effort) -> Finding:
        """It is called only if `glance` found no fault."""
