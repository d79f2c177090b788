"""One simulated handheld, advanced frame by frame from outside."""

import sys
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Self

from PIL import Image

from carom_sim.debugging import Debugging, current_debugging
from carom_sim.hardware.boards import ALL_BUTTONS, Board
from carom_sim.hardware.clock import FRAMES_PER_SECOND, Clock, PowerOff
from carom_sim.hardware.drive import Drive
from carom_sim.hardware.flash import Flash
from carom_sim.hardware.listener import AUDIO_RATE, Sound
from carom_sim.hardware.memory import CAP_MEGABYTES, MemoryWatch, heap_bytes
from carom_sim.hardware.parts import Hardware, current_hardware
from carom_sim.hardware.screen import Area, Screen
from carom_sim.hardware.screen_bus import ScreenBus
from carom_sim.hardware.startup import startup_file
from carom_sim.language.crash import CrashError
from carom_sim.language.drive_importer import DriveImporter
from carom_sim.language.runs import Runs
from carom_sim.language.sources import Sources

__tracebackhide__ = True  # pytest leaves this file's frames out of its reports.

# How long `close` waits for code that is blocked outside the simulator, as in input().
_CLOSE_SECONDS = 2
# How often `while_debugging` is called, and the memory of a long frame is looked at.
_PROMPT_SECONDS = 0.05
_SILENT_FRAME = bytes(2 * (AUDIO_RATE // FRAMES_PER_SECOND))
_RAN_AWAY = (
    f"the simulator stopped the program for taking over {CAP_MEGABYTES} MB; "
    "a board would have run out of memory long before"
)


class Device:
    """Runs the drive in `folder` on `board`: its boot.py, if any, and then its code.py or main.py.

        with Device(folder, BOARDS["pybadge"]) as device:
            device.press("A")
            device.advance(30)
            device.screenshot().save("frame.png")

    The code has a thread of its own, but runs only while `advance` waits for it. So nothing
    races, and a run repeats exactly unless `seed`, which feeds `random` and `os.urandom`, is None.
    Devices share no state with each other or with the host, and many may be open at once.
    `nvm` is changed in place, so giving it to a second device is a restart. None is a blank one.
    """

    def __init__(
        self,
        folder: Path,
        board: Board,
        *,
        seed: int | None = 1,
        nvm: bytearray | None = None,
        sources: Sources | None = None,
    ) -> None:
        drive = Drive(folder)
        if not folder.is_dir() or startup_file(drive.top_files()) is None:
            raise ValueError(f"{folder} has no code.py or main.py")
        self.board = board
        self.frame = 0  # The next frame to run, and so the number that have run.
        self.finished = False  # The code has returned or crashed, or the device is closed.
        self.audio = b""  # The last frame's sound: signed 16-bit mono at AUDIO_RATE.
        # `advance` calls this again and again while the code is stopped at a debugger's prompt.
        self.while_debugging: Callable[[], None] = lambda: None
        clock = Clock(self._end_frame)
        self._debugging = Debugging(clock)
        self._sources = sources or Sources()
        self._hardware = Hardware(
            board=board,
            drive=drive,
            clock=clock,
            screen_bus=ScreenBus(Screen(board.width, board.height)),
            entropy=Random(seed),
            flash=Flash(board.chip, clock, nvm),
        )
        self._importer = DriveImporter(self._hardware, self._sources)
        self._error: BaseException | None = None
        self._closed = False
        self._memory = MemoryWatch()
        self._ran_away = False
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
        return self._hardware.controls.held

    @property
    def modules(self) -> dict[str, ModuleType]:
        """The device's sys.modules, with code.py as `__main__`."""
        return self._importer.modules

    @property
    def pixels_drawn(self) -> int:
        """How many pixels have been sent to the screen since power-on."""
        return self._hardware.screen_bus.screen.pixels_sent

    @property
    def dirty_areas(self) -> list[Area]:
        """The rectangles (x, y, width, height) that were sent to the screen in the last frame."""
        return list(self._hardware.screen_bus.dirty_areas)

    @property
    def draw_ms(self) -> float:
        """An estimate of the time that the real board would take to draw the last frame."""
        bus = self._hardware.screen_bus
        return self.board.draw_ms(bus.composed_areas, bus.send_lengths)

    @property
    def sounds(self) -> list[Sound]:
        """All that has been audible since power-on."""
        return list(self._hardware.speaker.listener.sounds)

    @property
    def sent(self) -> list[tuple[str, bytes]]:
        """The latest messages to leave by USB or a UART, each with the name of its port."""
        return list(self._hardware.sent)

    @property
    def nvm(self) -> bytearray:
        return self._hardware.flash.data

    @property
    def nvm_writes(self) -> int:
        return self._hardware.flash.writes

    @property
    def nvm_erases(self) -> int:
        return self._hardware.flash.erases

    def hold(self, buttons: Iterable[str]) -> None:
        """Hold exactly these buttons from the next frame on."""
        self._hardware.controls.held = _known(buttons)

    def press(self, *buttons: str) -> None:
        self.hold(self.held | _known(buttons))

    def release(self, *buttons: str) -> None:
        self.hold(self.held - _known(buttons))

    def stick(self, x: float, y: float) -> None:
        """Put the analog stick here: -1 to 1, with right and down positive."""
        if not self.board.has_stick:
            raise ValueError(f"{self.board.id} has no analog stick")
        self._hardware.controls.stick = _unit_pair("stick", x, y)

    def tilt(self, x: float, y: float) -> None:
        """Set gravity across the screen, in g: positive when the right or bottom edge is low."""
        self._hardware.controls.tilt = _unit_pair("tilt", x, y)

    def cut_power_in_nvm_write(self, after_bytes: int) -> None:
        """Stop the device once its next write to nvm has programmed this many bytes.

        A write that needs an erase has done it by then, and counts from the first byte of nvm.
        """
        if after_bytes < 0:
            raise ValueError(f"after_bytes must be at least 0, not {after_bytes}")
        self._hardware.flash.cut_after_bytes = after_bytes

    def advance(self, frames: int = 1) -> None:
        """Run for some frames. Raises CrashError, once, if the device code raises."""
        if self._closed:
            raise RuntimeError("the device is closed")
        for _ in range(frames):
            self._hardware.screen_bus.start_frame()
            self.audio = _SILENT_FRAME
            if not self.finished:
                with self._memory.turn():
                    self._run_frame()
            self.frame += 1
            if self._debugging.quit is not None:
                request, self._debugging.quit, self._error = self._debugging.quit, None, None
                raise request.with_traceback(None)
            if self._error is not None:
                error, self._error = self._error, None
                crash = CrashError(error, self._sources)
                # With the device's frames in its traceback, a debugger can look at their variables.
                raise crash.with_traceback(error.__traceback__)

    def screenshot(self) -> Image.Image:
        """The screen as it is now, in RGB at the board's own size."""
        return self._hardware.backlight.shine_through(self._hardware.screen_bus.screen.image())

    def close(self) -> None:
        self._closed = True
        self._hardware.clock.stop()
        self._device_turn.release()
        self._thread.join(_CLOSE_SECONDS)
        self.finished = True

    def _run_frame(self) -> None:
        self._device_turn.release()
        self._wait_for_frame()
        self._stop_if_over_cap()
        while self._ran_away and not self.finished:  # It unwinds when it next runs.
            self._device_turn.release()
            self._wait_for_frame()

    def _stop_if_over_cap(self) -> None:
        if self._memory.is_over_cap():
            self._ran_away = True
            self._hardware.clock.stop()

    def _wait_for_frame(self) -> None:
        interrupted = False
        while True:
            try:
                if self._host_turn.acquire(timeout=_PROMPT_SECONDS):
                    return
                if self._debugging.at_prompt:
                    self.while_debugging()
                else:
                    self._stop_if_over_cap()
            except KeyboardInterrupt:
                # Python gives Ctrl-C only to this thread, so pdb never sees it.
                if interrupted or not self._debugging.at_prompt:
                    raise
                interrupted = True
                print("\nType q to quit, or press Ctrl-C again.", file=sys.stderr)

    # The rest runs on the device's thread.

    def _run(self) -> None:
        current_hardware.set(self._hardware)
        heap_bytes.set(self.board.free_heap_bytes)
        current_debugging.set(self._debugging)
        self._device_turn.acquire()
        try:
            if not self._closed:
                self._run_code()
        except PowerOff as stop:
            if self._ran_away:
                self._error = MemoryError(_RAN_AWAY).with_traceback(stop.__traceback__)
        except BaseException as error:
            self._error = error
        finally:
            self.finished = True
            self._host_turn.release()

    def _run_code(self) -> None:
        try:
            Runs(self._hardware, self._sources, self._run_file).power_on()
        finally:
            # What the code left for auto_refresh to draw is its last picture.
            self._run_tasks(self._hardware.at_frame_end)

    def _run_file(self, file: str) -> None:
        self._importer = DriveImporter(self._hardware, self._sources)
        self._importer.run_main(file)

    def _end_frame(self) -> None:
        self._run_tasks(self._hardware.at_frame_end)
        self.audio = self._hardware.speaker.end_frame()
        self._host_turn.release()
        self._device_turn.acquire()
        self._run_tasks(self._hardware.at_frame_start)

    def _run_tasks(self, tasks: Iterable[Callable[[], None]]) -> None:
        if not self._hardware.clock.stopped:
            for task in tasks:
                task()


def _unit_pair(what: str, x: float, y: float) -> tuple[float, float]:
    if not (-1 <= x <= 1 and -1 <= y <= 1):
        raise ValueError(f"{what} must be from -1 to 1 each way, not ({x}, {y})")
    return x, y


def _known(buttons: Iterable[str]) -> frozenset[str]:
    names = frozenset(buttons)
    if unknown := sorted(names.difference(ALL_BUTTONS)):
        raise ValueError(f"unknown button {unknown[0]!r}; the buttons are {' '.join(ALL_BUTTONS)}")
    return names
