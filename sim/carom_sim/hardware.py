"""The parts of one simulated board, which the firmware modules drive."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from random import Random

from carom_sim.boards import Board
from carom_sim.clock import Clock
from carom_sim.drive import Drive
from carom_sim.screen import Screen


@dataclass
class Hardware:
    board: Board
    drive: Drive
    clock: Clock
    screen: Screen
    entropy: Random
    held: frozenset[str] = frozenset()
    # The firmware's background tasks: scanning keys, and refreshing the display.
    at_frame_start: list[Callable[[], None]] = field(default_factory=list)
    at_frame_end: list[Callable[[], None]] = field(default_factory=list)


# Set on each device's thread. It tells a firmware module whose copy it is, as it is imported.
current_hardware: ContextVar[Hardware] = ContextVar("current_hardware")
