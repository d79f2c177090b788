"""The emulated PicoSystem as its user sees it: a drive, buttons, a screen and a console."""

from collections.abc import Callable, Collection, Mapping
from importlib.util import find_spec
from pathlib import Path

from PIL import Image

from carom_sim.hardware.screen import Screen
from carom_tools.emulator.console import Console
from carom_tools.emulator.drive import drive_image
from carom_tools.emulator.errors import CodeCrashError, SafeModeError, TimeLimitError
from carom_tools.emulator.launcher import with_launcher
from carom_tools.emulator.onboard.protocol import PORT
from carom_tools.emulator.uf2 import FIRMWARE_BYTES, read_firmware
from carom_tools.errors import InputError

_BUTTON_PINS = {"UP": 23, "DOWN": 20, "LEFT": 22, "RIGHT": 21, "A": 18, "B": 19, "X": 17, "Y": 16}
BUTTONS = tuple(_BUTTON_PINS)
_SCREEN_SIDE = 240
_NVM_BYTES = 4096  # They lie just before the drive.


class PicoSystem:
    """A board just powered on, with `files` on its drive. It moves only inside `run_until`.

    All times are the chip's own, in seconds from power-on; code.py starts after about 3.
    `on_line` gets each line that code.py prints, and `on_progress` gets the time, very often.
    Until code.py takes the screen, a board spends up to a third of a second drawing the console
    at the start and after each print. `draw_console=False` leaves it black instead.

    With `on_request`, the program runs on the stand-ins of `onboard`, whose requests it answers.
    """

    def __init__(
        self,
        firmware: Path,
        files: Mapping[str, bytes],
        *,
        draw_console: bool = True,
        nvm: bytes | None = None,
        on_line: Callable[[str], None] | None = None,
        on_progress: Callable[[float], None] | None = None,
        on_request: Callable[[int], None] | None = None,
    ) -> None:
        flash = read_firmware(firmware)[: FIRMWARE_BYTES - _NVM_BYTES]
        flash += bytes(nvm or b"")[:_NVM_BYTES].ljust(_NVM_BYTES, b"\xff")
        lockstep = on_request is not None
        flash += drive_image(with_launcher(files, draw_console=draw_console, lockstep=lockstep))
        if find_spec("rp2040py") is None:
            raise InputError("running firmware needs the emulator: pip install 'carom[emulate]'")
        from carom_tools.emulator.chip import Chip

        self._on_progress = on_progress
        self._console = Console(on_line)
        self._screen = Screen(_SCREEN_SIDE, _SCREEN_SIDE)
        # A boot.py is the user's own code, so its time must pass as on a board.
        hurry = {"boot.py", "boot.txt"}.isdisjoint(map(str.lower, files))
        self._chip = Chip(flash, self._screen, self._console, hurry=hurry)
        if on_request:
            self._chip.attach_port(PORT, on_request)
        self.hold(())

    @property
    def seconds(self) -> float:
        return self._chip.seconds

    @property
    def console(self) -> str:
        """What code.py has printed so far."""
        return self._console.text

    @property
    def started(self) -> bool:
        """Whether booting is over and code.py has begun."""
        return self._console.started

    @property
    def ended(self) -> bool:
        """Whether code.py has run to its end."""
        return self._console.ended

    @property
    def memory(self) -> memoryview:
        """The chip's RAM itself."""
        return self._chip.memory

    @property
    def pixels_sent(self) -> int:
        """To the screen, since power-on."""
        return self._screen.pixels_sent

    def take_paint_seconds(self) -> float:
        return self._chip.take_paint_seconds()

    def hold(self, buttons: Collection[str]) -> None:
        """Hold these buttons down from now on, and let go of the others."""
        for button in buttons:
            if button not in BUTTONS:
                raise InputError(f"a PicoSystem has no button {button!r}: {' '.join(BUTTONS)}")
        for button, pin in _BUTTON_PINS.items():
            self._chip.drive_pin(pin, high=button not in buttons)

    def screenshot(self) -> Image.Image:
        return self._screen.image()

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
        if console.traceback:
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
    board = PicoSystem(
        firmware,
        files,
        draw_console=False,
        on_line=on_line,
        on_progress=on_progress,
    )
    board.run_until(seconds)
    if not board.started:
        raise TimeLimitError(
            f"code.py had not started after {seconds:g} s of chip time "
            "(booting takes about 3 s, and the firmware must be an English one)"
        )
    if not board.ended:
        raise TimeLimitError(
            f"code.py had not ended after {seconds:g} s of chip time", board.console
        )
    return board.console
