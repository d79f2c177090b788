"""A PicoSystem emulated on rp2040py, running CircuitPython's own firmware. Private to the tools.

Importing this package does not need the `emulate` extra; powering a board on does.
"""

from carom_tools.emulator.errors import CodeCrashError, FirmwareError, SafeModeError, TimeLimitError
from carom_tools.emulator.lockstep import Lockstep
from carom_tools.emulator.measurement import Measurement
from carom_tools.emulator.picosystem import BUTTONS, PicoSystem, run_on_firmware

__all__ = [
    "BUTTONS",
    "CodeCrashError",
    "FirmwareError",
    "Lockstep",
    "Measurement",
    "PicoSystem",
    "SafeModeError",
    "TimeLimitError",
    "run_on_firmware",
]
