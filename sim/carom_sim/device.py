"""One simulated handheld, advanced frame by frame from outside."""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Self

from PIL import Image

from carom_sim.boards import BUTTONS, Board
from carom_sim.clock import Clock, PowerOff
from carom_sim.crash import CrashError
from carom_sim.drive import Drive
from carom_sim.drive_importer import DriveImporter
from carom_sim.hardware import Hardware, current_hardware
from carom_sim.screen import Screen

# How long `close` waits for code that is blocked outside the simulator, as in input().
_CLOSE_SECONDS = 2


class Device:
    """Runs the code.py in `folder` on `board`.

        with Device(folder, BOARDS["pybadge"]) as device:
            device.press("A")
            device.advance(30)
            device.screenshot().save("frame.png")

    The code has a thread of its own, but runs only while `advance` waits for it. So nothing
    races, and a run repeats exactly unless `seed`, which feeds `random` and `os.urandom`, is None.
    Devices share no state with each other or with the host, and many may be open at once.
    """

    def __init__(self, folder: Path, board: Board, *, seed: int | None = 1) -> None:
        if not (folder / "code.py").is_file():
            raise ValueError(f"{folder} has no code.py")
        self.board = board
        self.frame = 0  # The next frame to run, and so the number that have run.
        self.finished = False  # The code has returned or crashed, or the device is closed.
        self._hardware = Hardware(
            board=board,
            drive=Drive(folder),
            clock=Clock(self._end_frame),
            screen=Screen(board.width, board.height),
            entropy=Random(seed),
        )
        self._importer = DriveImporter(self._hardware)
        self._error: BaseException | None = None
        self._closed = False
        self._device_turn = threading.Semaphore(0)
        self._host_turn = threading.Semaphore(0)
        self._thread = threading.Thread(target=self._run, name=board.id, daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def held(self) -> frozenset[str]:
        return self._hardware.held

    @property
    def modules(self) -> dict[str, ModuleType]:
        """The device's sys.modules, with code.py as `__main__`."""
        return self._importer.modules

    @property
    def pixels_drawn(self) -> int:
        """How many pixels have been sent to the screen since power-on."""
        return self._hardware.screen.pixels_drawn

    @property
    def dirty_areas(self) -> list[tuple[int, int, int, int]]:
        """The rectangles (x, y, width, height) that were sent to the screen in the last frame."""
        return list(self._hardware.screen.dirty_areas)

    def hold(self, buttons: Iterable[str]) -> None:
        """Hold exactly these buttons from the next frame on."""
        self._hardware.held = _known(buttons)

    def press(self, *buttons: str) -> None:
        self.hold(self.held | _known(buttons))

    def release(self, *buttons: str) -> None:
        self.hold(self.held - _known(buttons))

    def advance(self, frames: int = 1) -> None:
        """Run for some frames. Raises CrashError, once, if the device code raises."""
        if self._closed:
            raise RuntimeError("the device is closed")
        for _ in range(frames):
            self._hardware.screen.dirty_areas.clear()
            if not self.finished:
                self._device_turn.release()
                self._host_turn.acquire()
            self.frame += 1
            if self._error is not None:
                error, self._error = self._error, None
                raise CrashError(error, self._hardware.drive) from error

    def screenshot(self) -> Image.Image:
        """The screen as it is now, in RGB at the board's own size."""
        return self._hardware.screen.image()

    def close(self) -> None:
        self._closed = True
        self._hardware.clock.stop()
        self._device_turn.release()
        self._thread.join(_CLOSE_SECONDS)
        self.finished = True

    # The rest runs on the device's thread.

    def _run(self) -> None:
        current_hardware.set(self._hardware)
        self._device_turn.acquire()
        try:
            if not self._closed:
                self._run_code()
        except PowerOff:
            pass
        except BaseException as error:
            self._error = error
        finally:
            self.finished = True
            self._host_turn.release()

    def _run_code(self) -> None:
        try:
            self._importer.run_main()
        except SystemExit:
            pass
        finally:
            # What the code left for auto_refresh to draw is its last picture.
            self._run_tasks(self._hardware.at_frame_end)

    def _end_frame(self) -> None:
        self._run_tasks(self._hardware.at_frame_end)
        self._host_turn.release()
        self._device_turn.acquire()
        self._run_tasks(self._hardware.at_frame_start)

    def _run_tasks(self, tasks: Iterable[Callable[[], None]]) -> None:
        if not self._closed:
            for task in tasks:
                task()


def _known(buttons: Iterable[str]) -> frozenset[str]:
    names = frozenset(buttons)
    if unknown := sorted(names.difference(BUTTONS)):
        raise ValueError(f"unknown button {unknown[0]!r}; the buttons are {' '.join(BUTTONS)}")
    return names
