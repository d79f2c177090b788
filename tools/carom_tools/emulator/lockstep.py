"""A program on firmware, run frame by frame on the simulator's clock while the chip's is read.

The board's half is `onboard.stand_ins`. It never drops a frame, however long the last one took,
so frame N shows what the simulator's frame N shows.
"""

import struct
from collections.abc import Callable, Collection, Mapping
from math import ceil
from pathlib import Path
from random import Random

from PIL import Image

from carom_sim.hardware.clock import FRAMES_PER_SECOND
from carom_tools.emulator.ballast import Ballast
from carom_tools.emulator.errors import TimeLimitError
from carom_tools.emulator.measurement import Measurement
from carom_tools.emulator.onboard import protocol
from carom_tools.emulator.pacing import Pacing
from carom_tools.emulator.picosystem import PicoSystem
from carom_tools.emulator.stall import Stall

_FRAME_SECONDS = 1 / FRAMES_PER_SECOND
_BOOT_SECONDS = 30
_MAILBOX = struct.Struct(f"<{protocol.WORDS}i")
# Long enough for `keypad` to scan once at its default interval.
_KEY_SCAN_MS = 22
# Long enough for the last lines printed to cross the USB.
_DRAIN_SECONDS = 0.01
_SWITCHES = {"MENU": "Y", "SELECT": "X"}


