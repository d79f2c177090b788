"""The parts of one simulated board, which the firmware modules drive."""

from collections import deque
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from random import Random

from carom_sim.hardware.accelerometer import Accelerometer
from carom_sim.hardware.backlight import Backlight
from carom_sim.hardware.boards import Board
from carom_sim.hardware.circuit import Circuit
from carom_sim.hardware.clock import Clock
from carom_sim.hardware.controls import Controls
from carom_sim.hardware.drive import Drive
from carom_sim.hardware.flash import Flash
from carom_sim.hardware.screen_bus import ScreenBus
from carom_sim.hardware.speaker import Speaker
from carom_sim.hardware.startup import Startup


class Restart(BaseException):
    """Unwinds the device code so that it can be run again from the top."""


class Reset(BaseException):
    """Unwinds the device code so that the board can start again as from power-on."""


@dataclass
class Hardware:
    board: Board
    drive: Drive
    clock: Clock
    screen_bus: ScreenBus
    entropy: Random
    flash: Flash
    controls: Controls = field(default_factory=Controls)
    startup: Startup = field(default_factory=Startup)
    # The latest messages to leave by USB or a UART, each with the name of its port.
    sent: deque[tuple[str, bytes]] = field(default_factory=lambda: deque(maxlen=10_000))
    # The firmware's background tasks: scanning keys, and refreshing the display.
    at_frame_start: list[Callable[[], None]] = field(default_factory=list)
    at_frame_end: list[Callable[[], None]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.accelerometer = Accelerometer(self.controls)
        self.circuit = Circuit(self.board, self.controls)
        self.backlight = Backlight(self.board, self.circuit)
        self.speaker = Speaker(self.board, self.circuit, self.clock)

    def reset(self) -> None:
        """Undo what the firmware has set up, as a board does between two runs of code.py."""
        self.speaker.reset()
        self.circuit.reset()
        self.backlight.reset()
        self.at_frame_start.clear()
        self.at_frame_end.clear()
        self.drive.current_folder = "/"
        self.drive.card_is_writable = False


# Set on each device's thread. Each device has its own copy of the firmware modules, and they read
# this as they are imported to find its hardware.
current_hardware: ContextVar[Hardware] = ContextVar("current_hardware")
