"""The emulated PicoSystem as its user sees it: a drive, buttons, a screen and a console."""

from collections.abc import Callable, Collection, Mapping
from importlib.util import find_spec
from pathlib import Path

from PIL import Image

from carom_tools.emulator.console import Console
from carom_tools.emulator.drive import drive_image
from carom_tools.emulator.errors import CodeCrashError, SafeModeError, TimeLimitError
from carom_tools.emulator.screen import Screen
from carom_tools.emulator.uf2 import FIRMWARE_BYTES, read_firmware
from carom_tools.errors import InputError

_BUTTON_PINS = {"UP": 23, "DOWN": 20, "LEFT": 22, "RIGHT": 21, "A": 18, "B": 19, "X": 17, "Y": 16}
BUTTONS = tuple(_BUTTON_PINS)


class PicoSystem:
    """A board just powered on, with `files` on its drive. It moves only inside `run_until`.

    All times are the chip's own, in seconds from power-on. `on_line` gets each line that code.py
    prints, and `on_progress` gets the time, many times in each second of the PC's.
    """

    def __init__(
        self,
        firmware: Path,
        files: Mapping[str, bytes],
        *,
        on_line: Callable[[str], None] | None = None,
        on_progress: Callable[[float], None] | None = None,
    ) -> None:
        flash = read_firmware(firmware)[:FIRMWARE_BYTES] + drive_image(files)
        if "code.py" not in files:
            raise InputError("there is no code.py for the board to run")
        if find_spec("rp2040py") is None:
            raise InputError("running firmware needs the emulator: pip install 'carom[emulate]'")
        from carom_tools.emulator.chip import Chip

        self._on_progress = on_progress
        self._console = Console(on_line)
        self._screen = Screen()
        self._chip = Chip(flash, self._screen, self._console.feed)
        self.hold(())

    @property
    def seconds(self) -> float:
        return self._chip.seconds

    @property
    def console(self) -> str:
        """What code.py has printed so far."""
        return self._console.text

    @property
    def ended(self) -> bool:
        """Whether code.py has run to its end."""
        return self._console.ended

    def hold(self, buttons: Collection[str]) -> None:
        """Hold these buttons down from now on, and let go of the others."""
        for button in buttons:
            if button not in BUTTONS:
                raise InputError(f"a PicoSystem has no button {button!r}: {' '.join(BUTTONS)}")
        for button, pin in _BUTTON_PINS.items():
            self._chip.drive_pin(pin, high=button not in buttons)

    def screenshot(self) -> Image.Image:
        return self._screen.picture()

    def run_until(self, seconds: float, text: str | None = None) -> bool:
        """Run until the time is `seconds`, code.py prints a line with `text` in it, or it ends.

        Returns whether `text` was printed during this call. Raises FirmwareError on a crash.
        """
        already_printed = len(self.console)
        while self.seconds < seconds and not self.ended:
            self._chip.run_briefly(seconds)
            self._raise_if_crashed()
            if self._on_progress:
                self._on_progress(self.seconds)
            if text is not None and text in self.console[already_printed:]:
                return True
        return False

    def _raise_if_crashed(self) -> None:
        console = self._console
        if console.in_safe_mode:
            raise SafeModeError(f"the board is in safe mode:\n{console.notices}", console.text)
        if console.ended and console.traceback:
            raise CodeCrashError(f"code.py crashed:\n{console.traceback}", console.text)


def run_on_firmware(
    firmware: Path,
    files: Mapping[str, bytes],
    *,
    seconds: float,
    on_line: Callable[[str], None] | None = None,
    on_progress: Callable[[float], None] | None = None,
) -> str:
    """Run code.py to its end, within `seconds` of chip time, and return what it printed."""
    board = PicoSystem(firmware, files, on_line=on_line, on_progress=on_progress)
    board.run_until(seconds)
    if not board.ended:
        raise TimeLimitError(
            f"code.py had not ended after {seconds:g} s of chip time", board.console
        )
    return board.console