class Lockstep:
    """One run of `frames` frames. `buttons` gives what to hold from a frame on, as `--input` does.

    `on_frame` is called as each frame ends, and may look at `screenshot`. With `heap`, that is how
    many bytes `gc.mem_free` gives at the program's first line; `run` raises InputError if the board
    has fewer.
    """

    def __init__(
        self,
        firmware: Path,
        files: Mapping[str, bytes],
        *,
        frames: int,
        buttons: Mapping[int, Collection[str]],
        seed: int | None = 1,
        nvm: bytes | None = None,
        heap: int | None = None,
        time_start_up: bool = False,
        on_line: Callable[[str], None] | None = None,
        on_frame: Callable[[], None] | None = None,
    ) -> None:
        self.measurement = Measurement()
        self._ballast = None if heap is None else Ballast(heap)
        self._board = PicoSystem(
            firmware,
            files,
            draw_console=False,
            nvm=nvm,
            on_line=on_line,
            on_request=self._answer,
        )
        self._frames = frames
        self._buttons = buttons
        self._entropy = Random(seed)
        self._time_start_up = time_start_up
        self._on_frame = on_frame
        self._pacing = Pacing()
        self._mailbox = 0
        self._own_heap = 0
        self._pixels_sent = 0
        self._held: Collection[str] = ()
        self._picture: Image.Image | None = None
        self._stall: Stall | None = None
        self._work_began = self._work_seconds = 0.0
        self._has_begun = self._has_worked = False
        self._stop_at: float | None = None
        self._hold_for_next_frame()

    @property
    def seconds(self) -> float:
        """The chip's time since power-on."""
        return self._board.seconds

    @property
    def started(self) -> bool:
        return self._board.started

    def screenshot(self) -> Image.Image:
        """The screen; once the program has ended, the last that it drew."""
        return self._board.screenshot() if self._picture is None else self._picture

    def run(self, on_progress: Callable[[], None] | None = None) -> Measurement:
        """Run to the last frame or the program's end. Raises FirmwareError if it goes wrong."""
        board = self._board
        while not board.ended and (self._stop_at is None or board.seconds < self._stop_at):
            board.run_until(board.seconds + _FRAME_SECONDS)
            if not board.started and self._stall is None and board.seconds > _BOOT_SECONDS:
                raise TimeLimitError(
                    f"code.py had not started after {_BOOT_SECONDS} s of chip time (the firmware "
                    "must be an English one, and a boot.py must end and leave the console on)"
                )
            if self._stall and self._stall.is_found(board.seconds, board.memory):
                self._end_stalled_frame()
            if on_progress:
                on_progress()
        return self.measurement

    def _answer(self, request: int) -> None:
        """Called in the middle of one of the chip's instructions, so it takes no chip time."""
        memory, pacing = self._board.memory, self._pacing
        self._stall = Stall(self.seconds)
        if request == protocol.HELLO:
            self._mailbox = bytes(memory).find(struct.pack("<2i", *protocol.MARK))
        first, second, *_ = _MAILBOX.unpack_from(memory, self._mailbox)
        match request:
            case protocol.HELLO:
                second = self._has_begun
                if self._has_begun:
                    pacing.reload()
                self._has_begun, self._picture = True, None
                (first,) = struct.unpack("<i", struct.pack("<I", self._entropy.getrandbits(32)))
            case protocol.BEGIN:
                self._own_heap = first
                if self._ballast:
                    self._ballast.restart()
                self._begin_work()
                self._has_worked = True
            case protocol.COMPILED:
                self._work_seconds = self.seconds - self._work_began
                first = self._ballast is not None
            case protocol.WEIGH if self._ballast:
                first = self._ballast.adjust(memory, first, second)
                # Taking on ballast is not the program's work.
                self._work_began = self.seconds - self._work_seconds
            case protocol.POLL:
                pacing.poll()
            case protocol.SLEEP:
                pacing.clock.sleep(first * 1000)
            case protocol.REFRESH:
                first = pacing.refresh(first, second)
            case protocol.PAUSE:
                self._work_seconds = self.seconds - self._work_began
            case protocol.END_FRAME:
                self._note_heap(first)
                first = self._end_timed_frame()
            case protocol.RESUME:
                self._begin_work()
            case protocol.FINISH:
                self._note_heap(first)
                self._finish(second)
        uptime_ms, uptime_us = divmod(pacing.clock.uptime_us, 1000)
        words = (first, second, pacing.frames_due, pacing.clock.ticks_ms, uptime_ms, uptime_us)
        _MAILBOX.pack_into(memory, self._mailbox, *words)

    def _begin_work(self) -> None:
        self._work_began = self.seconds
        self._has_worked = not self._pacing.frames_due

    def _programs_share(self, heap_in_use: int) -> int:
        return max(0, heap_in_use - self._own_heap - (self._ballast.held if self._ballast else 0))

    def _note_heap(self, in_use: int) -> None:
        measurement = self.measurement
        in_use = measurement.frame_heap_bytes[measurement.frames] = self._programs_share(in_use)
        measurement.heap_peak_bytes = max(measurement.heap_peak_bytes or 0, in_use)

    def _end_timed_frame(self) -> int:
        """Returns the milliseconds for which the board is to rest, or -1 if it is to finish."""
        measurement = self.measurement
        if measurement.frames == 0 and self._time_start_up:
            measurement.start_up_ms = self._work_seconds * 1000
        elif measurement.frames > 0 and self._has_worked:
            measurement.frame_ms[measurement.frames] = self._work_seconds * 1000
        held = self._held
        self._end_frame()
        if measurement.frames >= self._frames:
            return -1
        if self._held != held:
            return _KEY_SCAN_MS
        # Sound plays by the chip's time, which must not fall behind.
        return max(0, ceil((self._work_began + _FRAME_SECONDS - self.seconds) * 1000))

    def _end_stalled_frame(self) -> None:
        if self.measurement.frames >= self._frames:
            return
        if self.measurement.stalled_at is None:
            self.measurement.stalled_at = self.measurement.frames
        self._has_worked = False
        self._pacing.clock.sleep_to_next_frame()
        self._end_frame()
        if self.measurement.frames >= self._frames:
            self._stop_at = self.seconds

    def _end_frame(self) -> None:
        self._pacing.frames_due -= 1
        before, self._pixels_sent = self._pixels_sent, self._board.pixels_sent
        self.measurement.frame_pixels[self.measurement.frames] = self._pixels_sent - before
        paint_seconds = self._board.take_paint_seconds()
        self.measurement.frame_paint_ms[self.measurement.frames] = paint_seconds * 1000
        self.measurement.frames += 1
        if self.measurement.frames >= self._frames:
            self._picture = self._board.screenshot()
        if self._on_frame:
            self._on_frame()
        self._hold_for_next_frame()

    def _hold_for_next_frame(self) -> None:
        self._held = self._buttons.get(self.measurement.frames, self._held)
        self._board.hold([_SWITCHES.get(button, button) for button in self._held])

    def _finish(self, heap_in_use: int) -> None:
        self._picture = self.screenshot()
        self.measurement.heap_kept_bytes = self._programs_share(heap_in_use)
        if self.measurement.frames >= self._frames:
            self._stop_at = self.seconds + _DRAIN_SECONDS
